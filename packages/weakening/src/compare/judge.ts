// Whether one claim asks less than the one that it replaces.
import {
  type Claim,
  describe,
  isFixed,
  isTautology,
  MAX_QUOTE,
  quote,
  quoteSubject,
  strengthOf,
  valuesIn,
  wildcardsIn,
} from '../checks/claim.ts';
import { truthOf } from '../checks/values.ts';
import { without } from '../lists.ts';
import type { SourceEdits } from '../source-edits.ts';
import { isLiteral, NOTHING, nameOf, shapeOf, show, type Term, within } from '../terms/term.ts';

/** Completes a sentence that starts with the test's name. */
export interface Verdict {
  says: string;
  /** The code to point at, if it is not the assertion. */
  at?: Term;
  /** Whether it asks for something else rather than for less, as a change of behaviour would have it. */
  isRevision?: boolean;
}

/** A value's text, whether or not it is in quotes, and without the module that it comes from. */
export const valuesOf = (of: Term | undefined): string[] => valuesIn(of).map(({ text }) => text);

/** Libraries differ in their default tolerances, which are all below this. */
const ROUNDING = 1e-6;

export const isSameSubject = (was: Claim, is: Claim): boolean => show(was.subject) === show(is.subject);

export function loosened(was: Claim, is: Claim): Verdict {
  if (isTautology(is)) return { says: `has an assertion that cannot fail: that ${describe(is)}` };
  const before = isSameSubject(was, is) ? describe(was).replace(quoteSubject(was), 'it') : describe(was);
  return { says: `checks less: that ${describe(is)}, where it checked that ${before}` };
}

/** The order of a record's fields means nothing, while that of a list's items does. */
function inOrder(list: Term, write: (item: Term) => string): string {
  const items = list.parts.map(write);
  return (list.parts.every(({ kind }) => kind === 'pair') ? items.sort() : items).join();
}

function describeSwap(from: Term | undefined, to: Term | undefined): string {
  if (from && to) return `now expects ${quote(to)}, where it expected ${quote(from)}`;
  return to ? `now also expects ${quote(to)}` : `no longer expects ${quote(from ?? NOTHING)}`;
}

export function newValue(before: Term, after: Term, edits: SourceEdits): Verdict | undefined {
  const [was, is] = [valuesIn(before), valuesIn(after)];
  const [lost, gained] = [without(was, is, ({ text }) => text), without(is, was, ({ text }) => text)];
  const isReordered =
    inOrder(before, shapeOf) === inOrder(after, shapeOf) &&
    inOrder(before, show) !== inOrder(after, show) &&
    isFixed(after) &&
    after.kind === 'list';
  if (lost.length + gained.length === 0 && !isReordered) return undefined;
  // A value may have been given the name that the source has for it.
  if (
    lost.every(isLiteral) &&
    lost.length > 0 &&
    gained.some(({ text, kind }) => kind !== 'string' && /^[A-Z][A-Z_]+$/.test(text))
  )
    return undefined;
  if (edits.explain(valuesOf(before).join(' '), valuesOf(after).join(' '))) return undefined;
  // Of a long value, only the part that differs is told.
  const isLong = Math.max(show(before).length, show(after).length) > MAX_QUOTE && !isReordered;
  const [from, to] = isLong ? [lost[0], gained[0]] : [before, after];
  return { says: describeSwap(from, to), at: gained[0], isRevision: true };
}

function judgeError(was: Claim, is: Claim, edits: SourceEdits): Verdict | undefined {
  const [before, after] = [valuesOf(was.expected), valuesOf(is.expected)];
  const lost = before.filter((value) => !after.some((other) => other.includes(value)));
  const hasMoreTypes = (claim: Claim) =>
    claim.expected?.parts.find(({ kind, parts }) => kind === 'list' && parts[0]?.kind !== 'pair')?.parts.length || 1;
  if (hasMoreTypes(is) > hasMoreTypes(was) || (lost.length > 0 && after.length < before.length))
    return loosened(was, is);
  return lost.length > 0 && was.expected && is.expected ? newValue(was.expected, is.expected, edits) : undefined;
}

const isBound = ({ relation }: Claim): boolean => relation === 'is above' || relation === 'is below';

/** Whether the new claim's number lies outside the old one's bound. */
function oversteps(was: Claim, is: Claim): boolean {
  const [from, to] = [Number(valuesOf(was.expected)[0]), Number(valuesOf(is.expected)[0])];
  const isFloor = (was.relation === 'is above') !== (was.isNegated === true);
  return isFloor ? to < from : to > from;
}

const holdsAll = (was: Claim, is: Claim): boolean =>
  valuesOf(was.expected).every((value) => valuesOf(is.expected).some((other) => other.includes(value)));

const isSameMake = (a: Term, b: Term): boolean => a.kind === b.kind && nameOf(a) === nameOf(b);
const areAlike = (a: Term, b: Term): boolean => (isFixed(a) && isFixed(b)) || shapeOf(a) === shapeOf(b);

function judgeExpected(was: Claim, is: Claim, edits: SourceEdits): Verdict | undefined {
  const [before, after] = [was.expected, is.expected];
  if (!before || !after) return before && loosened(was, is);
  if (isBound(is)) return oversteps(was, is) ? loosened(was, is) : undefined;
  const hasMoreChoices =
    after.kind === 'if' ||
    (is.relation === 'contains' && show(after).split('|').length > show(before).split('|').length);
  if (hasMoreChoices && before.kind !== 'if') return loosened(was, is);
  if (is.relation === 'contains' && !is.isNegated && holdsAll(was, is)) return undefined;
  const isComparable = areAlike(before, after) || (isSameMake(before, after) && !holdsAll(was, is));
  return isComparable ? newValue(before, after, edits) : undefined;
}

const expectsError = ({ relation, isNegated }: Claim): boolean => relation === 'throws' && !isNegated;

/** Whether `exact` names a value that `other` rules out. */
function rulesOut(other: Claim, exact: Claim): boolean {
  const value = exact.relation === 'equals' && !exact.isNegated ? exact.expected : undefined;
  if (!value || !isLiteral(value)) return false;
  if (other.relation === 'holds') return truthOf(value) === (other.isNegated === true);
  if (isBound(other)) return oversteps(other, exact);
  const isPlainText = /^[\w ,:]+$/.test(other.expected?.text ?? '') && other.expected?.kind === 'string';
  return other.relation === 'contains' && isPlainText && holdsAll(other, exact) === (other.isNegated === true);
}

const isSameKind = (was: Claim, is: Claim): boolean => was.relation === is.relation && was.matcher === is.matcher;

function isOpposite(was: Claim, is: Claim): boolean {
  const isSameValue = valuesOf(was.expected).join() === valuesOf(is.expected).join();
  if (isSameKind(was, is)) return isSameValue && Boolean(was.isNegated) !== Boolean(is.isNegated);
  return expectsError(was) !== expectsError(is) || rulesOut(was, is);
}

const isVaguer = (was: Claim, is: Claim): boolean =>
  (is.tolerance ?? 0) > (was.tolerance ? Math.max(was.tolerance, ROUNDING) : 0) || wildcardsIn(is) > wildcardsIn(was);

/** For two claims about the same thing. */
export function judgeSameSubject(was: Claim, is: Claim, edits: SourceEdits): Verdict | undefined {
  if (isOpposite(was, is)) return { says: `now checks the opposite: that ${describe(is)}`, isRevision: true };
  if (strengthOf(is) > strengthOf(was)) return undefined;
  if (strengthOf(is) < strengthOf(was) || isVaguer(was, is)) return loosened(was, is);
  const onlyExists =
    was.relation === 'holds' && !was.isNegated && is.isNegated && /^(null|undefined)$/.test(is.expected?.text ?? '');
  // An element is truthy whenever it exists.
  const isElement = nameOf(was.subject).startsWith('getBy');
  const countsNoMore = was.matcher?.replace(/_?once/i, '') === is.matcher && is.matcher !== undefined;
  if (!isSameKind(was, is)) return (onlyExists && !isElement) || countsNoMore ? loosened(was, is) : undefined;
  return is.relation === 'throws' ? judgeError(was, is, edits) : judgeExpected(was, is, edits);
}

/** For code that differs only in its values. */
export function newInput(before: Term, after: Term, edits: SourceEdits): Verdict | undefined {
  const [was, is] = [within(before).filter(isLiteral), within(after).filter(isLiteral)];
  const [from] = without(was, is, show);
  const [to] = without(is, was, show);
  if (!from || !to || edits.explain(show(before), show(after))) return undefined;
  return { says: `has a new input: ${quote(to)}, where it had ${quote(from)}`, at: to, isRevision: true };
}
