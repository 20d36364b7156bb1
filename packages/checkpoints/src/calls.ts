// What a hook does before and after a call that could change files.
import type { Env } from '@keelson/core';
import type { Call } from './blame.ts';
import type { Skipped } from './formats.ts';
import { lossesIn } from './losses.ts';
import { takeCheckpoint } from './record.ts';
import { takeSnapshot } from './snapshots.ts';
import { type Timeline, timelineAt, withTimeline } from './store.ts';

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
