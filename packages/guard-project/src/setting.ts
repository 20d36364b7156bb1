// What the guard needs to know about this machine and this project.
import { readFileSync } from 'node:fs';
import {
  type Config,
  currentBranch,
  type DirtyFile,
  describeProblem,
  dirtyFiles,
  type Env,
  homeFolder,
  landingPath,
  loadConfig,
  statOf,
  userFolder,
} from '@keelson/core';
import type { Facts, Policy, Setting } from '@keelson/guard';

export interface Place {
  root: string;
  cwd: string;
  env: Env;
}

export interface ProjectSetting extends Setting {
  policy: Policy;
  /** What is wrong with the config. */
  warnings: string[];
}

const MAX_READ_BYTES = 4 * 1024 * 1024;

// A path in a command can be anything: too long, a loop of links, or behind a folder that cannot be read.
function orElse<Value>(fallback: Value, look: () => Value): Value {
  try {
    return look();
  } catch {
    return fallback;
  }
}

/** The guard's view of the machine and the repository. It asks git about uncommitted files once, when it must. */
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

/** The config's policy. The user's own Keelson folder is guarded too, because trust and passes are kept there. */
export function policyOf({ guard }: Config, hookFiles: readonly string[], env: Env): Policy {
  return { ...guard, guardFiles: [...hookFiles, userFolder('config', env)] };
}

/** All that a verdict in this project depends on. */
export function settingOf({ root, cwd, env }: Place, hookFiles: readonly string[]): ProjectSetting {
  const { config, problems } = loadConfig(root, env, 'guard');
  const policy = policyOf(config, hookFiles, env);
  return { cwd, facts: factsAbout(root, env), policy, warnings: problems.map(describeProblem) };
}
