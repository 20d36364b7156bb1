// What happened to the committed files between two surveys, as repositories came, went or moved their heads.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isGitOverdue, KeelsonError } from '@keelson/core';
import { type CommittedChange, committedChanges, committedFiles } from './committed.ts';
import type { Repository, State, Version } from './formats.ts';
import type { Survey } from './survey.ts';
import { wasPassedOver } from './survey.ts';
import { fileAt } from './versions.ts';

export interface HeadChanges {
  moved: Map<string, CommittedChange>;
  /** In repositories that are new: the committed files that have to be read, with what git holds of them. */
  arrived: Map<string, Version>;
  /** Folders in which it is not known what was committed before. */
  unknown: string[];
}

const counterpartOf = (repository: Repository, among: readonly Repository[]) =>
  among.find(({ folder, gitFolder }) => folder === repository.folder && gitFolder === repository.gitFolder);

/** Reading every file would take too long, and one whose bytes a checkout converts has another size than its blob. */
function arrivalsIn(repository: Repository, { root, files }: State): [string, Version][] {
  const wereListed = new Set(files.map(({ path }) => path));
  return (committedFiles(repository) ?? []).flatMap(({ path, version, size }) => {
    const isConverted = (fileAt(join(root, path))?.size ?? size) !== size;
    return isConverted || wereListed.has(path) ? [[path, version] as [string, Version]] : [];
  });
}

export function headChanges(before: State, now: Survey): HeadChanges {
  const changes: HeadChanges = { moved: new Map(), arrived: new Map(), unknown: [] };
  for (const repository of before.repositories) {
    const same = counterpartOf(repository, now.repositories);
    if (!same && wasPassedOver(now.passedOver, repository.folder)) continue;
    const moved = existsSync(repository.gitFolder)
      ? committedChanges(repository, repository.head, same?.head)
      : undefined;
    for (const change of moved ?? []) changes.moved.set(change.path, change);
    if (!moved) changes.unknown.push(repository.folder);
  }
  for (const repository of now.repositories.filter((each) => !counterpartOf(each, before.repositories)))
    for (const [path, version] of arrivalsIn(repository, before)) changes.arrived.set(path, version);
  // What git had no time to say must not be recorded as nothing.
  if (isGitOverdue()) throw new KeelsonError({ file: before.root, message: 'Git did not answer in time.' });
  return changes;
}
