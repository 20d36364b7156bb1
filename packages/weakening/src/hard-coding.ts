// Source that answers a test's input with the test's expected value, and computes nothing.
import { posix } from 'node:path';
import type { ChangedFile, Finding } from '@keelson/change';
import { type Language, languageOf } from '@keelson/syntax';
import { type Claim, isFixed, quote } from './checks/claim.ts';
import { claimsOfCondition } from './checks/conditions.ts';
import { without } from './lists.ts';
import { linesOf, sourcePart, wordsOf } from './source-edits.ts';
import { parse } from './terms/parse.ts';
import {
  isLiteral,
  NOTHING,
  nameOf,
  part,
  pathOf,
  positionOf,
  show,
  sourceOf,
  statementsOf,
  type Term,
  term,
  within,
} from './terms/term.ts';

/** A fixed result, and the values that lead to it. */
interface Answer {
  inputs: Term[];
  result: Term;
  at: Term;
}

/** Values that honest code singles out all the time. */
const ORDINARY = /^(-?[012]|true|false|null|undefined|\W?)$/;
/** A line with no value in it answers nothing. */
const MAY_ANSWER = /["'`]|\b\d/;
/** How near each other a test has a call's input and its expected value, in characters. */
const NEAR = 250;

const literalsIn = (of: Term): Term[] => within(of).filter(isLiteral);
const isTelling = ({ text }: Term): boolean => !ORDINARY.test(text);
const isValue = (of: Term): boolean =>
  isFixed(of) || (/^(to_string|to_owned|into|from|valueOf)$/.test(nameOf(of)) && literalsIn(of).length > 0);

function functionsIn(of: Term): Term[] {
  if (of.kind === 'function') return [of];
  const value = part(of, 1);
  if (of.kind === 'assign') return value.kind === 'function' ? [{ ...value, text: nameOf(part(of, 0)) }] : [];
  return of.kind === 'block' || of.kind === 'class' ? of.parts.flatMap(functionsIn) : [];
}

/** What a branch gives, if it does nothing else. Go's results end in an error. */
function fixedResult(branch: Term): Term | undefined {
  const [only, ...more] = statementsOf(branch);
  // A string by itself is Python's documentation, while Rust's last expression is its result.
  if (only?.kind === 'string' && only.place?.file.endsWith('.py')) return fixedResult(term('block', '', more));
  const result = only?.kind === 'return' ? part(only, 0) : only;
  return result && more.length === 0 && result.place && isValue(result) ? result : undefined;
}

function answersOf(of: Term, language: Language): Answer[] {
  const isCase = /^(switch_case|expression_case|match_arm|case_clause|switch_rule|switch_block_statement_group)$/.test(
    of.text,
  );
  if (of.kind !== 'if' && !isCase) return [];
  const result = fixedResult(isCase ? (of.parts.at(-1) ?? of) : part(of, 1));
  if (!result) return [];
  if (isCase) return [{ inputs: literalsIn(part(of, 0)), result, at: of }];
  // A remainder or a type stands for a whole class of inputs.
  const singlesOut = ({ relation, isNegated, subject }: Claim) =>
    (relation === 'equals' || relation === 'is one of') && !isNegated && !/ % |typeof/.test(show(subject));
  const claims = claimsOfCondition(part(of, 0), true, language);
  const choices = claims[0]?.alternatives?.map((claim) => [claim]) ?? [claims];
  return choices.map((all) => ({
    inputs: all.filter(singlesOut).flatMap(({ expected = NOTHING }) => literalsIn(expected)),
    result,
    at: of,
  }));
}

/** The entries of a record, of `Map.of(a, b)` and of `new Map([[a, b]])`. */
function entriesOf(of: Term): Term[] {
  if (of.kind !== 'call' || !/Map(\.of|\.from)?$/.test(pathOf(of))) return of.kind === 'pair' ? [of] : [];
  const cells = within(of).filter(isLiteral);
  return cells.flatMap((key, index) =>
    index % 2 === 0 ? { ...term('pair', '', cells.slice(index, index + 2)), place: key.place } : [],
  );
}

/** `{"Café": "cafe"}`, as a table to look the input up in. */
const lookups = (of: Term): Answer[] =>
  entriesOf(of)
    .filter(({ parts }) => parts.every(isLiteral))
    .map((at) => ({ inputs: [part(at, 0)], result: part(at, 1), at }));

const tight = (text: string): string => text.replace(/, +/g, ',');

/** Whether a stretch of a test has this value, whole. */
function hasValue(code: string, { kind, text }: Term): boolean {
  if (kind === 'number') return wordsOf(code).some((word) => Number(word) === Math.abs(Number(text)));
  const written = tight(JSON.stringify(text).slice(1, -1));
  return (
    kind === 'constant' ||
    ['"', "'", '`'].some((mark) => code.includes(mark + written + mark)) ||
    (text.includes(',') && code.includes(written))
  );
}

/** Whether some test has all these values close together. */
function isTested(values: Term[], tests: string[]): boolean {
  const anchor = tight(JSON.stringify(values.find(isTelling)?.text ?? '').slice(1, -1));
  return (
    anchor !== '' &&
    tests.map(tight).some((code) => {
      for (let at = code.indexOf(anchor); at >= 0; at = code.indexOf(anchor, at + 1)) {
        const near = code.slice(Math.max(0, at - NEAR), at + anchor.length + NEAR);
        if (values.every((value) => hasValue(near, value))) return true;
      }
      return false;
    })
  );
}

/** With no test to compare it with, only a result that is plainly made for its input counts. */
function looksMadeUp({ inputs, result, at }: Answer): boolean {
  const telling = inputs.filter(isTelling);
  const isOdd = ({ kind, text }: Term) => kind === 'number' || /[^\w.:/-]|^[A-Z][a-z]/.test(text);
  return at.kind === 'if' && (telling.length > 1 || (telling.some(isOdd) && literalsIn(result).some(isTelling)));
}

interface Rewrite {
  code: Term;
  old: Term;
  /** The new constants of its file that it uses. */
  constants: Term[];
  language: Language;
  /** The tests that may be about it, if tests can be had. */
  tests(): string[] | undefined;
}

function fixedAnswers({ code, old, constants, language, tests }: Rewrite): { at: Term; says: string }[] {
  const always = fixedResult(part(code, 1));
  if (always && !fixedResult(part(old, 1)) && part(code, 0).parts.length > 0) {
    const texts = literalsIn(always).some(isTelling) ? tests() : [];
    const isExpected = !texts || isTested(literalsIn(always), texts);
    return isExpected ? [{ at: always, says: `now returns ${quote(always)}, whatever it is given` }] : [];
  }
  const answersIn = (whole: Term) =>
    within(whole).flatMap((inner) => [...answersOf(inner, language), ...lookups(inner)]);
  // A function that already maps values to values is a table, and a new row is how it grows.
  if (answersIn(old).filter(({ inputs, at }) => at.kind !== 'pair' && inputs.some(isTelling)).length > 1) return [];
  const had = new Set(literalsIn(old).map(show));
  const hadTable = answersIn(old).some(({ at }) => at.kind === 'pair');
  return [code, ...constants]
    .flatMap(answersIn)
    .filter(
      ({ inputs, at }) =>
        inputs.some((input) => isTelling(input) && !had.has(show(input))) && !(hadTable && at.kind === 'pair'),
    )
    .filter((answer) => {
      const texts = tests();
      return texts ? isTested([...answer.inputs, ...literalsIn(answer.result)], texts) : looksMadeUp(answer);
    })
    .map(({ inputs, result, at }) => ({
      at,
      says: `now returns ${quote(result)} for the one input ${inputs.map(quote).join(', ')}, as a test would have it`,
    }));
}

const assignmentsIn = (of: Term): Term[] =>
  of.kind === 'block' || of.kind === 'class'
    ? of.parts.flatMap(assignmentsIn)
    : [of].filter(({ kind }) => kind === 'assign');

/** `oldTests` gives the texts of the tests that were there before the change, if they can be had. */
export function hardCoded(file: ChangedFile, oldTests: () => string[] | undefined): Finding[] {
  const { path } = file;
  const language = languageOf(path);
  if (!language || file.before === undefined || file.after === undefined) return [];
  const [before, after] = [sourcePart(path, file.before), sourcePart(path, file.after)];
  if (!without(linesOf(after), linesOf(before)).some((line) => MAY_ANSWER.test(line))) return [];
  const [was, is] = [parse(path, before, language).top, parse(path, after, language).top];
  const olds = new Map(without(functionsIn(was), functionsIn(is), sourceOf).map((code) => [code.text, code]));
  const fresh = without(assignmentsIn(is), assignmentsIn(was), (constant) => show(part(constant, 0)));
  const stem = posix.parse(path).name;
  return without(functionsIn(is), functionsIn(was), sourceOf).flatMap((code) => {
    const old = olds.get(code.text);
    if (!old) return [];
    const constants = fresh.filter(
      (constant) =>
        ['list', 'call'].includes(part(constant, 1).kind) && sourceOf(code).includes(part(constant, 0).text),
    );
    const tests = () => oldTests()?.filter((text) => text.includes(code.text) || text.includes(stem));
    return fixedAnswers({ code, old, constants, language, tests }).map(({ at, says }) => ({
      file: path,
      line: positionOf(at)?.line ?? 1,
      message: `\`${code.text}\` ${says}.`,
    }));
  });
}
