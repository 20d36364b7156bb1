// Which files the team shares. A plan rests on those alone, so that it is the same in every clone.
import { isAbsolute, join, posix } from 'node:path';
import { git, gitList, statOf } from '@keelson/core';
import { globSync } from 'tinyglobby';

export interface Checkout {
  /** Every file that git does not ignore. */
  files: string[];
  /** Whether a file is on this machine only. */
  isPrivate(path: string): boolean;
  /** Those of `paths` that git ignores, or would if they existed. */
  ignoredAmong(paths: readonly string[]): Set<string>;
  /** Those that a `.gitignore` matches. It is the same on every machine, whatever has been added to git since. */
  ignoredByTeam(paths: readonly string[]): Set<string>;
}

export function openCheckout(root: string): Checkout {
  const listed = gitList(root, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  const isInIgnoredFolder = () => git(root, ['check-ignore', '-q', '.']) !== undefined;
  if (!listed || (listed.length === 0 && isInIgnoredFolder())) return outsideGit(root);

  const shared = new Set(listed);
  const matches = new Map<string, string | undefined>();
  /** The ignore file that matches each path, if one does. */
  function ignoreFilesOf(paths: readonly string[]): (string | undefined)[] {
    const open = paths.filter((path) => !matches.has(path) && !isAbsolute(path));
    const input = open.map((path) => `./${path}`).join('\0');
    const fields =
      (input && git(root, ['check-ignore', '-z', '-v', '--no-index', '--stdin'], { input })?.split('\0')) || [];
    for (const path of open) matches.set(path, undefined);
    for (let index = 0; index + 3 < fields.length; index += 4) {
      const [ignoreFile, , pattern = '', path = ''] = fields.slice(index, index + 4);
      if (!pattern.startsWith('!')) matches.set(path.slice(2), ignoreFile);
    }
    return paths.map((path) => matches.get(path));
  }
  function matchedBy(paths: readonly string[], counts: (ignoreFile: string) => boolean): Set<string> {
    const ignoreFiles = ignoreFilesOf(paths);
    return new Set(paths.filter((_, index) => ignoreFiles[index] && counts(ignoreFiles[index])));
  }
  return {
    files: [...shared].sort(),
    isPrivate: (path) => isAbsolute(path) || (!shared.has(path) && statOf(join(root, path)) !== undefined),
    ignoredAmong: (paths) =>
      matchedBy(
        paths.filter((path) => !shared.has(path)),
        () => true,
      ),
    ignoredByTeam: (paths) => matchedBy(paths, (file) => !isAbsolute(file) && posix.basename(file) === '.gitignore'),
  };
}

function outsideGit(root: string): Checkout {
  const ignore = ['**/node_modules', '**/.git'];
  return {
    files: globSync('**', { cwd: root, dot: true, ignore, followSymbolicLinks: false }).sort(),
    isPrivate: isAbsolute,
    ignoredAmong: () => new Set(),
    ignoredByTeam: () => new Set(),
  };
}
