// Conditions and matchers as claims.
import type { Language } from '@keelson/syntax';
import { callTo } from '../terms/reader.ts';
import {
  argumentsOf,
  fieldOf,
  isLiteral,
  NOTHING,
  NULL,
  nameOf,
  part,
  show,
  type Term,
  term,
  within,
} from '../terms/term.ts';
import { type Claim, isFixed, type Relation } from './claim.ts';

type Matcher = (subject: Term, args: Term[], language: Language) => Claim[];

const LENGTHS = /^(len|length|size)$/;
const TRUE = term('constant', 'true');
const FALSE = term('constant', 'false');
const ZERO = term('number', '0');
const lengthOf = (of: Term): Term => callTo('len', [of]);
const numberIn = (of: Term | undefined): number | undefined => {
  const found = of && within(of).find(({ kind }) => kind === 'number');
  return found && Number(found.text);
};

export const denied = (claims: Claim[]): Claim[] => claims.map((claim) => ({ ...claim, isNegated: !claim.isNegated }));

/** `a.length`, `a.size()` and `len(a)` are one thing. */
function plain(of: Term): Term {
  if (!LENGTHS.test(nameOf(of))) return of;
  const member = of.kind === 'call' ? part(of, 0) : of;
  return member.kind === 'member' ? lengthOf(part(member, 0)) : of;
}

function equality(left: Term, right: Term, language: Language, tolerance?: number): Claim[] {
  const isTurned = (isFixed(left) && !isFixed(right)) || nameOf(left) === 'approx';
  const [subject, expected] = isTurned ? [right, left] : [left, right];
  if (nameOf(expected) === 'approx') {
    const [value = NOTHING, ...options] = argumentsOf(expected);
    return equality(subject, value, language, Math.max(0, ...options.map((option) => numberIn(option) ?? 0)) || 1e-6);
  }
  if (expected.text === 'null' && subject.kind === 'member' && subject.text === 'err')
    return [{ subject: part(subject, 0), relation: 'succeeds' }];
  const isTyped = language !== 'javascript' && language !== 'python';
  const isBoolean = expected.kind === 'constant' && ['true', 'false'].includes(expected.text);
  const isCondition =
    isTyped || (subject.kind === 'operator' && subject.text !== 'at') || PREDICATES.test(nameOf(subject));
  if (isBoolean && isCondition) return claimsOfCondition(subject, expected.text === 'true', language);
  return [{ subject: plain(subject), relation: 'equals', expected, tolerance: tolerance || undefined }];
}

const relates =
  (relation: Relation, isNegated = false): Matcher =>
  (subject, [expected]) => [{ subject: plain(subject), relation, expected, isNegated }];

const is =
  (value: Term): Matcher =>
  (subject, _, language) =>
    equality(subject, value, language);

const not =
  (matcher: Matcher): Matcher =>
  (...given) =>
    denied(matcher(...given));

const equals: Matcher = (subject, [expected = NOTHING, delta], language) =>
  equality(
    subject,
    expected,
    language,
    language === 'java' && delta?.kind === 'number' ? Number(delta.text) : undefined,
  );

const succeeds: Matcher = (subject, _, language) =>
  subject.kind === 'call' ? [{ subject, relation: 'succeeds' }] : equality(subject, NULL, language);

const contains: Matcher = (whole, [item = NOTHING]) => [
  whole.kind === 'list' && isFixed(whole) && !isFixed(item)
    ? { subject: item, relation: 'is one of', expected: whole }
    : { subject: whole, relation: 'contains', expected: item },
];

/** Equal but for order, letter case or spacing. */
const roughlyEquals: Matcher = (subject, [expected = NOTHING], language) =>
  equality(subject, expected, language).map((claim) => ({ ...claim, relation: 'contains' }));

/** The subject less what these options leave out of a comparison, as one step for each. */
export const ignoring = (subject: Term, options: Term[]): Term =>
  options
    .flatMap((option) => (option.parts.some(isLiteral) ? option.parts.filter(isLiteral) : option))
    .reduce((rest, option) => callTo('ignoring', [rest, option]), subject);

/** Go's `cmp` takes its options after the two values. It panics on unexported fields unless it is told of them. */
const laxOptions = (call: Term): Term[] =>
  argumentsOf(call)
    .slice(2)
    .filter((option) => /Ignore(?!Unexported)|Equate(Approx|Empty)|Sort|Comparer|Filter/.test(show(option)));

/** `digits` is the default precision, where the third argument counts decimal places. */
const isNear =
  (digits?: number): Matcher =>
  (subject, [expected = NOTHING, ...rest], language) => {
    const delta = numberIn(digits ? fieldOf(rest, 'delta') : rest[0]);
    return equality(subject, expected, language, delta ?? 0.5 / 10 ** (numberIn(rest[0]) ?? digits ?? 7));
  };

/** What a function does, without the function around it. */
const actionOf = (code: Term): Term => (code.kind === 'function' ? part(code, 1) : code);

export const throws: Matcher = (subject, args) => [
  { subject: actionOf(subject), relation: 'throws', expected: term('list', '', args) },
];

/** By name, in lower case and without "to", "be", "is", "has" or "assert". */
const MATCHERS: Record<string, Matcher> = {
  'equal equals equalto eq eql strictequal deepequal deepstrictequal deepequals same sameas sameinstanceas equalvalues':
    equals,
  'be is erroris exactly dictequal listequal tupleequal setequal multilineequal sequenceequal arrayequals iterableequals':
    equals,
  'matchinlinesnapshot jsoneq times': equals,
  ne: not(equals),
  closeto: (subject, args, language) => isNear(language === 'java' ? undefined : 2)(subject, args, language),
  almostequal: isNear(7),
  'indelta inepsilon approximately isclose allclose': isNear(),
  containsexactly: (subject, args, language) => equality(subject, term('list', '', args), language),
  'containsexactlyinanyorder containsinanyorder containsonly': (subject, args, language) =>
    roughlyEquals(subject, [term('list', '', args)], language),
  'members samemembers elementsmatch countequal equalfold equalsignorecase eqignoreasciicase': roughlyEquals,
  'equaltoignoringcase equaltoignoringwhitespace equaltonormalizingwhitespace': roughlyEquals,
  true: is(TRUE),
  false: is(FALSE),
  'null nil none': is(NULL),
  undefined: is(NOTHING),
  'defined exist some inthedocument': not(is(NULL)),
  'zero never': is(ZERO),
  atleastonce: (subject) => [{ subject, relation: 'is above', expected: ZERO }],
  'ok truthy assert': (subject, _, language) => claimsOfCondition(subject, true, language),
  falsy: (subject, _, language) => claimsOfCondition(subject, false, language),
  'length lengthof len size': (subject, [size = NOTHING], language) => equality(lengthOf(subject), size, language),
  empty: (subject, _, language) => equality(lengthOf(subject), ZERO, language),
  'contain contains include includes containequal match matches regex regexp matchobject like subset': contains,
  'startswith endswith prefix suffix errorcontains': relates('contains'),
  'greater greaterthan above gt': relates('is above'),
  'less lessthan below lt': relates('is below'),
  'greaterequal greaterorequal greaterthanorequal greaterthanorequalto atleast least gte': relates('is below', true),
  'lessequal lessorequal lessthanorequal lessthanorequalto atmost most lte': relates('is above', true),
  'instance instanceof type typeof a an': relates('is a'),
  'throw throws throwerror throwsasync rejects panics raises raisesregex throwsexactly thrownby': throws,
  'noerror noerr iferror': succeeds,
  'error err': not(succeeds),
  'in oneof': (subject, [among = NOTHING], language) => contains(among, [subject], language),
};

const BY_NAME = new Map(
  Object.entries(MATCHERS).flatMap(([names, matcher]) => names.split(' ').map((name) => [name, matcher])),
);
const FILLER = /^(assert|debug|to|be|is|has|have|does|should)$/;
const PREDICATES =
  /^(equals?|EqualFold|eq(uals)?_?ignore\w*case|Is|DeepEqual|contains|includes|is_?empty|(starts|ends)_?with|Has(Prefix|Suffix)|is_?(instance|close|none|some|ok|err))$/i;

/** Undefined for a matcher that is not known here. */
export function matcherNamed(name: string): Matcher | undefined {
  const words = name.split(/_|(?=[A-Z])/).map((word) => word.toLowerCase());
  const meant = words.filter((word) => word !== 'not');
  const start = meant.findIndex((word) => !FILLER.test(word));
  const matcher = BY_NAME.get(start < 0 ? (meant.at(-1) ?? 'is') : meant.slice(start).join(''));
  return matcher && words.includes('not') ? not(matcher) : matcher;
}

const OPERATORS: Record<string, Matcher | undefined> = {
  '==': equals,
  '!=': not(equals),
  is: equals,
  'is not': not(equals),
  '>': relates('is above'),
  '<': relates('is below'),
  '>=': relates('is below', true),
  '<=': relates('is above', true),
  instanceof: relates('is a'),
  in: matcherNamed('in'),
  'not in': matcherNamed('notIn'),
};

/** `a.contains(b)`, `strings.Contains(a, b)` and the like. */
function claimsOfPredicate(call: Term, language: Language): Claim[] | undefined {
  if (call.text === '!' && nameOf(call) === 'matches') {
    const [subject, expected] = [part(call, 1), part(call, 2)];
    const isChoice = within(expected).some(
      ({ kind, text }) => kind !== 'string' && /^(\||range_expression)$/.test(text),
    );
    return isChoice ? [{ subject, relation: 'is one of', expected }] : equality(subject, expected, language);
  }
  const outcome = /^is_(ok|err)$/.exec(nameOf(call))?.[1];
  if (outcome) return [{ subject: part(part(call, 0), 0), relation: 'succeeds', isNegated: outcome === 'err' }];
  const matcher = PREDICATES.test(nameOf(call))
    ? matcherNamed(nameOf(call).replace(/^isinstance$/, 'instance'))
    : undefined;
  const args = argumentsOf(call);
  const isMethod = part(call, 0).kind === 'member' && args.length < 2;
  const [subject = NOTHING, ...rest] = isMethod ? [part(part(call, 0), 0), ...args] : args;
  return matcher?.(ignoring(subject, laxOptions(call)), rest, language);
}

function claimsOfComparison(condition: Term, language: Language): Claim[] | undefined {
  const [left, right] = [part(condition, 0), part(condition, 1)];
  if (condition.kind === 'call') return claimsOfPredicate(condition, language);
  if (condition.kind !== 'operator') return undefined;
  const isBoolean = right.kind === 'constant' && /^(true|false)$/.test(right.text);
  // Python's linters turn `a == True` into `a`.
  if (language === 'python' && condition.text === '==' && isBoolean)
    return claimsOfCondition(left, right.text === 'true', language);
  // Go's `cmp.Diff(want, got) != ""`.
  const isDiff = nameOf(left) === 'Diff' && show(right) === '""';
  const [subject, expected] = isDiff ? [ignoring(part(left, 2), laxOptions(left)), part(left, 1)] : [left, right];
  return OPERATORS[condition.text]?.(subject, [expected], language);
}

/** What has to be so for a condition to come out as `outcome`. */
export function claimsOfCondition(condition: Term, outcome: boolean, language: Language): Claim[] {
  const operator = condition.kind === 'operator' ? condition.text : '';
  if (operator === '!') return claimsOfCondition(part(condition, 0), !outcome, language);
  if (operator === '&&' || operator === '||') {
    const claims = condition.parts.flatMap((side) => claimsOfCondition(side, outcome, language));
    if ((operator === '&&') === outcome) return claims;
    const alternatives = claims.flatMap((claim) => claim.alternatives ?? claim);
    return [{ subject: condition, relation: 'holds', isNegated: !outcome, alternatives }];
  }
  const claims = claimsOfComparison(condition, language) ?? [{ subject: condition, relation: 'holds' }];
  return outcome ? claims : denied(claims);
}
