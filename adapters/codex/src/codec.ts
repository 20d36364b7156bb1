import {
  commandAction,
  eventType,
  type HookCodec,
  type HookEvent,
  hookSpecificReply,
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

export const codec: HookCodec = {
  decode({ payload }) {
    const name = textIn(payload, 'hook_event_name') ?? '';
    const type = eventType(EVENTS, name);
    if (!type) return undefined;
    const tool = textIn(payload, 'tool_name');
    const command = textIn(payload.tool_input, 'command');
    return {
      type,
      name,
      session: textIn(payload, 'session_id') ?? '',
      subagent: textIn(payload, 'agent_id'),
      cwd: textIn(payload, 'cwd'),
      prompt: textIn(payload, 'prompt'),
      actions:
        tool === 'apply_patch'
          ? patchActions(command)
          : tool === 'Bash'
            ? commandAction(command, { shell: process.platform === 'win32' ? 'powershell' : undefined })
            : [],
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
