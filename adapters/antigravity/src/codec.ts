// Follows https://antigravity.google/docs/hooks.
import {
  type Action,
  commandAction,
  eventType,
  type HookCodec,
  type HookEvent,
  jsonOutput,
  objectIn,
  pathAction,
  textIn,
} from '@keelson/core/codec';

export const EVENTS: Record<string, HookEvent['type']> = {
  SessionStart: 'start',
  PreInvocation: 'prompt',
  PreToolUse: 'before-tool',
  PostToolUse: 'after-tool',
  Stop: 'stop',
};

function actionsOf(tool: string, args: unknown): Action[] {
  const path = textIn(args, 'TargetFile', 'AbsolutePath', 'Path');
  if (tool === 'run_command' || tool === 'manage_task')
    return commandAction(textIn(args, 'CommandLine', 'Input'), {
      cwd: textIn(args, 'Cwd'),
      shell: process.platform === 'win32' ? 'powershell' : undefined,
    });
  if (tool === 'view_file' || tool === 'read_file') return pathAction('read', path);
  if (path === undefined || !/write|replace|edit/.test(tool)) return [];
  if (tool.startsWith('write')) return [{ kind: 'write', path, text: textIn(args, 'CodeContent', 'Content') ?? '' }];
  const chunks = [objectIn(args).ReplacementChunks ?? args].flat();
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
    return {
      type,
      name,
      session: textIn(payload, 'conversationId') ?? '',
      cwd: typeof workspace === 'string' ? workspace : undefined,
      // A resumed conversation has no start event.
      mayStart: type === 'prompt',
      actions: actionsOf(textIn(call, 'name') ?? '', call.args),
      outcome:
        type === 'after-tool' ? { failed: Boolean(payload.error), output: textIn(payload, 'error') ?? '' } : undefined,
      takesContext: type === 'start' || (type === 'prompt' && !(Number(payload.invocationNum) > 1)),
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
