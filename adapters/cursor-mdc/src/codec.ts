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
  type Payload,
  pathAction,
  searchActions,
  textIn,
  toolAction,
  writeActions,
} from '@keelson/core/codec';

// One name that the CLI does not know switches the whole file off, so each of these has been seen from the CLI.
// For postToolUseFailure, see the payloads recorded in github.com/IvanWng97/pixtuoid (fixtures/cursor/tool-failure),
// and for beforeSubmitPrompt and afterAgentResponse, github.com/receptron/mulmoterminal/issues/2064.
export const EVENTS: Record<string, HookEvent['type']> = {
  sessionStart: 'start',
  beforeSubmitPrompt: 'prompt',
  preToolUse: 'before-tool',
  postToolUse: 'after-tool',
  postToolUseFailure: 'after-tool',
  preCompact: 'compacted',
  afterAgentResponse: 'answer',
  stop: 'stop',
};

export const TOOLS = 'Shell|Read|Grep|Write|Delete|Task|MCP:.*';

function actionsOf(tool: string | undefined, input: unknown): Action[] {
  if (tool?.startsWith('MCP:')) return toolAction(tool.slice('MCP:'.length), input);
  const path = textIn(input, 'file_path', 'path');
  if (tool === 'Grep' && (textIn(input, 'output_mode') ?? 'content') === 'content')
    return searchActions({ path, glob: textIn(input, 'glob'), pattern: textIn(input, 'pattern') });
  if (tool === 'Shell')
    return commandAction(textIn(input, 'command'), {
      cwd: textIn(input, 'working_directory', 'cwd') || undefined,
      shell: process.platform === 'win32' ? 'powershell' : undefined,
    });
  if (tool === 'Read' || tool === 'Delete') return pathAction(tool === 'Read' ? 'read' : 'delete', path);
  if (tool === 'Write') return writeActions(input);
  return tool === 'Task' ? delegateAction(textIn(input, 'prompt')) : [];
}

function outcomeOf(name: string, payload: Payload): HookEvent['outcome'] {
  if (name === 'postToolUseFailure') return { failed: true, output: textIn(payload, 'error_message') ?? '' };
  const { exitCode } = objectIn(payload.tool_output);
  const output = textIn(payload.tool_output, 'output', 'stderr', 'stdout') ?? textIn(payload, 'tool_output') ?? '';
  return { failed: typeof exitCode === 'number' ? exitCode !== 0 : undefined, output };
}

export const codec: HookCodec = {
  isBorrowed: ({ payload }) => 'cursor_version' in payload,
  decode({ payload }) {
    const name = textIn(payload, 'hook_event_name') ?? '';
    const type = eventType({ ...EVENTS, beforeShellExecution: 'before-tool' }, name);
    if (!type || (type === 'stop' && payload.status === 'aborted')) return undefined;
    // A call that was refused never ran.
    if (payload.failure_type === 'permission_denied') return undefined;
    return {
      type,
      name,
      session: textIn(payload, 'conversation_id', 'session_id') ?? '',
      cwd: textIn(payload, 'cwd') || undefined,
      prompt: textIn(payload, 'prompt'),
      answer: type === 'answer' ? textIn(payload, 'text') : undefined,
      actions:
        name === 'beforeShellExecution'
          ? actionsOf('Shell', payload)
          : actionsOf(textIn(payload, 'tool_name'), payload.tool_input),
      outcome: type === 'after-tool' ? outcomeOf(name, payload) : undefined,
      takesContext: type === 'start' || type === 'after-tool',
      // Only "deny" is enforced.
      canAsk: false,
    };
  },
  encode({ refusal, context, resume }, event) {
    if (event?.type === 'prompt') return jsonOutput({ continue: true });
    if (refusal) return jsonOutput({ permission: 'deny', user_message: refusal.reason, agent_message: refusal.reason });
    return jsonOutput({ additional_context: context, followup_message: resume });
  },
};
