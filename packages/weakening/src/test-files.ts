// Reads the test files of a change, as syntax where there is a grammar.
import type { ChangedFile, Finding } from '@keelson/change';
import { type Language, languageOf } from '@keelson/syntax';
import type { SuitePair } from './compare/pairs.ts';
import { sharedSetUp } from './compare/shared-set-up.ts';
import { compareSuites } from './compare/suites.ts';
import { lowerCounts } from './counts.ts';
import { attempt, attemptEach, inEach } from './limits.ts';
import { leavesCollection, roleOf } from './paths.ts';
import { droppedModules, holdsRustTests } from './rust-tests.ts';
import { type SourceEdits, sourcePart } from './source-edits.ts';
import { outline } from './suites/outline.ts';
import { scopesOf } from './suites/suite.ts';
import { parse } from './terms/parse.ts';
import { term } from './terms/term.ts';

function holdsTests({ path, from = path, before = '', after = '' }: ChangedFile): boolean {
  if (roleOf(from) === 'test' || roleOf(path) === 'test') return true;
  const testPart = (text: string) => text.slice(sourcePart(path, text).length);
  return (holdsRustTests(from, before) || holdsRustTests(path, after)) && testPart(before) !== testPart(after);
}

function suiteOf(path: string, text: string | undefined, language: Language) {
  const { top, errors } = text ? parse(path, text, language) : { top: term('block'), errors: () => 0 };
  const suite = outline(path, text ?? '', language, top);
  if (roleOf(path) === 'source' && language === 'rust') {
    // The functions beside the tests are what they test, and no helpers of theirs.
    const testModules = new Set(suite.tests.map(({ scope }) => scope).filter(({ outer }) => outer));
    for (const scope of suite.scopes.filter((one) => !scopesOf(one).some((around) => testModules.has(around)))) {
      scope.definitions.clear();
      scope.setUp.length = 0;
    }
  }
  return { suite, errors };
}

/** Undefined if the file has no grammar, or the change has left it unparsable. */
function pairOf({ path, from = path, before, after }: ChangedFile): SuitePair | undefined {
  const language = languageOf(path);
  if (!language || languageOf(from) !== language) return undefined;
  const [was, is] = [suiteOf(from, before, language), suiteOf(path, after, language)];
  const errors = before === undefined ? 0 : is.errors();
  return errors > 0 && errors > was.errors() ? undefined : { was: was.suite, is: is.suite };
}

function movedAway({ path, from, before }: ChangedFile): Finding[] {
  if (!from || !leavesCollection(from, path)) return [];
  const language = languageOf(from);
  if (language && suiteOf(from, before, language).suite.tests.length === 0) return [];
  return [
    { file: path, line: 1, message: `The tests of ${from} were moved to a name that their runner does not look for.` },
  ];
}

export function weakenedTests(
  changed: readonly ChangedFile[],
  edits: SourceEdits,
  oldTests: (path: string) => string[] | undefined,
): Finding[] {
  const files = changed.filter(holdsTests);
  const moves = inEach(files, movedAway);
  const moved = new Set(moves.map(({ file }) => file));
  const edited = files.filter(({ path, before, after, unread }) => !unread && !moved.has(path) && before !== after);
  const parsed = attemptEach(edited, pairOf);
  const pairs = parsed.filter((pair) => pair !== undefined);
  // Tests that seem to be gone may be in a file that could not be read.
  const mayBeUnread = files.some(({ unread, path }) => unread === 'too large' && languageOf(path));
  const compare = () => [
    ...compareSuites(pairs, edits, mayBeUnread),
    ...pairs.flatMap((pair) => sharedSetUp(pair, edits, oldTests)),
  ];
  const compared = attempt(compare, pairs.length);
  const counted = edited.filter((_, index) => !compared || !parsed[index]);
  return [...moves, ...droppedModules(changed), ...(compared ?? []), ...lowerCounts(counted, edits)];
}
