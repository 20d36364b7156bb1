// Holds one worktree's changes against the standing definition of done.

import { join } from 'node:path';
import {
  type Checkpoint,
  describeProblem,
  errorMessage,
  type LoadedConfig,
  layout,
  scopeMatcher,
  statOf,
} from '@keelson/core';
import { redact } from '@keelson/guard/redact';
import { checkRules, droppedChecks } from '@keelson/rule-checks';
import { listed, reviewWork } from './concerns.ts';
import { runInCopy } from './copy.ts';
import { newFailures } from './failing-tests.ts';
import { type Limits, masked, type Oracle, type Outcome, prove, screenOracle } from './oracle.ts';
import { type Review, recall, remember, runOf } from './remembered.ts';
import type { Evidence } from './schemas.ts';
import type { Work } from './start.ts';
import { placed } from './wording.ts';

export interface Standing extends Review {
  evidence: Evidence[];
  /** Red runs that the work caused. `news` names what fails now, where something else did before. */
  red: { evidence: Evidence; news?: string }[];
  redBefore: Evidence[];
  /** Rules that the work breaks. */
  broken: string[];
  excused: string[];
}

interface Job {
  /** The project whose config and trust count. */
  home: Checkpoint;
  settings: LoadedConfig;
  work: Work;
  limits(): Limits;
}

export const nothingAgainst = (): Standing => ({
  evidence: [],
  red: [],
  redBefore: [],
  broken: [],
  excused: [],
  concerns: [],
  gaps: [],
});

/** A change to Keelson's own files alone is none, unless it takes a check away. */
export const isToBeJudged = ({ paths, nested, files }: Work): boolean =>
  paths.length + nested.length > 0 || droppedChecks(files()).length > 0;

/** An oracle with `paths` is due only for a change in them. Which files of a submodule changed is not known. */
function isDue({ settings, work }: Job, name: string): boolean {
  return work.nested.length > 0 || work.paths.some(scopeMatcher(settings.config.oracleScopes?.[name]?.paths));
}

async function dueOracles(job: Job, gaps: string[]): Promise<Oracle[]> {
  const due: Oracle[] = [];
  for (const name of job.settings.config.done?.oracles.filter((each) => isDue(job, each)) ?? []) {
    try {
      due.push(await screenOracle(job.home, name, { byName: true }));
    } catch (error) {
      gaps.push(errorMessage(error));
    }
  }
  return due;
}

/** What the work has added to a failure. Undefined if all of it was there before. */
async function blame({ home, work, limits }: Job, oracle: Oracle, outcome: Outcome): Promise<string[] | undefined> {
  const { root, trees, before, now, nested } = work;
  const project = { ...home, root };
  const hasPassed = recall(project, 'passed', runOf(oracle, { ...now, tree: before }));
  if (hasPassed || outcome.fault || nested.length > 0) return [];
  const earlier = await runInCopy(project, trees, { tree: before, nested: Object.keys(now.nested) }, oracle, limits());
  return earlier.green ? [] : newFailures(outcome, earlier);
}

async function runOracles(job: Job, oracles: Oracle[], standing: Standing): Promise<void> {
  const { home, work, limits } = job;
  const project = { ...home, root: work.root };
  for (const oracle of oracles) {
    const passed = recall(project, 'passed', runOf(oracle, work.now));
    const { evidence, outcome } = passed ? { evidence: passed } : await prove(project, oracle, limits(), work.now);
    standing.evidence.push(evidence);
    if (!outcome) continue;
    if (outcome.green) {
      // What the run itself wrote, such as a report, is no reason for another.
      for (const state of [work.now, work.trees.now()]) remember(project, 'passed', runOf(oracle, state), evidence);
      continue;
    }
    const news = await blame(job, oracle, outcome);
    if (!news) {
      standing.redBefore.push(evidence);
      continue;
    }
    standing.red.push({ evidence, news: redact(masked(project, oracle, listed(news))) || undefined });
    return;
  }
}

/** Whether a green was bought is asked only once nothing new is red. */
export async function judgeWork(job: Job): Promise<Standing> {
  const { work, home } = job;
  const hasOwnRules = statOf(join(work.root, layout.config)) !== undefined;
  const rules = await checkRules(hasOwnRules ? work.root : home.root, work.files());
  const standing: Standing = {
    ...nothingAgainst(),
    broken: rules.broken.map(placed),
    concerns: droppedChecks(work.files()).map(placed),
    excused: rules.excused.map(({ file, line, rule, reason }) => redact(`${file}:${line}: ${rule}: ${reason}`)),
    gaps: rules.problems.map(describeProblem),
  };
  const oracles = await dueOracles(job, standing.gaps);
  await runOracles(job, oracles, standing);
  if (oracles.length === 0 || standing.red.length > 0) return standing;
  const { concerns, gaps } = await reviewWork({ ...home, root: work.root }, work, oracles, job.limits);
  return { ...standing, concerns: [...concerns, ...standing.concerns], gaps: [...standing.gaps, ...gaps] };
}
