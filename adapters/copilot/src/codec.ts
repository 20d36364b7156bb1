// One hook file serves two engines: the CLI's harness (camelCase) and VS Code's older Local agent (snake_case).
import {
  endOfTranscript,
  eventType,
  type HookCodec,
  type HookEvent,
  hookSpecificReply,
  jsonOutput,
  objectIn,
  type Payload,
  textIn,
} from '@keelson/core/codec';
import { actionsOf } from './tools.ts';

export const EVENTS: Record<string, HookEvent['type']> = {
  sessionStart: 'start',
  subagentStart: 'subagent-start',
  userPromptSubmitted: 'prompt',
  preToolUse: 'before-tool',
  postToolUse: 'after-tool',
  postToolUseFailure: 'after-tool',
  preCompact: 'compacted',
  agentStop: 'stop',
};

// The harness ends the turn after this many refused stops in a row: docs.github.com, Copilot's hooks reference.
const STOP_LIMIT = 8;

function outcomeOf(payload: Payload): HookEvent['outcome'] {
  const error = textIn(payload, 'error');
  if (error !== undefined) return { failed: true, output: error };
  const output =
    textIn(payload.toolResult ?? payload.tool_result, 'textResultForLlm', 'text_result_for_llm') ??
    textIn(payload, 'tool_response') ??
    '';
  const exitCode = /exit code (\d+)>\s*$/.exec(output)?.[1];
  return { failed: exitCode === undefined ? undefined : exitCode !== '0', output };
}

// The harness writes its transcript about ten times a second, so the answer may still be on its way.
const TRANSCRIPT_WAIT = { tries: 25, milliseconds: 20 };

/** A stop has no answer, but the transcript that it names does: a last message that calls no tool. */
function answerIn(payload: Payload): string | undefined {
  for (let tries = 0; tries < TRANSCRIPT_WAIT.tries; tries += 1) {
    const lines = endOfTranscript(textIn(payload, 'transcriptPath', 'transcript_path'));
    if (lines.length === 0) break;
    const last = lines.findLast(({ type }) => type === 'assistant.message' || type === 'user.message');
    const { toolRequests = [] } = objectIn(last?.data);
    if (last?.type === 'assistant.message' && [toolRequests].flat().length === 0) return textIn(last.data, 'content');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, TRANSCRIPT_WAIT.milliseconds);
  }
  return undefined;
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
    return {
      type,
      name: localName ?? eventName,
      session: textIn(payload, 'sessionId', 'session_id') ?? '',
      subagent: textIn(payload, 'agent_id'),
      parent: textIn(payload, 'parentAgentId'),
      cwd: textIn(payload, 'cwd'),
      prompt: textIn(payload, 'prompt'),
      answer: type === 'stop' ? answerIn(payload) : undefined,
      // No start counts as resumed: the harness drops a start's context from the history, so the boot has to come again.
      mayStart: isSubagent,
      actions: actionsOf(textIn(payload, 'toolName', 'tool_name') ?? '', payload.toolArgs ?? payload.tool_input),
      stopLimit: type === 'stop' && localName === undefined ? STOP_LIMIT : undefined,
      outcome: type === 'after-tool' ? outcomeOf(payload) : undefined,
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
