// Everything that holds a conversation when it tries to stop: a loop, then the standing definition of done.
import { stateOf } from '@keelson/change';
import { collecting, describeProblem, loadConfig, type Problem } from '@keelson/core';
import { busyWorktrees, readTries, rest, saveTries, workOf } from './conversation.ts';
import { type Decision, decide } from './done-verdict.ts';
import type { Conversation } from './hook.ts';
import { lastVerdict, saveVerdict } from './last-verdict.ts';
import { type Check, claimLoop, runLoop } from './loop.ts';
import { loopProblem } from './loop-file.ts';
import { type Limits, sharedTime } from './oracle.ts';
import { isToBeJudged, judgeWork, nothingAgainst, type Standing } from './standing.ts';
import type { Work } from './start.ts';
import { justificationIn, paragraphs } from './wording.ts';

export interface StopRequest extends Conversation {
  /** The project's root in the worktree that the conversation is in. The default is `root`. */
  worktree?: string;
  /** No hook has reported on this turn, so the files alone have to say whether it changed them. */
  isUnheard?: boolean;
  /** How many stops in a row the host lets a hook refuse. */
  stopLimit?: number;
  /** The agent's last message. */
  answer?: string;
  /** The executable that advice names. The default is `keelson`. */
  command?: string;
}

export interface Stop {
  /** Whether the agent has more to do. */
  sendBack: boolean;
  /** For the agent if it is sent back, and otherwise for the person. Empty if there is nothing to say. */
  message: string;
  /** Whether the stop goes through with something wrong or unchecked. */
  hasCaveat?: boolean;
  /** The output of a failure that has now come three times in a row. */
  stuckOn?: string;
}

/** What one stop has to judge. */
interface Scene {
  /** The worktrees that the conversation may have changed, and the work in those that it did. */
  roots: string[];
  works: Work[];
  problems: Problem[];
  limits(): Limits;
}

async function checkLoopOf(request: StopRequest, works: Work[]): Promise<Check | undefined> {
  const { root, worktree = root, session } = request;
  const changed = works.map((work) => work.root);
  for (const home of new Set([worktree, ...changed, root])) {
    const where = { ...request, root: home };
    if (!(await claimLoop(where, session))) continue;
    // A loop of the main checkout follows the work. One that was started in another worktree is about that one.
    const followed = changed.length === 0 || changed.includes(worktree) ? worktree : changed[0];
    const tested = home === root ? followed : home;
    return runLoop(where, { ...request, worktree: tested, work: works.find((work) => work.root === tested) });
  }
  return undefined;
}

async function standingOf({ root, env }: StopRequest, { works, problems, limits }: Scene): Promise<Standing> {
  const settings = loadConfig(root, env);
  const all: Standing = { ...nothingAgainst(), gaps: [...problems, ...settings.problems].map(describeProblem) };
  for (const work of works) {
    const standing = await judgeWork({ home: { root, env }, settings, work, limits });
    for (const key of Object.keys(all) as (keyof Standing)[]) (all[key] as unknown[]).push(...standing[key]);
  }
  return all;
}

/** Keeps the verdict, and returns what to say of it. A stop that ran nothing leaves the last evidence in place. */
function report(request: StopRequest, standing: Standing, decision: Decision, wasWarned: boolean): string {
  const { evidence, concerns, excused } = standing;
  const { state, message } = decision;
  const isRoutine = state === 'done' && evidence.length + excused.length === 0;
  const justification = wasWarned && concerns.length > 0 ? justificationIn(request.answer, request.env) : undefined;
  const at = new Date().toISOString();
  if (!isRoutine || (lastVerdict(request)?.state ?? 'done') !== 'done')
    saveVerdict(request, {
      version: 1,
      state,
      at,
      session: request.session,
      message,
      evidence,
      concerns,
      justification,
    });
  return isRoutine ? '' : message;
}

const filesOf = (works: Work[]): string => works.map(({ now }) => stateOf(now)).join('\n');

async function checkDone(request: StopRequest, scene: Scene): Promise<Stop> {
  const { roots, works, problems } = scene;
  const before = readTries(request);
  const isAsLeft = filesOf(works) === before.unfinished;
  if (isAsLeft || works.length + problems.length === 0) {
    if (roots.length + before.byLoop > 0) rest(request, roots, isAsLeft ? before.unfinished : undefined);
    return { sendBack: false, message: '' };
  }
  const standing = await standingOf(request, scene);
  const decision = decide(standing, before, request.stopLimit);
  const { state, tries } = decision;
  if (state === 'sent back') saveTries(request, { ...tries, unfinished: undefined });
  else rest(request, roots, state === 'not done' ? filesOf(works) : undefined);
  const message = report(request, standing, decision, before.warned);
  return { sendBack: state === 'sent back', message, hasCaveat: state !== 'done' };
}

async function checkBoth(request: StopRequest, scene: Scene): Promise<Stop> {
  const { roots, works } = scene;
  const check = await checkLoopOf(request, works);
  if (!check) return checkDone(request, scene);
  const { loop, sendBack, message, stuck } = check;
  const tries = readTries(request);
  // Having heard of the same tests from the loop, the agent is not sent back for them again.
  saveTries(request, {
    ...tries,
    byLoop: tries.byLoop + Number(sendBack),
    warned: tries.warned || loop.concerns.length > 0,
  });
  if (sendBack) return { sendBack, message, stuckOn: stuck ? loop.evidence?.output : undefined };
  if (loop.state === 'not done') {
    rest(request, roots, filesOf(works));
    return { sendBack, message, hasCaveat: true };
  }
  const done = await checkDone(request, scene);
  return done.sendBack ? done : { ...done, message: paragraphs(message, done.hasCaveat && done.message) };
}

/** Runs what is due, and says whether the conversation may stop. */
export async function checkStop(request: StopRequest): Promise<Stop> {
  const { root, env, worktree = root, isUnheard } = request;
  const busy = busyWorktrees(request);
  const roots = busy.length === 0 && isUnheard ? [worktree] : busy;
  const problems: Problem[] = [];
  const opened = roots.flatMap((each) => collecting(problems, () => workOf(request, each)) ?? []);
  try {
    const works = opened.filter(isToBeJudged);
    const stop = await checkBoth(request, { roots, works, problems, limits: sharedTime({}) });
    const damage = [...new Set([worktree, root])].flatMap((each) => loopProblem({ root: each, env }) ?? []);
    const notes = damage.map((problem) => `Keelson: the loop was not checked. ${describeProblem(problem)}`);
    return { ...stop, message: paragraphs(stop.message, ...notes), hasCaveat: stop.hasCaveat || notes.length > 0 };
  } finally {
    for (const { trees } of opened) trees.close();
  }
}
