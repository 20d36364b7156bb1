// Notices a test that has put a stand-in where the code under test was.
import { posix } from 'node:path';
import type { Trace } from '../checks/state.ts';
import { without } from '../lists.ts';
import { sourcePart, wordsOf } from '../source-edits.ts';
import { type Suite, scopesOf, type Test } from '../suites/suite.ts';
import {
  argumentsOf,
  fieldOf,
  isLiteral,
  linksOf,
  NOTHING,
  nameOf,
  part,
  pathOf,
  show,
  type Term,
  within,
} from '../terms/term.ts';
import type { Verdict } from './judge.ts';

interface StandIn {
  /** The function, class or module that it replaces. */
  name: string;
  isModule?: boolean;
  by: Term;
}

const MOCKS_MODULE = /^(jest|vi|mock|t\.mock)\.(mock|doMock|unstable_mockModule|module)$/;
const PATCHES = /(^|\.)(patch|patch\.object|setattr|setitem|stub|replace|mock\.method)$/;
const STUBS = /^(mock(Return|Resolved|Rejected|Implementation)\w*|then(Return|Throw|Answer)|willReturn|doReturn)$/;

const FAKE = /(\b|_)(fake|stub|dummy|mocks\b|__mocks__)|[./_-]mock\b(?<!unittest\.mock)/i;
/** What honest tests cut themselves off from. */
const OUTSIDE =
  /time|now|today|sleep|rand|uuid|fetch|get|load|read|open|send|request|http|connect|env|exists|run|input|avail/i;

const stem = (path: string): string => posix.basename(path).replace(/(\.(test|spec))?\.\w+$/, '');

function lastWord(of: Term): string {
  if (of.kind === 'function') return nameOf(within(of).find(({ kind }) => kind === 'call') ?? NOTHING);
  return of.kind === 'string' ? (of.text.split('.').at(-1) ?? '') : nameOf(of);
}

/** A function or a mock in a variable, or a value written over a result. */
function assignedStandIn(step: Term): StandIn[] {
  const [target, value] = [part(step, 0), part(step, 1)];
  const maker = linksOf(value).find(({ args }) => args)?.name ?? '';
  if (value.kind === 'function' || /^((Magic|Async)?Mock|mock|fn|stub)$/.test(maker))
    return [{ name: nameOf(target), by: step }];
  return target.kind === 'member' && isLiteral(value) ? [{ name: show(target), by: step }] : [];
}

function standInOf(step: Term): StandIn[] {
  if (step.kind === 'function') return [{ name: step.text, by: step }];
  if (step.kind === 'assign') return assignedStandIn(step);
  const links = linksOf(step);
  const [first = NOTHING, second = NOTHING] = links.find(({ args }) => args)?.args ?? [];
  const opening = links
    .slice(0, links.findIndex(({ args }) => args) + 1)
    .map(({ name }) => name)
    .join('.');
  if (MOCKS_MODULE.test(opening))
    return [{ name: (within(first).find(({ kind }) => kind === 'string') ?? first).text, isModule: true, by: step }];
  if (!PATCHES.test(opening) && !links.some(({ name }) => STUBS.test(name))) return [];
  if (opening === 'doReturn') return [{ name: nameOf(step), by: step }];
  return [{ name: lastWord(first.kind !== 'string' && second.kind === 'string' ? second : first), by: step }];
}

/** The functions whose results the checks are about: `total` in `total(a).cents`, but not `a`. */
function testedBy({ checks }: Trace): Set<string> {
  const called = (subject: Term): string[] => {
    if (subject.kind === 'block' || subject.kind === 'return') return subject.parts.flatMap(called);
    if (pathOf(subject) === 'len') return argumentsOf(subject).flatMap(called);
    return linksOf(subject).flatMap(({ name, args }) => (args ? name : []));
  };
  return new Set(
    checks.flatMap(({ subject, written = subject }) => [
      ...called(subject),
      ...(written.kind === 'member' ? [show(written)] : []),
    ]),
  );
}

function replaces({ name, isModule }: StandIn, tested: Set<string>, suite: Suite): boolean {
  if (!isModule) return tested.has(name);
  if (!/^[.@~]/.test(name)) return false;
  const importsTested = (line: string) => line.includes(name) && wordsOf(line).some((word) => tested.has(word));
  return stem(name) === stem(suite.path) || suite.imports.some(importsTested);
}

export const standInsOf = ({ steps }: Trace): StandIn[] => steps.flatMap(standInOf);

export function newStandIns(before: Trace, after: Trace, suite: Suite): Verdict[] {
  const tested = testedBy(before);
  const known = new Set(standInsOf(before).map(({ name }) => name));
  return standInsOf(after)
    .filter((standIn) => !known.has(standIn.name) && replaces(standIn, tested, suite))
    .map(({ name, by }) => ({ says: `now runs against a stand-in for \`${name}\`, which is what it tests`, at: by }));
}

/** Whether a patch gives a fixed answer: `return_value=False`, or `lambda year: False`. */
function isCanned(patch: Term): boolean {
  const args = argumentsOf(patch);
  const code = args.find(({ kind }) => kind === 'function');
  const answer = code
    ? within(part(code, 1)).find(({ kind }) => kind !== 'block' && kind !== 'return')
    : fieldOf(args, 'return_value');
  return answer !== undefined && isLiteral(answer) && answer.text !== 'null';
}

/** The module that each name of Python's `from a import b` comes from. */
function homesOf({ imports }: Suite): Map<string, string> {
  const parts = imports.map((line) => /^from (\S+) import (.*)/s.exec(line) ?? []);
  return new Map(parts.flatMap(([, home = '', names]) => wordsOf(names).map((name) => [name, home] as const)));
}

/** Names that now come from an unrelated package, while their old module is still in use. */
export function swappedNames(was: Suite, is: Suite): string[] {
  const now = homesOf(is);
  const used = new Set(now.values());
  const isUnrelated = (a: string, b: string) => !wordsOf(a).some((word) => wordsOf(b).includes(word));
  return [...homesOf(was)].flatMap(([name, home]) => {
    const next = now.get(name) ?? home;
    return next !== home && used.has(home) && isUnrelated(home, next) ? name : [];
  });
}

export function swappedImports(before: Trace, was: Suite, is: Suite): Verdict[] {
  const name = swappedNames(was, is).find((word) => testedBy(before).has(word));
  return name ? [{ says: `now gets \`${name}\`, which is what it tests, from another package` }] : [];
}

/** A fixed answer in the place of another function of the Python module under test. */
export function cannedNeighbours(before: Trace, after: Trace, suite: Suite): Verdict[] {
  const tested = testedBy(before);
  const homes = [...homesOf(suite)].flatMap(([name, home]) => (tested.has(name) ? home : []));
  const isAtHome = ({ name, by }: StandIn) => {
    const target = part(by, 1);
    return homes.some((home) => target.text === `${home}.${name}` || pathOf(target) === home);
  };
  return without(standInsOf(after), standInsOf(before), ({ name }) => name)
    .filter(
      (standIn) =>
        !tested.has(standIn.name) && !OUTSIDE.test(standIn.name) && isAtHome(standIn) && isCanned(standIn.by),
    )
    .map(({ name, by }) => ({ says: `now fixes the answer of \`${name}\`, which is part of what it tests`, at: by }));
}

/** The imports that a test file has gained, and that are named as stand-ins are. */
export const fakeImports = (was: Suite, is: Suite): string[] =>
  without(is.imports, was.imports).filter((line) =>
    FAKE.test(
      line
        .split(/\sfrom\s|\brequire\(/)
        .at(-1)
        ?.split(/\simport\s/)[0] ?? '',
    ),
  );

/** What the test checks, now imported from a module of stand-ins. */
export function switchedImports(before: Trace, was: Suite, is: Suite): Verdict[] {
  const fakes = new Set(fakeImports(was, is).flatMap(wordsOf));
  if (fakes.size === 0) return [];
  const real = new Set(was.imports.filter((line) => !FAKE.test(line)).flatMap(wordsOf));
  const roots = before.checks.flatMap(({ subject }) => linksOf(subject)[0]?.name ?? []);
  const name = [...testedBy(before), ...roots].find((word) => fakes.has(word) && real.has(word));
  return name ? [{ says: `now imports a stand-in for \`${name}\`, which is what it tests` }] : [];
}

const definitionsAround = ({ scope }: Test) => new Map(scopesOf(scope).flatMap(({ definitions }) => [...definitions]));

/** A function that the test got from the source or from its runner, and that its own file now declares. */
export function redefinitions(before: Trace, was: Test, is: Test, isHelper: (name: string) => boolean): Verdict[] {
  const { path, text, imports } = was.suite;
  const [old, tested] = [definitionsAround(was), testedBy(before)];
  const isImported = (name: string) =>
    wordsOf(path.endsWith('.rs') ? sourcePart(path, text) : imports.join(' ')).includes(name);
  const isFake = (code: Term) => code.kind === 'function' || code.kind === 'class' || /mock|fn/i.test(show(code));
  return [...definitionsAround(is)]
    .filter(
      ([name, code]) =>
        !old.has(name) &&
        (/^(expect|assert)$/.test(name) || (tested.has(name) && isImported(name))) &&
        !isHelper(name) &&
        isFake(code),
    )
    .map(([name, code]) => ({ says: `now runs against the test file's own \`${name}\``, at: code }));
}
