// The same project in each of its repository's worktrees.
import { basename, dirname, join, relative, resolve } from 'node:path';
import { findCheckout, landingPath, listFolder, projectPath, readText, statOf } from '@keelson/core';

export interface Worktree {
  top: string;
  /** The project's folder in it. */
  root: string;
}

/** Those that the repository itself lists, since any folder can claim to be a worktree. The deepest come first. */
export function worktreesOf(root: string): Worktree[] {
  const checkout = findCheckout(root);
  if (!checkout) return [];
  const { top, common } = checkout;
  const linked = listFolder(join(common, 'worktrees')).flatMap(({ name }) => {
    const own = join(common, 'worktrees', name);
    const dotGit = readText(join(own, 'gitdir'))?.trim();
    return dotGit ? [landingPath(dirname(resolve(own, dotGit)))] : [];
  });
  const main = basename(common) === '.git' ? [dirname(common)] : [];
  return [...new Set([top, ...main, ...linked])]
    .map((each) => ({ top: each, root: join(each, relative(top, root)) }))
    .sort((a, b) => b.top.length - a.top.length);
}

export const worktreeHolding = (path: string, worktrees: readonly Worktree[]): Worktree | undefined =>
  worktrees.find(({ top }) => projectPath(top, path) !== undefined);

/**
 * The project's root for a call that is made from `cwd`. A host keeps running the hooks of the folder that it started
 * in after the conversation has moved to another worktree.
 */
export function rootOfCall(root: string, cwd: string): string {
  const found = worktreeHolding(cwd, worktreesOf(root))?.root;
  return found !== undefined && statOf(found) ? found : root;
}
