// Which files hold settings, and for which tool.
import { posix } from 'node:path';
import { globPattern } from '@keelson/core';
import { type Entry, oneOf, type Setting } from './entry.ts';
import { entriesOf, type Format } from './formats.ts';
import { flagsIn } from './programs.ts';
import { stepsOf } from './shell.ts';

export interface Source {
  format: Format;
  /** Undefined where each section names its own tool. */
  tool?: string;
  /** Whether it also says how the product is built, or what it depends on. */
  isShared: boolean;
}

/** A file's format is that of its extension, unless its row has one. */
const FILES: { tool?: string; names: string; format?: Format; isShared?: boolean }[] = [
  { names: '{package.json,pyproject.toml,setup.cfg}', isShared: true },
  { names: 'tox.ini' },
  { tool: 'keelson', names: '**/.keelson/config.json', isShared: true },
  { tool: 'jest', names: 'jest.{config,config.*,*.config}.*' },
  { tool: 'vitest', names: 'vitest.{config,config.*,*.config,workspace}.*' },
  { tool: 'vitest', names: 'vite.config.*', isShared: true },
  { tool: 'mocha', names: '.mocharc.*' },
  { tool: 'ava', names: 'ava.config.*' },
  { tool: 'playwright', names: '{playwright,cypress}.config.*' },
  { tool: 'karma', names: 'karma.conf.*' },
  { tool: 'nyc', names: '{.nycrc,.c8rc}', format: 'json' },
  { tool: 'nyc', names: '{.nycrc,.c8rc,nyc.config}.*' },
  { tool: 'tsc', names: '{ts,js}config{,.*}.json', isShared: true },
  { tool: 'eslint', names: '.eslintrc', format: 'json' },
  { tool: 'eslint', names: '{.eslintrc,eslint.config,.oxlintrc}.*' },
  { tool: 'eslint', names: '.eslintignore', format: 'lines' },
  { tool: 'xo', names: '{xo.config,.xo-config}.*' },
  { tool: 'prettier', names: '.prettierignore', format: 'lines' },
  { tool: 'biome', names: 'biome.{json,jsonc}' },
  { names: '{,.}pytest.{ini,toml}' },
  { tool: 'coverage', names: '.coveragerc', format: 'ini' },
  { tool: 'mypy', names: '{,.}mypy.ini' },
  { tool: 'pyright', names: 'pyrightconfig.json' },
  { tool: 'ruff', names: '{,.}ruff.toml' },
  { tool: 'flake8', names: '.flake8', format: 'ini' },
  { tool: 'pylint', names: '{,.}pylintrc', format: 'ini' },
  { tool: 'golangci', names: '.golangci.*' },
  { tool: 'cargo', names: 'Cargo.toml', isShared: true },
  { tool: 'cargo', names: '**/.cargo/config.toml', isShared: true },
  { tool: 'clippy', names: '{,.}clippy.toml' },
  { tool: 'cargo', names: '{nextest,tarpaulin,.tarpaulin}.toml' },
  { tool: 'maven', names: 'pom.xml', isShared: true },
  { tool: 'maven', names: '**/.mvn/maven.config', format: 'lines' },
  { tool: 'gradle', names: 'build.gradle{,.kts}', format: 'gradle', isShared: true },
  { tool: 'gradle', names: 'gradle.properties', format: 'ini', isShared: true },
  { tool: 'gradle', names: 'junit-platform.properties', format: 'ini' },
  { tool: 'checkstyle', names: '{*checkstyle*,suppressions,*bugs-exclude*}.xml' },
  { tool: 'codecov', names: '{,.}codecov.{yml,yaml}' },
  { tool: 'pre-commit', names: '.pre-commit-config.yaml' },
];
const PATTERNS = FILES.map((row) => ({ ...row, pattern: globPattern(row.names) }));

const EXTENSIONS: [Format, (extension: string) => boolean][] = [
  ['json', oneOf('.json .jsonc')],
  ['toml', oneOf('.toml')],
  ['yaml', oneOf('.yml .yaml')],
  ['ini', oneOf('.ini .cfg')],
  ['xml', oneOf('.xml')],
  ['script', oneOf('.js .cjs .mjs .ts .cts .mts')],
];

const isSection = oneOf(`jest mocha ava nyc c8 xo eslintConfig eslintIgnore
  pytest coverage mypy pyright basedpyright ruff flake8 pylint tox testenv`);
const SECTION_TOOLS = new Map(
  Object.entries({
    c8: 'nyc',
    eslintConfig: 'eslint',
    eslintIgnore: 'eslint',
    basedpyright: 'pyright',
    testenv: 'tox',
  }),
);
const holdsFlags = oneOf('addopts rustflags');

/** Keelson keeps linters off its own folder with settings there, which reach none of the team's code. */
const isForKeelsonsFiles = (path: string) => /(^|\/)\.keelson\/(?!config\.json$)/.test(path);

export function sourceOf(path: string): Source | undefined {
  if (isForKeelsonsFiles(path)) return undefined;
  const row = PATTERNS.find(({ pattern }) => pattern.test(path));
  const format = row && (row.format ?? EXTENSIONS.find(([, has]) => has(posix.extname(path)))?.[0]);
  return format && { format, tool: row.tool, isShared: row.isShared ?? false };
}

/** The checking tool that a part of a shared file is for, as in `tool.ruff`, `[mypy-app.*]` or `"jest"`. */
export function toolOfSection(path: readonly string[]): string | undefined {
  const [name = ''] = (path[path[0] === 'tool' ? 1 : 0] ?? '').split(/[-.]/);
  return isSection(name) ? (SECTION_TOOLS.get(name) ?? name) : undefined;
}

/** Undefined if the text does not parse. */
export function settingsIn(file: string, { format, tool: own }: Source, text: string): Setting[] | undefined {
  const entries = entriesOf(format, text);
  if (!entries) return undefined;
  const isFlags = ({ path }: Entry) => holdsFlags(path.at(-1)) || file.endsWith('maven.config');
  const flags = entries.filter(isFlags);
  const words = stepsOf(`tool ${flags.map(({ value }) => asWords(value, flags.length)).join(' ')}`)[0]?.words ?? [];
  const flagsTool = own ?? 'pytest';
  const plain = entries.flatMap((entry) => {
    const tool = own ?? toolOfSection(entry.path);
    // Vite's own keys are for the build.
    if (!tool || isFlags(entry) || (/(^|\/)vite\.config/.test(file) && entry.path[0] !== 'test')) return [];
    const values = format === 'ini' ? entry.value.split(/[,\n]/) : [entry.value];
    return values.map((value) => ({ tool, path: entry.path, value: value.trim() })).filter(({ value }) => value);
  });
  return [...plain, ...flagsIn(flagsTool, words.slice(1))].map((setting) => ({ ...setting, file }));
}

/** Flags come as one command line, or as a list in which an item with spaces may be a flag's value. */
const asWords = (value: string, items: number): string =>
  items > 1 && !value.startsWith('-') ? JSON.stringify(value) : value.replaceAll('\n', ' ');
