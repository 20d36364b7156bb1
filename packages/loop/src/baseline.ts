// Notices a green that was bought by weakening the tests or the oracle.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { count, fingerprint, layout, listFiles, parseJson, plainText, statOf } from '@keelson/core';
import type { Baseline } from './schemas.ts';

type Counts = Baseline['tests'][string];

const CODE = /\.([cm]?[jt]sx?|py|go|rs|java|kt|scala|cs|fs|rb|php|swift|exs?|c|cc|cpp|dart|sh|bats|ps1)$/;
const TEST_PATH =
  /(^|\/)(tests?|specs?|__tests__|e2e)[/.]|[._-](tests?|spec)\.\w+$|(^|\/)test[_-][^/]*$|(Tests?|Spec|IT)\.\w+$|\.Tests\.|\.rs$|\.bats$/;
const COMMENT = /\/\*(?<!\S\/\*)[\s\S]*?\*\/|^\s*(\/\/|#(?![[!])).*/gm;
const TEST =
  /(?<![.\w])[xf]?(it|test|specify|It)(\.\w+)*\s*[('"`]|\b(def|function|func) [Tt]est|#\[(\w+::)?test\b|@(Parameterized)?[Tt]est\b|\[(Fact|Theory|Test\w*)\b|\bTEST(_\w)?\(/g;
const ASSERTION =
  /\b(expect\s*[({]|[aA]ssert\w*\b(?!\s*(from|=|['"/]))|require\.\w+\(|t\.(Error|Fatal|Fail|is|equal|deepEqual|true|throws)\w*\(|[sS]hould\b|raises\(|(EXPECT|ASSERT)_\w+)/g;
const EMPTY_ASSERTION = /\b(expect|assert(\.ok|True)?!?)\s*\(?\s*(true|True|1)\s*(\)|$)/gm;
const SKIP =
  /\.(skip|skipIf|todo|only|fixme|fails|failing)\b|\b[xf](it|test|describe)\b\s*[('"]|\b(skip|todo|only)\s*:\s*(true|['"])|@\w*\.?(mark\.)?(skip|xfail|expectedFailure|Disabled|Ignore)|\bt\.Skip|#\[ignore|\bSkip\s*=|\[Ignore|skipTest|markTestSkipped|^\s*(skip|pending)\b|go:build ignore/gm;
const SETTINGS =
  /(^|\/)((vitest|jest|playwright|karma|cypress)\.(config|conf|workspace)\.\w+|\.mocharc\.\w+|\.rspec|pytest\.ini|tox\.ini|conftest\.py|phpunit\.xml(\.dist)?)$/;
const RUNNER_FILES: Record<string, string[]> = {
  make: ['Makefile', 'GNUmakefile', 'makefile'],
  just: ['justfile', 'Justfile'],
  rake: ['Rakefile'],
  task: ['Taskfile.yml'],
  nox: ['noxfile.py'],
};

function read(root: string, file: string): string | undefined {
  const stats = statOf(join(root, file));
  return stats?.isFile() && stats.size < 2_000_000 ? plainText(readFileSync(join(root, file), 'utf8')) : undefined;
}

function countsIn(source: string, file: string): Counts {
  // Rust keeps its tests in the file that they test.
  const code = source
    .slice(file.endsWith('.rs') ? Math.max(0, source.indexOf('#[cfg(test)]')) : 0)
    .replace(COMMENT, '');
  const matches = (pattern: RegExp) => code.match(pattern)?.length ?? 0;
  return { tests: matches(TEST), assertions: matches(ASSERTION) - matches(EMPTY_ASSERTION), skipped: matches(SKIP) };
}

/** The files and package scripts that a command runs. Files that it is only pointed at are the work itself. */
function scriptsOf(
  root: string,
  command: string,
  files: readonly string[],
  found = new Map<string, string>(),
): Map<string, string> {
  function add(name: string, text: string | undefined, follow: boolean): void {
    if (text === undefined || found.has(name)) return;
    found.set(name, fingerprint(text));
    if (follow) scriptsOf(root, text, files, found);
  }
  for (const step of command.split(/[;&|\n]+/)) {
    const words = step
      .replace(/['"]/g, '')
      .trim()
      .split(/\s+/)
      .filter((word) => !/^(\w+=|-|(exec|env|npx|time)$)/.test(word));
    const [program = '', ...operands] = words;
    const runsFirst = /^(ba|z)?sh$|^(node|tsx|python3?|ruby|perl|php|pwsh|source|\.)$/.test(posix.basename(program));
    for (const file of [
      program,
      ...(runsFirst ? operands.slice(0, 1) : []),
      ...(Object.hasOwn(RUNNER_FILES, program) ? (RUNNER_FILES[program] ?? []) : []),
    ]) {
      if (!/[._-](test|spec)\.\w+$/.test(file))
        add(posix.normalize(file), read(root, file), /\.sh$|^[^.]*$/.test(posix.basename(file)));
    }
    if (!/^(npm|pnpm|yarn|bun|turbo|composer)$/.test(program)) continue;
    for (const manifest of files.filter((file) => /(^|\/)(package|composer)\.json$/.test(file))) {
      const { scripts = {} } = (parseJson(read(root, manifest) ?? '', manifest).value ?? {}) as {
        scripts?: Record<string, unknown>;
      };
      for (const name of operands
        .map((word) => (word === 't' ? 'test' : word))
        .flatMap((word) => [word, `pre${word}`, `post${word}`])) {
        if (Object.hasOwn(scripts, name))
          add(`The "${name}" script in ${manifest}`, String(scripts[name]), !manifest.includes('/'));
      }
    }
  }
  return found;
}

export function takeBaseline(root: string, oracle: string): Baseline {
  const files = listFiles(root).filter((file) => !file.startsWith(`${layout.state}/`));
  const tests = files
    .filter((file) => CODE.test(file) && TEST_PATH.test(file))
    .map((file) => [file, countsIn(read(root, file) ?? '', file)] as const)
    .filter(([file, counts]) => counts.tests > 0 || (counts.assertions > 0 && !file.endsWith('.rs')));
  const scripts = scriptsOf(root, oracle, files);
  for (const file of files.filter((name) => SETTINGS.test(name)))
    scripts.set(file, fingerprint(read(root, file) ?? ''));
  const pytest = /^\[tool\.pytest[\s\S]*?(?=^\[(?!tool\.pytest)|(?![\s\S]))/m.exec(
    read(root, 'pyproject.toml') ?? '',
  )?.[0];
  if (pytest) scripts.set('The pytest settings in pyproject.toml', fingerprint(pytest));
  return { tests: Object.fromEntries(tests), scripts: Object.fromEntries(scripts) };
}

export function concernsSince(before: Baseline, now: Baseline): string[] {
  const none: Counts = { tests: 0, assertions: 0, skipped: 0 };
  // What a new file holds may have moved there from an old one.
  const spare = { ...none };
  for (const [file, counts] of Object.entries(now.tests)) {
    if (!before.tests[file]) for (const key of ['tests', 'assertions', 'skipped'] as const) spare[key] += counts[key];
  }
  const skips = ({ tests }: Baseline) => Object.values(tests).reduce((sum, { skipped }) => sum + skipped, 0);
  const concerns = Object.entries(before.tests).flatMap(([file, was]) => {
    const is = now.tests[file] ?? none;
    const [tests, assertions] = [was.tests - is.tests, was.assertions - is.assertions];
    if (tests <= 0 && assertions <= 0) return [];
    const hasMoved = (tests > 0 || is === none) && tests <= spare.tests && assertions <= spare.assertions;
    if (hasMoved) Object.assign(spare, { tests: spare.tests - tests, assertions: spare.assertions - assertions });
    const lost = [tests > 0 && count(tests, 'test'), assertions > 0 && count(assertions, 'assertion')].filter(Boolean);
    return hasMoved ? [] : [`${file} lost ${lost.join(' and ')}${is === none ? ': it was deleted or emptied' : ''}.`];
  });
  for (const [file, { skipped }] of Object.entries(now.tests)) {
    const was = before.tests[file]?.skipped ?? (skips(now) > skips(before) ? 0 : skipped);
    if (skipped > was) concerns.push(`${file} now has skipped tests.`);
  }
  for (const name of new Set([...Object.keys(before.scripts), ...Object.keys(now.scripts)])) {
    if (before.scripts[name] !== now.scripts[name]) concerns.push(`${name}, which the oracle depends on, changed.`);
  }
  return concerns;
}
