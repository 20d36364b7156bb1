// Running git in one chosen repository, and finding the repositories that lie inside it.
import { lstatSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { collecting, findCheckout, requireGit, statOf } from '@keelson/core';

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

export const GITLINK = '160000';

/** A path that was read with `latin1`, as text. */
export const decoded = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();

/** A link to a repository is only a link. */
export const isRepository = (folder: string): boolean =>
  statOf(join(folder, '.git')) !== undefined && !lstatSync(folder).isSymbolicLink();

export const commitOf = (folder: string, revision = 'HEAD'): string | undefined =>
  collecting([], () => gitIn(folder, ['rev-parse', '--verify', '-q', '--end-of-options', `${revision}^{commit}`]));

export const emptyTree = (folder: string): string => gitIn(folder, ['hash-object', '-t', 'tree', '--stdin']);

/** What lies in a checkout and is not ignored, by paths from its top. */
export interface Survey {
  /** With one character for each byte. Those of `repositories` are among them. */
  files: string[];
  /** Checked-out submodules and other nested repositories, each before those inside it. */
  repositories: string[];
  /** Folders that were not looked into: linked worktrees, submodules that are not checked out, and the `sealed`. */
  closed: string[];
}

function entriesOf(top: string): { files: string[]; folders: string[] } {
  const list = (...args: string[]) => listIn(top, [...args, '-z'], { encoding: 'latin1' });
  const changed = (kind: string) =>
    list('diff-files', '--name-only', `--diff-filter=${kind}`, '--ignore-submodules=dirty');
  const gone = new Set(changed('D'));
  // Git does not list a repository that has taken the place of a tracked file.
  const folders = new Set([...gone, ...changed('T')].filter((path) => isRepository(join(top, decoded(path)))));
  const files = new Set<string>();
  for (const entry of list('ls-files', '-t', '--stage')) {
    const [[tag, mode], path] = [entry.split(' ', 2), entry.slice(entry.indexOf('\t') + 1)];
    // A sparse checkout tags what it leaves out.
    if (tag !== 'S' && !gone.has(path) && !folders.has(path)) (mode === GITLINK ? folders : files).add(path);
  }
  for (const path of list('ls-files', '--others', '--exclude-standard')) {
    if (path.endsWith('/')) folders.add(path.slice(0, -1));
    else files.add(path);
  }
  return { files: [...files], folders: [...folders] };
}

export function survey(top: string, sealed: readonly string[] = []): Survey {
  const found: Survey = { files: [], repositories: [], closed: [] };
  const common = findCheckout(top)?.common;
  function enter(prefix: string): void {
    const { files, folders } = entriesOf(join(top, decoded(prefix)));
    for (const file of files) found.files.push(prefix + file);
    for (const name of folders) {
      const path = decoded(prefix + name);
      const folder = join(top, path);
      const isOpen = isRepository(folder) && findCheckout(folder)?.common !== common && !sealed.includes(path);
      (isOpen ? found.repositories : found.closed).push(path);
      if (isOpen) enter(`${prefix}${name}/`);
    }
  }
  enter('');
  return found;
}

/** The ignored files of one repository. A folder that is ignored as a whole is one entry, which ends in a slash. */
export function ignoredIn(top: string): string[] {
  const status = ['status', '--porcelain', '-z', '--no-renames', '-unormal', '--ignored=matching'];
  return listIn(top, [...status, '--ignore-submodules=all']).flatMap((entry) =>
    entry.startsWith('!! ') ? [entry.slice(3)] : [],
  );
}
