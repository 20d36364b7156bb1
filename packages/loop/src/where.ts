import { resolve } from 'node:path';
import { type Checkpoint, type Env, findRoot } from '@keelson/core';

/** Which project, and for which user. */
export interface Where {
  /** The default is the project around the working directory. */
  root?: string;
  /** The default is `process.env`. */
  env?: Env;
}

export interface Advised extends Where {
  /** The executable that advice names. The default is `keelson`. */
  command?: string;
}

export interface Asked extends Advised {
  /** The folder that the user is in. The default is the root. */
  cwd?: string;
  /** How the request came. Without it, the caller is a hook or a program. */
  caller?: 'cli' | 'mcp';
  signal?: AbortSignal;
}

export function projectAt({ root = findRoot('.'), env = process.env }: Where): Checkpoint {
  return { root: resolve(root), env };
}
