// What a worktree holds that no patch can carry, and that would be lost with it.
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { globMatcher, layout, listFolder } from '@keelson/core';
import { isOutput } from '@keelson/guard/generated';
import { decoded, gitIn, ignoredIn, isRepository, type Survey } from './repositories.ts';

/** By path, a stamp that changes when the thing does. */
export type Stranded = Map<string, string>;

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

/** Ignored files other than dependencies, caches and build output; other branches of nested repositories; closed folders. */
export function strandedIn(top: string, { files, repositories, closed }: Survey): Stranded {
  const stranded: Stranded = new Map();
  const listed = new Set(files.map(decoded));
  function add(path: string, stamp: string): void {
    if (stamp) stranded.set(path, stamp);
  }
  function addIgnored(path: string): void {
    if (isOutput(path) || isPrivateState(path) || listed.has(path)) return;
    const stats = lstatSync(join(top, path), { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const { name } of listFolder(join(top, path))) addIgnored(`${path}/${name}`);
    else if (stats) add(path, `${stats.size} ${stats.mtimeMs}`);
  }
  for (const prefix of ['', ...repositories.map((path) => `${path}/`)])
    for (const path of ignoredIn(join(top, prefix))) addIgnored(prefix + path.replace(/\/$/, ''));
  for (const path of repositories)
    add(`${path}/.git`, firstCommitBeyond(join(top, path), 'HEAD', '--remotes', '--alternate-refs'));
  for (const path of closed) add(path, stampOfClosed(join(top, path)));
  return stranded;
}
