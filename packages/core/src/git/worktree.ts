// Git commands about the working tree as a whole.
import { copyFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, statOf } from '../files/disk.ts';
import { KeelsonError } from '../problems.ts';
import { findCheckout, type GitOptions, git, gitList, spawnGit } from './repository.ts';

/** For commits that Keelson makes for its own use. */
export const KEELSON_IDENTITY = {
  GIT_AUTHOR_NAME: 'Keelson',
  GIT_AUTHOR_EMAIL: 'keelson@localhost',
  GIT_COMMITTER_NAME: 'Keelson',
  GIT_COMMITTER_EMAIL: 'keelson@localhost',
};

/** Git's output without its last line break. A failure is an error in git's own words. */
export function requireGit(cwd: string, args: readonly string[], options?: GitOptions): string {
  const { status, stdout, stderr, error } = spawnGit(cwd, args, options);
  if (status === 0) return stdout.trimEnd();
  throw new KeelsonError({ message: `Git refused: ${error?.message ?? stderr.trim()}` }, 'refused');
}

/** Git's id for all the files as they are now, untracked ones too, `except` these. The index stays as it is. */
export function snapshotTree(folder: string, except: readonly string[] = []): string | undefined {
  const checkout = findCheckout(folder);
  if (!checkout) return undefined;
  const [real, scratch] = [join(checkout.own, 'index'), join(checkout.own, `keelson-tree-${process.pid}`)];
  try {
    const stats = statOf(real);
    // A copy of the index, with its time, spares git from reading the files that have not changed.
    if (stats) copyFileSync(real, scratch);
    if (stats) utimesSync(scratch, stats.atime, new Date(stats.mtimeMs - 1000));
    const options = { env: { GIT_INDEX_FILE: scratch }, timeout: 300_000 };
    const input = ['.', ...except.map((path) => `:(exclude,literal)${path}`)].join('\0');
    const add = ['-c', 'core.safecrlf=false', 'add', '-A', '--pathspec-from-file=-', '--pathspec-file-nul'];
    return git(checkout.top, add, { ...options, input }) === undefined
      ? undefined
      : git(checkout.top, ['write-tree'], options)?.trim();
  } catch {
    // A read-only repository cannot hold the objects.
    return undefined;
  } finally {
    if (statOf(scratch)) rmSync(scratch);
  }
}

/** The files under `root` that git does not ignore. Outside git, all but those of dependencies. */
export function listFiles(root: string): string[] {
  const walk = (folder: string): string[] =>
    listFolder(join(root, folder)).flatMap((item) => {
      if (/^(\.git|node_modules|\.venv|__pycache__)$/.test(item.name)) return [];
      return item.isDirectory() ? walk(`${folder}${item.name}/`) : [folder + item.name];
    });
  const listed = gitList(root, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  return listed ? [...new Set(listed)] : walk('');
}
