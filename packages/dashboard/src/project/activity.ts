// What the guard has decided, and the work in progress.
import { listJobs } from '@keelson/bridge';
import { clip } from '@keelson/core';
import { readLog } from '@keelson/guard-project/hook';
import { lastVerdict, loopProblem, readLoop } from '@keelson/loop';
import { currentStep, openRuns } from '@keelson/workflows';
import type { Snapshot } from '../snapshot.ts';
import { type Project, shownProblem } from './open.ts';

const MAX_TITLE = 160;

const linesOf = (...lines: (string | undefined)[]) => lines.filter(Boolean).join('\n');

/** The newest first. */
export function decisionsOf({ root }: Project): Snapshot['decisions'] {
  return readLog(root, 'guard')
    .reverse()
    .map(({ at, host, decision, rule, part, note }) => ({ at, host, decision, rule, part, note }));
}

export function verdictOf({ root, env }: Project): Snapshot['verdict'] {
  const verdict = lastVerdict({ root, env });
  if (!verdict) return undefined;
  const { state, at, message, evidence, concerns } = verdict;
  const runs = evidence.map(({ command, green }) => `${green ? 'Green' : 'Red'}: ${command}`);
  return { state, at, detail: linesOf(...runs, ...concerns, message) };
}

export function workOf(project: Project): Snapshot['work'] {
  const { root, env } = project;
  const loop = readLoop({ root, env });
  const loops = (loop ? [loop] : []).map(({ goal, state, oracle, concerns, evidence }) => ({
    kind: 'loop',
    title: goal,
    state,
    detail: linesOf(oracle, ...concerns, evidence?.output),
  }));
  const problem = loopProblem({ root, env });
  const broken = problem && {
    kind: 'loop',
    title: problem.message,
    state: 'damaged',
    detail: shownProblem(problem, project),
  };
  const jobs = listJobs({ root, env }).map((job) => ({
    kind: 'job',
    title: clip(job.task, MAX_TITLE),
    state: job.state,
    detail: linesOf(
      `${job.id}, ${job.mode}`,
      job.verdict?.green === false ? 'Its oracle is red.' : undefined,
      job.reason,
      job.stat,
    ),
  }));
  const runs = openRuns(root).map((run) => ({
    kind: run.kind,
    title: run.topic,
    state: 'open',
    detail: linesOf(run.id, currentStep(run)?.guidance),
  }));
  return [...loops, ...(broken ? [broken] : []), ...jobs, ...runs];
}
