// Follows https://docs.devin.ai/cli/extensibility/hooks/overview, and desktop/cascade/hooks for the legacy payloads.
import {
  type Action,
  commandAction,
  eventType,
  type HookCodec,
  type HookEvent,
  hookSpecificReply,
  jsonOutput,
  mcpAction,
  objectIn,
  type Payload,
  patchActions,
  pathAction,
  searchActions,
  textIn,
  toolAction,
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

export const TOOLS =
  '^(exec|write_to_process|grep|read|write|edit|apply_patch|notebook_(read|edit)|mcp_call_tool|mcp__.+)$';

/** Cascade's events, with the tool that each stands for. */
export const LEGACY_EVENTS: Record<string, string> = {
  pre_run_command: 'exec',
  pre_read_code: 'read',
  pre_write_code: 'edit',
  pre_mcp_tool_use: 'mcp_call_tool',
  post_run_command: 'exec',
  post_write_code: 'edit',
  post_mcp_tool_use: 'mcp_call_tool',
};

/** What a tool that may change files does. The vendor lists the tools without their arguments. */
function changesOf(tool: string, input: Payload): Action[] {
  const shell = process.platform === 'win32' ? 'powershell' : undefined;
  if (tool === 'exec')
    return commandAction(textIn(input, 'command', 'command_line'), { cwd: textIn(input, 'cwd', 'workdir'), shell });
  if (tool === 'write_to_process')
    return commandAction(textIn(input, 'text_input', 'bytes_input')?.replaceAll('<CR>', '\n'), { shell });
  return tool === 'apply_patch' ? patchActions(textIn(input, 'patch', 'input', 'command')) : writeActions(input);
}

function actionsOf(tool: string, input: Payload): Action[] {
  const path = textIn(input, 'file_path', 'path', 'notebook_path');
  if (tool === 'read' || tool === 'notebook_read') return pathAction('read', path);
  if (tool === 'grep' && (input.output_mode ?? 'content') === 'content')
    return searchActions({ path, glob: input.glob_pattern ?? input.glob, pattern: textIn(input, 'pattern') });
  if (tool === 'mcp_call_tool') {
    const server = textIn(input, 'server_name', 'mcp_server_name');
    return toolAction(
      textIn(input, 'tool_name', 'mcp_tool_name') ?? tool,
      input.arguments ?? input.mcp_tool_arguments,
      server,
    );
  }
  if (!/^(exec|write_to_process|write|edit|apply_patch|notebook_edit)$/.test(tool)) return mcpAction(tool, input);
  // With arguments that are not understood, the call still gets its checkpoint.
  const changes = changesOf(tool, input);
  return changes.length > 0 ? changes : toolAction(tool, input);
}

function legacyEvent(name: string, payload: Payload): HookEvent {
  const isBefore = name.startsWith('pre_');
  return {
    type: isBefore ? 'before-tool' : 'after-tool',
    name,
    session: textIn(payload, 'trajectory_id') ?? '',
    actions: actionsOf(LEGACY_EVENTS[name] ?? '', objectIn(payload.tool_info)),
    outcome: isBefore ? undefined : { failed: undefined, output: '' },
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
      answer: textIn(payload, 'last_assistant_message'),
      isResumed: type === 'start' && payload.source === 'resume',
      actions: actionsOf(textIn(payload, 'tool_name') ?? '', objectIn(payload.tool_input)),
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
    if (event && Object.hasOwn(LEGACY_EVENTS, event.name))
      return { stdout: '', stderr: reason, exitCode: reason ? 2 : 0 };
    return reason ? jsonOutput({ decision: 'block', reason }) : hookSpecificReply(reply, event);
  },
};
