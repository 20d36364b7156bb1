// The guard's view of the machine and the repository.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ownFileTest, type Survey, survey } from '@keelson/checkpoints/hook';
import {
  currentBranch,
  type Env,
  findCheckout,
  homeFolder,
  landingPath,
  once,
  projectPath,
  statOf,
} from '@keelson/core';
import type { Facts } from '@keelson/guard';
import { ignoreTest } from './ignore-lists.ts';

type Repository = NonNullable<ReturnType<NonNullable<Facts['repositoryAt']>>>;
type Files = Survey['files'];

const MAX_READ_BYTES = 4 * 1024 * 1024;

// A path in a command can be anything: too long, a loop of links, or behind a folder that cannot be read.
function orElse<Value>(fallback: Value, look: () => Value): Value {
  try {
    return look();
  } catch {
    return fallback;
  }
}

/** With those of the worktrees inside it, since deleting a folder takes them along. */
function filesUnder(root: string): Files {
  const { files, worktrees, skipped } = survey(root);
  const inWorktree = (folder: string): Files =>
    orElse([{ path: '', state: 'untracked' }], () => filesUnder(join(root, folder))).map((file) => ({
      ...file,
      path: folder + file.path,
    }));
  const unopened = skipped.map(({ path }): Files[number] => ({ path, state: 'ignored' }));
  return [...files, ...unopened, ...worktrees.flatMap(inWorktree)];
}

/** It asks git once, when it must. If git fails or hangs, the guard takes every file to be uncommitted. */
function repositoryOf(root: string): Repository & Pick<Facts, 'ignored'> {
  const files = once(() => orElse(undefined, () => filesUnder(root)));
  return {
    root,
    branch: () => currentBranch(root),
    uncommitted: once(() =>
      findCheckout(root)
        ? files()?.flatMap(({ path, state, conflicted }) => (state === 'ignored' ? [] : [{ path, state, conflicted }]))
        : undefined,
    ),
    ignored: once(() => files()?.flatMap(({ path, state }) => (state === 'ignored' ? [path] : [])) ?? []),
  };
}

/** `conversation` is the agent's that makes the call, where there is one. */
export function factsAbout(root: string, env: Env, conversation?: string): Facts {
  const realPath = (path: string) => orElse(path, () => landingPath(path));
  const statsOf = (path: string) => orElse(undefined, () => statOf(path));
  const project = repositoryOf(root);
  const repositories = new Map<string, Repository>();
  const ownTest = once(() => (conversation === undefined ? undefined : ownFileTest(root, env, conversation)));
  return {
    ...project,
    home: realPath(homeFolder(env)),
    tempFolders: [...new Set([env.TMPDIR, env.TEMP, '/tmp'].flatMap((folder) => (folder ? [realPath(folder)] : [])))],
    realPath,
    repositoryAt(folder) {
      const top = orElse(undefined, () => findCheckout(realPath(folder))?.top);
      if (top === undefined) return undefined;
      const repository = repositories.get(top) ?? (top === root ? project : repositoryOf(top));
      repositories.set(top, repository);
      return repository;
    },
    isKeptFromAgents: ignoreTest(root),
    isAgentsOwn: (path) => orElse(false, () => ownTest()?.(projectPath(root, path) ?? '') ?? false),
    kindOf(path) {
      const stats = statsOf(path);
      return stats && (stats.isDirectory() ? 'folder' : 'file');
    },
    list: (folder) => orElse([], () => readdirSync(folder)),
    read(path) {
      const stats = statsOf(path);
      return stats?.isFile() && stats.size <= MAX_READ_BYTES
        ? orElse(undefined, () => readFileSync(path, 'utf8'))
        : undefined;
    },
  };
}
