// The other end of plugin.js, which sends `{hook, input, output, cwd, parent}`.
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
  patchActions,
  pathAction,
  searchActions,
  textIn,
  toolAction,
  writeActions,
} from '@keelson/core/codec';

const EVENTS: Record<string, HookEvent['type']> = {
  start: 'start',
  'chat.message': 'prompt',
  'tool.execute.before': 'before-tool',
  'tool.execute.after': 'after-tool',
  'experimental.text.complete': 'answer',
  'session.idle': 'stop',
};

/** Its own tools that change no file. A tool that is not known here comes from an MCP server or a plugin. */
const HARMLESS = 'glob list lsp skill question todoread todowrite webfetch websearch codesearch plan_exit invalid';

function actionsOf(tool: string, args: unknown): Action[] {
  if (tool === 'bash')
    return commandAction(textIn(args, 'command'), {
      cwd: textIn(args, 'workdir'),
      shell: process.platform === 'win32' ? 'powershell' : undefined,
    });
  if (tool === 'read') return pathAction('read', textIn(args, 'filePath'));
  if (tool === 'apply_patch') return patchActions(textIn(args, 'patchText'));
  if (tool === 'task') return delegateAction(textIn(args, 'prompt'));
  if (tool === 'write' || tool === 'edit') return writeActions(args);
  if (tool === 'grep')
    return searchActions({
      path: textIn(args, 'path'),
      glob: textIn(args, 'include'),
      pattern: textIn(args, 'pattern'),
    });
  // An MCP tool is `<server>_<tool>`. Both parts may hold an underscore, so the name stays whole.
  return HARMLESS.split(' ').includes(tool) ? [] : toolAction(tool, args);
}

function outcomeOf(output: Payload): HookEvent['outcome'] {
  const error = textIn(output, 'error');
  if (error !== undefined) return { failed: true, output: error };
  const { exit } = objectIn(output.metadata);
  return { failed: typeof exit === 'number' ? exit !== 0 : undefined, output: textIn(output, 'output') ?? '' };
}

/** A synthetic part is the host's own, such as the text of an attached file. */
function promptIn(parts: readonly unknown[]): string {
  return parts.flatMap((part) => (objectIn(part).synthetic ? [] : (textIn(part, 'text') ?? []))).join('\n');
}

export const codec: HookCodec = {
  decode({ payload }) {
    const name = textIn(payload, 'hook') ?? '';
    const type = eventType(EVENTS, name);
    if (!type) return undefined;
    const [input, output] = [objectIn(payload.input), objectIn(payload.output)];
    return {
      type,
      name,
      session: textIn(input, 'sessionID') ?? '',
      cwd: textIn(payload, 'cwd'),
      parent: textIn(payload, 'parent'),
      prompt: Array.isArray(output.parts) ? promptIn(output.parts) : undefined,
      answer: type === 'answer' ? textIn(output, 'text') : undefined,
      actions: actionsOf(textIn(input, 'tool') ?? '', input.args ?? output.args),
      outcome: type === 'after-tool' ? outcomeOf(output) : undefined,
      takesContext: type === 'start' || type === 'prompt' || type === 'after-tool',
      canAsk: false,
    };
  },
  encode: ({ refusal, ...rest }) => jsonOutput({ refusal: refusal?.reason, ...rest }),
};
