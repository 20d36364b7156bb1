// Finds the files of a project that git could not give back, through every repository inside it.
import { type Dirent, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findCheckout, KeelsonError } from '@keelson/core';
import type { Repository, Skipped } from './formats.ts';
import { limits } from './limits.ts';
import { dependencyFolderOf, isRegenerable } from './regenerable.ts';
import { type Found, type Refreshed, readRepository } from './status.ts';
import { entryAt } from './versions.ts';

export interface Survey {
  repositories: Repository[];
  /** A repository inside the project that is not a submodule is listed too, as an untracked folder. */
  files: Found[];
  /** Linked worktrees inside the project. Each has checkpoints of its own, so they are not entered. */
  worktrees: string[];
  refreshed: Refreshed[];
  passedOver: Set<string>;
  skipped: Skipped[];
}

export interface SurveyOptions {
  /** What the last survey found, which saves reading an index that has not changed. */
  known?: readonly Repository[];
  /** A folder to keep out of, relative to the root. */
  except?: string;
}

interface Progress extends Survey, SurveyOptions {
  root: string;
  /** Ignored folders that are still to be opened. */
  folders: string[];
}

/** The file by which a submodule or a linked worktree finds its repository. */
export const isLinkToGit = (path: string): boolean => path === '.git' || path.endsWith('/.git');

function skip(progress: Progress, path: string, reason: string): void {
  progress.passedOver.add(path);
  progress.skipped.push({ path, reason });
}

function take(progress: Progress, found: Found): void {
  const { path, state, committed } = found;
  const dependencies = state === 'untracked' ? dependencyFolderOf(path) : undefined;
  if (progress.except && path.startsWith(progress.except)) return;
  if (dependencies) progress.passedOver.add(dependencies);
  else if (state === 'ignored' && !committed && isRegenerable(path)) progress.passedOver.add(path);
  else if (state === 'ignored' && (path === '' || path.endsWith('/'))) progress.folders.push(path);
  else {
    progress.files.push(found);
    if (path.endsWith('/')) enterNested(progress, path);
  }
}

function enter(progress: Progress, folder: string): boolean {
  const { root, known, repositories } = progress;
  const checkout = findCheckout(join(root, folder));
  const before = known?.find((repository) => repository.folder === folder);
  const read = checkout && readRepository(root, folder, checkout, before);
  if (!read) return false;
  if (read.files.length > limits.listedFiles) {
    const remedy = 'Add the folders that tools fill to .gitignore.';
    throw new KeelsonError({ message: `Git lists over ${limits.listedFiles} changed files.`, remedy });
  }
  repositories.push(read.repository);
  for (const file of read.refreshed) progress.refreshed.push(file);
  if (entryAt(join(root, folder, '.git'))?.isFile()) progress.files.push({ path: `${folder}.git`, state: 'ignored' });
  for (const found of read.files) take(progress, found);
  for (const submodule of read.repository.submodules) enterNested(progress, submodule);
  return true;
}

function enterNested(progress: Progress, folder: string): void {
  const dotGit = entryAt(join(progress.root, folder, '.git'));
  // A submodule that is not checked out, or that has lost its link to git, is a plain folder.
  if (!dotGit) return void progress.folders.push(folder);
  const checkout = findCheckout(join(progress.root, folder));
  if (checkout && checkout.own !== checkout.common) {
    progress.passedOver.add(folder);
    progress.worktrees.push(folder);
  } else if (progress.repositories.length >= limits.repositories) {
    skip(progress, folder, `past the first ${limits.repositories} repositories`);
  } else if (!enter(progress, folder)) skip(progress, folder, 'a repository that git cannot read');
}

function namesIn(progress: Progress, folder: string): Dirent[] {
  try {
    return readdirSync(join(progress.root, folder), { withFileTypes: true });
  } catch {
    if (entryAt(join(progress.root, folder))) skip(progress, folder, 'cannot be read');
    return [];
  }
}

/** Opens the shallowest folders first, so that one with many files does not crowd out a database beside it. */
function walk(progress: Progress): void {
  let room = limits.walkedNames;
  for (const folder of progress.folders) {
    const names = namesIn(progress, folder);
    const has = (wanted: string) => folder !== '' && names.some(({ name }) => name === wanted);
    if (has('.git')) enterNested(progress, folder);
    else if (has('CACHEDIR.TAG') || has('pyvenv.cfg')) progress.passedOver.add(folder);
    else room -= takeNames(progress, folder, names, room);
  }
}

/** Returns how many of the names count against the limit. */
function takeNames(progress: Progress, folder: string, names: readonly Dirent[], room: number): number {
  const paths = names.map((item) => `${folder}${item.name}${item.isDirectory() ? '/' : ''}`);
  const wanted = paths.filter((path) => !isRegenerable(path));
  if (wanted.length > room) {
    skip(progress, folder, `past the first ${limits.walkedNames} ignored files`);
    return 0;
  }
  if (wanted.length < paths.length) progress.passedOver.add(`${folder}*`);
  for (const path of wanted) take(progress, { path, state: 'ignored' });
  return wanted.length;
}

/** Outside git, every file counts as ignored. It throws when there is a repository and git cannot read it. */
export function survey(root: string, options: SurveyOptions = {}): Survey {
  const found = {
    repositories: [],
    files: [],
    worktrees: [],
    refreshed: [],
    passedOver: new Set<string>(),
    skipped: [],
  };
  const progress: Progress = { ...options, ...found, root, folders: [] };
  if (!entryAt(root)) return found;
  if (!findCheckout(root)) progress.folders.push('');
  else if (!enter(progress, '')) {
    const remedy = 'See whether `git status` works there.';
    throw new KeelsonError({ file: root, message: 'Git failed, or did not answer in time.', remedy });
  }
  walk(progress);
  return found;
}

/** Whether a survey that passed over these would have missed a file at `path`. */
export function wasPassedOver(passedOver: ReadonlySet<string>, path: string): boolean {
  if (passedOver.has(path) || passedOver.has('')) return true;
  const isAmongOutput = isRegenerable(path);
  for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) {
    const folder = path.slice(0, end + 1);
    if (passedOver.has(folder) || (isAmongOutput && passedOver.has(`${folder}*`))) return true;
  }
  return isAmongOutput && passedOver.has('*');
}
