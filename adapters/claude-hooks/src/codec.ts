import {
  type Action,
  commandAction,
  delegateAction,
  eventType,
  type HookCodec,
  type HookEvent,
  hookSpecificReply,
  objectIn,
  patchActions,
  pathAction,
  textIn,
  writeActions,
} from '@keelson/core/codec';

export const TOOLS = 'Bash|Monitor|PowerShell|Read|Grep|Write|Edit|MultiEdit|NotebookEdit|Agent|Task';

export const EVENTS: Record<string, HookEvent['type']> = {
  SessionStart: 'start',
  SubagentStart: 'subagent-start',
  UserPromptSubmit: 'prompt',
  PreToolUse: 'before-tool',
  PostToolUse: 'after-tool',
  PostToolUseFailure: 'after-tool',
  Stop: 'stop',
};

// Other hosts run this hook too. When one has no adapter of its own here, its spellings are understood as well.
function actionsOf(tool: string | undefined, input: unknown): Action[] {
  if (/^(Bash|Monitor|Shell)$/.test(tool ?? '')) return commandAction(textIn(input, 'command'));
  if (tool === 'PowerShell') return commandAction(textIn(input, 'command'), { shell: 'powershell' });
  if (tool === 'Read' || (tool === 'Grep' && textIn(input, 'output_mode') === 'content'))
    return pathAction('read', textIn(input, 'file_path', 'path'));
  if (/^(Write|(Multi|Notebook)?Edit)$/.test(tool ?? ''))
    return typeof input === 'string' ? patchActions(input) : writeActions(input);
  return tool === 'Agent' || tool === 'Task' ? delegateAction(textIn(input, 'prompt')) : [];
}

export const codec: HookCodec = {
  isOwn: ({ payload }) => 'transcript_path' in payload && !('timestamp' in payload) && !('cursor_version' in payload),
  decode({ payload }) {
    const name = textIn(payload, 'hook_event_name') ?? '';
    const type = eventType(EVENTS, name);
    if (!type) return undefined;
    const { stdout = '', stderr = '' } = objectIn(payload.tool_response);
    return {
      type,
      name,
      session: textIn(payload, 'session_id') ?? '',
      subagent: textIn(payload, 'agent_id'),
      cwd: textIn(payload, 'cwd'),
      prompt: textIn(payload, 'prompt'),
      actions: actionsOf(textIn(payload, 'tool_name'), payload.tool_input),
      outcome:
        type === 'after-tool'
          ? { failed: name.endsWith('Failure'), output: textIn(payload, 'error') ?? `${stdout}${stderr}` }
          : undefined,
      takesContext: type !== 'stop',
      canAsk: true,
    };
  },
  encode: hookSpecificReply,
};
