// What one run of the oracle does to a loop, and what the agent is told about it.
import { count } from '@keelson/core';
import { NEW_PLAN } from './failure.ts';
import type { Evidence, Loop } from './schemas.ts';
import { bullets, JUSTIFY, paragraphs } from './wording.ts';

export interface Verdict {
  /** Whether the agent has more to do. */
  sendBack: boolean;
  message: string;
  /** Whether the same failure has come three times in a row. */
  stuck: boolean;
}

const REPEATS = 3;
const savePlaybook = (command: string) =>
  `That took several attempts. Save what cured it, and change nothing else: \`${command} memory add "<cause and fix>" --type playbook --error "<error text>"\`.`;
const LAST_ATTEMPT =
  'This is the last attempt. Unless you have seen the oracle pass, tell the user plainly that the work is not done, and what still fails.';

/** Attempts past a host's limit would never come, and the turn would end with nobody told that the work is not done. */
function attemptsWithin(stopLimit: number, { max, failures }: Loop, isWarning: boolean): number {
  const allowed = Math.min(max, failures + stopLimit);
  // A warning about weakened checks takes up one of the refusals.
  return isWarning && allowed >= stopLimit ? Math.max(allowed - 1, failures, 1) : allowed;
}

export function afterRun(before: Loop, evidence: Evidence, concerns: string[], stopLimit?: number): Loop {
  const isWarning = concerns.length > 0 && !before.warned;
  const loop = stopLimit ? { ...before, max: attemptsWithin(stopLimit, before, isWarning) } : before;
  if (evidence.green)
    return {
      ...loop,
      evidence,
      concerns,
      repeats: 0,
      warned: loop.warned || concerns.length > 0,
      state: isWarning ? 'running' : 'done',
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

export function verdictOn(loop: Loop, command = 'keelson', gaps: readonly string[] = []): Verdict {
  const { goal, oracle, state, failures, max, concerns, repeats, evidence } = loop;
  const stuck = state === 'running' && repeats >= REPEATS;
  const say = (sendBack: boolean, ...parts: (string | false | undefined)[]) => ({
    sendBack,
    message: paragraphs(...parts, bullets('Not checked:', gaps)),
    stuck,
  });
  if (state === 'cancelled') return say(false, 'Keelson: the loop was cancelled.');
  if (state === 'not done')
    return say(
      false,
      `Keelson: not done. \`${oracle}\` is still red after ${count(max, 'attempt')} at "${goal}".`,
      evidence?.output,
    );
  if (state === 'done') {
    const struggled = failures >= REPEATS;
    const caveat = bullets(', but the checks changed during the loop:', concerns) || '.';
    return say(struggled, `Keelson: done. \`${oracle}\` is green${caveat}`, struggled && savePlaybook(command));
  }
  if (evidence?.green)
    return say(
      true,
      bullets(`Keelson: \`${oracle}\` is green, but the checks changed since the loop began:`, concerns),
      JUSTIFY,
    );
  const attempt = failures > 0 ? `attempt ${failures} of ${max}` : 'no attempt is used yet';
  return say(
    true,
    `Keelson: not finished. \`${oracle}\` is red (${attempt}). The goal: ${goal}`,
    evidence?.output || `It printed nothing, and exited ${evidence?.exitCode}.`,
    stuck && NEW_PLAN,
    failures >= max && LAST_ATTEMPT,
  );
}
