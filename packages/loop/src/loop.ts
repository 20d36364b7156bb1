// A goal, and an oracle that has to be green before an agent may stop.
import { renameSync } from 'node:fs';
import { type Checkpoint, count, describeProblem, KeelsonError, localFile, projectPath, statOf } from '@keelson/core';
import { redact } from '@keelson/guard/redact';
import { placeOf } from './hook.ts';
import { verdictStatus } from './last-verdict.ts';
import { FILE, inTurn, loopProblem, save, stored } from './loop-file.ts';
import { ORACLE_SECONDS, screenOracle } from './oracle.ts';
import type { Loop, LoopSummary } from './schemas.ts';
import type { Work } from './start.ts';
import type { Verdict } from './verdict.ts';
import { type Advised, type Asked, projectAt, type Where } from './where.ts';
import { justificationIn } from './wording.ts';

/** A loop after one run of its oracle, and what to tell the agent. */
export interface Check extends Verdict {
  loop: LoopSummary;
}

export interface LoopRequest {
  goal: string;
  /** The name of a trusted oracle, or a command. */
  oracle: string;
  /** How many times red may send the agent back. The default is 10. */
  max?: number;
  /** The time limit of each run. The default is 600. */
  seconds?: number;
  /** Take only the name of a trusted oracle, never a command, as for an MCP client. */
  byName?: boolean;
}

interface Occasion {
  stopLimit?: number;
  /** The root of the worktree to test, and what the conversation has done there. */
  worktree?: string;
  work?: Work;
  answer?: string;
}

// Every hook loads this module, and only a running loop needs these.
const starts = () => import('./start.ts');
const trials = () => import('./trial.ts');
const verdicts = () => import('./verdict.ts');

const placeOfLoop = (project: Checkpoint, started: string): string =>
  placeOf({ ...project, session: `loop ${started}` }, project.root);

function summaryOf({ baseline, version, seconds, repeats, warned, ...summary }: Loop): LoopSummary {
  return summary;
}

function running(project: Checkpoint, loop: Loop | undefined): Loop {
  if (loop?.state === 'running') return loop;
  const none = { message: 'No loop is running here.', remedy: 'Start one with `keelson loop start`.' };
  throw new KeelsonError(loopProblem(project) ?? none, 'refused');
}

/** The latest loop that this user started in this folder. */
export function readLoop(where: Where = {}): LoopSummary | undefined {
  const loop = stored(projectAt(where));
  return loop && summaryOf(loop);
}

function makeRoom(project: Checkpoint, old: Loop | undefined, { caller }: Asked): void {
  if (old?.state === 'running') {
    const remedy = 'Take it over with `keelson loop resume`, or end it with `keelson loop cancel`.';
    throw new KeelsonError({ message: `A loop is running here already: ${old.goal}`, remedy }, 'refused');
  }
  const problem = loopProblem(project);
  if (problem && caller === 'mcp') throw new KeelsonError({ ...problem, remedy: 'Tell the user.' }, 'refused');
  if (problem) renameSync(localFile(project.root, FILE), localFile(project.root, `${FILE}.damaged`));
}

/** Starts a loop, if the guard allows its oracle and no other is running. A command runs in `cwd`. */
export async function startLoop(where: Asked, request: LoopRequest): Promise<LoopSummary> {
  const { goal, max = 10, seconds = ORACLE_SECONDS, byName } = request;
  const project = projectAt(where);
  const here = where.cwd && projectPath(project.root, where.cwd);
  const { command, folder } = await screenOracle(project, request.oracle, { byName, folder: here });
  const started = new Date().toISOString();
  (await starts()).markStart(placeOfLoop(project, started), project.root);
  return inTurn(project, (old) => {
    makeRoom(project, old, where);
    const loop = save(project, {
      version: 1,
      goal: redact(goal),
      oracle: command,
      folder,
      state: 'running',
      max,
      seconds,
      failures: 0,
      repeats: 0,
      warned: false,
      concerns: [],
      started,
      baseline: { tests: {}, scripts: {} },
      startedBy: where.caller === 'mcp' ? 'agent' : 'person',
    });
    return summaryOf(loop);
  });
}

/** Ends the running loop without proof. An MCP client can end only one that an agent started. */
export async function cancelLoop(where: Asked = {}): Promise<LoopSummary> {
  const project = projectAt(where);
  return inTurn(project, (latest) => {
    const loop = running(project, latest);
    if (where.caller === 'mcp' && loop.startedBy !== 'agent') {
      const remedy = 'Ask the user to run `keelson loop cancel`.';
      throw new KeelsonError(
        { message: 'A person started this loop, and only they can cancel it.', remedy },
        'refused',
      );
    }
    return summaryOf(save(project, { ...loop, state: 'cancelled' }));
  });
}

/** Frees the loop from its conversation, for the next one that claims it. */
export async function releaseLoop(where: Where = {}): Promise<LoopSummary> {
  const project = projectAt(where);
  return inTurn(project, (latest) => summaryOf(save(project, { ...running(project, latest), session: undefined })));
}

/**
 * Whether a running loop holds this conversation. One that holds none yet takes it. With `isStarter`, the agent has
 * just started the loop itself.
 */
export async function claimLoop(where: Where, session: string, isStarter = false): Promise<boolean> {
  const project = projectAt(where);
  const seen = stored(project);
  if (seen?.state !== 'running') return false;
  if (seen.session !== undefined) return seen.session === session;
  const own = isStarter ? { startedBy: 'agent' as const } : {};
  return inTurn(
    project,
    (latest) => latest?.state === 'running' && save(project, { session, ...latest, ...own }).session === session,
  );
}

/** Otherwise an agent could use up the attempts of a person's loop, and so be free to stop. */
function isOnlyAsked({ startedBy, session }: Loop, { caller }: Asked): boolean {
  return startedBy !== 'agent' && (caller === 'mcp' || (caller === 'cli' && session !== undefined));
}

export async function runLoop(where: Asked, occasion: Occasion): Promise<Check> {
  const project = projectAt(where);
  const seen = running(project, stored(project));
  const { stopLimit, worktree: wanted = seen.worktree, answer } = occasion;
  const worktree = wanted && wanted !== project.root && statOf(wanted) ? wanted : undefined;
  const { afterRun, verdictOn } = await verdicts();
  const { evidence, concerns, gaps } = await (await trials()).tryLoop(project, seen, {
    place: placeOfLoop(project, seen.started),
    worktree,
    work: worktree ? occasion.work : undefined,
    signal: where.signal,
  });
  if (where.signal?.aborted) throw new KeelsonError({ message: 'The check was cancelled.' }, 'refused');
  const loop = await inTurn(project, (latest): Loop => {
    // Its file may have been deleted while the oracle ran, or have come to hold another loop.
    if (latest?.started !== seen.started) return { ...seen, state: 'cancelled' };
    if (latest.state !== 'running') return latest;
    if (!evidence.green && isOnlyAsked(latest, where)) return save(project, { ...latest, evidence });
    const justification = latest.warned && concerns.length > 0 ? justificationIn(answer, project.env) : undefined;
    return save(project, { ...afterRun(latest, evidence, concerns, stopLimit), worktree, justification });
  });
  return { loop: summaryOf(loop), ...verdictOn(loop, where.command, gaps) };
}

/** Runs the oracle, and moves the loop on. `stopLimit` is how many stops in a row the host lets a hook refuse. */
export function checkLoop(where: Asked = {}, stopLimit?: number): Promise<Check> {
  return runLoop(where, { stopLimit });
}

/** What the boot context says of the loop, and of work that was left not done. */
export function loopStatus(where: Advised = {}, session?: string): string[] {
  const { command = 'keelson' } = where;
  const loop = readLoop(where);
  if (loop?.state === 'not done') return [`The last loop ended not done, with \`${loop.oracle}\` red: ${loop.goal}`];
  if (loop?.state !== 'running') {
    const problem = loopProblem(where);
    return [...(problem?.isDamaged ? [describeProblem(problem)] : []), ...verdictStatus(where)];
  }
  const isAnothers = session !== undefined && loop.session !== undefined && loop.session !== session;
  const owner = isAnothers ? ` in another conversation (\`${command} loop resume\` takes it over)` : '';
  return [
    `A loop is running${owner} until \`${loop.oracle}\` passes, with ${count(loop.failures, 'failure')} so far: ${loop.goal}`,
  ];
}
