// Follows https://antigravity.google/docs/hooks.
import {
  type Action,
  commandAction,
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
} from '@keelson/core/codec';

export const EVENTS: Record<string, HookEvent['type']> = {
  SessionStart: 'start',
  PreInvocation: 'prompt',
  PreToolUse: 'before-tool',
  PostToolUse: 'after-tool',
  Stop: 'stop',
};

export const TOOLS = [
  'run_command|manage_task|send_command_input|view_file|read_file|grep_search|call_mcp_tool|mcp_.*',
  'write_to_file|write_file|edit_file|replace_file_content|multi_replace_file_content',
].join('|');

function grepActions(args: Payload): Action[] {
  if (args.MatchPerLine === false) return [];
  const pattern = textIn(args, 'Query');
  return searchActions({ path: args.SearchPath, glob: args.Includes, pattern, isLiteral: args.IsRegex === false });
}

function actionsOf(tool: string, args: Payload): Action[] {
  if (tool === 'call_mcp_tool')
    return toolAction(textIn(args, 'ToolName') ?? tool, args.Arguments, textIn(args, 'ServerName'));
  if (tool.startsWith('mcp_')) return toolAction(tool, args);
  if (tool === 'grep_search') return grepActions(args);
  const path = textIn(args, 'TargetFile', 'AbsolutePath', 'Path');
  if (/^(run_command|manage_task|send_command_input)$/.test(tool))
    return commandAction(textIn(args, 'CommandLine', 'Input'), {
      cwd: textIn(args, 'Cwd'),
      shell: process.platform === 'win32' ? 'powershell' : undefined,
    });
  if (tool === 'view_file' || tool === 'read_file') return pathAction('read', path);
  if (!/write|replace|edit/.test(tool)) return [];
  // Some of these are undocumented. With arguments that are not understood, the call still gets its checkpoint.
  if (path === undefined) return toolAction(tool, args);
  if (tool.startsWith('write')) return [{ kind: 'write', path, text: textIn(args, 'CodeContent', 'Content') ?? '' }];
  const chunks = [args.ReplacementChunks ?? args].flat();
  return chunks.map((chunk) => ({
    kind: 'write',
    path,
    text: textIn(chunk, 'ReplacementContent') ?? '',
    replaces: textIn(chunk, 'TargetContent') ?? '',
  }));
}

export const codec: HookCodec = {
  decode({ payload, eventName: name = '' }) {
    const type = eventType(EVENTS, name);
    if (!type || /cancel/i.test(`${payload.terminationReason}`)) return undefined;
    const call = objectIn(payload.toolCall);
    const [workspace] = [payload.workspacePaths].flat();
    const followsPrompt = type === 'prompt' && !(Number(payload.invocationNum) > 1);
    return {
      type,
      name,
      session: textIn(payload, 'conversationId') ?? '',
      cwd: typeof workspace === 'string' ? workspace : undefined,
      // The event comes before every request to the model, and only the first of a turn follows a new prompt.
      prompt: followsPrompt ? textIn(payload, 'lastUserInput') : undefined,
      // A resumed conversation has no start event.
      mayStart: type === 'prompt',
      actions: actionsOf(textIn(call, 'name') ?? '', objectIn(call.args)),
      outcome:
        type === 'after-tool' ? { failed: Boolean(payload.error), output: textIn(payload, 'error') ?? '' } : undefined,
      takesContext: type === 'start' || type === 'prompt',
      canAsk: true,
    };
  },
  encode({ refusal, context, resume }, event) {
    if (refusal)
      return jsonOutput({ decision: refusal.decision === 'ask' ? 'force_ask' : 'deny', reason: refusal.reason });
    if (resume) return jsonOutput({ decision: 'continue', reason: resume });
    // An empty answer would deny the call. Here "allow" approves nothing: it defers to the host's own policy.
    if (!event || event.type === 'before-tool') return jsonOutput({ decision: 'allow' });
    return jsonOutput(context ? { injectSteps: [{ systemMessage: { systemMessage: context } }] } : {});
  },
};
