// A snapshot names all the uncommitted work at one checkpoint, so that it can be brought back whole.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { KeelsonError } from '@keelson/core';
import type { StoredSnapshot } from './formats.ts';
import { limits } from './limits.ts';
import type { Checkpoint } from './record.ts';
import { releasedFiles, releasedSnapshots } from './released-snapshots.ts';
import { carryOut, prepare, TOO_LARGE_TO_REPLACE } from './restore.ts';
import { idsOf, load, nextId, save, type Timeline } from './store.ts';

export interface Snapshot {
  id: string;
  at: string;
  /** What was about to run. */
  before: string;
}

type Files = StoredSnapshot['files'];

/** Newest first. */
export function listSnapshots(timeline: Timeline): Snapshot[] {
  const stored = idsOf(timeline, 'snapshots').flatMap((id) => load(timeline, `snapshots/${id}`) ?? []);
  return [...stored, ...releasedSnapshots(timeline.root)]
    .map(({ id, at, before }) => ({ id, at, before }))
    .sort((a, b) => (a.id < b.id ? 1 : -1));
}

export function filesIn(timeline: Timeline, id: string): Files {
  const isStored = idsOf(timeline, 'snapshots').includes(id);
  return (isStored && load(timeline, `snapshots/${id}`)?.files) || releasedFiles(timeline.root, id);
}

/** Ignored files are left to `undo`, apart from those in `more`. Undefined when there is nothing to save. */
export function takeSnapshot({ timeline, state }: Checkpoint, before: string, more: Files = []): string | undefined {
  const work = state.files.flatMap(({ path, now, ignored }) => (now && !now.unkept && !ignored ? [{ path, now }] : []));
  const byPath = new Map([...work, ...more].map((file) => [file.path, file]));
  const files = [...byPath.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
  if (files.length === 0) return undefined;
  const ids = idsOf(timeline, 'snapshots');
  const latest = ids.at(-1);
  if (latest && JSON.stringify(filesIn(timeline, latest)) === JSON.stringify(files)) return latest;

  const id = nextId(timeline, 'snapshots');
  save(timeline, `snapshots/${id}`, { version: 1, id, at: new Date().toISOString(), before, files });
  for (const expired of ids.slice(0, 1 - limits.snapshots))
    rmSync(join(timeline.folder, 'snapshots', `${expired}.json`), { force: true });
  return id;
}

export function findSnapshot(timeline: Timeline, wanted: string | undefined): string {
  const id = listSnapshots(timeline).find((snapshot) => wanted === undefined || snapshot.id === wanted)?.id;
  if (id) return id;
  const message = `There is no snapshot${wanted ? ` "${wanted}"` : ''}.`;
  throw new KeelsonError({
    message,
    remedy: 'List them with `keelson guard snapshots`, or see `keelson undo --list`.',
  });
}

/** Writes a snapshot's files back. Newer uncommitted changes to them stop it, or with `force` are saved first. */
export function restoreSnapshot(
  checkpoint: Checkpoint,
  id: string,
  force: boolean,
): { id: string; files: string[]; saved?: string } {
  const files = filesIn(checkpoint.timeline, id);
  const { moves, left } = prepare(checkpoint, new Map(files.map(({ path, now }) => [path, now])), []);
  if (left.length > 0) {
    const problems = left.map(({ path: file, reason }) =>
      reason === TOO_LARGE_TO_REPLACE
        ? { file, message: 'This file is too large to save first.', remedy: 'Move it aside.' }
        : { file, message: `This file ${reason}.` },
    );
    throw new KeelsonError(problems, 'refused');
  }
  const newer = moves.flatMap(({ path, current, isUncommitted }) =>
    current && isUncommitted ? [{ path, now: current }] : [],
  );
  if (newer.length > 0 && !force) {
    const remedy = 'Add --force to replace them. They are then saved as a snapshot first.';
    const problems = newer.map(({ path: file }) => ({
      file,
      message: 'This file has newer uncommitted changes.',
      remedy,
    }));
    throw new KeelsonError(problems, 'refused');
  }
  const label = `guard restore ${id}`;
  const saved = newer.length > 0 ? takeSnapshot(checkpoint, label, newer) : undefined;
  if (moves.length > 0) carryOut(checkpoint, moves, label);
  return { id, files: files.map(({ path }) => path), saved };
}
