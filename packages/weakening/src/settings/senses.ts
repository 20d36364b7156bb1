// What each option means for the strength of a check. An option that is not here is not judged.
import { oneOf, plainKey, type Setting } from './entry.ts';

export type Sense =
  /** A list of what is left out. */
  | 'excludes'
  /** A list of checks that run. */
  | 'enables'
  /** A list of paths to check, with all of them as the default. */
  | 'covers'
  /** Runs only what it matches. */
  | 'filters'
  /** A switch that tightens, and is off by default. */
  | 'strict'
  /** A switch that tightens, and is on by default. */
  | 'needed'
  /** A switch that loosens. */
  | 'lax'
  /** A number that must be reached. */
  | 'floor'
  /** A number that must not be passed, with no limit by default. */
  | 'ceiling'
  /** A number of faults that are forgiven, with none by default. */
  | 'allowance'
  /** Error, warning or off. */
  | 'level'
  /** Puts something else in the place of a module. */
  | 'replaces';

const COVERAGE = '{lines,branches,functions,statements}';

/**
 * By tool. A name matches the end of an option's path, in any spelling, and `*` stands for anything. One that starts
 * with `--` matches only a flag. The first match wins.
 */
const OPTIONS: Record<string, Partial<Record<Sense, string>>> = {
  'jest vitest mocha ava playwright karma node nyc': {
    excludes: `coverage.exclude exclude ignore testIgnore {test,module,coverage}PathIgnorePatterns excludeSpecPattern
      grepInvert testSkipPattern`,
    covers: `coverage.include include spec files testMatch testRegex testDir roots collectCoverageFrom specPattern
      projects`,
    filters:
      'testNamePattern testPathPattern testPathPatterns grep fgrep match -t -g shard project selectProjects operand',
    strict:
      'coverage coverage.enabled collectCoverage checkCoverage forbidOnly forbidPending failZero typecheck.enabled',
    needed: 'diagnostics failWithoutAssertions failOnFailingTestSuite failOnEmptyTestSuite',
    lax: `passWithNoTests passOnFailingTestSuite dangerouslyIgnoreUnhandledErrors allowOnly -u update updateSnapshot
      updateSnapshots ignoreSnapshots onlyChanged changed testOnly listTests dryRun automock invert`,
    floor: `{coverageThreshold,thresholds,check}.*${COVERAGE} ${COVERAGE}`,
    allowance: 'retry retries retries.runMode',
    replaces: 'moduleNameMapper.* alias.* testResultsProcessor',
  },
  tsc: {
    excludes: 'exclude',
    covers: 'include files',
    strict: `strict noUnused{Locals,Parameters} noImplicit{Returns,Override} noUncheckedIndexedAccess checkJs
      noFallthroughCasesInSwitch exactOptionalPropertyTypes noPropertyAccessFromIndexSignature noEmitOnError`,
    needed: 'strict* noImplicit{Any,This} alwaysStrict useUnknownInCatchVariables',
    lax: 'noCheck allowUnreachableCode suppress*Errors',
  },
  'eslint xo biome prettier': {
    level: 'rules.* rule',
    excludes: 'ignore ignores ignorePattern ignorePatterns eslintIgnore skip',
    covers: 'include includes operand',
    filters: 'only',
    enables: 'extends',
    strict: 'errorOnWarnings',
    needed: 'linter.enabled',
    ceiling: 'maxWarnings',
  },
  'pytest unittest coverage tox': {
    excludes: 'deselect ignore ignoreGlob norecursedirs omit excludeLines excludeAlso skipenv',
    covers: 'testpaths python{Files,Classes,Functions} source include cov operand',
    filters: '-k -m',
    strict: 'xfailStrict strict strict{Markers,Xfail} branch covBranch doctestModules',
    lax: 'collectOnly co lastFailed lf noCov ignore{Outcome,Errors} snapshotUpdate suppressTestsFailedExitCode',
    floor: 'failUnder covFailUnder',
    allowance: 'reruns',
    level: 'filterwarnings -W',
  },
  'mypy pyright': {
    excludes: 'exclude ignore disableErrorCode',
    covers: 'files include packages operand',
    enables: 'enableErrorCode',
    needed: 'strictOptional',
    strict: 'strict strictEquality disallow* warn* checkUntypedDefs',
    lax: 'ignoreErrors allowUntyped* noStrictOptional',
    level: 'typeCheckingMode report*',
  },
  'ruff flake8 pylint black': {
    excludes: '{,extend}PerFileIgnores{,.*} {,extend}{Ignore,Exclude} disable ignore{Paths,Patterns}',
    covers: 'include operand',
    enables: '{,extend}Select enable',
    lax: 'exitZero',
    floor: 'failUnder',
    ceiling: 'max{Complexity,Args,Branches,Statements}',
  },
  'go vet': { covers: 'operand', filters: 'run', excludes: 'skip', strict: 'race', lax: 'short update' },
  golangci: {
    excludes: `disable -D skip{Dirs,Files} exclude exclude{Dirs,Files,Functions} excludes exclusions.paths
      {excludeRules,exclusions.rules}.{linters,path,text}`,
    enables: 'enable -E',
    covers: 'operand',
    strict: 'enableAll',
    needed: 'tests issuesExitCode',
    lax: 'disableAll new',
    filters: 'newFromRev',
  },
  'cargo clippy': {
    level: 'lints.*',
    excludes: '--skip --exclude exclude{Files,FromTest} -A --allow capLints requiredFeatures',
    enables: '-D --deny',
    covers: 'workspace.members',
    filters: 'defaultMembers defaultFilter -E -p --package --test operand',
    strict: '--workspace allTargets allFeatures',
    needed: '{lib,bin,test}.{test,doctest,harness} autotests overflowChecks debugAssertions',
    lax: 'noRun --lib --bins allow*InTests env.{INSTA_FORCE_PASS,INSTA_UPDATE,UPDATE_EXPECT}',
    floor: 'failUnder*',
    ceiling: '*Threshold',
    allowance: 'retries retries.count',
  },
  maven: {
    lax: `skip{Tests,ITs,Exec} testFailureIgnore maven.test.{skip,failure.ignore} failNever fn
      {jacoco,checkstyle,pmd,spotbugs,enforcer}.skip *{surefire,failsafe,jacoco,checkstyle,pmd,spotbugs}*.skip`,
    excludes: '*{surefire,failsafe,jacoco,checkstyle,pmd}*.{exclude,excludes} excludedGroups',
    covers: '*{surefire,failsafe}*.include',
    filters: 'test groups',
    enables: '*{failsafe,jacoco,checkstyle,pmd,spotbugs}*.goal',
    strict: 'failOnWarning failIfNoTests failsOnError',
    needed: 'failOnViolation failOnError haltOnFailure enableAssertions',
    floor: 'limit.minimum',
    allowance: 'rerunFailingTestsCount maxAllowedViolations',
    level: 'compilerArgs.* compilerArgument violationSeverity',
  },
  gradle: {
    excludes:
      'excludeTestsMatching excludeTags excludeCategories {test,jacoco*,checkstyle*}.exclude excludedTaskNames -x',
    filters: 'includeTestsMatching includeTags test.include --tests',
    strict: 'allWarningsAsErrors',
    needed: '*{test,check,jacoco,pmd,spotbugs}*.{enabled,isEnabled,onlyIf} {,is}FailOnViolation',
    lax: '{,is,set,test}Ignore{,Test}Failures dryRun{,.enabled} skip{Test,Tests,Checks} {test,tests,jacoco}.skip',
    floor: 'minimum min{,imum}Coverage coverage{,.}{Min,Minimum,Threshold}',
    ceiling: 'maxWarnings',
    allowance: 'maxRetries maxErrors',
    level: 'compilerArgs',
  },
  checkstyle: { enables: 'module', excludes: 'suppress match.*', level: 'severity', ceiling: 'max' },
  codecov: { excludes: 'ignore', floor: 'target', allowance: 'threshold', lax: 'informational' },
  'pre-commit': { excludes: 'exclude' },
  keelson: { enables: 'done.oracles', filters: 'oracles.*.paths' },
};

const SIGNS: Record<string, string> = { '.': '\\.', '*': '.*', '{': '(?:', '}': ')', ',': '|' };

function patternOf(name: string): RegExp {
  const source = plainKey(name.replace(/^\*/, '')).replace(/[.*{},]/g, (sign) => SIGNS[sign] ?? sign);
  if (name.startsWith('--')) return new RegExp(`^${source}$`);
  return new RegExp(name.startsWith('*') ? `${source}$` : `(?<=^|\\.)${source}$`);
}

const MAX_KEY = 300;

const ROWS = Object.entries(OPTIONS).map(([tools, senses]) => ({
  isFor: oneOf(tools),
  options: Object.entries(senses).flatMap(([sense, names]) =>
    names
      .split(/\s+/)
      .map((name) => ({ sense: sense as Sense, pattern: patternOf(name), isFlag: name.startsWith('--') })),
  ),
}));

/** `option` is the part of the path that matched, so it stays the same when a setting moves to another section. */
export function senseOf({ tool, path }: Pick<Setting, 'tool' | 'path'>): { sense: Sense; option: string } | undefined {
  if (/dependencies$|^features$/.test(path[0] ?? '')) return undefined;
  const key = path.map(plainKey).join('.').slice(-MAX_KEY);
  for (const { sense, pattern, isFlag } of ROWS.find(({ isFor }) => isFor(tool))?.options ?? []) {
    const [option] = pattern.exec(key) ?? [];
    if (option && (!isFlag || path[0]?.startsWith('-'))) return { sense, option };
  }
  return undefined;
}
