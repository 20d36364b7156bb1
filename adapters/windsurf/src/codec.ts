// Follows https://docs.devin.ai/cli/extensibility/hooks/overview, and desktop/cascade/hooks for the legacy payloads.
import {
  type Action,
  commandAction,
  eventType,
  type HookCodec,
  type HookEvent,
  hookSpecificReply,
  jsonOutput,
  objectIn,
  type Payload,
  patchActions,
  pathAction,
  textIn,
  writeActions,
} from '@keelson/core/codec';

export const EVENTS: Record<string, HookEvent['type']> = {
  SessionStart: 'start',
  UserPromptSubmit: 'prompt',
  PreToolUse: 'before-tool',
  PostToolUse: 'after-tool',
  PostCompaction: 'compacted',
  Stop: 'stop',
};

/** Cascade's events, with the tool that each stands for. */
export const LEGACY_EVENTS: Record<string, string> = {
  pre_run_command: 'exec',
  pre_read_code: 'read',
  pre_write_code: 'edit',
};

function actionsOf(tool: string | undefined, input: unknown): Action[] {
  if (tool === 'exec')
    return commandAction(textIn(input, 'command', 'command_line'), {
      cwd: textIn(input, 'cwd', 'workdir'),
      shell: process.platform === 'win32' ? 'powershell' : undefined,
    });
  if (tool === 'read') return pathAction('read', textIn(input, 'file_path', 'path'));
  if (tool === 'apply_patch') return patchActions(textIn(input, 'patch', 'input', 'command'));
  return tool === 'write' || tool === 'edit' ? writeActions(input) : [];
}

function legacyEvent(name: string, payload: Payload): HookEvent {
  const session = textIn(payload, 'trajectory_id') ?? '';
  return {
    type: 'before-tool',
    name,
    session,
    actions: actionsOf(LEGACY_EVENTS[name], payload.tool_info),
    takesContext: false,
    canAsk: false,
  };
}

export const codec: HookCodec = {
  isBorrowed: ({ env }) => env.DEVIN_PROJECT_DIR !== undefined,
  decode({ payload }) {
    const name = textIn(payload, 'hook_event_name', 'agent_action_name') ?? '';
    if (Object.hasOwn(LEGACY_EVENTS, name)) return legacyEvent(name, payload);
    const type = eventType(EVENTS, name);
    if (!type) return undefined;
    const { success, output, error } = objectIn(payload.tool_response);
    return {
      type,
      name,
      session: textIn(payload, 'session_id') ?? '',
      cwd: textIn(payload, 'cwd'),
      prompt: textIn(payload, 'prompt'),
      actions: actionsOf(textIn(payload, 'tool_name'), payload.tool_input),
      outcome:
        type === 'after-tool'
          ? { failed: success === false || undefined, output: `${output ?? ''}${error ?? ''}` }
          : undefined,
      takesContext: type === 'start' || type === 'prompt' || type === 'after-tool',
      canAsk: false,
    };
  },
  encode(reply, event) {
    const reason = reply.refusal?.reason;
    if (event?.name.startsWith('pre_')) return { stdout: '', stderr: reason, exitCode: reason ? 2 : 0 };
    return reason ? jsonOutput({ decision: 'block', reason }) : hookSpecificReply(reply, event);
  },
};
