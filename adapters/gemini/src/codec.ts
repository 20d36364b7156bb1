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

export const EVENTS: Record<string, HookEvent['type']> = {
  SessionStart: 'start',
  BeforeAgent: 'prompt',
  BeforeTool: 'before-tool',
  AfterTool: 'after-tool',
  PreCompress: 'compacted',
  AfterAgent: 'stop',
};

function actionsOf(tool: string | undefined, input: unknown): Action[] {
  const shell = process.platform === 'win32' ? 'powershell' : undefined;
  if (tool === 'run_shell_command')
    return commandAction(textIn(input, 'command'), { shell, cwd: textIn(input, 'dir_path') });
  if (tool === 'read_file') return pathAction('read', textIn(input, 'file_path', 'absolute_path'));
  if (tool === 'invoke_agent') return delegateAction(textIn(input, 'prompt'));
  return tool === 'write_file' || tool === 'replace' ? writeActions(input) : [];
}

export const codec: HookCodec = {
  decode({ payload }) {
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
      prompt: textIn(payload, 'prompt'),
      mayStart: type === 'prompt',
      actions: actionsOf(textIn(payload, 'tool_name'), payload.tool_input),
      outcome:
        type === 'after-tool'
          ? { failed: /^Exit Code: [1-9]/m.test(output) || 'error' in objectIn(payload.tool_response), output }
          : undefined,
      // Context from SessionStart makes a headless --resume drop the prompt, and BeforeTool's is thrown away.
      takesContext: type === 'prompt' || type === 'after-tool',
      // Nothing says whether the run is headless, and there "ask" hangs.
      canAsk: false,
    };
  },
  encode({ refusal, context, resume, notice }, event) {
    if (refusal) return jsonOutput({ decision: 'deny', reason: refusal.reason });
    if (resume) return jsonOutput({ decision: 'block', reason: resume });
    return jsonOutput(
      context
        ? { hookSpecificOutput: { hookEventName: event?.name, additionalContext: context } }
        : { systemMessage: notice },
    );
  },
};
