// Running git in one chosen repository, and finding the repositories that lie inside it.
import { devNull } from 'node:os';
import { requireGit } from '@keelson/core';

/** A git hook is given these for the commit in hand. In any other repository they would lead git back to the user's. */
export const NO_REPOSITORY = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

const SETTINGS = [
  `core.hooksPath=${devNull}`,
  'core.safecrlf=false',
  'core.splitIndex=false',
  'core.looseCompression=1',
  'index.sparse=false',
].flatMap((setting) => ['-c', setting]);
const TIME_LIMIT = 600_000;

export interface GitOptions {
  env?: Record<string, string>;
  /** Given to git with a NUL after each. */
  entries?: readonly string[];
  input?: string;
  /** `latin1` keeps each byte of a path as it is, in both directions. */
  encoding?: 'latin1';
}

/** Git's output. It runs none of the user's hooks, and a failure is an error. */
export function gitIn(folder: string, args: readonly string[], options: GitOptions = {}): string {
  const { entries, input = entries?.map((entry) => `${entry}\0`).join(''), encoding } = options;
  return requireGit(folder, [...SETTINGS, ...args], {
    env: { ...NO_REPOSITORY, ...options.env } as unknown as Record<string, string>,
    input: input && Buffer.from(input, encoding),
    encoding,
    timeout: TIME_LIMIT,
  });
}

/** The entries of a git command that was given `-z`. */
export const listIn = (folder: string, args: readonly string[], options?: GitOptions): string[] =>
  gitIn(folder, args, options).split('\0').filter(Boolean);
