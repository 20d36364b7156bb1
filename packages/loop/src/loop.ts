// A goal, and an oracle that has to be green before an agent may stop.
import { type Checkpoint, count, KeelsonError, localFile, readSigned, writeSigned } from '@keelson/core';
import { withLock } from '@keelson/core/lock';
import { redact } from '@keelson/guard/redact';
import { ORACLE_SECONDS, runOracle, screenOracle } from './oracle.ts';
import type { Loop, LoopSummary } from './schemas.ts';
import type { Verdict } from './verdict.ts';
import { type Advised, projectAt, type Where } from './where.ts';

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

const FILE = 'loop.json';

// Every hook loads this module, and only a running loop needs these.
const baselines = () => import('./baseline.ts');
const verdicts = () => import('./verdict.ts');

function summaryOf({ baseline, version, seconds, repeats, warned, ...summary }: Loop): LoopSummary {
  return summary;
}

const stored = (project: Checkpoint) => readSigned<Loop>(project, FILE);

function save(project: Checkpoint, loop: Loop): Loop {
  writeSigned(project, FILE, loop);
  return loop;
}

/** Gives `work` the loop as it is once nobody else can change it. */
function inTurn<Result>(project: Checkpoint, work: (latest: Loop | undefined) => Result): Promise<Result> {
  return withLock(localFile(project.root, 'loop.lock'), () => work(stored(project)));
}

function running(loop: Loop | undefined): Loop {
  if (loop?.state === 'running') return loop;
  throw new KeelsonError(
    { message: 'No loop is running here.', remedy: 'Start one with `keelson loop start`.' },
    'refused',
  );
}

function amend(where: Where, change: Partial<Loop>): Promise<LoopSummary> {
  const project = projectAt(where);
  return inTurn(project, (latest) => summaryOf(save(project, { ...running(latest), ...change })));
}

/** The latest loop that this user started in this folder. */
export function readLoop(where: Where = {}): LoopSummary | undefined {
  const loop = stored(projectAt(where));
  return loop && summaryOf(loop);
}

/** Starts a loop, if the guard allows its oracle and no other is running. */
export async function startLoop(where: Where, request: LoopRequest): Promise<LoopSummary> {
  const { goal, max = 10, seconds = ORACLE_SECONDS } = request;
  const project = projectAt(where);
  const oracle = await screenOracle(project, request.oracle, request.byName);
  const baseline = (await baselines()).takeBaseline(project.root, oracle);
  const started = await inTurn(project, (old) => {
    if (old?.state === 'running') {
      throw new KeelsonError(
        {
          message: `A loop is running here already: ${old.goal}`,
          remedy: 'Take it over with `keelson loop resume`, or end it with `keelson loop cancel`.',
        },
        'refused',
      );
    }
    return save(project, {
      version: 1,
      goal: redact(goal),
      oracle,
      state: 'running',
      max,
      seconds,
      failures: 0,
      repeats: 0,
      warned: false,
      concerns: [],
      started: new Date().toISOString(),
      baseline,
    });
  });
  return summaryOf(started);
}

/** Ends the running loop without proof. */
export async function cancelLoop(where: Where = {}): Promise<LoopSummary> {
  return amend(where, { state: 'cancelled' });
}

/** Frees the loop from its conversation, for the next one that claims it. */
export async function releaseLoop(where: Where = {}): Promise<LoopSummary> {
  return amend(where, { session: undefined });
}

/** Whether a running loop holds this conversation. One that holds none yet takes it. */
export async function claimLoop(where: Where, session: string): Promise<boolean> {
  const project = projectAt(where);
  const seen = stored(project);
  if (seen?.state !== 'running') return false;
  if (seen.session !== undefined) return seen.session === session;
  return inTurn(
    project,
    (latest) => latest?.state === 'running' && save(project, { session, ...latest }).session === session,
  );
}

/** Runs the oracle, and moves the loop on. `stopLimit` is how many stops in a row the host lets a hook refuse. */
export async function checkLoop(where: Advised = {}, stopLimit?: number): Promise<Check> {
  const project = projectAt(where);
  const seen = running(stored(project));
  const { concernsSince, takeBaseline } = await baselines();
  const { afterRun, verdictOn } = await verdicts();
  // The loop's signature shows that this is the command which was screened when it started.
  const evidence = await runOracle(seen.oracle, { ...project, seconds: seen.seconds, screened: true });
  const concerns = evidence.green ? concernsSince(seen.baseline, takeBaseline(project.root, seen.oracle)) : [];
  const loop = await inTurn(project, (latest): Loop => {
    // Its file may have been deleted while the oracle ran, or have come to hold another loop.
    if (latest?.started !== seen.started) return { ...seen, state: 'cancelled' };
    return latest.state === 'running' ? save(project, afterRun(latest, evidence, concerns, stopLimit)) : latest;
  });
  return { loop: summaryOf(loop), ...verdictOn(loop, where.command) };
}

/** The loop's line in the boot context. */
export function loopStatus(where: Advised = {}, session?: string): string[] {
  const { command = 'keelson' } = where;
  const loop = readLoop(where);
  if (loop?.state === 'not done') return [`The last loop ended not done, with \`${loop.oracle}\` red: ${loop.goal}`];
  if (loop?.state !== 'running') return [];
  const isAnothers = session !== undefined && loop.session !== undefined && loop.session !== session;
  const owner = isAnothers ? ` in another conversation (\`${command} loop resume\` takes it over)` : '';
  return [
    `A loop is running${owner} until \`${loop.oracle}\` passes, with ${count(loop.failures, 'failure')} so far: ${loop.goal}`,
  ];
}
