// Gives a copy of the project what git does not hold and tests need: dependencies, local settings and generated files.
import { constants, cpSync, lstatSync, mkdirSync, readlinkSync, type Stats, symlinkSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { findCheckout, layout, listFolder, projectPath, statOf } from '@keelson/core';

interface Move {
  from: string;
  to: string;
  /** What may still be copied. */
  room: { bytes: number; files: number };
}

const ROOM = { bytes: 500_000_000, files: 30_000 };
/** A run would write to these, or they remember the files of the original. */
const CACHES = /^(\.git|__pycache__|\.[\w-]*cache|\.tox|\.nox|\.gradle|\.turbo|\.vite(-temp)?|\.tmp)$|\.tsbuildinfo$/;
/** Folders in `node_modules` that hold packages or links to them, and are none themselves. */
const PACKAGE_GROUPS = /^(@|\.bin$)/;

// A junction needs no privilege on Windows, and other systems ignore the type.
const link = (target: string, path: string): void =>
  symlinkSync(target, path, statOf(target)?.isFile() ? 'file' : 'junction');

/** A link to the project's own files, as a workspace has them, must lead to the copy's. */
function copyLink({ from, to }: Move, path: string): void {
  const target = resolve(dirname(join(from, path)), readlinkSync(join(from, path)));
  const inside = projectPath(from, target);
  link(inside === undefined ? target : join(to, inside), join(to, path));
}

/** Each package is linked, and not the folder, so that caches and installs of the run stay in the copy. */
function linkPackages(move: Move, folder: string): void {
  mkdirSync(join(move.to, folder), { recursive: true });
  for (const item of listFolder(join(move.from, folder))) {
    const path = join(folder, item.name);
    if (CACHES.test(item.name)) continue;
    if (!item.isDirectory()) bring(move, path);
    else if (PACKAGE_GROUPS.test(item.name)) linkPackages(move, path);
    else link(join(move.from, path), join(move.to, path));
  }
}

/** Takes up room for a file or a whole folder, if there is enough. Half of a build would be worse than none. */
function reserve({ from, room }: Move, path: string): boolean {
  const needed = { bytes: 0, files: 0 };
  function fits(place: string, stats: Stats = lstatSync(place)): boolean {
    needed.bytes += stats.size;
    needed.files += 1;
    if (needed.bytes > room.bytes || needed.files > room.files) return false;
    const items = stats.isDirectory() ? listFolder(place) : [];
    return items.every(({ name }) => CACHES.test(name) || name === 'node_modules' || fits(join(place, name)));
  }
  if (!fits(join(from, path))) return false;
  room.bytes -= needed.bytes;
  room.files -= needed.files;
  return true;
}

function bring(move: Move, path: string, isReserved = false): void {
  const [source, target] = [join(move.from, path), join(move.to, path)];
  const stats = lstatSync(source, { throwIfNoEntry: false });
  const existing = lstatSync(target, { throwIfNoEntry: false });
  if (!stats || CACHES.test(basename(path)) || (existing && !existing.isDirectory())) return;
  mkdirSync(dirname(target), { recursive: true });
  if (stats.isSymbolicLink()) copyLink(move, path);
  else if (basename(path) === 'node_modules') linkPackages(move, path);
  else if (statOf(join(source, 'pyvenv.cfg'))) link(source, target);
  else if (isReserved || reserve(move, path)) {
    // With its old time, a file that was built is older than the copy's sources, and is built again.
    if (stats.isFile()) cpSync(source, target, { mode: constants.COPYFILE_FICLONE, preserveTimestamps: true });
    if (stats.isDirectory()) for (const { name } of listFolder(source)) bring(move, join(path, name), true);
  }
}

/** `paths` are from the top of the checkout. One that cannot be brought is left out, and the run then shows it. */
export function bringBelongings(from: string, to: string, paths: readonly string[]): void {
  const move = { from, to, room: { ...ROOM } };
  const common = findCheckout(from)?.common;
  const isWorktree = (path: string) =>
    statOf(join(from, path, '.git')) && findCheckout(join(from, path))?.common === common;
  const listed = new Set(paths);
  for (const path of listed) {
    if (path.includes(layout.local) || listed.has(dirname(path))) continue;
    try {
      if (!isWorktree(path)) bring(move, path);
    } catch {
      // It cannot be read, or has just gone.
    }
  }
}
