// Git checks a whole patch before it writes, but a write that fails leaves it half applied, with a file cut off.
import { cpSync, linkSync, lstatSync, mkdirSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { errorMessage, KeelsonError, listFolder, statOf } from '@keelson/core';
import { gitIn, listIn } from './repositories.ts';

const APPLY = ['apply', '--whitespace=nowarn'];

/** Git names only where a moved file goes, so the patch is read in both directions. A link sorts before paths through it. */
function filesOf(top: string, patch: string): string[] {
  const entries = [[], ['--reverse']].flatMap((way) => listIn(top, [...APPLY, ...way, '--numstat', '-z', patch]));
  return [...new Set(entries.map((entry) => join(top, entry.replace(/^\S+\t\S+\t/, ''))))].sort();
}

function isFileOrLink(path: string): boolean {
  if (!statOf(dirname(path))?.isDirectory()) return false;
  return lstatSync(path, { throwIfNoEntry: false })?.isDirectory() === false;
}

/** A link or a rename takes no space. Not every file system has links, and neither crosses from one to another. */
function linkOrCopy(link: (from: string, to: string) => void, from: string, to: string): void {
  const copy = (source: string, target: string) => cpSync(source, target, { verbatimSymlinks: true });
  try {
    // On macOS a hard link would be to the target of a symbolic one.
    (lstatSync(from).isSymbolicLink() ? copy : link)(from, to);
  } catch {
    copy(from, to);
  }
}

function removeEmptyFolders(top: string, folder: string): void {
  if (folder === top || listFolder(folder).length > 0 || isFileOrLink(folder)) return;
  if (statOf(folder)) rmdirSync(folder);
  removeEmptyFolders(top, dirname(folder));
}

function rollBack(top: string, files: string[], saved: Map<string, string>): void {
  const isUntouched = (file: string) => saved.has(file) && lstatSync(file).ino === lstatSync(saved.get(file) ?? '').ino;
  // What was written goes first, which makes room.
  for (const file of files) if (isFileOrLink(file) && !isUntouched(file)) rmSync(file);
  for (const file of files) removeEmptyFolders(top, dirname(file));
  for (const [file, copy] of saved) {
    mkdirSync(dirname(file), { recursive: true });
    if (!isFileOrLink(file)) linkOrCopy(renameSync, copy, file);
  }
}

function notApplied(error: unknown): KeelsonError {
  const message = `The patch could not be written, so nothing was changed. ${errorMessage(error)}`;
  return new KeelsonError({ message, remedy: 'Check the free space and the permissions, and try again.' }, 'refused');
}

/** Applies the patch and then calls `record`. If either fails, every file is as it was. */
export function applyWhole<Result>(top: string, patch: string, record: () => Result): Result {
  gitIn(top, [...APPLY, '--check', patch]);
  const files = filesOf(top, patch);
  const folder = join(dirname(patch), `before-${crypto.randomUUID()}`);
  const discardSaved = () => rmSync(folder, { recursive: true, force: true });
  const saved = new Map(files.filter(isFileOrLink).map((file) => [file, join(folder, file.slice(top.length))]));
  let hasBegun = false;
  let result: Result;
  try {
    // Git replaces a file and never writes into it, so a hard link keeps the old content.
    for (const [file, copy] of saved) {
      mkdirSync(dirname(copy), { recursive: true });
      linkOrCopy(linkSync, file, copy);
    }
    hasBegun = true;
    gitIn(top, [...APPLY, patch]);
    result = record();
  } catch (error) {
    if (hasBegun) rollBack(top, files, saved);
    discardSaved();
    throw notApplied(error);
  }
  discardSaved();
  return result;
}
