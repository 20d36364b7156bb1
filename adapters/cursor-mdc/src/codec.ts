// Follows https://cursor.com/docs/hooks.
import {
  type Action,
  commandAction,
  delegateAction,
  eventType,
  type HookCodec,
  type HookEvent,
  jsonOutput,
  objectIn,
  pathAction,
  textIn,
  writeActions,
} from '@keelson/core/codec';

// One name that the CLI does not know switches the whole file off, so only long-standing events are used.
export const EVENTS: Record<string, HookEvent['type']> = {
  sessionStart: 'start',
  preToolUse: 'before-tool',
  postToolUse: 'after-tool',
  preCompact: 'compacted',
  stop: 'stop',
};

function actionsOf(tool: string | undefined, input: unknown): Action[] {
  const path = textIn(input, 'file_path', 'path');
  if (tool === 'Shell')
    return commandAction(textIn(input, 'command'), {
      cwd: textIn(input, 'working_directory'),
      shell: process.platform === 'win32' ? 'powershell' : undefined,
    });
  if (tool === 'Read' || tool === 'Delete') return pathAction(tool === 'Read' ? 'read' : 'delete', path);
  if (tool === 'Write') return writeActions(input);
  return tool === 'Task' ? delegateAction(textIn(input, 'prompt')) : [];
}

export const codec: HookCodec = {
  isBorrowed: ({ payload }) => 'cursor_version' in payload,
  decode({ payload }) {
    const name = textIn(payload, 'hook_event_name') ?? '';
    const type = eventType({ ...EVENTS, beforeShellExecution: 'before-tool' }, name);
    if (!type || (type === 'stop' && payload.status === 'aborted')) return undefined;
    const { exitCode } = objectIn(payload.tool_output);
    const output = textIn(payload.tool_output, 'output', 'stderr', 'stdout') ?? textIn(payload, 'tool_output') ?? '';
    return {
      type,
      name,
      session: textIn(payload, 'conversation_id', 'session_id') ?? '',
      cwd: textIn(payload, 'cwd') || undefined,
      actions:
        name === 'beforeShellExecution'
          ? actionsOf('Shell', payload)
          : actionsOf(textIn(payload, 'tool_name'), payload.tool_input),
      outcome:
        type === 'after-tool'
          ? { failed: typeof exitCode === 'number' ? exitCode !== 0 : undefined, output }
          : undefined,
      takesContext: type === 'start' || type === 'after-tool',
      // Only "deny" is enforced.
      canAsk: false,
    };
  },
  encode({ refusal, context, resume }) {
    if (refusal) return jsonOutput({ permission: 'deny', user_message: refusal.reason, agent_message: refusal.reason });
    return jsonOutput({ additional_context: context, followup_message: resume });
  },
};
