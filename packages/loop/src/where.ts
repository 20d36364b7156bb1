import { resolve } from 'node:path';
import { type Checkpoint, type Env, findRoot } from '@keelson/core';

/** Which project, and for which user. */
export interface Where {
  /** The default is the project around the working directory. */
  root?: string;
  /** The default is `process.env`. */
  env?: Env;
}

export function projectAt({ root = findRoot('.'), env = process.env }: Where): Checkpoint {
  return { root: resolve(root), env };
}
