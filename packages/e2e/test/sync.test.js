import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fireHook } from '@keelson/testkit';
import { encode } from 'gpt-tokenizer';
import { expect, test } from 'vitest';
import { fixture, occurrences, project, setUp, workspace } from './helpers.js';

const RULES = {
  'AGENTS.md': 'Keep it small.\n',
  '.keelson/rules/go.md': '---\npaths: ["*.go"] # why\nowner: platform\n---\nWrap each error.\n',
};
const replace = (made, file, from, to) => made.write({ [file]: made.read(file).replace(from, to) });

test('the contract is under 250 tokens, and the hook files under 400 KB', async () => {
  const made = await setUp({}, 'all');
  expect(encode(made.read('AGENTS.md')).length).toBeLessThan(250);
  const hooks = Object.entries(made.files(true)).filter(([file]) => file.startsWith('.keelson/hooks/'));
  expect(Buffer.byteLength(hooks.map(([, text]) => text).join(''))).toBeLessThan(400_000);
});

test('a hand edit stops sync, and --pull moves it into the source and on to every host', async () => {
  const made = await setUp(RULES, 'all');
  replace(made, 'CLAUDE.md', 'Keep it small.', 'Keep it tiny.');
  replace(made, '.cursor/rules/go.mdc', /\*\.go([\s\S]*)each/, '*.go,go.mod$1every');
  const before = made.files(true);
  expect(made.keelson('sync', '--yes')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/CLAUDE\.md:\d+: .*--pull/),
  });
  expect(made.files(true)).toEqual(before);
  expect((await made.cli('sync', '--pull')).exitCode).toBe(0);
  expect(made.read('AGENTS.md')).toContain('Keep it tiny.');
  expect(made.read('.keelson/rules/go.md')).toMatch(/go\.mod[\s\S]*owner: platform[\s\S]*Wrap every error/);
  expect((await made.cli('sync', '--check')).exitCode).toBe(0);
});

test('an edit is not pulled over a rule that changed too', async () => {
  const made = await setUp(RULES);
  replace(made, 'AGENTS.md', 'small', 'tiny');
  replace(made, '.keelson/rules/project.md', 'small', 'short');
  expect(await made.cli('sync', '--pull')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('was changed too'),
  });
  expect((await made.cli('sync', '--force')).exitCode).toBe(0);
  expect(made.read('AGENTS.md')).toContain('Keep it short.');
});

test('deleting a rule shows as drift, and sync removes its output', async () => {
  const made = await setUp(RULES, 'all');
  rmSync(join(made.root, '.keelson/rules/go.md'));
  expect((await made.cli('sync', '--check')).exitCode).toBe(1);
  expect((await made.cli('sync', '--dry-run')).exitCode).toBe(0);
  await made.cli('sync');
  expect(
    Object.entries(made.files(true)).filter(([file, text]) => /\bgo\./.test(file) || text.includes('Wrap each')),
  ).toEqual([]);
});

test('a checkout with CRLF is no drift', async () => {
  const made = await setUp(RULES, 'all');
  made.write(
    Object.fromEntries(Object.entries(made.files(true)).map(([file, text]) => [file, text.replaceAll('\n', '\r\n')])),
  );
  expect(await made.cliJson('sync', '--check')).toMatchObject({ changes: [], conflicts: [] });
});

test('text added around the block survives sync and uninstall', async () => {
  const made = await setUp(RULES, 'codex');
  made.write({ 'AGENTS.md': `${made.read('AGENTS.md')}\nAdded later.\n` });
  expect((await made.cli('sync', '--check')).exitCode).toBe(0);
  await made.cli('uninstall');
  expect(made.read('AGENTS.md')).toBe('Keep it small.\n\nAdded later.\n');
});

test('uninstall, then init again, doubles nothing', async () => {
  const made = await setUp(
    { ...fixture('repos/diverged-root-files.json'), ...fixture('repos/nested-monorepo.json') },
    'all',
  );
  const first = made.files(true);
  await made.cli('uninstall');
  await made.cli('init');
  expect(made.files(true)).toEqual(first);
});

test('--keep-output leaves the rules as plain files, and no hooks', async () => {
  const made = await setUp(RULES);
  await made.cli('uninstall', '--keep-output');
  expect(made.files()).toEqual({
    'AGENTS.md': 'Keep it small.\n',
    '.claude/rules/go.md': '---\npaths:\n  - "*.go"\n---\nWrap each error.\n',
  });
});

test("one adapter alone leaves the other hosts' files as they are, and names them", async () => {
  const made = await setUp(RULES, 'all');
  const codex = (...args) => made.run(process.execPath, [join(workspace, 'adapters/codex/dist/bin.js'), ...args]);
  expect(codex('sync', '--check').exitCode).toBe(0);
  replace(made, '.keelson/rules/go.md', 'each', 'every');
  const before = made.files();
  expect(codex('sync').stdout).toMatch(/Cursor \(cursor\) were left alone: \.cursor/);
  expect(made.files()).toEqual(before);
  codex('uninstall');
  await made.cli('sync');
  expect(Object.keys(made.files())).toEqual(Object.keys(before).filter((file) => !file.startsWith('.codex')));
});

test('--no-adopt never switches off a fallback, or doubles an import', async () => {
  const alone = project({ 'AGENTS.md': 'Ours.\n' });
  await alone.cli('init', '--hosts', 'claude,codex', '--no-adopt');
  expect(alone.files()['CLAUDE.md']).toBeUndefined();
  const importing = project({ 'AGENTS.md': 'Ours.\n', 'CLAUDE.md': '@AGENTS.md\n' });
  await importing.cli('init', '--hosts', 'claude,copilot', '--no-adopt');
  expect(importing.read('CLAUDE.md')).toBe('@AGENTS.md\n');
  expect((await importing.cliJson('rules', 'explain', '--host', 'copilot')).hosts[0].duplicates).toHaveLength(1);
});

test('a link out of the project stops init before anything is written', async () => {
  const files = { '.claude': { link: '../home' } };
  const made = project(files);
  expect(made.keelson('init', '--hosts', 'claude')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('outside the project'),
  });
  expect(made.files(true)).toEqual(files);
});

test("hosts that run Claude Code's hooks too get no second answer from them", async () => {
  const made = await setUp({}, 'all');
  const stop = (name) => ({ ...fixture(`payloads/${name}.json`), tool_input: { command: 'git reset --hard' } });
  expect(fireHook(made, 'claude', { payload: stop('copilot-cli/claude-format/PreToolUse-Bash') }).stdout).toBe('{}');
  expect(fireHook(made, 'claude', { payload: stop('cursor/preToolUse-Shell') }).stdout).toBe('{}');
  expect(
    fireHook(made, 'claude', { payload: stop('claude-code/PreToolUse-Bash') }, { env: { COPILOT_CLI: '1' } }).stdout,
  ).toContain('"ask"');
  expect(
    fireHook(await setUp(), 'claude', { payload: stop('copilot-cli/claude-format/PreToolUse-Bash') }).stdout,
  ).toContain('"ask"');
});

test('a damaged runtime lets calls through, and doctor says so', async () => {
  const made = await setUp();
  rmSync(join(made.root, '.keelson/hooks/runtime.cjs'));
  expect(fireHook(made, 'claude', { payload: fixture('payloads/claude-code/PreToolUse-Bash.json') })).toMatchObject({
    exitCode: 0,
    stdout: '{}',
  });
  expect(await made.cli('doctor')).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('runtime.cjs') });
  expect((await made.cli('doctor', '--fix')).exitCode).toBe(0);
});

test('--with-digest carries memory in the root files until it is taken out', async () => {
  const made = await setUp();
  await made.cli('memory', 'add', 'The harbour closes at dusk.');
  await made.cli('sync', '--with-digest');
  expect((await made.cli('sync', '--check')).exitCode).toBe(0);
  expect(occurrences(made.read('CLAUDE.md'), 'closes at dusk')).toBe(1);
  await made.cli('sync', '--no-with-digest');
  expect(made.read('CLAUDE.md')).not.toContain('closes at dusk');
});
