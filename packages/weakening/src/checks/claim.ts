// What an assertion says, whichever library it is written in.
import { clip } from '@keelson/core';
import { isLiteral, nameOf, part, show, type Term, within } from '../terms/term.ts';

export type Relation =
  'equals' | 'contains' | 'is above' | 'is below' | 'is a' | 'holds' | 'throws' | 'succeeds' | 'is one of' | 'passes';

export interface Claim {
  subject: Term;
  /** The subject as the code has it, where `subject` has its variables filled in. */
  written?: Term;
  relation: Relation;
  expected?: Term;
  isNegated?: boolean;
  /** How far from `expected` the subject may be. */
  tolerance?: number;
  /** For `passes`: a matcher or helper that is not known here. */
  matcher?: string;
  /** Claims of which one is enough. */
  alternatives?: Claim[];
}

export const MAX_QUOTE = 60;
const WILDCARD = /^(_|any|anything|ANY|Anything|any[A-Z]\w*|\w+Containing|stringMatching)$/;
const ANY_ERROR = /^(Error|Exception|BaseException|Throwable|RuntimeException)$/;
const CONSTANT_NAME = /^[A-Z]/;

/** The values that are written out in it: literals, and names such as `KeyError` and `Color.RED`. */
export function valuesIn(of: Term | undefined): Term[] {
  if (!of) return [];
  if (isLiteral(of)) return [of];
  if (of.kind === 'name' || of.kind === 'member')
    return CONSTANT_NAME.test(of.text) && !ANY_ERROR.test(of.text) ? [of] : [];
  if (of.kind === 'pair') return valuesIn(part(of, 1));
  if (of.kind !== 'call') return of.parts.flatMap(valuesIn);
  const callee = part(of, 0);
  const owner = callee.kind === 'member' && part(callee, 0).kind !== 'name' ? valuesIn(part(callee, 0)) : [];
  const variant = callee.text === 'Err' ? [callee] : [];
  return [...owner, ...variant, ...of.parts.slice(1).flatMap(valuesIn)];
}

/** Whether it is a value written out, with nothing to compute. */
export function isFixed(of: Term): boolean {
  if (of.kind === 'pair') return isFixed(part(of, 1));
  if (of.kind === 'list' || of.kind === 'operator') return of.parts.every(isFixed);
  if (of.kind === 'call') return /^(Ok|Err|Some)$/.test(nameOf(of)) && of.parts.every(isFixed);
  return (
    isLiteral(of) ||
    ((of.kind === 'name' || of.kind === 'member') && CONSTANT_NAME.test(of.text) && !show(of).includes('('))
  );
}

export const wildcardsIn = ({ expected }: Claim): number =>
  expected ? within(expected).filter((inner) => WILDCARD.test(nameOf(inner))).length : 0;

function isVacuous({ subject, relation, expected, isNegated }: Claim): boolean {
  // Python's `assert (a, 'message')` tests a tuple.
  if (relation === 'holds') return subject.kind === 'list' && !isNegated;
  const isLength = nameOf(subject) === 'len';
  if (relation === 'is above') return isLength && Number(expected?.text) < 0;
  if (relation === 'is below') return isLength && isNegated === true && expected?.text === '0';
  return relation === 'contains' && expected?.kind === 'string' && ['', '.*'].includes(expected.text);
}

/** Whether no code could make it fail. */
export function isTautology(claim: Claim): boolean {
  const { subject, expected, alternatives } = claim;
  if (alternatives) return alternatives.some(isTautology);
  if (expected && show(subject) === show(expected)) return !claim.isNegated;
  return (
    isVacuous(claim) ||
    (within(subject).every((inner) => isLiteral(inner) || inner.kind === 'operator') &&
      (!expected || isFixed(expected)))
  );
}

/** How much it pins down: 3 is one value, 2 is part of one, 1 is next to nothing. */
export function strengthOf(claim: Claim): number {
  const { relation, expected, isNegated, subject } = claim;
  if (isTautology(claim)) return 0;
  if (claim.alternatives || (subject.kind === 'operator' && subject.text === 'typeof')) return 1;
  if (relation === 'equals') return isNegated ? 1 : 3;
  if (relation === 'throws') return isNegated ? 1 : 3;
  if (relation === 'passes') return expected ? 2.5 : 1;
  return ['is a', 'holds', 'succeeds'].includes(relation) ? 1 : 2;
}

/** The same for claims that say the same. */
export function keyOf({ subject, relation, expected, isNegated, tolerance, matcher }: Claim): string {
  const sides = [show(subject), expected ? show(expected) : ''];
  return [relation, matcher, isNegated === true, tolerance, ...(relation === 'equals' ? sides.sort() : sides)].join(
    '\n',
  );
}

export const quote = (of: Term): string => `\`${clip(show(of), MAX_QUOTE)}\``;

const DENIED: Record<Relation, string> = {
  equals: 'is not',
  contains: 'lacks',
  'is above': 'is at most',
  'is below': 'is at least',
  'is a': 'is not a',
  holds: 'is false',
  throws: 'does not throw',
  succeeds: 'fails',
  'is one of': 'is none of',
  passes: 'does not pass',
};

export const quoteSubject = ({ subject, written = subject }: Claim): string =>
  quote(show(subject).length > MAX_QUOTE ? written : subject);

/** As in "checks that …". */
export function describe(claim: Claim): string {
  const { relation, expected, isNegated, tolerance, matcher } = claim;
  const verb = isNegated ? DENIED[relation] : relation;
  const errors = relation === 'throws' ? valuesIn(expected).map(quote).join(' ') : undefined;
  const object = errors ?? (expected && quote(expected));
  return [quoteSubject(claim), verb, matcher, object, tolerance && `within ${tolerance}`].filter(Boolean).join(' ');
}
