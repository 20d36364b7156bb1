// The short cut for calls that only look must never clear what the whole guard would stop or warn of.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  filesLookedAt,
  filesOf,
  isHarmlessLook,
  isPlainlyReadOnly,
  isReadOnly,
  judgeCommand,
  judgeFile,
  listRules,
} from '../src/index.ts';
import { LOOKING_PROGRAMS } from '../src/looks.ts';
import { facts, policy, splitExample } from './scene.js';

const labelled = join(import.meta.dirname, '../../../fixtures/guard');
const known = [
  ...readdirSync(labelled).flatMap((file) =>
    readFileSync(join(labelled, file), 'utf8').trim().split('\n').map(JSON.parse),
  ),
  ...listRules().flatMap(({ stops, passes }) => [...stops, ...passes].map(splitExample)),
].filter(({ command }) => command);

const ownRules = [{ command: 'git log --all' }, { pattern: 'head -\\d{3}' }, { command: 'jq', pattern: 'total' }];
const settings = [
  { facts, policy },
  { facts, policy: { ...policy, level: 'strict', rules: ownRules }, cwd: '/repo/src' },
];

const realOnes = (files) => files.filter((file) => file !== '/dev/null');

/** Returns whether the short cut cleared the command. */
function agrees(command, shell, setting) {
  if (isPlainlyReadOnly(command, shell)) expect(isReadOnly(command, shell), command).toBe(true);
  if (!isHarmlessLook({ kind: 'command', command, shell }, setting)) return false;
  expect(judgeCommand(command, { ...setting, shell }), command).toMatchObject({ findings: [], warnings: [] });
  expect(realOnes(filesLookedAt(command, setting)), command).toEqual(realOnes(filesOf(command, setting)));
  return true;
}

test.each([
  'git status --short && ls src',
  'cd packages/web && git --no-pager log --oneline -5 | head -3',
  'grep -rn "total\\|sum" src 2>/dev/null',
  "sed -n '10,40p' src/app.ts; wc -l src/app.ts 2>&1",
  'git branch --show-current',
])('%s is cleared without the whole guard', (command) => expect(agrees(command, 'posix', settings[0])).toBe(true));

test.each([
  'cat .env',
  'cat ".e"nv',
  'cd ~/.aws && cat credentials',
  'cd ../home/user/.aws; cat credentials',
  'grep -rn KEY .',
  'head customers/list.csv',
  'git show HEAD:.env',
  'git branch -D topic',
  'ls 2>&1>src/app.ts',
  'ls a2>&1',
  'ls & rm -rf src',
  'ls\nrm -rf src',
  'cat "$(rm -rf src)"',
  'echo "a\\"; rm -rf src; echo \\"" "',
  'ls(){ ls|ls; }; ls',
])('%j is left to it', (command) => expect(isHarmlessLook({ kind: 'command', command }, settings[0])).toBe(false));

test('they agree on every labelled command and every example of a rule', () => {
  const cleared = known.filter(({ command, shell }) => settings.map((each) => agrees(command, shell, each))[0]);
  expect(cleared.length).toBeGreaterThan(30);
});

test('they agree when each program is given the arguments that make a rule stop any other', () => {
  const tails = new Set(
    listRules()
      .flatMap(({ stops }) => stops)
      .map((example) => example.replace(/^\S+/, '')),
  );
  const programs = [...LOOKING_PROGRAMS, 'git log', 'git diff', 'git show', 'git branch', 'git status'];
  const lines = programs.flatMap((program) => [...tails].map((tail) => program + tail));
  expect(lines.filter((line) => agrees(line, 'posix', settings[0])).length).toBeGreaterThan(5000);
});

test('they agree on lines that are put together at random', () => {
  const word = fc.constantFrom(
    ...[
      '.',
      '..',
      'src',
      'src/app.ts',
      '.env',
      "'.env'",
      '".e"nv',
      "'.e*'",
      '/home/user/.ssh',
      'customers/a',
      'HEAD:.env',
    ],
    ...[
      '-r',
      '-rn',
      '-n',
      '-c',
      '-f',
      '--all',
      '--hidden',
      '-u',
      '--',
      '-',
      "''",
      "'1,5p'",
      'total',
      '-100',
      '2>&1',
      "'$KEY'",
    ],
  );
  const program = fc.constantFrom(...LOOKING_PROGRAMS, 'git log', 'git show', 'git diff', 'git blame', 'sed -n');
  const part = fc.tuple(fc.constantFrom(' && ', '|', '; ', ' || '), program, fc.array(word, { maxLength: 3 }));
  const line = fc
    .array(part, { minLength: 1, maxLength: 3 })
    .map((parts) => parts.map(([join, name, args], index) => (index ? join : '') + [name, ...args].join(' ')).join(''));
  const cleared = fc
    .sample(line, { seed: 20, numRuns: 4000 })
    .filter((each) => settings.map((setting) => agrees(each, 'posix', setting))[0]);
  expect(cleared.length).toBeGreaterThan(1000);
});

test("they agree on a host's own reads and searches, and nothing else of a file tool's is cleared", () => {
  const paths = ['src/app.ts', 'src', '.', '.env', '~/.ssh/id_rsa', 'customers/a.csv', 'legal/terms.md', '/etc/shadow'];
  const actions = paths.flatMap((path) => [
    { kind: 'read', path },
    { kind: 'search', path, pattern: 'KEY', seesIgnored: true },
    { kind: 'write', path, text: '' },
    { kind: 'delete', path },
  ]);
  const cleared = actions.filter((action) => isHarmlessLook(action, settings[0]));
  expect(cleared.map(({ kind, path }) => `${kind} ${path}`)).toEqual([
    ...['read src/app.ts', 'search src/app.ts', 'read src', 'search src', 'read .'],
    ...['read legal/terms.md', 'search legal/terms.md'],
  ]);
  for (const action of cleared) expect(judgeFile(action, settings[0]).findings).toEqual([]);
});
