// What the guard needs to know about this machine and this project.
import { readFileSync } from 'node:fs';
import {
  type Config,
  currentBranch,
  type DirtyFile,
  dirtyFiles,
  type Env,
  homeFolder,
  landingPath,
  statOf,
  userFolder,
} from '@keelson/core';
import type { Facts, Policy } from '@keelson/guard';

const MAX_READ_BYTES = 4 * 1024 * 1024;

// A path in a command can be anything: too long, a loop of links, or behind a folder that cannot be read.
function orElse<Value>(fallback: Value, look: () => Value): Value {
  try {
    return look();
  } catch {
    return fallback;
  }
}

export function factsAbout(root: string, env: Env): Facts {
  const realPath = (path: string) => orElse(path, () => landingPath(path));
  const statsOf = (path: string) => orElse(undefined, () => statOf(path));
  let dirty: { files: DirtyFile[] | undefined } | undefined;
  return {
    root,
    home: realPath(homeFolder(env)),
    tempFolders: [...new Set([env.TMPDIR, env.TEMP, '/tmp'].flatMap((folder) => (folder ? [realPath(folder)] : [])))],
    realPath,
    branch: () => currentBranch(root),
    uncommitted() {
      dirty ??= { files: dirtyFiles(root, { timeout: 10_000 }) };
      return dirty.files;
    },
    kindOf(path) {
      const stats = statsOf(path);
      return stats && (stats.isDirectory() ? 'folder' : 'file');
    },
    read(path) {
      const stats = statsOf(path);
      return stats?.isFile() && stats.size <= MAX_READ_BYTES
        ? orElse(undefined, () => readFileSync(path, 'utf8'))
        : undefined;
    },
  };
}

export function policyOf({ guard }: Config, hookFiles: readonly string[], env: Env): Policy {
  return { ...guard, guardFiles: [...hookFiles, userFolder('config', env)] };
}
