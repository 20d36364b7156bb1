// An undo and the timeline as text. The installed CLI and the committed launcher print the same.
import { count } from '@keelson/core';
import type { TimelineStep, TimelineView } from './checkpoints.ts';
import type { Skipped } from './formats.ts';
import type { Undone } from './undo.ts';

const MAX_STEPS = 20;
const MAX_FILES_OF_A_STEP = 8;
const MAX_FILES = 50;
const BETWEEN_CALLS = 'changes between calls';

function capped(lines: readonly string[], most: number, indent = '  '): string[] {
  const rest = lines.length - most;
  return [...lines.slice(0, most), ...(rest > 0 ? [`and ${count(rest, 'more', 'more')}`] : [])].map(
    (line) => indent + line.replaceAll('\n', '\\n'),
  );
}

const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? ['', title, ...capped(lines, MAX_FILES)] : [];

const withReasons = (files: readonly Skipped[]): string[] =>
  files.map(({ path, reason }) => `${path || '.'} (${reason})`);

function stepLines({ id, host, call, files }: TimelineStep): string[] {
  const changes = files.map(({ path, change }) => `${change}  ${path}`);
  return [
    [id, host, call ?? `(${BETWEEN_CALLS})`].filter(Boolean).join('  '),
    ...capped(changes, MAX_FILES_OF_A_STEP, '    '),
  ];
}

export function describeTimeline({ steps, skipped, deleted }: TimelineView): string {
  const older = steps.length - MAX_STEPS;
  return [
    ...(steps.length > 0 ? steps.slice(0, MAX_STEPS).flatMap(stepLines) : ['No call has changed a file here.']),
    ...(older > 0 ? [`${count(older, 'older step')}: --json lists all.`] : []),
    ...section(
      'Deleted folders',
      deleted.map(({ root, id }) => `${root}: \`keelson undo ${id}\` brings its files back`),
    ),
    ...section('Not kept', withReasons(skipped)),
  ].join('\n');
}

function headline({ id, call = BETWEEN_CALLS, files, left, applied, diff }: Undone): string {
  const step = `${id} (${call})`;
  if (applied) return `Went back to before ${step}.`;
  if (files.length === 0)
    return left.length > 0 ? `Could not go back to before ${step}.` : `The files are already as before ${step}.`;
  return diff === undefined ? `Did not go back to before ${step}.` : `Would go back to before ${step}.`;
}

function advice({ conflicts, head, applied, saved }: Undone): string[] {
  const lines = [
    head && `HEAD was ${head.slice(0, 12)} then. An undo moves no branch, and leaves the index alone.`,
    !applied &&
      conflicts.length > 0 &&
      'A person can add --yes to replace those edits, which are kept first. --path leaves them out.',
    saved && `\`keelson undo ${saved}\` takes this back.`,
  ].filter((line) => typeof line === 'string');
  return lines.length > 0 ? ['', ...lines] : [];
}

export function describeUndo(undone: Undone): string {
  const { files, conflicts, left, diff } = undone;
  return [
    headline(undone),
    ...section(
      'Files',
      files.map(({ path, action }) => `${action.padEnd(7)}  ${path}`),
    ),
    ...section('Edited since, outside any call', conflicts),
    ...section('Left as they are', withReasons(left)),
    ...(diff ? ['', diff.trimEnd()] : []),
    ...advice(undone),
  ].join('\n');
}

/** Whether there was something to undo, and none of it was done. */
export const hasFailed = ({ applied, diff, files, left }: Undone): boolean =>
  !applied && diff === undefined && files.length + left.length > 0;
