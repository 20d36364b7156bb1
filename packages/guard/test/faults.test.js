import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { judgeFile, judgeTool, listRules } from '../src/index.ts';
import { facts, judge, policy } from './scene.js';
import { judgeWith } from './script-files.js';

const RESET = 'git.reset-hard';
const UNREADABLE = 'command.unreadable';

const lines = (count, lineFor) => Array.from({ length: count }, (_, index) => lineFor(index)).join('\n');
function fail() {
  throw new TypeError('broken');
}

describe('a fault', () => {
  test.each(['make all', 'sh a.sh', 'npm test'])('over `%s` leaves the verdict on the rest', (first) => {
    expect(judge(`${first}; rm -rf ~`, { facts: { read: fail } }).rule).toBe('files.root-or-home');
  });

  test('over a task file is a warning', () => {
    expect(judge('make all', { facts: { read: fail } })).toMatchObject({
      decision: 'allow',
      warnings: [expect.stringContaining('the guard failed on it (TypeError)')],
    });
  });

  test('in a rule stops the command, and leaves the other rules', () => {
    const broken = { facts: { uncommitted: fail } };
    expect(judge('rm src/app.ts', broken).rule).toBe(UNREADABLE);
    expect(judge('rm src/app.ts; rm -rf ~', broken).decision).toBe('deny');
  });

  test("in a rule, over a script's command, is a warning", () => {
    const read = (path) => (path === '/repo/a.sh' ? 'rm src/app.ts' : undefined);
    expect(judge('sh a.sh', { facts: { read, uncommitted: fail } })).toMatchObject({
      decision: 'allow',
      warnings: [expect.stringContaining('did not check all of a.sh')],
    });
  });
});

describe('when the time is up', () => {
  afterEach(() => vi.restoreAllMocks());
  function slowDown(msPerLook) {
    let user = 0;
    vi.spyOn(process, 'cpuUsage').mockImplementation(() => {
      user += 1000 * msPerLook;
      return { user, system: 0 };
    });
  }

  test('a long line is stopped', () => {
    slowDown(10);
    expect(judge(lines(500, () => 'ls')).reason).toContain('takes too long');
  });

  test('a long script is left, and the line is still judged', () => {
    slowDown(10);
    const verdict = judgeWith({ 'a.sh': lines(500, () => 'ls') }, 'sh a.sh; git reset --hard');
    expect(verdict).toMatchObject({ rule: RESET, warnings: [expect.stringContaining('takes too long')] });
  });
});

test("one script's bounds do not hide the next script", () => {
  const files = { 'long.sh': lines(8000, (index) => `x=${index}; y=1; z=2`), 'undo.sh': 'git reset --hard' };
  expect(judgeWith(files, 'sh long.sh; sh undo.sh').reason).toMatch(/undo\.sh: git reset/);
});

test.each([
  ['very long', '*a'.repeat(40_000)],
  ['very wild', `${'*a'.repeat(30)}b`],
])('a %s glob is taken to reach all of its folder', (_, glob) => {
  expect(judge(`rm -rf src/${glob}`).rule).toBe('files.uncommitted-work');
  expect(judge(`rm -rf docs/${glob}`).rule).toBeNull();
});

test.each([
  ['justfile', 't: a\n'.repeat(20_000), 'just t'],
  ['Taskfile.yml', '- '.repeat(100_000), 'task t'],
])('a %s that repeats itself does not hold up the line', (name, text, command) => {
  expect(judgeWith({ [name]: text }, `${command}; git reset --hard`).rule).toBe(RESET);
});

test.each([
  ['a.sh', '#!/bin/sh\ngit reset \\\n --hard\n', './a.sh'],
  ['a.py', 'import os\nos.system("git reset --hard")\n', 'python a.py'],
  ['a.ps1', 'git reset `\n --hard\n', 'pwsh a.ps1'],
  ['a.bat', '@echo off\ngit reset ^\n --hard\n', 'cmd: a.bat'],
  ['Makefile', 'undo:\n\tgit reset \\\n\t--hard\n', 'make undo'],
  ['justfile', 'undo:\n  git reset --hard\n', 'just undo'],
  ['package.json', '{"scripts":\n{"undo": "git reset --hard"}}\n', 'npm run undo'],
])('%s is read with CRLF and a byte order mark', (name, text, command) => {
  expect(judgeWith({ [name]: `\uFEFF${text.replaceAll('\n', '\r\n')}` }, command).rule).toBe(RESET);
});

test('no odd word makes the guard fail', () => {
  const odd = fc.constantFrom('constructor', '__proto__', 'toString', "''", "'[z-a]'", "'('", '$X', '-', '--', "'%'");
  const example = fc.constantFrom(...listRules().flatMap(({ stops }) => stops));
  const damaged = fc.tuple(example, fc.nat(8), odd).map(([text, at, word]) => text.split(' ').toSpliced(at, 1, word));
  const runner = fc.constantFrom('', 'sh a;', 'python a;', 'make;', 'just;', 'npm run constructor;', 'task __proto__;');
  fc.assert(
    fc.property(damaged, runner, odd, (words, first, name) => {
      const text = words.join(' ');
      const setting = { facts: { ...facts, read: () => text }, policy };
      const verdicts = [
        judge(first + text, setting),
        judgeTool({ name, input: { [name]: text, command: text, query: text } }, setting),
        judgeFile({ kind: 'search', path: name, glob: name, pattern: text }, setting),
      ];
      expect(JSON.stringify(verdicts)).not.toContain('the guard failed');
    }),
    { seed: 15, numRuns: 500 },
  );
});
