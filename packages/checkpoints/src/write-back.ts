// Writes, replaces and removes files as one change: every new file is on the disk before any old one is touched.
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { errorCode, errorMessage, KeelsonError } from '@keelson/core';
import type { Version } from './formats.ts';
import { STAGING_FOLDER } from './regenerable.ts';
import { entryAt } from './versions.ts';

export interface Write {
  path: string;
  /** The file that is there now. */
  current: Version | undefined;
  /** Absent to remove the file. */
  content?: { version: Version; bytes: Buffer };
}

type Reversal = () => void;

const FULL_DISK = ['ENOSPC', 'EDQUOT'];

function stage(
  file: string,
  { version: { kind, permissions }, bytes }: Required<Write>['content'],
  umask: number,
): void {
  if (kind === 'link') {
    symlinkSync(bytes, file);
    return;
  }
  writeFileSync(file, bytes, { flag: 'wx', mode: permissions ?? (kind === 'executable' ? 0o777 : 0o666) });
  if (permissions !== undefined && permissions & umask) chmodSync(file, permissions);
}

function inTheWay(path: string, what: string): KeelsonError {
  return new KeelsonError({ file: path, message: `${what} Nothing was changed.`, remedy: 'Move it aside.' }, 'refused');
}

/** Removes a folder and those above it, for as long as they are empty. */
function removeEmpty(root: string, start: string, reversals: Reversal[]): void {
  for (let folder = start; folder !== '.'; folder = dirname(folder)) {
    const path = join(root, folder);
    const mode = entryAt(path)?.mode;
    try {
      rmdirSync(path);
    } catch {
      return;
    }
    reversals.push(() => mkdirSync(path, { mode }));
  }
}

function makeFolder(root: string, folder: string, made: Set<string>, reversals: Reversal[]): void {
  if (folder === '.' || made.has(folder)) return;
  makeFolder(root, dirname(folder), made, reversals);
  const path = join(root, folder);
  const stats = entryAt(path);
  if (stats && !stats.isDirectory()) throw inTheWay(folder, 'This file or link stands where a folder has to go.');
  if (!stats) {
    mkdirSync(path);
    reversals.push(() => rmdirSync(path));
  }
  made.add(folder);
}

function swap(root: string, staging: string, writes: readonly Write[], reversals: Reversal[]): void {
  function move(from: string, to: string): void {
    renameSync(from, to);
    reversals.push(() => renameSync(to, from));
  }
  for (const [index, { path, current }] of writes.entries())
    if (current) move(join(root, path), join(staging, `${index}.old`));

  const needed = new Set(writes.flatMap(({ path, content }) => (content ? [dirname(path)] : [])));
  const vacated = new Set(writes.flatMap(({ path, content }) => (content ? [] : [dirname(path)])));
  for (const folder of vacated) if (!needed.has(folder)) removeEmpty(root, folder, reversals);

  const made = new Set<string>();
  for (const [index, { path, current, content }] of writes.entries()) {
    if (!content) continue;
    if (!current && entryAt(join(root, path))?.isDirectory()) removeEmpty(root, path, reversals);
    makeFolder(root, dirname(path), made, reversals);
    if (!current && entryAt(join(root, path))) throw inTheWay(path, 'This folder stands where a file has to go.');
    move(join(staging, `${index}`), join(root, path));
  }
}

export function explainDiskError(error: unknown): unknown {
  const code = errorCode(error);
  if (!code) return error;
  const isFull = FULL_DISK.includes(code);
  const cause = isFull ? 'The disk is full' : `The disk refused (${errorMessage(error)})`;
  const remedy = isFull ? 'Free some space, and try again.' : 'Check the permissions, and try again.';
  return new KeelsonError({ message: `${cause}. Nothing was changed.`, remedy });
}

/** It holds only files, and `rmSync` would look at each before it removed it. */
function clear(staging: string): void {
  if (!existsSync(staging)) return;
  for (const name of readdirSync(staging)) unlinkSync(join(staging, name));
  rmdirSync(staging);
}

export function writeBack(root: string, writes: readonly Write[]): void {
  // One folder, so that a killed run leaves one thing behind, which the next run clears.
  const staging = join(root, STAGING_FOLDER);
  const reversals: Reversal[] = [];
  if (!existsSync(root)) mkdirSync(root, { recursive: true });
  rmSync(staging, { recursive: true, force: true });
  try {
    mkdirSync(staging, { mode: 0o700 });
    writeFileSync(join(staging, '.gitignore'), '*\n');
    const umask = process.umask();
    for (const [index, { content }] of writes.entries()) if (content) stage(join(staging, `${index}`), content, umask);
    swap(root, staging, writes, reversals);
  } catch (error) {
    for (const reverse of reversals.reverse()) reverse();
    throw error;
  } finally {
    clear(staging);
  }
}
