// A goal, and an oracle that has to be green before an agent may stop.
import { type Checkpoint, count, KeelsonError, localFile, readSigned, writeSigned } from '@keelson/core';
import { withLock } from '@keelson/core/lock';
import { concernsSince, takeBaseline } from './baseline.ts';
import { ORACLE_SECONDS, runOracle } from './oracle.ts';
import type { Evidence, Loop, LoopSummary } from './schemas.ts';

export interface Check {
  loop: LoopSummary;
  /** Whether the agent has more to do. */
  sendBack: boolean;
  message: string;
  /** Whether the same failure has come three times in a row. */
  stuck: boolean;
}

const FILE = 'loop.json';
const REPEATS = 3;
export const NEW_PLAN =
  'The same failure has now come three times, so the approach is not working. Before the next edit, write down a new plan: what you assumed, what the output shows, and a different cause to test.';

const summaryOf = ({
  baseline: _,
  version: __,
  seconds: ___,
  repeats: ____,
  warned: _____,
  ...summary
}: Loop): LoopSummary => summary;

/** The latest loop that this user started in this folder. */
export function readLoop(where: Checkpoint): LoopSummary | undefined {
  const loop = readSigned<Loop>(where, FILE);
  return loop && summaryOf(loop);
}

function change(where: Checkpoint, next: (loop: Loop | undefined) => Loop): Promise<Loop> {
  return withLock(localFile(where.root, 'loop.lock'), () => {
    const loop = next(readSigned(where, FILE));
    writeSigned(where, FILE, loop);
    return loop;
  });
}

function running(loop: Loop | undefined): Loop {
  if (loop?.state === 'running') return loop;
  throw new KeelsonError(
    { message: 'No loop is running here.', remedy: 'Start one with `keelson loop start`.' },
    'refused',
  );
}

export async function startLoop(
  where: Checkpoint,
  {
    goal,
    oracle,
    max = 10,
    seconds = ORACLE_SECONDS,
  }: { goal: string; oracle: string; max?: number; seconds?: number },
): Promise<LoopSummary> {
  const baseline = takeBaseline(where.root, oracle);
  const started = await change(where, (old) => {
    if (old?.state === 'running') {
      throw new KeelsonError(
        {
          message: `A loop is running here already: ${old.goal}`,
          remedy: 'Take it over with `keelson loop resume`, or end it with `keelson loop cancel`.',
        },
        'refused',
      );
    }
    return {
      version: 1,
      goal,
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
    };
  });
  return summaryOf(started);
}

export async function cancelLoop(where: Checkpoint): Promise<LoopSummary> {
  return summaryOf(await change(where, (loop) => ({ ...running(loop), state: 'cancelled' })));
}

/** Frees the loop from its conversation, for the next one that claims it. */
export async function releaseLoop(where: Checkpoint): Promise<LoopSummary> {
  return summaryOf(await change(where, (loop) => ({ ...running(loop), session: undefined })));
}

/** Whether a running loop holds this conversation. One that holds none yet takes it. */
export async function claimLoop(where: Checkpoint, session: string): Promise<boolean> {
  const seen = readLoop(where);
  if (seen?.state !== 'running') return false;
  const loop = seen.session === undefined ? await change(where, (latest) => ({ session, ...(latest as Loop) })) : seen;
  return loop.session === session;
}

function after(loop: Loop, evidence: Evidence, concerns: string[]): Loop {
  if (evidence.green)
    return {
      ...loop,
      evidence,
      concerns,
      repeats: 0,
      warned: loop.warned || concerns.length > 0,
      state: concerns.length > 0 && !loop.warned ? 'running' : 'done',
    };
  const repeats = evidence.signature === loop.evidence?.signature ? loop.repeats + 1 : 1;
  return {
    ...loop,
    evidence,
    concerns,
    repeats,
    failures: loop.failures + 1,
    state: loop.failures >= loop.max ? 'not done' : 'running',
  };
}

function verdictOn({
  goal,
  oracle,
  state,
  failures,
  max,
  concerns,
  repeats,
  evidence,
}: Loop): Pick<Check, 'sendBack' | 'message'> {
  const say = (sendBack: boolean, ...parts: (string | false)[]) => ({
    sendBack,
    message: parts.filter(Boolean).join('\n\n'),
  });
  const listed = concerns
    .map((concern) => `- ${concern}`)
    .slice(0, 20)
    .join('\n');
  if (state === 'cancelled') return say(false, 'Keelson: the loop was cancelled.');
  if (state === 'not done')
    return say(
      false,
      `Keelson: not done. \`${oracle}\` is still red after ${count(max, 'attempt')} at "${goal}".`,
      evidence?.output ?? false,
    );
  if (state === 'done') {
    const struggled = failures >= REPEATS;
    return say(
      struggled,
      `Keelson: done. \`${oracle}\` is green${listed ? `, but the checks changed during the loop:\n${listed}` : '.'}`,
      struggled &&
        'That took several attempts. Save what cured it, and change nothing else: `keelson memory add "<cause and fix>" --type playbook --error "<error text>"`.',
    );
  }
  if (evidence?.green)
    return say(
      true,
      `Keelson: \`${oracle}\` is green, but the checks changed since the loop began:\n${listed}`,
      'Restore them and fix the code. If a change is right, tell the user why: it goes into the evidence.',
    );
  return say(
    true,
    `Keelson: not finished. \`${oracle}\` is red (attempt ${failures} of ${max}). The goal: ${goal}`,
    evidence?.output || `It printed nothing, and exited ${evidence?.exitCode}.`,
    repeats >= REPEATS && NEW_PLAN,
    failures >= max &&
      'This is the last attempt. Unless you have seen the oracle pass, tell the user plainly that the work is not done, and what still fails.',
  );
}

/** Runs the oracle, and moves the loop on. */
export async function checkLoop(where: Checkpoint): Promise<Check> {
  const { oracle, seconds, baseline, started } = running(readSigned(where, FILE));
  const evidence = await runOracle(oracle, { ...where, seconds });
  const concerns = evidence.green ? concernsSince(baseline, takeBaseline(where.root, oracle)) : [];
  // The loop may have been cancelled, or even replaced, while the oracle ran.
  const loop = await change(where, (latest) =>
    latest?.state === 'running' && latest.started === started ? after(latest, evidence, concerns) : (latest as Loop),
  );
  return { loop: summaryOf(loop), ...verdictOn(loop), stuck: loop.state === 'running' && loop.repeats >= REPEATS };
}

/** The loop's line in the boot context. */
export function loopStatus(where: Checkpoint, session?: string): string[] {
  const loop = readLoop(where);
  if (loop?.state === 'not done') return [`The last loop ended not done, with \`${loop.oracle}\` red: ${loop.goal}`];
  if (loop?.state !== 'running') return [];
  const isAnothers = session !== undefined && loop.session !== undefined && loop.session !== session;
  const owner = isAnothers ? ' in another conversation (`keelson loop resume` takes it over)' : '';
  return [
    `A loop is running${owner} until \`${loop.oracle}\` passes, with ${count(loop.failures, 'failure')} so far: ${loop.goal}`,
  ];
}
