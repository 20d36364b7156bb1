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

export const EVENTS: Record<string, HookEvent['type']> = {
  SessionStart: 'start',
  BeforeAgent: 'prompt',
  BeforeTool: 'before-tool',
  AfterTool: 'after-tool',
  PreCompress: 'compacted',
  AfterAgent: 'stop',
};

// `search_file_content` is the older name of `grep_search`. A project's own tools are "discovered".
const ACTING = 'run_shell_command|read_file|write_file|replace|mcp_.+|discovered_tool_.+';
export const MATCHERS: Record<string, string> = {
  BeforeTool: `^(${ACTING}|grep_search|search_file_content|invoke_agent)$`,
  AfterTool: `^(${ACTING})$`,
  PreCompress: 'manual',
};

function grepActions(input: Payload): Action[] {
  if (input.names_only) return [];
  return searchActions({
    path: input.dir_path,
    glob: input.include_pattern ?? input.include,
    pattern: textIn(input, 'pattern'),
    isLiteral: input.fixed_strings === true,
    seesIgnored: input.no_ignore === true,
  });
}

function actionsOf(payload: Payload): Action[] {
  const [tool = '', input] = [textIn(payload, 'tool_name'), objectIn(payload.tool_input)];
  const server = textIn(payload.mcp_context, 'server_name');
  if (server) return toolAction(textIn(payload.mcp_context, 'tool_name') ?? tool, input, server);
  if (/^(mcp|discovered_tool)_/.test(tool)) return toolAction(tool, input);
  if (tool === 'grep_search' || tool === 'search_file_content') return grepActions(input);
  const shell = process.platform === 'win32' ? 'powershell' : undefined;
  if (tool === 'run_shell_command')
    return commandAction(textIn(input, 'command'), { shell, cwd: textIn(input, 'dir_path') });
  if (tool === 'read_file') return pathAction('read', textIn(input, 'file_path', 'absolute_path'));
  if (tool === 'invoke_agent') return delegateAction(textIn(input, 'prompt'));
  return tool === 'write_file' || tool === 'replace' ? writeActions(input) : [];
}

interface GeminiEvent extends HookEvent {
  /** Set after a tool that ended in an error. The model then gets this message and nothing else. */
  toolError?: string;
}

export const codec: HookCodec = {
  decode({ payload }): GeminiEvent | undefined {
    const name = textIn(payload, 'hook_event_name') ?? '';
    const type = eventType(EVENTS, name);
    // The automatic trigger fires before every request, whether or not anything is compressed.
    if (!type || (type === 'compacted' && payload.trigger !== 'manual')) return undefined;
    const output = textIn(payload.tool_response, 'llmContent') ?? '';
    return {
      type,
      name,
      session: textIn(payload, 'session_id') ?? '',
      cwd: textIn(payload, 'cwd'),
      prompt: type === 'prompt' ? textIn(payload, 'prompt') : undefined,
      answer: textIn(payload, 'prompt_response'),
      isResumed: type === 'start' && payload.source === 'resume',
      mayStart: type === 'prompt',
      actions: actionsOf(payload),
      outcome:
        type === 'after-tool'
          ? { failed: /^Exit Code: [1-9]/m.test(output) || 'error' in objectIn(payload.tool_response), output }
          : undefined,
      toolError: textIn(objectIn(payload.tool_response).error, 'message'),
      // Context from SessionStart makes a headless --resume drop the prompt, and BeforeTool's is thrown away.
      takesContext: type === 'prompt' || type === 'after-tool',
      // Nothing says whether the run is headless, and there "ask" hangs.
      canAsk: false,
    };
  },
  encode({ refusal, context, resume, notice }, event: GeminiEvent | undefined) {
    if (refusal) return jsonOutput({ decision: 'deny', reason: refusal.reason });
    if (resume) return jsonOutput({ decision: 'block', reason: resume });
    // Blocking a result replaces its error message, which is the only way to add to one.
    if (context && event?.toolError)
      return jsonOutput({ decision: 'block', reason: `${event.toolError}\n\n${context}` });
    return jsonOutput(
      context
        ? { hookSpecificOutput: { hookEventName: event?.name, additionalContext: context } }
        : { systemMessage: notice },
    );
  },
};
