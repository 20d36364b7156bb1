import {
  type Action,
  commandAction,
  eventType,
  type HookCodec,
  type HookEvent,
  hookSpecificReply,
  mcpAction,
  patchActions,
  textIn,
} from '@keelson/core/codec';

export const EVENTS: Record<string, HookEvent['type']> = {
  SessionStart: 'start',
  SubagentStart: 'subagent-start',
  UserPromptSubmit: 'prompt',
  PreToolUse: 'before-tool',
  PostToolUse: 'after-tool',
  Stop: 'stop',
};

function actionsOf(tool: string | undefined, input: unknown): Action[] {
  const command = textIn(input, 'command');
  if (tool === 'apply_patch') return patchActions(command);
  if (tool !== 'Bash') return mcpAction(tool, input);
  return commandAction(command, { shell: process.platform === 'win32' ? 'powershell' : undefined });
}

export const codec: HookCodec = {
  decode({ payload }) {
    const name = textIn(payload, 'hook_event_name') ?? '';
    const type = eventType(EVENTS, name);
    if (!type) return undefined;
    return {
      type,
      name,
      session: textIn(payload, 'session_id') ?? '',
      subagent: textIn(payload, 'agent_id'),
      cwd: textIn(payload, 'cwd'),
      prompt: textIn(payload, 'prompt'),
      actions: actionsOf(textIn(payload, 'tool_name'), payload.tool_input),
      // The payload has a command's output, but not its exit code.
      outcome:
        type === 'after-tool' ? { failed: undefined, output: textIn(payload, 'tool_response') ?? '' } : undefined,
      takesContext: type !== 'stop',
      // Codex carries on after "ask", without asking.
      canAsk: false,
    };
  },
  encode: hookSpecificReply,
};
