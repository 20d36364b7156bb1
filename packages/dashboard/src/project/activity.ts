// What the guard has decided, and the work in progress.
import { listJobs } from '@keelson/bridge';
import { clip } from '@keelson/core';
import { readLog } from '@keelson/guard-project/hook';
import { readLoop } from '@keelson/loop';
import { currentStep, openRuns } from '@keelson/workflows';
import type { Snapshot } from '../snapshot.ts';
import type { Project } from './open.ts';

const MAX_DECISIONS = 200;
const MAX_TITLE = 160;

const linesOf = (...lines: (string | undefined)[]) => lines.filter(Boolean).join('\n');

/** The newest first. */
export function decisionsOf({ root }: Project): Snapshot['decisions'] {
  return readLog(root, 'guard')
    .slice(-MAX_DECISIONS)
    .reverse()
    .map(({ at, host, decision, rule, part }) => ({ at, host, decision, rule, part }));
}

export function workOf({ root, env }: Project): Snapshot['work'] {
  const loop = readLoop({ root, env });
  const loops = (loop ? [loop] : []).map(({ goal, state, oracle, concerns, evidence }) => ({
    kind: 'loop',
    title: goal,
    state,
    detail: linesOf(oracle, ...concerns, evidence?.output),
  }));
  const jobs = listJobs({ root, env }).map((job) => ({
    kind: 'job',
    title: clip(job.task, MAX_TITLE),
    state: job.verdict?.green === false ? 'red' : job.state,
    detail: linesOf(`${job.id}, ${job.mode}`, job.reason, job.stat),
  }));
  const runs = openRuns(root).map((run) => ({
    kind: run.kind,
    title: run.topic,
    state: 'open',
    detail: linesOf(run.id, currentStep(run)?.guidance),
  }));
  return [...loops, ...jobs, ...runs];
}
