// Whether a conversation may stop, and what the agent or the person is told about it.
import { count } from '@keelson/core';
import type { Tries } from './conversation.ts';
import type { DoneVerdict, Evidence } from './schemas.ts';
import type { Standing } from './standing.ts';
import { bullets, JUSTIFY, paragraphs } from './wording.ts';

export type Decision = Pick<DoneVerdict, 'state' | 'message'> & { tries: Tries };

/** With the one for weakened tests, that is below the cap of every host that has one. */
const ATTEMPTS = 3;
const LAST_ATTEMPT =
  'This is the last attempt. Unless you have seen these checks pass, tell the user plainly that the work is not done, and what still fails.';

const named = ({ command, folder }: Evidence): string => `\`${command}\`${folder ? ` in ${folder}` : ''}`;
const outputOf = ({ output, exitCode }: Evidence): string => output || `It printed nothing, and exited ${exitCode}.`;

function failures({ red, broken }: Standing): (string | false | undefined)[] {
  const runs = red.flatMap(({ evidence, news }) => [
    `${named(evidence)} is red:\n${outputOf(evidence)}`,
    news && `It was red before as well, but this is new: ${news}`,
  ]);
  return [...runs, bullets('The change breaks rules of this project:', broken)];
}

function remarks({ redBefore, concerns, excused, gaps }: Standing): (string | false)[] {
  return [
    ...redBefore.map((run) => `${named(run)} is red, as it was before this work began:\n${outputOf(run)}`),
    bullets('Tests or checks were changed in a way that a person should look at:', concerns),
    bullets('Lines that were excused from a rule:', excused),
    bullets('Not checked:', gaps),
  ];
}

function stateOfPass({ redBefore, gaps }: Standing): DoneVerdict['state'] {
  if (redBefore.length > 0) return 'red before';
  return gaps.length > 0 ? 'unchecked' : 'done';
}

function headlineOfPass(standing: Standing): string {
  const green = standing.evidence.filter((run) => run.green).map(named);
  const passes = green.length > 0 ? ` ${green.join(' and ')} passed.` : '';
  const state = stateOfPass(standing);
  if (state === 'done') return `Keelson: done.${passes}`;
  const summary = state === 'red before' ? 'nothing new fails, but a check is red' : 'not everything could be checked';
  return `Keelson: ${summary}.${passes}`;
}

/** `stopLimit` is how many stops in a row the host lets a hook refuse. */
export function decide(standing: Standing, tries: Tries, stopLimit = Number.POSITIVE_INFINITY): Decision {
  const { refusals, byLoop, warned } = tries;
  const room = stopLimit - 1 - byLoop - Number(warned);
  const attempts = Math.min(ATTEMPTS, room);
  if (standing.red.length + standing.broken.length > 0) {
    if (refusals >= attempts) {
      const headline = `Keelson: not done. The agent stopped with checks failing, after ${count(refusals, 'more attempt')}.`;
      return { state: 'not done', message: paragraphs(headline, ...failures(standing), ...remarks(standing)), tries };
    }
    const message = paragraphs(
      `Keelson: not finished. Mend this before you stop (attempt ${refusals + 1} of ${attempts}).`,
      ...failures(standing),
      refusals + 1 === attempts && LAST_ATTEMPT,
    );
    return { state: 'sent back', message, tries: { ...tries, refusals: refusals + 1 } };
  }
  if (standing.concerns.length > 0 && !warned && refusals < room) {
    const headline = 'Keelson: not finished. Nothing new fails, but the tests or checks themselves were changed:';
    const message = paragraphs(bullets(headline, standing.concerns), JUSTIFY);
    return { state: 'sent back', message, tries: { ...tries, warned: true } };
  }
  return { state: stateOfPass(standing), message: paragraphs(headlineOfPass(standing), ...remarks(standing)), tries };
}
