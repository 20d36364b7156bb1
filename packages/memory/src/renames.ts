// The names that a branch had before `git branch -m`, which its reflog keeps.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findCheckout, git, statOf } from '@keelson/core';

const RENAME = /Branch: renamed refs\/heads\/(\S+) to refs\/heads\/(\S+)$/gim;

/** Oldest first. Hooks ask for it, so git is started only for a reftable repository, whose logs are not files. */
function reflogOf(root: string, branch: string): string {
  const common = findCheckout(root)?.common;
  if (!common) return '';
  const path = join(common, 'logs/refs/heads', branch);
  if (statOf(path)?.isFile()) return readFileSync(path, 'utf8');
  if (!statOf(join(common, 'reftable'))) return '';
  const newestFirst = git(root, ['reflog', 'show', '--format=%gs', `refs/heads/${branch}`, '--']) ?? '';
  return newestFirst.split('\n').reverse().join('\n');
}

/** A branch's earlier names, but for any that a branch has again. */
export function formerNames(root: string, branch: string): string[] {
  const names = [branch];
  // A copied branch has the log of its original, whose renames do not lead to this name.
  for (const [, from = '', to] of [...reflogOf(root, branch).matchAll(RENAME)].reverse())
    if (to === names.at(-1)) names.push(from);
  const isFree = (name: string) => git(root, ['show-ref', '--verify', '-q', `refs/heads/${name}`]) === undefined;
  return [...new Set(names)].slice(1).filter(isFree);
}
