// Proposals to and from unified diffs. Every command loads this module, so `diff` is loaded only on demand.
import { join } from 'node:path';
import { errorMessage, KeelsonError, plainText, readText, writablePath } from '@keelson/core';
import type { Proposal } from './schemas.ts';

const NO_FILE = '/dev/null';

/** A proposal's changes as a unified diff. */
export async function patchOf({ changes }: Proposal): Promise<string> {
  const { createTwoFilesPatch } = await import('diff');
  const patches = changes.map(({ path, before, after }) =>
    createTwoFilesPatch(
      before === undefined ? NO_FILE : `a/${path}`,
      after === undefined ? NO_FILE : `b/${path}`,
      before ?? '',
      after ?? '',
    ),
  );
  return patches.join('').replace(/^=+\n/gm, '');
}

function pathIn(root: string, name: string | undefined): string | undefined {
  return !name || name === NO_FILE ? undefined : writablePath(root, name.replace(/^[ab]\//, ''));
}

/** The text that a unified diff would give each file, or undefined for one that it deletes, as `propose` takes them. */
export async function patchedFiles(
  root: string,
  patch: string,
  file?: string,
): Promise<Record<string, string | undefined>> {
  const { parsePatch, applyPatch } = await import('diff');
  const files: Record<string, string | undefined> = {};
  try {
    for (const part of parsePatch(plainText(patch))) {
      const [from, to] = [pathIn(root, part.oldFileName), pathIn(root, part.newFileName)];
      const before = from && readText(join(root, from), from);
      const after = applyPatch(plainText(before ?? ''), part);
      if (after === false) throw new Error(`It does not fit ${from}.`);
      if (from) files[from] = undefined;
      if (to) files[to] = after;
    }
  } catch (error) {
    const message = `This patch cannot be used. ${errorMessage(error)}`;
    throw new KeelsonError({ file, message, remedy: 'Make it with `git diff`.' });
  }
  return files;
}
