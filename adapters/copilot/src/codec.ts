// One hook file serves two engines: the CLI's harness (camelCase) and VS Code's older Local agent (snake_case).
import {
  type Action,
  commandAction,
  delegateAction,
  eventType,
  type HookCodec,
  type HookEvent,
  hookSpecificReply,
  jsonOutput,
  patchActions,
  pathAction,
  textIn,
  writeActions,
} from '@keelson/core/codec';

export const EVENTS: Record<string, HookEvent['type']> = {
  sessionStart: 'start',
  subagentStart: 'subagent-start',
  userPromptSubmitted: 'prompt',
  preToolUse: 'before-tool',
  postToolUse: 'after-tool',
  preCompact: 'compacted',
  agentStop: 'stop',
};

function actionsOf(tool: string, input: unknown): Action[] {
  const command = textIn(input, 'command');
  if (/^bash$/i.test(tool)) return commandAction(command);
  if (/^(powershell|run_in_terminal|runTerminalCommand)$/.test(tool)) {
    return commandAction(command, {
      shell: tool === 'powershell' || process.platform === 'win32' ? 'powershell' : undefined,
    });
  }
  if (/^(view|read_file|Read)$/.test(tool)) return pathAction('read', textIn(input, 'path', 'filePath'));
  const patch = typeof input === 'string' && !input.startsWith('{') ? input : textIn(input, 'input', 'patch');
  if (/^(apply_patch|Edit)$/.test(tool) && patch) return patchActions(patch);
  if (/^(create|edit|write|create_file|(multi_)?replace_string_in_file|insert_edit_into_file)$/i.test(tool))
    return writeActions(input);
  return /^(task|runSubagent)$/.test(tool) ? delegateAction(textIn(input, 'prompt')) : [];
}

export const codec: HookCodec = {
  // Copilot also runs the hooks in .claude/settings.json, and unlike that host it sends a timestamp.
  isBorrowed: ({ payload }) => 'timestamp' in payload && 'hook_event_name' in payload,
  decode({ payload, eventName = '' }) {
    const type = eventType(EVENTS, eventName);
    if (!type) return undefined;
    const localName = textIn(payload, 'hook_event_name', 'hookEventName');
    const isSubagent = 'parentAgentId' in payload;
    // In the harness a subagent's first prompt carries its context, and its stop is not the end of the work.
    if (isSubagent && (type === 'subagent-start' || type === 'stop')) return undefined;
    const output =
      textIn(payload.toolResult ?? payload.tool_result, 'textResultForLlm', 'text_result_for_llm') ??
      textIn(payload, 'tool_response') ??
      '';
    const exitCode = /exit code (\d+)>\s*$/.exec(output)?.[1];
    return {
      type,
      name: localName ?? eventName,
      session: textIn(payload, 'sessionId', 'session_id') ?? '',
      subagent: textIn(payload, 'agent_id'),
      cwd: textIn(payload, 'cwd'),
      prompt: textIn(payload, 'prompt'),
      mayStart: isSubagent,
      actions: actionsOf(textIn(payload, 'toolName', 'tool_name') ?? '', payload.toolArgs ?? payload.tool_input),
      outcome:
        type === 'after-tool' ? { failed: exitCode === undefined ? undefined : exitCode !== '0', output } : undefined,
      takesContext: type !== 'stop' && type !== 'compacted',
      canAsk: true,
    };
  },
  encode(reply, event) {
    const { refusal, context, resume } = reply;
    const isLocal = /^[A-Z]/.test(event?.name ?? '');
    if (resume && isLocal)
      return jsonOutput({ hookSpecificOutput: { hookEventName: 'Stop', decision: 'block', reason: resume } });
    if (resume || isLocal) return hookSpecificReply(reply, event);
    return jsonOutput({
      permissionDecision: refusal?.decision,
      permissionDecisionReason: refusal?.reason,
      additionalContext: context,
    });
  },
};
