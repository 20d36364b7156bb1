// One run of a loop's oracle, and the look at whether its green was bought.
import { type Checkpoint, collecting, describeProblem, type Problem } from '@keelson/core';
import { reviewWork } from './concerns.ts';
import { prove, sharedTime } from './oracle.ts';
import { type Review, remember, runOf } from './remembered.ts';
import type { Evidence, Loop } from './schemas.ts';
import { openWork, readStart, unseenStart, type Work } from './start.ts';

interface Trial {
  /** Where the files of the loop's start are remembered. */
  place: string;
  /** Another worktree to test, and what the conversation has done there. */
  worktree?: string;
  work?: Work;
  signal?: AbortSignal;
}

export async function tryLoop(home: Checkpoint, loop: Loop, trial: Trial): Promise<Review & { evidence: Evidence }> {
  const { place, worktree, signal } = trial;
  const project = { ...home, root: worktree ?? home.root };
  // The loop's signature shows that this is the command which was screened when it started.
  const oracle = { command: loop.oracle, folder: loop.folder };
  const limits = sharedTime({ seconds: loop.seconds, signal });
  const start = (worktree ? undefined : readStart(place)) ?? unseenStart(project.root, Date.parse(loop.started));
  const problems: Problem[] = [];
  const work = trial.work ?? collecting(problems, () => openWork(place, project.root, start));
  try {
    const { evidence } = await prove(project, oracle, limits(), work?.now);
    if (!evidence.green || !work) return { evidence, concerns: [], gaps: problems.map(describeProblem) };
    remember(project, 'passed', runOf(oracle, work.now), evidence);
    return { evidence, ...(await reviewWork(project, work, [oracle], limits)) };
  } finally {
    if (!trial.work) work?.trees.close();
  }
}
