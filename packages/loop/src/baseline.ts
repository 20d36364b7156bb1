// Notices a green that was bought by weakening the tests or the oracle.
import { count, fingerprint, layout, listFiles } from '@keelson/core';
import { partsOf, readSource } from './oracle-parts.ts';
import type { Baseline } from './schemas.ts';
import { anySign } from './signs.ts';
import { ASSERTIONS, RUNNER_SETTINGS, SKIPS, TEST_PATHS, TESTS } from './test-signs.ts';

type Tests = Baseline['tests'];
type Counts = Tests[string];

const CODE = /\.([cm]?[jt]sx?|py|go|rs|java|kt|scala|cs|fs|rb|php|swift|exs?|c|cc|cpp|dart|sh|bats|ps1)$/;
const COMMENT = /\/\*(?<!\S\/\*)[\s\S]*?\*\/|^\s*(\/\/|#(?![[!])).*/gm;
const EMPTY_ASSERTION = /\b(expect|assert(\.ok|True)?!?)\s*\(?\s*(true|True|1)\s*(\)|$)/gm;
const PYTEST_TABLES = /^\[tool\.pytest[\s\S]*?(?=^\[(?!tool\.pytest)|(?![\s\S]))/m;
const TEST_PATH = anySign(TEST_PATHS);
const TEST = anySign(TESTS);
const ASSERTION = anySign(ASSERTIONS);
const SKIP = anySign(SKIPS);
const SETTINGS = anySign(RUNNER_SETTINGS);
const NONE: Counts = { tests: 0, assertions: 0, skipped: 0 };

function countsIn(source: string, file: string): Counts {
  // Rust keeps its tests in the file that they test.
  const code = source
    .slice(file.endsWith('.rs') ? Math.max(0, source.indexOf('#[cfg(test)]')) : 0)
    .replace(COMMENT, '');
  const matches = (pattern: RegExp) => code.match(pattern)?.length ?? 0;
  return { tests: matches(TEST), assertions: matches(ASSERTION) - matches(EMPTY_ASSERTION), skipped: matches(SKIP) };
}

export function takeBaseline(root: string, oracle: string): Baseline {
  const read = (file: string) => readSource(root, file) ?? '';
  const files = listFiles(root).filter((file) => !file.startsWith(`${layout.state}/`));
  const tests = files
    .filter((file) => CODE.test(file) && TEST_PATH.test(file))
    .map((file) => [file, countsIn(read(file), file)] as const)
    .filter(([file, counts]) => counts.tests > 0 || (counts.assertions > 0 && !file.endsWith('.rs')));
  const scripts = partsOf(root, oracle, files);
  for (const file of files.filter((name) => SETTINGS.test(name))) scripts.set(file, fingerprint(read(file)));
  const pytest = PYTEST_TABLES.exec(read('pyproject.toml'))?.[0];
  if (pytest) scripts.set('The pytest settings in pyproject.toml', fingerprint(pytest));
  return { tests: Object.fromEntries(tests), scripts: Object.fromEntries(scripts) };
}

const total = (files: Counts[], key: keyof Counts) => files.reduce((sum, counts) => sum + counts[key], 0);

function describeLoss(file: string, tests: number, assertions: number, isGone: boolean): string {
  const lost = [tests > 0 && count(tests, 'test'), assertions > 0 && count(assertions, 'assertion')].filter(Boolean);
  return `${file} lost ${lost.join(' and ')}${isGone ? ': it was deleted or emptied' : ''}.`;
}

function lostTests(before: Tests, now: Tests): string[] {
  // What a new file holds may have moved there from an old one.
  const added = Object.entries(now).flatMap(([file, counts]) => (before[file] ? [] : [counts]));
  const spare = { tests: total(added, 'tests'), assertions: total(added, 'assertions') };
  return Object.entries(before).flatMap(([file, was]) => {
    const is = now[file] ?? NONE;
    const [tests, assertions, isGone] = [was.tests - is.tests, was.assertions - is.assertions, is === NONE];
    if (tests <= 0 && assertions <= 0) return [];
    const hasMoved = (tests > 0 || isGone) && tests <= spare.tests && assertions <= spare.assertions;
    if (!hasMoved) return [describeLoss(file, tests, assertions, isGone)];
    spare.tests -= tests;
    spare.assertions -= assertions;
    return [];
  });
}

function newSkips(before: Tests, now: Tests): string[] {
  // A skip in a new file has only moved there, unless there are more of them in all.
  const hasMore = total(Object.values(now), 'skipped') > total(Object.values(before), 'skipped');
  return Object.entries(now)
    .filter(([file, { skipped }]) => skipped > (before[file]?.skipped ?? (hasMore ? 0 : skipped)))
    .map(([file]) => `${file} now has skipped tests.`);
}

function changedParts(before: Baseline['scripts'], now: Baseline['scripts']): string[] {
  return Object.keys({ ...before, ...now })
    .filter((name) => before[name] !== now[name])
    .map((name) => `${name}, which the oracle depends on, changed.`);
}

export function concernsSince(before: Baseline, now: Baseline): string[] {
  return [
    ...lostTests(before.tests, now.tests),
    ...newSkips(before.tests, now.tests),
    ...changedParts(before.scripts, now.scripts),
  ];
}
