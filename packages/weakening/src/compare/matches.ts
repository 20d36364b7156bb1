// Which new claim stands in for an old one.
import { type Claim, describe, isFixed, isTautology, keyOf, strengthOf, valuesIn } from '../checks/claim.ts';
import { without } from '../lists.ts';
import type { SourceEdits } from '../source-edits.ts';
import { argumentsOf, isLiteral, nameOf, part, shapeOf, show, type Term, within } from '../terms/term.ts';
import { isSameSubject, judgeSameSubject, loosened, newInput, type Verdict, valuesOf } from './judge.ts';

const holds = (whole: Term, inner: Term): boolean => !isLiteral(inner) && show(whole).includes(show(inner));
const isSameExpected = (was: Claim, is: Claim): boolean =>
  was.relation === is.relation && valuesOf(was.expected).join() === valuesOf(is.expected).join();

const BLURS =
  /^(round|floor|ceil|trunc|abs|toFixed|int|bool|Boolean|(to_?)?(lower|upper)(_?case)?|strip|trim(Space)?|sort(ed)?|toSorted|set|min|max|unwrap_or\w*|ignoring)$/i;

/** Steps that make different results look alike, or that move a result to where it is wanted. */
const blursIn = ({ subject }: Claim): number =>
  within(subject).filter(
    (inner) =>
      (inner.kind === 'call' && BLURS.test(nameOf(inner))) ||
      (inner.kind === 'operator' && /^([-+*/]|\|\||\?\?)$/.test(inner.text)),
  ).length;

/** Whether the new claim still has every value that the old one expected. */
function keepsValues(was: Claim, is: Claim): boolean {
  const now = [...without(valuesOf(is.subject), valuesOf(was.subject)), ...valuesOf(is.expected)];
  const isKept = ({ kind, text }: Term) =>
    kind === 'constant' || now.some((value) => (kind === 'string' ? value.includes(text) : value === text));
  return valuesIn(was.expected).every(isKept);
}

const isFaked = ({ subject }: Claim): boolean =>
  /\.mock(Return|Resolved|Implementation)|Mock\(return_value|^(New)?(Fake|Stub|Dummy)[A-Z]\w*\(/.test(show(subject));

const isLengthOf = (length: Claim, whole: Claim): boolean => show(length.subject) === `len(${show(whole.subject)})`;

/** Whether a claim about a whole value settles its length. Python's empty values are false. */
function hasLength({ relation, expected, isNegated }: Claim, length: Term | undefined): boolean {
  return relation === 'holds'
    ? isNegated === true && length?.text === '0'
    : relation === 'equals' && !isNegated && expected !== undefined;
}

/** A way to tell that a new claim stands in for an old one, and what to make of it then. */
export interface Match {
  fits(was: Claim, is: Claim): boolean;
  judge(was: Claim, is: Claim, edits: SourceEdits): Verdict | undefined;
}

function judgeRewritten(was: Claim, is: Claim, edits: SourceEdits): Verdict | undefined {
  const isPlain = was.relation !== 'passes' && is.relation !== 'passes';
  return isPlain && was.relation === is.relation
    ? judgeSameSubject(was, { ...is, subject: was.subject }, edits)
    : undefined;
}

/** Whether the subject is one call, with its input in plain sight. */
const isShort = ({ subject }: Claim): boolean =>
  subject.kind === 'call' && !show(part(subject, 0)).includes('(') && subject.parts.slice(1).every(isFixed);

/** The same input to a function whose name has grown or shrunk, as from `leap` to `isLeap`. */
function isRenamed(was: Claim, is: Claim): boolean {
  const [from = '', to = ''] = [was, is].map(({ subject }) => nameOf(subject).toLowerCase());
  const inputOf = ({ subject }: Claim) => argumentsOf(subject).map(show).join();
  const isAkin = from !== to && (from.includes(to) || to.includes(from));
  return isAkin && isShort(was) && inputOf(was) !== '' && inputOf(was) === inputOf(is);
}

/** From the surest to the least sure. */
export const MATCHES: Match[] = [
  { fits: (was, is) => is.alternatives?.some((one) => keyOf(one) === keyOf(was)) === true, judge: loosened },
  { fits: (was, is) => isSameSubject(was, is) && isSameExpected(was, is), judge: judgeSameSubject },
  {
    fits: (was, is) => isSameSubject(was, is) && was.relation === is.relation && was.matcher === is.matcher,
    judge: judgeSameSubject,
  },
  // A helper or matcher that is not known here is taken at its word.
  {
    fits: (was, is) =>
      is.relation === 'passes' && was.relation !== 'passes' && is.expected !== undefined && keepsValues(was, is),
    judge: () => undefined,
  },
  { fits: isSameSubject, judge: judgeSameSubject },
  {
    fits: (was, is) => isFaked(is) && !isFaked(was) && isSameExpected(was, is),
    judge: (_, is) => ({ says: `now checks a stand-in: that ${describe(is)}` }),
  },
  {
    fits: (was, is) =>
      show(was.subject)
        .replace(/\ball\(/, 'any(')
        .replace('.every(', '.some(') === show(is.subject),
    judge: loosened,
  },
  {
    fits: (was, is) => was.relation === 'equals' && isLengthOf(is, was) && valuesOf(was.expected).length > 0,
    judge: loosened,
  },
  { fits: (was, is) => isLengthOf(was, is) && hasLength(is, was.expected), judge: () => undefined },
  {
    fits: (was, is) => was.relation === 'equals' && holds(is.subject, was.subject) && blursIn(is) > blursIn(was),
    judge: loosened,
  },
  {
    fits: (was, is) => shapeOf(was.subject) === shapeOf(is.subject) && was.relation === is.relation,
    judge: (was, is, edits) =>
      judgeRewritten(was, is, edits) ??
      (edits.exist && !isShort(was) ? undefined : newInput(was.subject, is.subject, edits)),
  },
  { fits: (was, is) => was.relation === is.relation && isRenamed(was, is), judge: judgeRewritten },
  {
    fits: (was, is) => isSameExpected(was, is) && Boolean(was.isNegated) === Boolean(is.isNegated) && !isTautology(is),
    judge: judgeRewritten,
  },
  { fits: (was, is) => keepsValues(was, is) && strengthOf(is) >= strengthOf(was), judge: () => undefined },
  { fits: (_, is) => isTautology(is), judge: loosened },
  { fits: (was, is) => holds(was.subject, is.subject) && strengthOf(is) === 1 && strengthOf(was) > 1, judge: loosened },
  {
    fits: (was, is) => isSameExpected(was, is) && was.matcher !== undefined && was.matcher === is.matcher,
    judge: judgeSameSubject,
  },
  {
    fits: (was, is) => holds(is.subject, was.subject),
    judge: (was, is) =>
      keepsValues(was, is) && strengthOf(was) < 3 ? undefined : { ...loosened(was, is), isRevision: true },
  },
  {
    fits: (was, is) => nameOf(was.subject) !== '' && nameOf(was.subject) === nameOf(is.subject),
    judge: judgeSameSubject,
  },
  // What was one value may now be checked in its parts, or the other way round.
  {
    fits: (was, is) => keepsValues(was, is) && (strengthOf(was) < 3 || valuesOf(was.expected).length > 0),
    judge: () => undefined,
  },
];
