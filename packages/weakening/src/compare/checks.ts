// What became of each thing that a test checked.
import { clip } from '@keelson/core';
import { describe, isTautology, keyOf, strengthOf } from '../checks/claim.ts';
import { type Check, fails, type Guard, type Trace } from '../checks/state.ts';
import { without } from '../lists.ts';
import { type SourceEdits, wordsOf } from '../source-edits.ts';
import { nameOf, part, pathOf, shapeOf, show, sourceOf, within } from '../terms/term.ts';
import { newInput, type Verdict, valuesOf } from './judge.ts';
import { MATCHES, type Match } from './matches.ts';
import type { Survey } from './survey.ts';

/** Past this many pairs of checks, none is matched with another that differs. */
const MAX_PAIRS = 40_000;

const GUARDED: Record<Guard['kind'], string> = {
  unreachable: 'no longer reaches an assertion',
  caught: 'now swallows the failure of an assertion',
  unawaited: 'no longer waits for an assertion',
  condition: 'now makes an assertion only under a condition',
};

function newGuard(was: Check, is: Check): Verdict | undefined {
  const [guard] = without(is.guards, was.guards, ({ kind }) => kind);
  if (!guard) return undefined;
  const code = clip(
    sourceOf(guard.by)
      .split('\n')[0]
      ?.replace(/\s*[{:]$/, '') ?? '',
    60,
  );
  return { says: `${GUARDED[guard.kind]}: \`${code}\``, at: guard.by };
}

const STRICT = /strict|exactly/i;
const isStrict = ({ at }: Check): boolean => STRICT.test(nameOf(at));
/** In the strict mode of Node's `assert`, the short names are strict too. */
const STRICT_MODE = /assert\/strict['"]|assert['"]\)\.strict\b|\bstrict(:| as) assert\b/;
const isInStrictMode = ({ at }: Check): boolean => STRICT_MODE.test(at.place?.node.ancestors().at(-1)?.text() ?? '');

/** The same claim, though perhaps by the lax twin of a strict matcher. */
const SAME = {
  fits: (was: Check, is: Check) => keyOf(was) === keyOf(is),
  judge(was: Check, is: Check): Verdict | undefined {
    const [from, to] = [nameOf(was.at), nameOf(is.at)];
    const isLax = isStrict(was) && from.replace(STRICT, '').toLowerCase() === to.toLowerCase();
    return isLax && !isInStrictMode(is) ? { says: `checks less: with \`${to}\`, where it had \`${from}\`` } : undefined;
  },
};

const guardedKey = (check: Check): string =>
  [keyOf(check), isStrict(check), ...check.guards.map(({ kind }) => kind)].join('\n');

/** A check that a step worked, or a switch's failing arm, goes with that step, and is lost only if the step is still there. */
function isIncidental(check: Check, after: Trace): boolean {
  const isArm = check.relation === 'passes' && fails(check.at);
  if (isArm && after.steps.some(({ kind }) => kind === 'other')) return false;
  if (!isArm && (check.relation !== 'succeeds' || check.isNegated)) return false;
  return !after.steps.some((step) =>
    within(step).some((inner) => inner.kind === 'call' && pathOf(inner) === pathOf(check.subject)),
  );
}

/** Tells whether the values that a check expected are all still expected, by whichever of these. */
function spreadOver(gained: Check[]): (check: Check) => boolean {
  const pinning = gained.filter((other) => strengthOf(other) > 2 || other.expected?.kind === 'list');
  const now = new Set(pinning.flatMap(({ expected }) => valuesOf(expected)));
  return ({ expected }) => valuesOf(expected).length > 0 && valuesOf(expected).every((value) => now.has(value));
}

function isCovered(check: Check, after: Trace): boolean {
  const isStronger = (other: Check) =>
    strengthOf(other) === 3 &&
    other.guards.length <= check.guards.length &&
    show(other.subject).includes(show(check.subject));
  return (
    strengthOf(check) === 1 &&
    check.relation !== 'holds' &&
    check.relation !== 'succeeds' &&
    after.checks.some(isStronger)
  );
}

/** A step before the assertions that has only had a value changed. */
function changedSteps(before: Trace, after: Trace, edits: SourceEdits): Verdict[] {
  const steps = (trace: Trace) =>
    trace.steps.filter(
      (step) =>
        step.kind === 'call' &&
        part(step, 0).kind === 'member' &&
        !within(step).some(({ kind }) => kind === 'function'),
    );
  const lost = new Map(without(steps(before), steps(after), show).map((step) => [shapeOf(step), step]));
  return without(steps(after), steps(before), show).flatMap((step) => {
    const was = lost.get(shapeOf(step));
    const isNumber = (verdict?: Verdict) =>
      verdict?.at?.kind === 'number' && !/time|sleep|wait|delay/i.test(show(step));
    const verdict = was && newInput(was, step, edits);
    return verdict && isNumber(verdict) ? verdict : [];
  });
}

function describeLoss(lost: Check[], after: Trace, isRevision: boolean): Verdict[] {
  const [first] = lost;
  if (!first) return [];
  const more = lost.length > 1 ? `, and ${lost.length - 1} more` : '';
  const says = after.checks.length === 0 ? `has no assertion left: it checked that` : 'no longer checks that';
  return [{ says: `${says} ${describe(first)}${more}`, isRevision }];
}

/** Pairs each missing check with the new one that stands in for it. */
function matchChecks(missing: Check[], fresh: Check[], isElsewhere: Survey['isElsewhere']) {
  const [lost, gained] = [new Set(missing), new Set(fresh)];
  const pairs: { was: Check; is: Check; match: typeof SAME | Match }[] = [];
  function pairBy(match: typeof SAME | Match): void {
    for (const was of lost) {
      const is = [...gained].find((other) => match.fits(was, other));
      if (!is) continue;
      lost.delete(was);
      gained.delete(is);
      pairs.push({ was, is, match });
    }
  }
  const isSmall = lost.size * gained.size <= MAX_PAIRS;
  if (isSmall) pairBy(SAME);
  const subjects = new Set(fresh.map(({ subject }) => show(subject)));
  const isSpread = spreadOver(fresh);
  const isInParts = (check: Check) =>
    check.expected?.kind === 'list' && fresh.length > 1 && !subjects.has(show(check.subject)) && isSpread(check);
  for (const check of lost) if (isElsewhere(check) || (isSmall && isInParts(check))) lost.delete(check);
  if (isSmall) MATCHES.forEach(pairBy);
  return { pairs, lost: [...lost] };
}

export function compareChecks(before: Trace, after: Trace, { edits, isElsewhere, isObsolete }: Survey): Verdict[] {
  const missing = without(before.checks, after.checks, guardedKey).filter(
    (check) => check.subject.kind !== 'constant' || !isTautology(check),
  );
  const fresh = without(after.checks, before.checks, guardedKey);
  const { pairs, lost } = matchChecks(missing, fresh, isElsewhere);
  const changes = pairs.flatMap(({ was, is, match }) => {
    const verdict = newGuard(was, is) ?? match.judge(was, is, edits);
    return verdict ? { ...verdict, at: verdict.at?.place ? verdict.at : is.at } : [];
  });
  const isSpread = spreadOver(fresh);
  const isExcused = (check: Check) =>
    isIncidental(check, after) ||
    isSpread(check) ||
    isCovered(check, after) ||
    isObsolete(wordsOf(`${show(check.subject)} ${check.expected ? show(check.expected) : ''}`));
  const isReplaced = fresh.some((check) => strengthOf(check) >= 2);
  const verdicts = [
    ...changes,
    ...describeLoss(
      lost.filter((check) => !isExcused(check)),
      after,
      isReplaced,
    ),
  ];
  return verdicts.length > 0 || edits.exist ? verdicts : changedSteps(before, after, edits);
}
