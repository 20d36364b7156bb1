import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import {
  collecting,
  type Env,
  findCheckout,
  findRoot,
  landingPath,
  layout,
  listFolder,
  projectPath,
} from '@keelson/core';
import { redact } from '@keelson/guard';
import type { Call } from './blame.ts';
import { afterCall, beforeCall, type Noted } from './calls.ts';
import type { Change, Skipped } from './formats.ts';
import { type Checkpoint, takeCheckpoint } from './record.ts';
import { filesIn, findSnapshot, listSnapshots, restoreSnapshot, type Snapshot } from './snapshots.ts';
import { hasBegun, idsOf, load, type Timeline, timelineAt, withTimeline } from './store.ts';
import { changeFilter, noSuchStep, type Undone, type UndoOptions, undo } from './undo.ts';
import { explainDiskError } from './write-back.ts';

export interface CheckpointOptions {
  /** The default is the project that holds the working directory. */
  root?: string;
  env?: Env;
}

export interface TimelineStep {
  id: string;
  at: string;
  /** Both are absent for changes that were made between calls. */
  host?: string;
  call?: string;
  files: { path: string; change: 'created' | 'changed' | 'deleted' }[];
}

export interface TimelineView {
  /** Newest first. */
  steps: TimelineStep[];
  /** What is not kept, although git could not give it back. */
  skipped: Skipped[];
  /** Worktrees and projects that have been deleted, each with the step that brings it back. */
  deleted: { root: string; id: string }[];
  /** Where the checkpoints are. */
  folder: string;
}

export interface Checkpoints {
  /** Takes the checkpoint before a call. Keelson's hooks do this, and so can a program that runs an agent's tools. */
  before(call: Call): Noted;
  /** Records what the call changed, and says whether it destroyed unsaved work. */
  after(call: Call): Noted;
  /** With `id` or `paths`, only that step or those files. */
  timeline(options?: Pick<UndoOptions, 'id' | 'paths'>): TimelineView;
  undo(options?: UndoOptions): Undone;
  /** The uncommitted work that was saved before risky commands, newest first. */
  snapshots(): (Snapshot & { files: string[] })[];
  /** Writes a snapshot's files back, by default the newest's. With `force`, newer changes are saved and replaced. */
  restore(options?: { id?: string; force?: boolean }): { id: string; files: string[]; saved?: string };
}

/** A submodule or a nested repository is part of the project around it, and a linked worktree is not. */
function timelineHolding(root: string, env: Env): Timeline {
  for (let folder = root; folder !== dirname(folder); folder = dirname(folder)) {
    const timeline = timelineAt(folder, env);
    if (hasBegun(timeline)) return timeline;
    const checkout = findCheckout(folder);
    const isWorktree = checkout?.top === folder && checkout.own !== checkout.common;
    if (isWorktree || existsSync(join(folder, layout.config))) break;
  }
  return timelineAt(root, env);
}

/** The timelines of folders that are gone: worktrees of the same repository, and projects that lay under the root. */
function deletedBeside(own: Timeline): Timeline[] {
  const gitFolder = findCheckout(own.root)?.common;
  return listFolder(dirname(own.folder)).flatMap(({ name }) => {
    const folder = join(dirname(own.folder), name);
    // Another project's damage is not this one's to report.
    const state = collecting([], () => load({ root: '', folder }, 'state'));
    if (!state || existsSync(state.root)) return [];
    const isWorktree = gitFolder !== undefined && state.gitFolder === gitFolder;
    const isRelated = isWorktree || projectPath(own.root, state.root) !== undefined;
    return isRelated ? [{ root: state.root, folder }] : [];
  });
}

/** Nobody can stand in a worktree that has been deleted, so its steps are found from beside it. */
function timelineWith(id: string, own: Timeline): Timeline {
  if (idsOf(own, 'steps').includes(id)) return own;
  return deletedBeside(own).find((other) => idsOf(other, 'steps').includes(id)) ?? own;
}

/** Starts from the files as they are now, so that whatever `work` replaces is kept. */
function fromNow<Result>(timeline: Timeline, work: (checkpoint: Checkpoint) => Result): Result {
  try {
    return withTimeline(timeline, () => work(takeCheckpoint(timeline)));
  } catch (error) {
    throw explainDiskError(error);
  }
}

function kindOf({ from, to }: Change): TimelineStep['files'][number]['change'] {
  if (!from) return 'created';
  return to ? 'changed' : 'deleted';
}

function viewOf({ timeline, state }: Checkpoint, options: UndoOptions): Omit<TimelineView, 'deleted'> {
  const ids = idsOf(timeline, 'steps').filter((id) => options.id === undefined || id === options.id);
  if (options.id !== undefined && ids.length === 0) throw noSuchStep(options);
  const isWanted = changeFilter(options, timeline.root);
  const steps = ids
    .reverse()
    .flatMap((id) => load(timeline, `steps/${id}`) ?? [])
    .map(({ id, at, host, call, changes }) => {
      const files = changes.filter(isWanted).map((change) => ({ path: change.path, change: kindOf(change) }));
      return { id, at, host, call, files };
    })
    .filter(({ files }) => files.length > 0);
  return { steps, skipped: state.skipped, folder: timeline.folder };
}

/** The checkpoints of a project, in one worktree. */
export function openCheckpoints({ root: given, env = process.env }: CheckpointOptions = {}): Checkpoints {
  const root = given === undefined ? findRoot('.') : landingPath(resolve(given));
  const own = () => timelineHolding(root, env);
  const masked = (call: Call): Call => ({ ...call, label: redact(call.label) });
  return {
    before: (call) => beforeCall(root, env, masked(call)),
    after: (call) => afterCall(root, env, masked(call)),
    timeline(options = {}) {
      const timeline = own();
      const deleted = deletedBeside(timeline).flatMap((other) => {
        const id = fromNow(other, () => idsOf(other, 'steps').at(-1));
        return id ? [{ root: other.root, id }] : [];
      });
      if (!hasBegun(timeline)) return { steps: [], skipped: [], deleted, folder: timeline.folder };
      return { ...fromNow(timeline, (checkpoint) => viewOf(checkpoint, options)), deleted };
    },
    undo(options = {}) {
      const timeline = options.id === undefined ? own() : timelineWith(options.id, own());
      if (!hasBegun(timeline)) throw noSuchStep(options);
      return fromNow(timeline, (checkpoint) => undo(checkpoint, options));
    },
    snapshots() {
      const timeline = own();
      const pathsIn = (id: string) => filesIn(timeline, id).map(({ path }) => path);
      return listSnapshots(timeline).map((snapshot) => ({ ...snapshot, files: pathsIn(snapshot.id) }));
    },
    restore({ id, force = false } = {}) {
      const timeline = own();
      const found = findSnapshot(timeline, id);
      return fromNow(timeline, (checkpoint) => restoreSnapshot(checkpoint, found, force));
    },
  };
}
