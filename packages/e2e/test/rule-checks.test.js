import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { beforeCommand, project, setUp, setUpInPlace } from './helpers.js';

const LIST = '.keelson/hooks/checks.jsonl';
const CHECKS = 'check:\n  - command: pip install # slow\n  - code: print($$$A)\n';
const rule = (header, body = 'Use uv, and the logger.') => `---\n${header}---\n\n${body}\n`;
const checksOf = async (made) =>
  (await made.cliJson('rules', 'explain')).checks.map(({ file, kind, paths }) => `${file} ${kind} ${paths}`);
const holders = (made, text) => made.run('git', ['grep', '-lF', '--untracked', text]).stdout.trim().split('\n');

test('a command check denies the call from the committed hook alone, quoting the rule', async () => {
  const clone = (
    await setUpInPlace({ '.cursor/rules/uv.mdc': rule(`alwaysApply: true\n${CHECKS}`) }, 'claude')
  ).clone();
  for (const command of ['cd api && sudo pip3 -q install flask', 'python -m pip install flask'])
    expect(beforeCommand(clone, command)).toMatchObject({
      permissionDecision: 'deny',
      permissionDecisionReason: expect.stringContaining('.cursor/rules/uv.mdc says: "Use uv, and the logger."'),
    });
  for (const command of ['grep "pip install" README.md', 'uv pip install flask'])
    expect(beforeCommand(clone, command).permissionDecision).toBeUndefined();
  expect(await clone.cliJson('guard', 'explain', 'pip install a')).toMatchObject({ decision: 'deny', rule: 'rule.uv' });

  clone.write({ [LIST]: `{"rule":\n${clone.read(LIST)}` });
  const verdict = await clone.cliJson('guard', 'check', 'pip install a');
  expect(verdict).toMatchObject({ decision: 'deny', warnings: [expect.stringContaining('damaged')] });
});

test('the list of checks is there only while there are some, and a stale one is drift', async () => {
  const made = await setUpInPlace({ '.keelson/rules/uv.md': 'Use uv.\n' }, 'claude');
  expect(existsSync(join(made.root, LIST))).toBe(false);
  made.write({ '.keelson/rules/uv.md': rule('check:\n  text: TODO\n', 'Use uv.') });
  expect((await made.cli('sync', '--check')).exitCode).toBe(1);
  await made.cli('sync');
  expect(made.read(LIST)).toBe('{"rule":"uv","file":".keelson/rules/uv.md","text":"TODO"}\n');
  rmSync(join(made.root, '.keelson/rules/uv.md'));
  await made.cli('sync');
  expect(existsSync(join(made.root, LIST))).toBe(false);
});

test('checks survive moving and pulling, and reach no host', async () => {
  const files = {
    '.cursor/rules/py.mdc': rule(`globs: *.py\n${CHECKS}`),
    '.cursor/rules/same.mdc': rule('globs: *.py\ncheck:\n  - with: docs\n'),
    '.cursor/rules/all.mdc': rule('alwaysApply: true\ncheck:\n  - text: FIXME\n', 'Finish your work.'),
  };
  const made = await setUp(files, 'claude,cursor', ['--yes']);
  const expected = (glob) => [
    '.keelson/rules/all.md text ',
    `.keelson/rules/py.md command ${glob}`,
    `.keelson/rules/py.md code ${glob}`,
    '.keelson/rules/same.md with *.py',
  ];
  expect(await checksOf(made)).toEqual(expected('*.py'));
  expect(holders(made, 'print($$$A)')).toEqual([LIST, '.keelson/originals.json', '.keelson/rules/py.md']);

  const copy = holders(made, 'from .keelson/rules/py.md').find((file) => file.endsWith('.mdc'));
  made.write({ [copy]: made.read(copy).replace('*.py', '*.pyi').replace('Use uv', 'Use only uv') });
  expect((await made.cli('sync', '--pull')).exitCode).toBe(0);
  expect(await checksOf(made)).toEqual(expected('*.pyi'));
  expect(made.read(LIST)).toContain('Use only uv');
});

test.for(['text: a(', 'code: print(', 'regex: a', 'text: (\\w+)+;'])(
  '%s is an error with its file and line',
  async (entry) => {
    const files = { '.cursor/rules/py.mdc': rule(`globs: *.py\n${CHECKS}  - ${entry}\n`) };
    expect((await project(files).cli('init', '--yes', '--hosts', 'cursor')).stderr).toContain('.cursor/rules/py.mdc:6');
    const made = await setUpInPlace({}, 'claude');
    made.write(files);
    for (const command of [['sync'], ['validate'], ['doctor'], ['rules', 'try']]) {
      const { exitCode, stdout, stderr } = await made.cli(...command);
      expect([exitCode > 0, stdout + stderr]).toEqual([true, expect.stringContaining('.cursor/rules/py.mdc:6')]);
    }
  },
);

test('checks in a file that cannot have any are named', async () => {
  const made = await setUpInPlace({ 'AGENTS.md': rule(CHECKS) }, 'codex');
  expect((await made.cliJson('sync')).warnings).toMatchObject([
    { file: 'AGENTS.md', message: expect.stringContaining('not read') },
  ]);
});

test('a check is tried on the existing code, in a rule or before it is in one', () => {
  const made = project({
    '.keelson/rules/py.md': rule(`paths: src\n${CHECKS}`),
    'src/a.py': '# print(0)\nprint(1)\nprint(2)  # keelson-allow py: a prompt\n',
    'src/b.py': 'pass\n',
    'tools/c.py': 'print(3)\n',
    'README.md': 'We like pip.\nRun `pip install .` first.\n',
  });
  expect(made.json('rules', 'try', 'py').checks).toMatchObject([
    { kind: 'command', matches: 1, places: [{ file: 'README.md', line: 2, text: 'pip install .' }] },
    { kind: 'code', line: 5, tried: 2, matches: 2, files: 1, excused: 1 },
  ]);
  expect(made.keelson('rules', 'try', '--code', 'print($A)', '--paths', 'tools').stdout).toBe(
    'code: print($A)\n  1 match in 1 of 1 file\n  tools/c.py:1  print(3)',
  );
  expect(made.keelson('rules', 'try', '--text', '(')).toMatchObject({ exitCode: 2 });
  expect(made.keelson('rules', 'try', 'pyy').stderr).toContain('Choose from py.');
});
