// Finds the installed Keelson: the folder that holds `bin.js` and `engine.js`.
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt, type Env, layout, listFolder, mainRoot, statOf } from '@keelson/core';
import { holdsEngine, pointerIn, pointToEngine } from './engine-pointer.ts';
import type { Hook, Launch } from './hook.ts';
import type { load } from './load-command.ts';
import { engineBehind, lastAnswer, pathFolders } from './wrappers.ts';

// Each may take its whole timeout, and together they have to stay within the hook's.
const MAX_WRAPPERS = 3;

const namesIn = (folder: string): string[] => attempt(() => listFolder(folder).map(({ name }) => name)) ?? [];

function commandsOnPath({ root, host, env }: Hook): string[] {
  const hosts = host
    ? [host]
    : namesIn(join(root, layout.hooks)).flatMap((name) => /^(.+)\.codec\.cjs$/.exec(name)?.[1] ?? []);
  const endings = process.platform === 'win32' ? ['.exe', '.cmd', '.bat'] : [''];
  return ['keelson', ...hosts.map((id) => `keelson-${id}`)]
    .flatMap((name) => pathFolders(env).flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .filter((command) => attempt(() => statOf(command)?.isFile()));
}

function* candidates(hook: Hook): Generator<string | undefined> {
  const { root, env } = hook;
  yield pointerIn(root);
  const main = attempt(() => mainRoot(root)) ?? root;
  yield pointerIn(main);
  // On Windows a global package lies beside its command, and elsewhere the command is a link into it.
  for (const base of [root, main, ...pathFolders(env)]) {
    yield join(base, 'node_modules/keelson/packages/bundle/dist');
    for (const name of namesIn(join(base, 'node_modules/@keelson')))
      yield join(base, 'node_modules/@keelson', name, 'dist');
  }
  for (const command of commandsOnPath(hook)) {
    yield attempt(() => dirname(realpathSync(command)));
    yield lastAnswer(command, hook);
  }
}

/** The engine, as far as it can be found without starting a process. */
function knownEngine(hook: Hook): string | undefined {
  for (const folder of candidates(hook)) if (holdsEngine(folder)) return folder;
  return undefined;
}

/** With an empty `host`, the command of any of the project's hosts will do. */
export function findEngine(root: string, host: string, env: Env): string | undefined {
  const hook = { root, host, env };
  const known = knownEngine(hook);
  if (known) return known;
  for (const command of commandsOnPath(hook).slice(0, MAX_WRAPPERS)) {
    const folder = engineBehind(command, hook);
    if (!folder) continue;
    pointToEngine(root, folder);
    return folder;
  }
  return undefined;
}

/** An executable that was built whole has `load.cjs`, which is quicker. Any other has only its ES modules. */
export async function enter<Module>(
  launch: Launch,
  folder: string,
  entry: 'bin' | 'engine',
  occasion: string,
): Promise<Module> {
  const loader = join(folder, 'load.cjs');
  if (statOf(loader)) return launch.require<{ load: typeof load }>(loader).load(entry, occasion);
  return launch.import(process.getBuiltinModule('node:url').pathToFileURL(join(folder, `${entry}.js`)).href);
}
