// Committed files hold no absolute path, so each checkout keeps its own pointer to the installed Keelson.
import { join } from 'node:path';
import { attempt, layout, localFile, readText, statOf, writeAtomically } from '@keelson/core';

const POINTER = 'engine';

export function pointerIn(root: string): string | undefined {
  return attempt(() => readText(join(root, layout.local, POINTER)));
}

/** Lets this project's hooks find the Keelson in `folder`. It does nothing where Keelson is not set up. */
export function pointToEngine(root: string, folder: string): void {
  // In a read-only checkout the hooks look on PATH instead.
  attempt(() => {
    if (statOf(join(root, layout.launcher)) && pointerIn(root) !== folder)
      writeAtomically(localFile(root, POINTER), folder);
  });
}

export function holdsEngine(folder: string | undefined): folder is string {
  return Boolean(folder && attempt(() => statOf(join(folder, 'engine.js')) && statOf(join(folder, 'bin.js'))));
}
