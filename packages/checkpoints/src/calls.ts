// What a hook does before and after a call that could change files.
import { join } from 'node:path';
import type { Env } from '@keelson/core';
import type { Call } from './blame.ts';
import type { Skipped } from './formats.ts';
import { lossesIn } from './losses.ts';
import { takeCheckpoint } from './record.ts';
import { takeSnapshot } from './snapshots.ts';
import { hasBegun, load, type Timeline, timelineAt, withTimeline } from './store.ts';
import { fileAt, readVersion } from './versions.ts';

export interface Loss {
  /** The step to undo. */
  id: string;
  files: string[];
  /** Lost, and not kept. */
  unkept: string[];
}

export interface Noted {
  /** Unsaved work that a call of this conversation has destroyed since the last checkpoint. */
  loss?: Loss;
  /** What is not kept, although git could not give it back. */
  skipped: Skipped[];
  snapshot?: string;
  /** The files that calls of this conversation have changed since the last checkpoint. */
  changed?: string[];
}

const JUST_MADE_MS = 60 * 60_000;

function note(timeline: Timeline, call: Call, moment: 'begins' | 'ends', snapshotBefore?: string): Noted {
  return withTimeline(timeline, () => {
    const checkpoint = takeCheckpoint(timeline, { [moment]: call });
    const { state, before, steps } = checkpoint;
    const snapshot = snapshotBefore === undefined ? undefined : takeSnapshot(checkpoint, snapshotBefore);
    const step = steps.findLast(({ conversation }) => conversation === call.conversation)?.step;
    if (!step) return { skipped: state.skipped, snapshot };

    const madeByCaller = new Set(
      before.files.flatMap(({ path, madeBy }) => (madeBy === call.conversation ? [path] : [])),
    );
    const lost = lossesIn(step, checkpoint, { madeByCaller, isEdit: moment === 'ends' && call.files !== undefined });
    const files = lost.flatMap(({ path, from }) => (from?.unkept ? [] : [path]));
    const unkept = lost.flatMap(({ path, from }) => (from?.unkept ? [path] : []));
    const loss = lost.length > 0 ? { id: step.id, files, unkept } : undefined;
    return { skipped: state.skipped, snapshot, loss, changed: step.changes.map(({ path }) => path) };
  });
}

/** With `snapshotBefore`, the uncommitted work is also saved as a snapshot of that name. */
export function beforeCall(root: string, env: Env, call: Call, snapshotBefore?: string): Noted {
  return note(timelineAt(root, env), call, 'begins', snapshotBefore);
}

export function afterCall(root: string, env: Env, call: Call): Noted {
  return note(timelineAt(root, env), call, 'ends');
}

export const hasTimeline = (root: string, env: Env): boolean => hasBegun(timelineAt(root, env));

/** Makes a test of whether a conversation made a project file within the last hour, and nobody else has changed it. */
export function ownFileTest(root: string, env: Env, conversation: string): (path: string) => boolean {
  const entries = load(timelineAt(root, env), 'state')?.files ?? [];
  const made = new Map(entries.flatMap(({ path, now, madeBy }) => (madeBy === conversation ? [[path, now]] : [])));
  return (path) => {
    const version = made.get(path);
    const stats = version && !version.unkept ? fileAt(join(root, path)) : undefined;
    if (!stats || stats.size !== version?.size || Date.now() - stats.mtimeMs > JUST_MADE_MS) return false;
    return readVersion(join(root, path), stats, version.id)?.version.id === version.id;
  };
}
