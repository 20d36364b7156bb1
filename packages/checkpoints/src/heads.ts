// What happened to the committed files between two surveys, as repositories came, went or moved their heads.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isGitOverdue, KeelsonError } from '@keelson/core';
import { type CommittedChange, committedChanges, committedFiles } from './committed.ts';
import type { Repository, State, Version } from './formats.ts';
import { type Survey, wasPassedOver } from './survey.ts';
import { fileAt } from './versions.ts';

export interface HeadChanges {
  moved: Map<string, CommittedChange>;
  /** In repositories that are new: the committed files that have to be read, with what git holds of them. */
  arrived: Map<string, Version>;
  /** Folders in which it is not known what was there before. */
  unknown: string[];
  /** The folders of repositories that are gone, with all their history. */
  lost: string[];
}

const counterpartOf = (repository: Repository, among: readonly Repository[]) =>
  among.find(({ folder, gitFolder }) => folder === repository.folder && gitFolder === repository.gitFolder);

/** Whether deleting the repository's folder takes its commits along, while the project stays. */
export const isNested = ({ folder, gitFolder }: Repository, root: string): boolean =>
  folder !== '' && gitFolder === join(root, folder, '.git');

/** Reading every file would take too long, and one whose bytes a checkout converts has another size than its blob. */
function arrivalsIn(repository: Repository, { root, files }: State): [string, Version][] {
  const wereListed = new Set(files.map(({ path }) => path));
  const isAllNeeded = isNested(repository, root);
  const isConverted = (path: string, size: number) => (fileAt(join(root, path))?.size ?? size) !== size;
  return (committedFiles(repository) ?? [])
    .filter(({ path, size }) => isAllNeeded || wereListed.has(path) || isConverted(path, size))
    .map(({ path, version }) => [path, version]);
}

function followKnown(repository: Repository, now: Survey, changes: HeadChanges): void {
  const { folder, gitFolder, head } = repository;
  const same = counterpartOf(repository, now.repositories);
  if (!same && wasPassedOver(now.passedOver, folder)) return;
  const isThere = existsSync(gitFolder);
  const moved = isThere ? committedChanges(repository, head, same?.head) : undefined;
  for (const change of moved ?? []) changes.moved.set(change.path, change);
  if (!moved) changes.unknown.push(folder);
  if (!isThere && head) changes.lost.push(folder);
}

export function headChanges(before: State, now: Survey): HeadChanges {
  const changes: HeadChanges = { moved: new Map(), arrived: new Map(), unknown: [], lost: [] };
  const listed = new Set(now.refreshed.length > 0 ? now.files.map(({ path }) => path) : []);
  for (const { path, committed } of now.refreshed)
    if (!listed.has(path)) changes.moved.set(path, { path, from: committed, to: committed });
  for (const repository of before.repositories) followKnown(repository, now, changes);
  for (const repository of now.repositories.filter((each) => !counterpartOf(each, before.repositories))) {
    for (const [path, version] of arrivalsIn(repository, before)) changes.arrived.set(path, version);
    // It may have been moved here, and an undo must not pick its uncommitted files out of it.
    if (repository.folder !== '') changes.unknown.push(repository.folder);
  }
  // What git had no time to say must not be recorded as nothing.
  if (isGitOverdue()) throw new KeelsonError({ file: before.root, message: 'Git did not answer in time.' });
  return changes;
}
