// What a worktree holds that no patch can carry, and that would be lost with it.
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint, globMatcher, layout, listFolder } from '@keelson/core';
import { isRegenerable } from '@keelson/guard/generated';
import { decoded, gitIn, ignoredIn, isRepository, type Survey } from './repositories.ts';

/** By path, a stamp that changes when the thing does. */
export type Stranded = Map<string, string>;

/** How Cargo and other tools declare that a folder can be made again: https://bford.info/cachedir/ */
const CACHE_TAG = 'CACHEDIR.TAG';

export const isPrivateState = globMatcher([`**/${layout.local}`]);

/** `known` are the arguments that name the commits which are safe. Tags came with a clone. */
const firstCommitBeyond = (repository: string, ...known: string[]): string =>
  gitIn(repository, ['rev-list', '-1', '--ignore-missing', '--exclude=refs/tags/*', '--all', '--not', ...known]);

function stampOfClosed(folder: string): string {
  if (!isRepository(folder))
    return listFolder(folder)
      .map(({ name }) => name)
      .join('/');
  return gitIn(folder, ['status', '--porcelain', '-unormal']) + firstCommitBeyond(folder, '--remotes', '--tags');
}

/** Ignored files other than dependencies and caches, other branches of nested repositories, and closed folders. */
export function strandedIn(top: string, { files, repositories, closed }: Survey): Stranded {
  const stranded: Stranded = new Map();
  const listed = new Set(files.map(decoded));
  function add(path: string, stamp: string): void {
    if (stamp) stranded.set(path, fingerprint(stamp, 16));
  }
  function stampOfIgnored(path: string): string {
    if (isRegenerable(path) || isPrivateState(path) || listed.has(path)) return '';
    const stats = lstatSync(join(top, path), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats ? `${path} ${stats.size} ${stats.mtimeMs}\n` : '';
    const names = listFolder(join(top, path)).map(({ name }) => name);
    return names.includes(CACHE_TAG) ? '' : names.map((name) => stampOfIgnored(`${path}/${name}`)).join('');
  }
  for (const prefix of ['', ...repositories.map((path) => `${path}/`)]) {
    const ignored = ignoredIn(join(top, prefix)).map((entry) => prefix + entry.replace(/\/$/, ''));
    for (const path of ignored) add(path, stampOfIgnored(path));
  }
  for (const path of repositories)
    add(`${path}/.git`, firstCommitBeyond(join(top, path), 'HEAD', '--remotes', '--alternate-refs'));
  for (const path of closed) add(path, stampOfClosed(join(top, path)));
  return stranded;
}
