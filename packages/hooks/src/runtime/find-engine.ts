// Finds the installed Keelson. Committed files hold no absolute path, so each checkout keeps its own pointer.

import { realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { type Env, layout, listFolder, localFile, mainRoot, readText, statOf, writeAtomically } from '@keelson/core';
import type { Launch } from './hook.ts';

const POINTER = 'engine';
const pointerIn = (root: string) => readText(join(root, layout.local, POINTER));

/** Lets this project's hooks find the Keelson in `folder`. It does nothing where Keelson is not set up. */
export function pointToEngine(root: string, folder: string): void {
  try {
    if (statOf(join(root, layout.launcher)) && pointerIn(root) !== folder)
      writeAtomically(localFile(root, POINTER), folder);
  } catch {
    // In a read-only checkout the hooks look on PATH instead.
  }
}

function* candidates(root: string, host: string, env: Env): Generator<string | undefined> {
  yield pointerIn(root);
  yield pointerIn(mainRoot(root));
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  // On Windows a global package lies beside its command, and elsewhere the command is a link into it.
  for (const base of [root, mainRoot(root), ...folders]) {
    yield join(base, 'node_modules/keelson/packages/bundle/dist');
    for (const { name } of listFolder(join(base, 'node_modules/@keelson')))
      yield join(base, 'node_modules/@keelson', name, 'dist');
  }
  for (const command of folders.flatMap((folder) => ['keelson', `keelson-${host}`].map((name) => join(folder, name)))) {
    if (statOf(command)) yield dirname(realpathSync(command));
  }
}

/** The folder that holds `bin.js` and `engine.js`. */
export function findEngine(root: string, host: string, env: Env): string | undefined {
  for (const folder of candidates(root, host, env)) {
    if (folder && statOf(join(folder, 'engine.js')) && statOf(join(folder, 'bin.js'))) return folder;
  }
  return undefined;
}

export function importFrom<Module>(launch: Launch, folder: string, file: string): Promise<Module> {
  return launch.import(process.getBuiltinModule('node:url').pathToFileURL(join(folder, file)).href);
}
