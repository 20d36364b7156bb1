// `init --in-place`: the team's files stay theirs, and Keelson fills only the gaps between hosts.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fireHook } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { bin, fixture, loadedBy, occurrences, project, setUpInPlace } from './helpers.js';

const FOUR_HOSTS = 'claude,codex,cursor,copilot';

const TEAM = {
  'AGENTS.md': '# Ferry\n\nKeep every fare in whole cents.\n',
  'api/AGENTS.md': 'Return problem details for every error.\n',
  'api/fares.ts': 'export {};\n',
  '.cursor/rules/deck.mdc': '---\nglobs: web/**/*.css\nalwaysApply: false\n---\nUse the deck palette for colours.\n',
  'web/app.css': 'a {}\n',
};

/** What Codex's hook says after a shell command that ran in `folder`. */
function afterCodexRuns(target, command, folder = '') {
  const captured = fixture('payloads/codex/PostToolUse-Bash.json');
  const payload = { ...captured, cwd: join(target.root, folder), tool_input: { command } };
  return fireHook(target, 'codex', { payload }).stdout;
}

test('four hosts take at most 30 files, and only the root file changes, by one short block', async () => {
  const made = project(TEAM);
  const { changes } = await made.cliJson('init', '--in-place', '--hosts', FOUR_HOSTS);
  expect(made.git('status', '--porcelain', '--untracked-files=all').split('\n').length).toBeLessThanOrEqual(30);
  expect(changes.filter(({ action }) => action !== 'create')).toEqual([{ path: 'AGENTS.md', action: 'update' }]);
  expect(made.read('AGENTS.md').startsWith(TEAM['AGENTS.md'])).toBe(true);
  expect(occurrences(made.read('AGENTS.md'), '<!-- keelson:start')).toBe(1);
  expect(made.read('AGENTS.md').split('\n').length).toBeLessThan(25);
});

test('the summary says what each host gained, what it cannot enforce, and the next step', async () => {
  const { stdout } = await project(TEAM).cli('init', '--in-place', '--hosts', 'codex');
  expect(stdout).toMatch(
    /codex\n\s+Gains .*guard[\s\S]*deck\.mdc.* by the hook[\s\S]*Not enforced[\s\S]*Next step: commit/,
  );
});

test('people go on editing their files, and that is neither drift nor a hand edit', async () => {
  const made = await setUpInPlace(TEAM, FOUR_HOSTS);
  made.write({
    'AGENTS.md': `${made.read('AGENTS.md').replace('whole cents', 'integer cents')}\nName the route in commits.\n`,
    'api/AGENTS.md': 'Log every error with its request id.\n',
    '.cursor/rules/deck.mdc': TEAM['.cursor/rules/deck.mdc'].replace('deck palette', 'harbour palette'),
  });
  expect(await made.cliJson('sync', '--check')).toMatchObject({ changes: [], conflicts: [] });
  expect(afterCodexRuns(made, 'cat web/app.css')).toContain('Use the harbour palette for colours.');
});

test('a source that is added or deleted later is drift until sync', async () => {
  const made = await setUpInPlace(TEAM, FOUR_HOSTS);
  made.write({ '.cursor/rules/sql.mdc': '---\nglobs: db/*.sql\n---\nName every constraint.\n', 'db/a.sql': '' });
  expect((await made.cli('sync', '--check')).exitCode).toBe(1);
  expect((await made.cli('sync')).exitCode).toBe(0);
  expect(afterCodexRuns(made, 'cat db/a.sql')).toContain('Name every constraint.');

  rmSync(join(made.root, '.cursor/rules/sql.mdc'));
  expect((await made.cli('sync', '--check')).exitCode).toBe(1);
  await made.cli('sync');
  expect(made.git('status', '--porcelain', '--', ':!db')).toBe('');
});

test('the hook brings a nested file once, and not to a host that loaded it at its start', async () => {
  const made = await setUpInPlace(TEAM, 'codex');
  expect(afterCodexRuns(made, 'cat fares.ts', 'api')).not.toContain('problem details');
  expect(afterCodexRuns(made, 'cat api/fares.ts')).toContain('Return problem details');
  expect(afterCodexRuns(made, 'cat api/fares.ts')).not.toContain('problem details');
});

test('the hook follows no listed file out of the project', async () => {
  const made = await setUpInPlace(TEAM, 'codex');
  made.write({ '../private.md': 'A private note.\n' });
  rmSync(join(made.root, '.cursor/rules/deck.mdc'));
  made.write({ '.cursor/rules/deck.mdc': { link: '../../../private.md' } });
  expect(made.read('.cursor/rules/deck.mdc')).toBe('A private note.\n');
  expect(afterCodexRuns(made, 'cat web/app.css')).not.toContain('private note');
});

test.each([
  ['codex', 'setting', '.codex/config.toml'],
  ['gemini', 'setting', '.gemini/settings.json'],
])('%s, which had nothing, gets the only file there is by a %s', async (host, how, settings) => {
  const made = project({ 'CLAUDE.md': 'Keep every fare in whole cents.\n' });
  const { sources } = await made.cliJson('init', '--in-place', '--hosts', host);
  expect(sources).toMatchObject([{ host, files: [{ file: 'CLAUDE.md', how }] }]);
  expect(made.read(settings)).toContain('CLAUDE.md');
  expect(occurrences(await loadedBy(made, host), 'whole cents')).toBe(1);
});

test('text for one host stays with it, until one command shares it', async () => {
  const made = await setUpInPlace(
    { ...TEAM, 'CLAUDE.md': 'Use plan mode before touching billing.\n' },
    'claude,gemini',
  );
  expect(occurrences(await loadedBy(made, 'claude'), 'whole cents')).toBe(1);
  expect(await loadedBy(made, 'gemini')).not.toContain('plan mode');
  expect((await made.cli('rules', 'explain', '--host', 'gemini')).stdout).toContain(
    'CLAUDE.md: it was written for another host',
  );

  expect((await made.cli('rules', 'share', 'CLAUDE.md')).exitCode).toBe(0);
  for (const host of ['claude', 'gemini']) expect(occurrences(await loadedBy(made, host), 'plan mode'), host).toBe(1);
  expect((await made.cli('sync', '--check')).exitCode).toBe(0);
});

test('sharing a file that no host reads is refused, and changes nothing', async () => {
  const made = await setUpInPlace(TEAM, 'codex');
  expect(await made.cli('rules', 'share', 'web/app.css')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('web/app.css'),
  });
  expect(made.git('status', '--porcelain')).toBe('');
});

test('a new rule reaches every host beside the sources', async () => {
  const made = await setUpInPlace(TEAM, 'all');
  made.write({ '.keelson/rules/times.md': 'Store departure times in UTC.\n' });
  expect((await made.cli('sync')).exitCode).toBe(0);
  for (const { id } of (await made.cliJson('rules', 'explain')).hosts)
    for (const text of ['times in UTC', 'whole cents']) expect(occurrences(await loadedBy(made, id), text), id).toBe(1);
});

test.each([
  ['ruler', { '.ruler/ruler.toml': '', '.ruler/fares.md': 'Round down.\n' }, '<!-- Generated by Ruler -->\n\n'],
  ['rulesync', { '.rulesync/rules/fares.md': '---\nroot: true\n---\nRound down.\n' }, ''],
])('what %s generates stays its own, and init says that it was seen', async (tool, own, banner) => {
  const generated = `${banner}Round every fare down to a cent.\n`;
  const made = project({ ...own, 'AGENTS.md': generated });
  expect((await made.cli('init', '--in-place', '--hosts', FOUR_HOSTS)).stdout).toContain(`This project uses ${tool}`);
  expect(made.read('AGENTS.md')).toBe(generated);
  made.write({ 'AGENTS.md': generated.replace('down', 'up') });
  expect((await made.cli('sync', '--check')).exitCode).toBe(0);
});

test('no stock skill is copied until one is asked for, and each can still be read', async () => {
  const made = await setUpInPlace(TEAM, 'claude');
  const copies = () => Object.keys(made.files()).filter((file) => /\/(skills|agents)\//.test(file));
  expect(copies()).toEqual([]);
  expect(await made.cli('skills', 'show', 'keelson-debug')).toMatchObject({ exitCode: 0 });
  expect((await made.cli('skills', 'add', 'keelson-debug')).exitCode).toBe(0);
  expect(copies()).toContain('.claude/skills/keelson-debug/SKILL.md');
  expect(new Set(copies().map((file) => file.split('/')[2]))).toEqual(new Set(['keelson-debug']));
});

test('a later plain init keeps the project in place', async () => {
  const made = await setUpInPlace(TEAM, 'codex');
  expect(await made.cliJson('init', '--hosts', 'codex,claude')).toMatchObject({ inPlace: true, adopted: [] });
  expect(made.read('.cursor/rules/deck.mdc')).toBe(TEAM['.cursor/rules/deck.mdc']);
});

// util-linux's `script` gives a command a terminal. The one on macOS takes other flags.
const hasTerminal = spawnSync('script', ['--version']).status === 0;

test.runIf(hasTerminal)('in a terminal, plain init offers it first', async () => {
  const made = project(TEAM);
  const env = { ...made.env, NODE: process.execPath, BIN: bin };
  const command = 'stty cols 100; "$NODE" "$BIN" init --hosts codex --profile hobby';
  const terminal = spawn('script', ['-qec', command, '/dev/null'], { cwd: made.root, env, timeout: 30_000 });
  const questions = ['Set up in place?', 'Apply this plan?'];
  let screen = '';
  terminal.stdout.on('data', (chunk) => {
    screen += chunk;
    if (questions.length === 0 || !screen.includes(questions[0])) return;
    questions.shift();
    terminal.stdin.write('\r');
  });
  expect(await once(terminal, 'close'), screen).toEqual([0, null]);
  expect(questions).toEqual([]);
  expect(JSON.parse(made.read('.keelson/config.json')).inPlace).toBe(true);
});
