// Takes back a call, and the calls after it. What was changed between calls stays, or is asked about.
import { globMatcher, KeelsonError } from '@keelson/core';
import { diffOf } from './diff.ts';
import type { Change, Skipped, Step, Version } from './formats.ts';
import type { Checkpoint } from './record.ts';
import { carryOut, type Move, prepare } from './restore.ts';
import { idsOf, load, type Timeline } from './store.ts';
import { isSame } from './versions.ts';

export interface UndoOptions {
  /** The default is the last call that changed something. */
  id?: string;
  /** Globs, from the project's root. Other files stay as they are. */
  paths?: readonly string[];
  /** Write nothing, and return the diff. */
  dryRun?: boolean;
  /** Replace later edits that no agent's call made. Only a person should decide this. */
  overwrite?: boolean;
}

export interface Undone {
  /** The step that the files go back to before. */
  id: string;
  host?: string;
  call?: string;
  files: { path: string; action: 'restore' | 'remove' }[];
  /** Those of the files that were edited afterwards, outside any call. */
  conflicts: string[];
  left: Skipped[];
  /** Where HEAD was before, if it has moved. An undo does not move it back. */
  head?: string;
  /** False for a dry run, when there are conflicts and no `overwrite`, and when there is nothing to write. */
  applied: boolean;
  /** The step that takes this undo back. */
  saved?: string;
  diff?: string;
}

interface History {
  target: Version | undefined;
  /** What the last step left. */
  last: Version | undefined;
  isEdited: boolean;
}

const LIST_THEM = 'See the timeline with `keelson undo --list`.';

/** The chosen step and all later ones, oldest first. Older steps are not read. */
function stepsSince(timeline: Timeline, isChosen: (step: Step) => boolean): Step[] {
  const steps: Step[] = [];
  for (const id of idsOf(timeline, 'steps').reverse()) {
    const step = load(timeline, `steps/${id}`);
    if (!step) continue;
    steps.push(step);
    if (isChosen(step)) return steps.reverse();
  }
  return [];
}

function historiesOf(steps: readonly Step[], isWanted: (change: Change) => boolean): Map<string, History> {
  const histories = new Map<string, History>();
  for (const [index, { call, changes }] of steps.entries()) {
    for (const { path, from, to, unsure } of changes.filter(isWanted)) {
      const known = histories.get(path);
      const isByCall = call !== undefined;
      if (!known && !isByCall && index > 0) continue;
      const isEdited = known?.isEdited || !isByCall || unsure === true;
      histories.set(path, { target: known ? known.target : from, last: to, isEdited });
    }
  }
  return histories;
}

function isConflict({ current, isUncommitted }: Move, history: History | undefined): boolean {
  if (!current || !history) return false;
  return history.isEdited || (isUncommitted && !isSame(current, history.last));
}

export function changeFilter({ paths = [] }: UndoOptions): (change: Change) => boolean {
  if (paths.length === 0) return () => true;
  const matches = globMatcher(paths);
  // A name such as `app/[id].tsx` is meant as it is written.
  return ({ path }) => paths.includes(path) || matches(path);
}

export function noSuchStep({ id, paths }: UndoOptions): KeelsonError {
  if (id !== undefined)
    return new KeelsonError({ message: `There is no step "${id}" in this worktree.`, remedy: LIST_THEM });
  const what = paths?.length ? `a file that matches ${paths.join(', ')}` : 'a file';
  return new KeelsonError({ message: `No call has changed ${what} here.`, remedy: LIST_THEM }, 'refused');
}

export function undo(checkpoint: Checkpoint, options: UndoOptions): Undone {
  const { timeline, state } = checkpoint;
  const { id, dryRun, overwrite } = options;
  const isWanted = changeFilter(options);
  const isLastCall = ({ call, changes }: Step) => call !== undefined && changes.some(isWanted);
  const steps = stepsSince(timeline, id === undefined ? isLastCall : (step) => step.id === id);
  const [chosen] = steps;
  if (!chosen) throw noSuchStep(options);

  const histories = historiesOf(steps, isWanted);
  const targets = new Map([...histories].map(([path, { target }]) => [path, target]));
  const { moves, left } = prepare(
    checkpoint,
    targets,
    steps.flatMap(({ gitFolders }) => gitFolders),
  );
  const conflicts = moves.filter((move) => isConflict(move, histories.get(move.path))).map(({ path }) => path);
  const applied = moves.length > 0 && !dryRun && (overwrite === true || conflicts.length === 0);
  const head = steps.find((step) => step.head)?.head?.from;
  return {
    id: chosen.id,
    host: chosen.host,
    call: chosen.call,
    files: moves.map(({ path, content }) => ({ path, action: content ? 'restore' : 'remove' })),
    conflicts,
    left,
    head: head === state.repositories[0]?.head ? undefined : head,
    applied,
    diff: dryRun ? diffOf(timeline, moves) : undefined,
    saved: applied ? carryOut(checkpoint, moves, `undo ${chosen.id}`) : undefined,
  };
}
