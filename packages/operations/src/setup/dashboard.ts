import { layout, type OperationContext, schema } from '@keelson/core';
import type { Snapshot } from '@keelson/dashboard';
import { define, lines } from '../define.ts';
import { memoryOf } from '../memory/open.ts';
import { projectOf } from './project.ts';

const { text, filled, flag, object } = schema;
const library = () => import('@keelson/dashboard');
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

async function optionsOf(context: OperationContext) {
  return { ...projectOf(context), memory: await memoryOf(context), operations: context.operations };
}

export async function snapshotOf(context: OperationContext): Promise<Snapshot> {
  return (await library()).takeSnapshot(await optionsOf(context));
}

/** Not through `runBounded`: the browser is to outlive this process. */
function showInBrowser(path: string, { progress }: OperationContext): void {
  process
    .getBuiltinModule('node:child_process')
    .spawn(OPENERS[process.platform] ?? 'xdg-open', [path], { detached: true, stdio: 'ignore' })
    .on('error', () => progress('No browser could be started.'))
    .unref();
}

export const dashboard = define({
  name: 'dashboard',
  description: 'Write one offline page that shows the hosts, memory, guard and work in progress.',
  examples: ['dashboard --open', 'dashboard --out keelson.html', 'dashboard --private --open'],
  input: object(
    {},
    {
      out: filled(`The default is ${layout.local}/dashboard.html.`),
      open: flag('Show it in the browser.'),
      private: flag('Add the undo timeline, the journal and the vault. The page must then not be shared.'),
    },
  ),
  output: object({ path: text() }, { private: flag('The page must not be shared.') }),
  async run({ out, open, private: isPrivate }, context) {
    const { path } = await (await library()).writeDashboard({
      ...(await optionsOf(context)),
      out,
      cwd: context.cwd,
      private: isPrivate,
    });
    if (open) showInBrowser(path, context);
    return { path, private: isPrivate };
  },
  render: ({ path, private: isPrivate }) =>
    lines(`Wrote ${path}`, isPrivate && 'It has your journal, checkpoints and vault, and must not be shared.'),
});
