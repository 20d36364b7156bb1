// The other end of plugin.js, which sends `{hook, input, output, cwd}`.
import {
  type Action,
  commandAction,
  delegateAction,
  eventType,
  type HookCodec,
  type HookEvent,
  jsonOutput,
  objectIn,
  patchActions,
  pathAction,
  textIn,
  writeActions,
} from '@keelson/core/codec';

const EVENTS: Record<string, HookEvent['type']> = {
  start: 'start',
  'chat.message': 'prompt',
  'tool.execute.before': 'before-tool',
  'tool.execute.after': 'after-tool',
  'session.idle': 'stop',
};

function actionsOf(tool: string | undefined, args: unknown): Action[] {
  if (tool === 'bash')
    return commandAction(textIn(args, 'command'), {
      cwd: textIn(args, 'workdir'),
      shell: process.platform === 'win32' ? 'powershell' : undefined,
    });
  if (tool === 'read') return pathAction('read', textIn(args, 'filePath'));
  if (tool === 'apply_patch') return patchActions(textIn(args, 'patchText'));
  if (tool === 'task') return delegateAction(textIn(args, 'prompt'));
  return tool === 'write' || tool === 'edit' ? writeActions(args) : [];
}

export const codec: HookCodec = {
  decode({ payload }) {
    const name = textIn(payload, 'hook') ?? '';
    const type = eventType(EVENTS, name);
    if (!type) return undefined;
    const [input, output] = [objectIn(payload.input), objectIn(payload.output)];
    const { exit } = objectIn(output.metadata);
    return {
      type,
      name,
      session: textIn(input, 'sessionID') ?? '',
      cwd: textIn(payload, 'cwd'),
      prompt: Array.isArray(output.parts)
        ? output.parts.map((part) => textIn(part, 'text') ?? '').join('\n')
        : undefined,
      actions: actionsOf(textIn(input, 'tool'), input.args ?? output.args),
      outcome:
        type === 'after-tool'
          ? { failed: typeof exit === 'number' ? exit !== 0 : undefined, output: textIn(output, 'output') ?? '' }
          : undefined,
      takesContext: type !== 'before-tool' && type !== 'stop',
      canAsk: false,
    };
  },
  encode: ({ refusal, context, resume }) => jsonOutput({ refusal: refusal?.reason, context, resume }),
};
