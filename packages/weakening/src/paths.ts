// What a file is for, by its path.

import { anySign } from '@keelson/core';
import { type Language, languageOf } from '@keelson/syntax';
import { TEST_PATHS } from './test-signs.ts';

/** `test` is any code on the tests' side, helpers too. `expected` is what their output is compared with. */
export type Role = 'test' | 'expected' | 'fixture' | 'source' | 'other';

const TEST_PATH = anySign(TEST_PATHS);
const OTHER_CODE = /\.(kt|scala|groovy|cs|fs|rb|php|swift|exs?|c|cc|cpp|h|dart|sh|bats|ps1|vue|svelte)$/;
const PROSE = /\.(md|mdx|rst|adoc)$|(^|\/)(CHANGE|LICENSE|README)[^/]*$/;
const VENDORED = /(^|\/)(node_modules|vendor|third_party|\.keelson)\//;
const BUILT = /(^|\/)dist\/|\.min\.js$|\.map$/;
/** Source such as `src/main/java/AbTest.java` and `OpenApiSpec.ts`. */
const ONLY_SOUNDS_SO = /(^|\/)src\/main\/(java|kotlin|scala)\/|^(?!(.*\/)?(tests?|specs?)\/).*[a-z]Spec\.[jt]sx?$/;
const SNAPSHOT = /\.(snap|golden|ambr|snapshot)$|\.(approved|verified|golden)\.\w+$|(^|\/)__(\w+_)?snapshots__\//;
const EXPECTED = /(^|[/._-])(snapshots?|goldens?|expected|want)([/._-]|$)|\.(out|stdout|stderr)$/;
const FIXTURES = /(^|\/)(testdata|test[_-]data|(__)?fixtures?(__)?|goldens?)\//;
const PROJECT_FILE = /(^|\/)(package(-lock)?\.json|go\.(mod|sum)|pom\.xml|[^/]*\.lock|(Cargo|pyproject)\.toml)$/;

/** Copied in or generated, and so nobody's way to a green run. */
export const isForeign = (path: string): boolean => VENDORED.test(path) || BUILT.test(path);

export function roleOf(path: string): Role {
  if (isForeign(path)) return 'other';
  if (SNAPSHOT.test(path)) return 'expected';
  const isCode = languageOf(path) !== undefined || OTHER_CODE.test(path);
  const isTested = TEST_PATH.test(path) && !ONLY_SOUNDS_SO.test(path);
  if (isCode && !path.includes('testdata/')) return isTested ? 'test' : 'source';
  if (PROJECT_FILE.test(path) || /(^|\/)\.[^/]+\//.test(path)) return 'other';
  if (!isTested && !FIXTURES.test(path)) return 'other';
  return EXPECTED.test(path) ? 'expected' : 'fixture';
}

export const isProse = (path: string): boolean => PROSE.test(path);

/** The names that the usual runners look for, from the most particular. */
const COLLECTED: Record<Language, RegExp[]> = {
  javascript: [/[._-](test|spec|cy)\.\w+$|(^|\/)(__tests__\/|test[.-][^/]*$)/, /(^|\/)(tests?|specs?|e2e)\//],
  python: [/(^|\/)(test[^/]*|[^/]*_test)\.py$/],
  go: [/^(?!(.*\/)?([_.]|testdata\/)).*_test\.go$/],
  rust: [/\.rs$/],
  java: [/^(?!(.*\/)?src\/main\/)(.*\/)?(Test[^/]*|[^/]*(Tests?|TestCase|IT))\.java$/],
};
const SET_ASIDE =
  /(^|\/)[_.]*(disabled|skip(ped)?|ignored?|quarantined?|archived?|broken|old)_*\/|\.(skip|disabled|bak|off)\./;

/** Go builds a file with such a name for one system only. */
const ONE_SYSTEM =
  /_(aix|android|darwin|\w{3,4}bsd|illumos|ios|js|plan9|solaris|wasip1|wasm|windows|arm|386|mips|s390x)_test\.go$/;

/** Whether a runner that found the tests at `from` would miss them at `to`. */
export function leavesCollection(from: string, to: string): boolean {
  const language = languageOf(from);
  if ([SET_ASIDE, ONE_SYSTEM].some((name) => name.test(to) && !name.test(from))) return true;
  if (roleOf(to) !== 'test' && !to.endsWith('.rs')) return roleOf(from) === 'test';
  if (!language) return false;
  const pattern = COLLECTED[language].find((name) => name.test(from));
  return pattern !== undefined && !pattern.test(to) && !COLLECTED[language][0]?.test(to);
}
