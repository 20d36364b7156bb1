import { resolve } from 'node:path';
import { findCheckout, git, KeelsonError } from '@keelson/core';
import type { ChangedFile } from './files.ts';
import { openTrees } from './trees.ts';

export interface ChangeOptions {
  /** Compare with the merge base of this ref and HEAD. The default is HEAD itself. */
  base?: string;
  /** Take the files from the index, and not from the working tree. */
  staged?: boolean;
}

export interface Change {
  /** The commit that it starts from. Undefined before a repository's first one. */
  base?: string;
  files: ChangedFile[];
}

const commitOf = (root: string, ref: string): string | undefined =>
  git(root, ['rev-parse', '--verify', '-q', '--end-of-options', `${ref}^{commit}`])?.trim();

function mergeBase(root: string, ref: string): string {
  const commit = commitOf(root, ref);
  if (!commit)
    throw new KeelsonError({ message: `Git knows no commit "${ref}".`, remedy: 'Check its name, or fetch it.' });
  const base = git(root, ['merge-base', commit, 'HEAD'])?.trim();
  if (base) return base;
  throw new KeelsonError({
    message: `HEAD and "${ref}" have no commit in common here.`,
    remedy: 'In a shallow clone, run `git fetch --unshallow`.',
  });
}

/** What differs from a commit in the project at `root`, untracked files too. */
export function readChange(root: string, options: ChangeOptions = {}): Change {
  if (!findCheckout(resolve(root)))
    throw new KeelsonError({ message: 'This is not a git repository.', remedy: 'Run `git init`.' });
  const trees = openTrees(root);
  try {
    const base = options.base === undefined ? commitOf(root, 'HEAD') : mergeBase(root, options.base);
    return { base, files: trees.between(base ?? trees.empty(), options.staged ? trees.staged() : trees.now().tree) };
  } finally {
    trees.close();
  }
}
