// Which tests a run failed, and whether it failed anything that another run did not.

import { anySign, type Sign, type SignTable } from '@keelson/core';
import { isGoodNews, isPlainFailure, linesOf, steady } from './failure.ts';
import type { Outcome } from './oracle.ts';

/** The first group of each is the test's name. Each example is of a test whose name has "sums" in it. */
export const FAILED_TESTS: Sign[] = [
  { name: 'TAP', pattern: /^\s*not ok \d+ (?:- )?(?!.*# (?:TODO|SKIP))(.+)/, examples: ['  not ok 2 - sums'] },
  { name: 'Vitest', pattern: /^\s*FAIL\s+(.+ > .+)/, examples: [' FAIL  a.test.js > price > sums'] },
  { name: 'Jest', pattern: /^\s*● (?!Console|Test suite failed)(.+)/, examples: ['  ● price › sums'] },
  {
    name: 'a cross',
    pattern: /^\s*[✗✕×✖✘] (?!failing tests:|\d+ problems?)(.+)/,
    examples: ['✖ sums (1.2ms)', '   × sums 3ms'],
  },
  { name: 'Mocha and Playwright', pattern: /^\s{2,}\d+\) (.+)/, examples: ['    1) sums'] },
  { name: 'Bun', pattern: /^\(fail\) (.+)/, examples: ['(fail) sums [0.1ms]'] },
  { name: 'pytest', pattern: /^(?:FAILED|ERROR) (\S+\.py.*?)(?: - .*)?$/, examples: ['FAILED a.py::test_sums - no'] },
  { name: 'unittest', pattern: /^(?:FAIL|ERROR): (\w+ \(.+)/, examples: ['FAIL: test_sums (a.Price.test_sums)'] },
  { name: 'Go', pattern: /^\s*--- FAIL: (\S+)/, examples: ['    --- FAIL: TestPrice/sums (0.00s)'] },
  { name: 'Rust', pattern: /^test (.+) \.\.\. FAILED/, examples: ['test price::sums ... FAILED'] },
  {
    name: 'Maven',
    pattern: /^(?:\[ERROR\] )?(?!Tests run)(\S+)[ -]+Time elapsed.*<<< (?:FAILURE|ERROR)/,
    examples: ['[ERROR] shop.PriceTest.sums -- Time elapsed: 0.01 s <<< FAILURE!'],
  },
  { name: 'Gradle', pattern: /^(\S.* > .+) FAILED$/, examples: ['PriceTest > sums() FAILED'] },
  { name: '.NET', pattern: /^\s+Failed (\S+) \[/, examples: ['  Failed Price.sums [2 ms]'] },
  { name: 'RSpec', pattern: /^rspec \S+ # (.+)/, examples: ['rspec ./a_spec.rb:4 # Price sums'] },
];

/** What the runner of a monorepo puts before each line of a package's output. */
export const PREFIXES: SignTable = {
  flags: '',
  signs: [
    {
      name: 'pnpm',
      pattern: /^[\w@./-]+ (test|lint|check|build|typecheck)[\w:-]*: /,
      examples: ['packages/app test: '],
    },
    { name: 'Turborepo', pattern: /^[\w@./-]+:[a-z][\w:-]*: /, examples: ['@shop/app:test:unit: '] },
    { name: 'Yarn and concurrently', pattern: /^\[(?!ERROR|INFO|WARN)[\w@./-]+\]:? /, examples: ['[app]: ', '[0] '] },
  ],
  except: ['src/a.ts:3: error', '[ERROR] a', 'error: a'],
};

const PREFIX = anySign(PREFIXES);
const DURATION = /\s+[([]?\d[\d.]*\s?m?s[)\]]?$/;
const FAILURE_COUNT = /\b(\d{1,9}) (?:tests? )?(?:fail|error|problem)|\b(?:fail(?:ed|ures)?|errors)[:= ]+(\d+)/gi;

const ownLines = (output: string): string[] => linesOf(output).map((line) => line.replace(PREFIX, ''));

function nameIn(line: string): string | undefined {
  const found = FAILED_TESTS.map(({ pattern }) => pattern.exec(line)?.[1]).find(Boolean);
  return found?.replace(DURATION, '').trim();
}

/** Empty for a runner that is not known, or a failure that is no test's. */
export const failingTests = (output: string): string[] => [
  ...new Set(ownLines(output).flatMap((line) => nameIn(line) ?? [])),
];

/** Lines that one list has more often than the other. Numbers do not count: an edit moves every line below it. */
function surplus(lines: string[], others: string[]): string[] {
  const keyOf = (line: string) => steady(line).replace(/\d+/g, '');
  const left = new Map<string, number>();
  for (const key of others.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1);
  return lines.filter((line) => {
    const key = keyOf(line);
    left.set(key, (left.get(key) ?? 0) - 1);
    return /\p{L}/u.test(key) && (left.get(key) ?? 0) < 0;
  });
}

const failuresCounted = (output: string): number =>
  [...output.matchAll(FAILURE_COUNT)].reduce((sum, [, before, after]) => sum + Number(before ?? after), 0);

/**
 * What `run` fails and `other` does not: the names of tests where the runner is known, and otherwise lines. It is
 * undefined if there is nothing new, and empty if there is but the output does not say what. In doubt, a failure is new.
 */
export function newFailures(run: Outcome, other: Outcome): string[] | undefined {
  if (run.green) return undefined;
  const [names, otherNames] = [failingTests(run.output), new Set(failingTests(other.output))];
  if (other.green || other.fault || run.fault) return names;
  const newNames = names.filter((name) => !otherNames.has(name));
  if (newNames.length > 0) return newNames;
  // With no names to go by, any line may be a finding of a linter's.
  const isTelling = (line: string) => !isGoodNews(line) && (names.length === 0 || isPlainFailure(line));
  const lines = ownLines(run.output).filter((line) => isTelling(line) && !failuresCounted(line));
  const newLines = surplus(lines, ownLines(other.output));
  if (newLines.length > 0) return newLines.map((line) => line.trim());
  const isWorse = run.exitCode !== other.exitCode || failuresCounted(run.output) > failuresCounted(other.output);
  return isWorse ? [] : undefined;
}
