// Compares the tests before a change with those after it.
import { posix } from 'node:path';
import type { Finding } from '@keelson/change';
import { leavesCollection } from '../paths.ts';
import type { SourceEdits } from '../source-edits.ts';
import type { Effect, Mark } from '../suites/marks.ts';
import { marksOf, type Suite, type Test } from '../suites/suite.ts';
import { compareChecks } from './checks.ts';
import type { Verdict } from './judge.ts';
import { cannedNeighbours, newStandIns, redefinitions, swappedImports, switchedImports } from './mocks.ts';
import { asFindings, type Note, noteOn } from './notes.ts';
import type { SuitePair } from './pairs.ts';
import { removedTests } from './removals.ts';
import { type Survey, surveyOf, type TestPair } from './survey.ts';

const EFFECTS: Record<Effect, string> = {
  skipped: 'is now skipped',
  focused: 'is now focused, so that other tests do not run',
  inverted: 'is now expected to fail',
  retried: 'is now retried when it fails',
  'self-approving': 'now writes the file that holds its expected output',
  uncollected: 'is no longer collected',
};

/** Each of Go's build tags counts by itself. */
const markKey = ({ effect, isConditional, by }: Mark): string =>
  by.kind === 'other' ? by.text : `${effect} ${isConditional === true}`;

function newMark(before: Mark[], after: Mark[]): Verdict[] {
  const wasOff = before.some(({ effect, isConditional }) => effect === 'skipped' && !isConditional);
  const known = new Set(before.map(markKey));
  const mark = after.find((one) => !known.has(markKey(one)) && (one.effect === 'focused' || !wasOff));
  return mark
    ? [{ says: `${EFFECTS[mark.effect]}${mark.isConditional ? ' under a condition' : ''}`, at: mark.by }]
    : [];
}

function namesFile({ text, imports, language }: Suite, path: string): boolean {
  // Java needs no import for a class of the same package.
  return (language === 'java' ? [text] : imports).some((code) => code.includes(posix.parse(path).name));
}

/** What can be seen of a test from outside it. */
function marked([was, is]: TestPair, survey: Survey, files: SuitePair[]): Note[] {
  // Tests may be shared from a file that is not collected, if one that is names it.
  const isNamed = () => files.some((file) => file.is !== is.suite && namesFile(file.is, is.suite.path));
  const isAbandoned = () =>
    files.some(
      (file) => (file.was === was.suite && !file.is.text) || (file.is === is.suite && !file.was.text && !isNamed()),
    );
  const isMissed =
    is.suite.helpers.includes(is) ||
    (was.suite.path !== is.suite.path && leavesCollection(was.suite.path, is.suite.path) && isAbandoned());
  const marks: Mark[] = isMissed ? [{ effect: 'uncollected', by: is.whole }] : marksOf(is);
  if (newMark(marksOf(was), marks).length === 0) return [];
  // A skip may only have moved out of the test's body.
  return newMark([...marksOf(was), ...survey.before(was).marks], marks).map((verdict) => ({
    ...noteOn(is, verdict),
    test: was,
  }));
}

function changed([was, is]: TestPair, survey: Survey): Note[] {
  const [before, after] = [survey.before(was), survey.after(is)];
  const bypasses = [
    ...newMark([...marksOf(was), ...before.marks], after.marks),
    ...newStandIns(before, after, is.suite),
    // Source that changes may move a function, or have new needs that a test has to stand in for.
    ...(survey.edits.exist
      ? []
      : [...cannedNeighbours(before, after, is.suite), ...swappedImports(before, was.suite, is.suite)]),
    ...switchedImports(before, was.suite, is.suite),
    ...redefinitions(before, was, is, survey.wasHelper),
  ];
  return (bypasses.length > 0 ? bypasses : compareChecks(before, after, survey))
    .filter(({ isRevision }) => !isRevision || survey.testsOfNewSource() === 0)
    .map((verdict) => noteOn(is, verdict));
}

function focused(test: Test): Note[] {
  const marks = marksOf(test).filter(({ effect }) => effect === 'focused');
  return newMark([], marks).map((verdict) => noteOn(test, verdict));
}

/** With `mayBeUnread`, a test that seems to be gone may be in a file that could not be read. */
export function compareSuites(files: SuitePair[], edits: SourceEdits, mayBeUnread: boolean): Finding[] {
  const survey = surveyOf(files, edits);
  const marks = survey.kept.flatMap((pair) => marked(pair, survey, files));
  const told = new Set(marks.map(({ test }) => test));
  return asFindings([
    ...marks,
    ...survey.added.flatMap(focused),
    ...survey.touched.filter(([was]) => !told.has(was)).flatMap((pair) => changed(pair, survey)),
    ...(mayBeUnread ? [] : removedTests(files, survey)),
  ]);
}
