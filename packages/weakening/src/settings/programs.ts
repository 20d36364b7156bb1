// What a command is: a check with flags, a call of other tasks, or neither.
import { posix } from 'node:path';
import { oneOf, type Setting } from './entry.ts';
import { senseOf } from './senses.ts';

export const checksNothing = oneOf('echo printf set cd export mkdir rm true : local shift sleep pushd popd');

export interface Check {
  /** One check may take the place of another of its kind. */
  kind: string;
  tool: string;
  flags: Setting[];
}

/** By kind, and then by tool: the words that start it. */
const CHECKS: Record<string, Record<string, string>> = {
  test: {
    jest: 'jest, react-scripts test',
    vitest: 'vitest run, vitest',
    mocha: 'mocha, _mocha, jasmine, tap, tape, uvu',
    ava: 'ava',
    node: 'node --test, tsx --test, bun test, deno test',
    playwright: 'playwright test, cypress run',
    karma: 'karma start',
    pytest: 'pytest, py.test',
    unittest: 'unittest discover, unittest, manage.py test',
    tox: 'tox run, tox, nox',
    go: 'go test, gotestsum',
    cargo: 'cargo test, cargo nextest run, cargo tarpaulin, cargo llvm-cov, cross test',
  },
  types: { tsc: 'tsc, vue-tsc, tsgo, tsd', mypy: 'mypy', pyright: 'pyright, basedpyright, ty check' },
  lint: {
    eslint: 'eslint, oxlint, next lint, standard',
    xo: 'xo',
    biome: 'biome check, biome ci, biome lint',
    ruff: 'ruff check',
    flake8: 'flake8',
    pylint: 'pylint',
    'pre-commit': 'pre-commit run',
    vet: 'go vet, staticcheck',
    golangci: 'golangci-lint run',
    clippy: 'cargo clippy',
  },
  format: {
    prettier: 'prettier --check, prettier -c',
    black: 'black --check, ruff format --check',
    rustfmt: 'cargo fmt',
  },
  coverage: { coverage: 'coverage report', nyc: 'nyc, c8' },
};
const STARTS = Object.entries(CHECKS).flatMap(([kind, tools]) =>
  Object.entries(tools).flatMap(([tool, starts]) =>
    starts.split(', ').map((start) => ({ kind, tool, start: start.split(' ') })),
  ),
);

/** Build tools check only when they are given one of these goals. */
const BUILDERS = [
  { tool: 'maven', isProgram: oneOf('mvn mvnw'), isGoal: oneOf('test verify package install deploy') },
  { tool: 'gradle', isProgram: oneOf('gradle gradlew'), isGoal: oneOf('test check build') },
];

const isWrapper = oneOf(`npx pnpx bunx uvx uv poetry pipenv pdm hatch env cross-env time exec xvfb-run timeout sudo
  python python3 py coverage nyc c8 npm pnpm yarn node dotenv`);
const isPackageRunner = oneOf('npm pnpm yarn bun turbo');
const isTaskRunner = oneOf('make just task run-s run-p npm-run-all');
const isInstalling = oneOf('install i add ci pip tool remove sync');
const isSwitchSense = oneOf('strict lax');
const isPlainSwitch = oneOf(
  '-v -vv -q -x -s --verbose --quiet --run --ci --silent --runInBand --noEmit --locked --release --',
);
const TEST_FILE = /[._](test|spec)\.\w+$|(^|\/)test_\w+\.py|::/;

const programOf = (word = ''): string => posix.basename(word).replace(/\.(c?js|cmd|exe|bat)$|@[\w.]+$/, '');

/** Two when one check wraps another, as in `c8 mocha`. */
export function checksIn(all: readonly string[]): Check[] {
  const words = all.filter((word) => !word.startsWith('+'));
  const builder = BUILDERS.find(({ isProgram, isGoal }) => isProgram(programOf(words[0])) && words.some(isGoal));
  if (builder) return [{ kind: 'test', tool: builder.tool, flags: flagsIn(builder.tool, words.slice(1)) }];
  const places = isWrapper(programOf(words[0])) && !words.some(isInstalling) ? words.slice(0, 12) : words.slice(0, 1);
  const found = places.flatMap((word, at) => {
    const rest = words.slice(at + 1);
    const isHere = ([program, ...more]: string[]) =>
      programOf(word) === program &&
      more.every((next, index) => (next[0] === '-' ? rest.includes(next) : rest[index] === next));
    const row = words[at - 1]?.startsWith('--with') ? undefined : STARTS.find(({ start }) => isHere(start));
    return row ? [{ ...row, at }] : [];
  });
  const outermost = found.slice(0, found[0]?.kind === 'coverage' ? 2 : 1);
  if (words.some(oneOf('--version --help'))) return [];
  return outermost.map(({ kind, tool, start, at }, index) => {
    const args = words.slice(at + 1, outermost[index + 1]?.at).filter((word) => !start.includes(word));
    return { kind, tool, flags: flagsIn(tool, args) };
  });
}

/** The names of the tasks that a command calls, and the words that it hands on to them. */
export function callsIn([program, ...args]: readonly string[]): { names: string[]; args: string[] } | undefined {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const names = args.slice(0, end).filter((word) => !/^-|=|^run(-script)?$/.test(word));
  if (isTaskRunner(programOf(program))) return { names, args: [] };
  if (!isPackageRunner(programOf(program)) || isInstalling(names[0])) return undefined;
  return { names: names.map((name) => (name === 't' ? 'test' : name)), args: args.slice(end + 1) };
}

/** A flag's path is its name, and that of any other word is `operand`. */
export function flagsIn(tool: string, words: readonly string[]): Setting[] {
  const flags: Setting[] = [];
  const add = (name: string, value: string) =>
    flags.push(...value.split(/,(?![^{]*\})/).map((item) => ({ tool, path: [name], value: item })));
  for (let at = 0; at < words.length; at += 1) {
    const [word = '', next] = [words[at], words[at + 1]];
    const { name, value } = splitFlag(tool, word);
    if (!word.startsWith('-')) {
      if (!/[${]/.test(word[0] ?? '$')) add('operand', word);
    } else if (value === undefined && next !== undefined && takesValue(tool, name, next)) {
      add(name, next);
      at += 1;
    } else add(name, value ?? 'true');
  }
  return flags;
}

function splitFlag(tool: string, word: string): { name: string; value?: string } {
  if (tool !== 'maven' && /^-[A-Z][\w:]/.test(word)) return { name: word.slice(0, 2), value: word.slice(2) };
  const [name = '', ...value] = (tool === 'maven' ? word.replace(/^-D/, '') : word).split('=');
  if (name.startsWith('--no-') && senseOf({ tool, path: [name.slice(5)] })?.sense === 'strict')
    return { name: name.slice(5), value: 'false' };
  return { name, value: value.length > 0 ? value.join('=') : undefined };
}

/** The word after an unknown flag is taken as its value, unless it is plainly something to test. */
function takesValue(tool: string, name: string, next: string): boolean {
  if (/^(true|false)$/.test(next)) return true;
  if (/^-\D/.test(next)) return false;
  const meaning = senseOf({ tool, path: [name] });
  if (meaning) return !isSwitchSense(meaning.sense);
  return !isPlainSwitch(name) && !TEST_FILE.test(next) && !next.endsWith('/...');
}
