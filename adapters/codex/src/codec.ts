import {
  type Action,
  commandAction,
  endOfTranscript,
  eventType,
  type HookCodec,
  type HookEvent,
  hookSpecificReply,
  mcpAction,
  objectIn,
  type Payload,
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

/** The payload has a command's output, and only the transcript has its exit code. */
function outcomeOf(payload: Payload): HookEvent['outcome'] {
  const transcript = payload.tool_name === 'Bash' ? endOfTranscript(textIn(payload, 'transcript_path')) : [];
  const items = transcript.map((line) => objectIn(objectIn(line.payload).item));
  const exitCode = items.findLast(({ id }) => id !== undefined && id === payload.tool_use_id)?.exit_code;
  return {
    failed: typeof exitCode === 'number' ? exitCode !== 0 : undefined,
    output: textIn(payload, 'tool_response') ?? '',
  };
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
      answer: textIn(payload, 'last_assistant_message'),
      isResumed: type === 'start' && payload.source === 'resume',
      actions: actionsOf(textIn(payload, 'tool_name'), payload.tool_input),
      outcome: type === 'after-tool' ? outcomeOf(payload) : undefined,
      takesContext: type !== 'stop',
      // Codex carries on after "ask", without asking.
      canAsk: false,
    };
  },
  encode: hookSpecificReply,
};
