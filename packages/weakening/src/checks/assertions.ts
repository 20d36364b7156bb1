// Recognises the assertions of the common libraries.
import type { Language } from '@keelson/syntax';
import { callTo } from '../terms/reader.ts';
import {
  argumentsOf,
  isLiteral,
  type Link,
  linksOf,
  NOTHING,
  nameOf,
  part,
  pathOf,
  type Term,
  term,
} from '../terms/term.ts';
import { type Claim, isFixed } from './claim.ts';
import { claimsOfCondition, denied, ignoring, matcherNamed, throws } from './conditions.ts';

const OPENS_CHAIN = /^(expect|expectTypeOf|assertThat\w*|assert_that|that|Expect|verify|soft|poll)$/;
const LIBRARY = /^(assert|require|t|Assert|Assertions|strict)$/;
const NOT_ASSERTING =
  /^(Run|Parallel|Helper|Cleanup|Logf?|Skip\w*|TempDir|Setenv|Chdir|Name|New|log|plan|end|pass|teardown|timeout|test|skip|todo|after|before|diagnostic|comment)$/;
const NAMED_AS_CHECK = /^_?(debug_)?(assert|check|verify|expect|ensure)([A-Z_]|$)|^eq(nice\w*)?$/;
const FAILS =
  /^((t|b|tb|tt|\w+\.T)\.(Error|Fatal|Fail)(f|Now)?|((t|self|pytest|assert|expect|Assert|Assertions|done)\.)?fail|panic|unreachable|(assert|require)\.Fail\w*)$/;
const DESCRIBES = /^(as|describedAs|withMessage|withFailMessage|inOrder)$/;
const ONCE: Link = { name: 'times', args: [term('number', '1')] };
const EXPECTED_FIRST =
  /^(assert(Not)?(Equals|Same|ArrayEquals|IterableEquals|InstanceOf|Throws\w*)|(Not)?Equal(Values)?|InDelta|InEpsilon|JSONEq|Regexp|IsType)$/;

export const isFailure = (call: Term): boolean => FAILS.test(pathOf(call));

const listOf = (items: Term[]): Term | undefined => (items.length > 1 ? term('list', '', items) : items[0]);

function claimsOfMatcher(name: string, subject: Term, args: Term[], language: Language): Claim[] {
  return (
    matcherNamed(name)?.(subject, args, language) ?? [
      { subject, relation: 'passes', matcher: name, expected: listOf(args) },
    ]
  );
}

/** For a link that checks nothing, and says which part of the subject the rest of the chain is about. */
function narrowedBy({ name, args = [] }: Link, subject: Term): Term | undefined {
  if (/^(ignoring|excluding|comparingOnly)/.test(name)) return ignoring(subject, [callTo(name, args)]);
  return args.length === 0 && !matcherNamed(name) ? term('member', name, [subject]) : undefined;
}

function claimsOfLinks(start: Term, links: Link[], language: Language): Claim[] {
  let subject = start;
  const claims: Claim[] = [];
  for (const [index, { name, args }] of links.entries()) {
    const isLast = index === links.length - 1;
    const previous = links[index - 1];
    if (name === 'of' && previous?.args)
      return claimsOfMatcher('inDelta', subject, [...(args ?? []), ...previous.args], language);
    // Without its brackets, a matcher of Jest's does nothing.
    if (!args && (!isLast || /^to[A-Z]/.test(name))) continue;
    const narrower = isLast ? undefined : narrowedBy({ name, args }, subject);
    if (narrower) subject = narrower;
    else claims.push(...claimsOfMatcher(name, subject, args ?? [], language));
  }
  return claims;
}

/** Mockito's `verify(mock, atLeast(2)).send(a)` also says how often, which is once unless it is told. */
function withCount(call: Claim, mode: Term = NOTHING): Claim[] {
  const count = callTo('len', [term('member', call.matcher, [call.subject])]);
  const { name, args = [] } = linksOf(mode).findLast((link) => matcherNamed(link.name)) ?? ONCE;
  return [call, ...claimsOfMatcher(name, count, args, 'java')];
}

/** `expect(a).not.toBe(b)`, `assertThat(a).isEqualTo(b)` and `assertThat(a, is(b))`. */
function claimsOfChain({ name, args = [] }: Link, rest: Link[], language: Language): Claim[] {
  const [subject = NOTHING] = args;
  if (rest.length === 0)
    return args.length > 1 && language === 'java'
      ? claimsOfLinks(subject, linksOf(args.at(-1) ?? NOTHING), language)
      : [];
  const links = rest.filter((link) => !DESCRIBES.test(link.name));
  if (name.endsWith('ThrownBy'))
    return throws(
      subject,
      links.flatMap((link) => link.args ?? []),
      language,
    );
  const claims = claimsOfLinks(subject, links, language);
  if (name === 'verify' && language === 'java') return claims.flatMap((claim) => withCount(claim, args[1]));
  return links.some((link) => link.name === 'not' && !link.args) ? denied(claims) : claims;
}

/** Without the `t` that Go passes, and the message that JUnit 4 puts first. */
function operandsOf({ name, args = [] }: Link, language: Language): Term[] {
  const [first = NOTHING] = args;
  if (language === 'go') return /^(t|tb|b|\w+\.T)$/.test(pathOf(first)) ? args.slice(1) : args;
  const needs = /Equals|Same/.test(name) ? 2 : 1;
  const hasMessage =
    first.kind === 'string' &&
    args.length > needs &&
    (needs === 1 || args.at(-1)?.kind !== 'string' || isLiteral(args[1] ?? NOTHING));
  return language === 'java' && hasMessage && matcherNamed(name) ? args.slice(1) : args;
}

/** `assertEqual(a, b)`, `assert.equal(a, b)` and `t.is(a, b)`. */
function claimsOfFunction(link: Link, language: Language): Claim[] {
  const args = operandsOf(link, language);
  const [first = NOTHING, second = NOTHING, ...rest] = args;
  const name = language === 'go' ? link.name.replace(/(?<!O)f$/, '') : link.name;
  if (language === 'python' && /^assert(True|False)$/.test(name))
    return claimsOfCondition(first, name === 'assertTrue', language);
  if (/^(assertRaises\w*|raises)$/.test(name)) return throws(term('call', '', args.slice(1)), [first], language);
  if (!matcherNamed(name)) {
    const [subject = NOTHING, ...others] = args.toSorted((a, b) => Number(isFixed(a)) - Number(isFixed(b)));
    return claimsOfMatcher(name, subject, others, language);
  }
  const isTurned = language !== 'python' && EXPECTED_FIRST.test(name);
  if (isTurned) return claimsOfMatcher(name, second, /Throws/.test(name) ? [first] : [first, ...rest], language);
  return claimsOfMatcher(name, first, args.slice(1), language);
}

/** Whether it is an assertion by its look alone, so that the values in it are worth working out. */
export function looksAsserting(statement: Term): boolean {
  const links = linksOf(statement);
  const last = links.at(-1);
  if (links.some(({ name, args }) => (args && OPENS_CHAIN.test(name)) || name === 'should')) return true;
  if (!last?.args || NOT_ASSERTING.test(last.name)) return false;
  if (links[0]?.name === 'console') return false;
  if (NAMED_AS_CHECK.test(last.name) || last.name === 'raises') return true;
  const owner = links.at(-2)?.name ?? '';
  return (
    LIBRARY.test(owner) ||
    (/^(s|suite|Require)$/.test(owner) && /^[A-Z]/.test(last.name) && matcherNamed(last.name) !== undefined)
  );
}

function ownerOf(chain: Term, name: string): Term {
  if (chain.kind === 'member' && chain.text === name) return part(chain, 0);
  return chain.parts.length > 0 ? ownerOf(part(chain, 0), name) : chain;
}

/** Supertest's `request(app).get('/').expect(200)`. */
function claimsOfRequest(chain: Term): Claim[] {
  if (chain.kind !== 'call') return [];
  const owner = part(part(chain, 0), 0);
  const earlier = claimsOfRequest(owner);
  if (nameOf(chain) !== 'expect') return earlier;
  return [
    ...earlier,
    { subject: earlier[0]?.subject ?? owner, relation: 'equals', expected: listOf(argumentsOf(chain)) },
  ];
}

/** What a statement that looks asserting claims. */
export function claimsOf(statement: Term, language: Language): Claim[] {
  const links = linksOf(statement);
  const last = links.at(-1) ?? { name: '' };
  const should = links.findIndex(({ name }) => name === 'should');
  if (should > 0)
    return claimsOfChain({ name: '', args: [ownerOf(statement, 'should')] }, links.slice(should + 1), language);
  const start = links.findIndex(({ name, args }) => args && OPENS_CHAIN.test(name));
  const opening = links[start];
  if (opening?.name === 'expect' && links.slice(0, start).some(({ args }) => args)) return claimsOfRequest(statement);
  if (opening && (opening !== last || opening.name !== 'verify'))
    return claimsOfChain(opening, links.slice(start + 1), language);
  // A mock's own `assert_called_with` has its subject in front.
  if (language === 'python' && /^assert_(not_|any_|has_)?(call|await)/.test(last.name))
    return claimsOfMatcher(last.name, ownerOf(statement, last.name), last.args ?? [], language);
  return claimsOfFunction(last, language);
}
