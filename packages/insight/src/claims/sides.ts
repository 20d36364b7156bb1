// The repository before and after a change, without a checkout of either.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { git, gitList, ignoredAmong } from '@keelson/core';
import { remembered } from '../remembered.ts';
import { textAt } from '../tree.ts';
import { factsOf, isOwnCode, namesIn, type Repository } from './repository.ts';

/** Texts that stand in for the working tree's, by path. Undefined takes a file away. It has every untracked file. */
export type Overlay = ReadonlyMap<string, string | undefined>;

export interface Sides {
  before: Repository;
  /** Its history is the change alone, so a shallow clone gives the same answers as a whole one. */
  after: Repository;
  changed: string[];
  /** The files and folders that the change took away. */
  gonePaths: string[];
  /** The names that the changed code had, and no longer has. */
  goneNames: Set<string>;
}

const SEARCH_TIME_LIMIT = 300_000;

function withFolders(files: Iterable<string>): Set<string> {
  const paths = new Set<string>();
  for (const file of files)
    for (let path = file; path !== '.' && !paths.has(path); path = posix.dirname(path)) paths.add(path);
  return paths;
}

const namesOf = (files: readonly string[], overlay: Overlay): Set<string> =>
  new Set(files.filter(isOwnCode).flatMap((file) => namesIn(overlay.get(file) ?? '')));

/** Tells which names the code outside `overlay` lacks. Git searches for each only once. */
function searchAround(root: string, overlay: Overlay): (names: string[]) => string[] {
  const isFound = new Map<string, boolean>();
  function search(names: string[]): void {
    const args = ['grep', '-zowIF', '--no-color', '--no-line-number', '--no-column', '--no-full-name', '-f', '-'];
    const found = git(root, args, { input: names.join('\n'), timeout: SEARCH_TIME_LIMIT }) ?? '';
    for (const name of names) isFound.set(name, false);
    for (const [file = '', name = ''] of found.split('\n').map((line) => line.split('\0')))
      if (isOwnCode(file) && !overlay.has(file)) isFound.set(name, true);
  }
  return (names) => {
    const unknown = [...new Set(names)].filter((name) => !isFound.has(name));
    if (unknown.length > 0) search(unknown);
    return names.filter((name) => !isFound.get(name));
  };
}

/** Both overlays have the same paths. */
export function openSides(root: string, overlays: { before: Overlay; after: Overlay }): Sides {
  const overlaid = [...overlays.after.keys()];
  const others = [...new Set(gitList(root, ['ls-files', '-z']))].filter((file) => !overlays.after.has(file));
  const inDoubt = withFolders(overlaid);
  const onDisk = remembered((file) => textAt(root, file));
  const lackedByOthers = searchAround(root, overlays.after);
  let otherFolders: Set<string> | undefined;

  function open(overlay: Overlay): Repository {
    const present = overlaid.filter((file) => overlay.get(file) !== undefined);
    const paths = withFolders(present);
    function has(path: string): boolean {
      if (!inDoubt.has(path)) return existsSync(join(root, path));
      if (paths.has(path)) return true;
      otherFolders ??= withFolders(others.map((file) => file.slice(0, Math.max(0, file.lastIndexOf('/'))) || '.'));
      return otherFolders.has(path);
    }
    const read = (file: string) => (overlay.has(file) ? (overlay.get(file) ?? '') : onDisk(file));
    return {
      ...factsOf({ files: [...others, ...present], read, has }),
      ignored: (asked) => ignoredAmong(root, asked),
      deleted: () => [],
      removed: () => new Set(),
      absent(names) {
        const known = namesOf(names.length > 0 ? present : [], overlay);
        return new Set(lackedByOthers(names.filter((name) => !known.has(name))));
      },
    };
  }

  const [before, after] = [open(overlays.before), open(overlays.after)];
  const changed = overlaid.filter((file) => overlays.before.get(file) !== overlays.after.get(file));
  const deleted = changed.filter((file) => overlays.after.get(file) === undefined);
  const gonePaths = [...withFolders(deleted)].filter((path) => !after.has(path));
  const keptNames = namesOf(changed, overlays.after);
  const goneNames = new Set([...namesOf(changed, overlays.before)].filter((name) => !keptNames.has(name)));
  return {
    before,
    after: {
      ...after,
      // A project that has lost its last script, or its Makefile, has none of what the docs name.
      scripts: after.scripts ?? (before.scripts && new Set()),
      targets: after.has('Makefile') ? after.targets : before.targets && new Set(),
      deleted: () => gonePaths,
      removed: (names) => new Set(names.filter((name) => goneNames.has(name))),
    },
    changed,
    gonePaths,
    goneNames,
  };
}
