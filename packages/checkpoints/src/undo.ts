// Takes back a call, and the calls after it. What was changed between calls stays, or is asked about.
import { isAbsolute } from 'node:path';
import { globMatcher, KeelsonError, landingPath, projectPath } from '@keelson/core';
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
  movedIn: boolean;
}

const MOVED_IN = 'was moved here from a place that no checkpoint covers';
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
    for (const { path, from, to, unsure, movedIn = false } of changes.filter(isWanted)) {
      const known = histories.get(path);
      const isByCall = call !== undefined;
      if (!known && !isByCall && index > 0) continue;
      const isEdited = known?.isEdited || !isByCall || unsure === true;
      histories.set(path, { target: from, movedIn, ...known, last: to, isEdited });
    }
  }
  return histories;
}

function isConflict({ current, isUncommitted }: Move, history: History | undefined): boolean {
  if (!current || !history) return false;
  const { isEdited, last } = history;
  // A new clone has brought back what is committed, and what a filter made of a blob was never read.
  const isComparable = isUncommitted || (last !== undefined && !last.filtered);
  return isEdited || (isComparable && !isSame(current, last));
}

export function changeFilter({ paths = [] }: UndoOptions, root: string): (change: Change) => boolean {
  const globs = paths.map((glob) => (isAbsolute(glob) ? `/${projectPath(root, landingPath(glob)) ?? glob}` : glob));
  if (globs.length === 0 || globs.some((glob) => /^(\.|\.?\/)$/.test(glob))) return () => true;
  const matches = globMatcher(globs);
  // A name such as `app/[id].tsx` is meant as it is written.
  const literal = globs.map((glob) => glob.replace(/^\.?\//, ''));
  return ({ path }) => literal.includes(path) || matches(path);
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
  const isWanted = changeFilter(options, timeline.root);
  const isLastCall = ({ call, changes }: Step) => call !== undefined && changes.some(isWanted);
  const steps = stepsSince(timeline, id === undefined ? isLastCall : (step) => step.id === id);
  const [chosen] = steps;
  if (!chosen) throw noSuchStep(options);

  const histories = historiesOf(steps, isWanted);
  const targets = new Map([...histories].flatMap(([path, { target, movedIn }]) => (movedIn ? [] : [[path, target]])));
  const movedIn = [...histories].flatMap(([path, history]) =>
    history.movedIn && history.last ? [{ path, reason: MOVED_IN }] : [],
  );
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
    left: [...left, ...movedIn],
    head: head === state.repositories[0]?.head ? undefined : head,
    applied,
    diff: dryRun ? diffOf(timeline, moves) : undefined,
    saved: applied ? carryOut(checkpoint, moves, `undo ${chosen.id}`) : undefined,
  };
}
