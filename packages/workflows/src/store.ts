// Runs are files in git, so that any agent on any clone can take one up.
import { join } from 'node:path';
import {
  applyChanges,
  collecting,
  formatJson,
  KeelsonError,
  layout,
  listFolder,
  localFile,
  type Problem,
  parseStored,
  readText,
} from '@keelson/core';
import { withLock } from '@keelson/core/lock';
import { currentStep } from './run-parts.ts';
import type { Run, RunStep } from './schemas.ts';
import validators from './schemas.ts?validators';

const CLOSED = `${layout.runs}/closed`;
const NEWEST_VERSION = 2;
const MAX_BYTES = 64 * 1024 * 1024;

const textOf = (root: string, file: string) => readText(join(root, file), file, MAX_BYTES);
export const inTurn = <Result>(root: string, work: () => Result | Promise<Result>): Promise<Result> =>
  withLock(localFile(root, 'runs.lock'), work);

/** The lowest format that holds these steps, so that a teammate's older Keelson can open all that it understands. */
export const versionFor = (steps: RunStep[]): number => (steps.some(({ gate }) => gate?.red || gate?.changed) ? 2 : 1);

export function newRun(kind: Run['kind'], topic: string): Run {
  return {
    version: 1,
    id: `${kind}-${crypto.randomUUID().slice(0, 8)}`,
    kind,
    topic,
    state: 'open',
    started: new Date().toISOString(),
    steps: [],
    thoughts: [],
    linked: [],
  };
}

/** The run with this id, open or closed. */
export function readRun(root: string, id: string): Run {
  for (const file of /^[\w-]+$/.test(id) ? [`${CLOSED}/${id}.json`, `${layout.runs}/${id}.json`] : []) {
    const text = textOf(root, file);
    if (text !== undefined) return { ...parseStored<Run>(text, file, validators.run, NEWEST_VERSION), id };
  }
  throw new KeelsonError({ message: `There is no run "${id}".`, remedy: 'See `keelson workflow status`.' });
}

/** The open runs, newest first. Those that cannot be read go into `problems`. */
export function openRuns(root: string, problems: Problem[] = []): Run[] {
  return listFolder(join(root, layout.runs))
    .flatMap(
      ({ name }) => (name.endsWith('.json') && collecting(problems, () => readRun(root, name.slice(0, -5)))) || [],
    )
    .filter(({ state }) => state === 'open')
    .sort((a, b) => b.started.localeCompare(a.started));
}

/** The run with this id or, with none, the only open one of its kind. It has to be open. */
export function requireOpen(root: string, id: string | undefined, kind?: Run['kind']): Run {
  const problems: Problem[] = [];
  const [run, ...others] = id
    ? [readRun(root, id)]
    : openRuns(root, problems).filter((each) => !kind || each.kind === kind);
  if (problems.length > 0) throw new KeelsonError(problems);
  if (!run)
    throw new KeelsonError(
      { message: 'No run is open.', remedy: 'Start one with `keelson workflow start`.' },
      'refused',
    );
  if (others.length > 0)
    throw new KeelsonError({
      message: 'Several runs are open.',
      remedy: `Name one of ${[run, ...others].map((each) => each.id).join(', ')}.`,
    });
  if (kind && run.kind !== kind) throw new KeelsonError({ message: `${run.id} is not a ${kind} run.` });
  if (run.state !== 'open')
    throw new KeelsonError(
      { message: `${run.id} is ${run.state}, and takes no more input.`, remedy: 'Start a new run.' },
      'refused',
    );
  return run;
}

/** Saves all or none. The caller holds the lock. */
export function saveRuns(root: string, ...runs: Run[]): void {
  const change = (path: string, after?: string) => ({ path, before: textOf(root, path), after });
  const changes = runs.flatMap((run) => {
    const open = `${layout.runs}/${run.id}.json`;
    return run.state === 'open'
      ? [change(open, formatJson(run))]
      : [change(`${CLOSED}/${run.id}.json`, formatJson(run)), change(open)];
  });
  applyChanges(
    root,
    changes.filter(({ before, after }) => before !== after),
  );
}

/** The open runs' lines in the boot context. */
export function runStatus(root: string, command = 'keelson'): string[] {
  return openRuns(root)
    .slice(0, 3)
    .map(
      (run) =>
        `Open ${run.kind} (\`${command} workflow status ${run.id}\`), at ${currentStep(run)?.id ?? `thought ${run.thoughts.length}`}: ${run.topic}`,
    );
}
