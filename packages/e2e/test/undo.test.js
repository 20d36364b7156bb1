// Checkpoints as the hooks take them, and the worktree that each call is judged in.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, rmSync, truncateSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fireHook } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { beforeCommand, bin, claudeHook, fixture, setUpInPlace } from './helpers.js';

const LAUNCHER = '.keelson/hooks/launch.cjs';

async function withWork() {
  const made = await setUpInPlace({ '.gitignore': '.env\nvar\ndist\n.worktrees\n', 'src/a.ts': 'committed\n' });
  made.write({ 'src/a.ts': 'changed\n', 'notes.txt': 'new\r\n', 'var/app.db': '\0rows', 'dist/a.js': '' });
  return made;
}

/** Fires both hooks around `work`, and returns what the agent is told afterwards. */
function call(made, tool, input, work, more = {}) {
  const fields = { tool_name: tool, tool_input: input, ...more };
  expect(claudeHook(made, 'PreToolUse-Bash', fields).permissionDecision).toBeUndefined();
  work();
  return claudeHook(made, 'PostToolUse-Bash', fields).additionalContext;
}

const removing =
  (made, ...names) =>
  () => {
    for (const name of names) rmSync(join(made.root, name), { recursive: true });
  };

test.each([
  ['Bash', { command: 'tidy-up --all' }, 'tidy-up --all'],
  ['mcp__builder__refresh', {}, 'builder/refresh'],
])('when %s destroys work, the agent hears at once, and the launcher brings it back', async (tool, input, label) => {
  const made = await withWork();
  const before = made.files();
  const told = call(made, tool, input, removing(made, 'src', 'notes.txt', 'var'));
  const [, id] = /in notes.txt, src\/a.ts, var\/app.db\. .*`keelson undo ([\d-]+)`/.exec(told);
  expect(beforeCommand(made, `node ${LAUNCHER} undo ${id}`)).toEqual({});
  const launch = (...args) => made.run(process.execPath, [LAUNCHER, 'undo', ...args]);
  expect(launch('--list').stdout).toContain(`${id}  claude  ${label}\n    deleted  notes.txt`);
  for (const args of [['--list', '--json'], ['--dry-run', '--path', 'src', '--path=*.txt'], ['none'], ['--path', 'x']])
    expect(launch(...args), args.join(' ')).toEqual(await made.cli('undo', ...args));
  expect([launch(id).exitCode, made.files()]).toEqual([0, before]);
});

test('in a host whose tool results take no context, the advice comes with the next request', async () => {
  const made = await setUpInPlace({}, 'antigravity');
  made.write({ 'notes.txt': 'unsaved\n' });
  const toolCall = { name: 'run_command', args: { CommandLine: 'tidy-up' } };
  const payload = { conversationId: 'one', workspacePaths: [made.root], toolCall, invocationNum: 3 };
  const fire = (eventName) => fireHook(made, 'antigravity', { eventName, payload }).stdout;
  fire('PreToolUse');
  removing(made, 'notes.txt')();
  const replies = ['PostToolUse', 'PreInvocation', 'PreInvocation'].map(fire);
  expect(replies.map((reply) => reply.includes('keelson undo'))).toEqual([false, true, false]);
});

test("only a person can have undo replace a person's edit", async () => {
  const made = await withWork();
  const input = { file_path: join(made.root, 'src/a.ts'), content: 'agent\n' };
  expect(call(made, 'Write', input, () => made.write({ 'src/a.ts': 'agent\n' }))).toBeUndefined();
  made.write({ 'src/a.ts': 'by hand\n' });
  expect(await made.cli('undo')).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('--yes') });
  expect([beforeCommand(made, 'keelson undo --yes').permissionDecision, made.read('src/a.ts')]).toEqual([
    'deny',
    'by hand\n',
  ]);
  expect([(await made.cli('undo', '--yes')).exitCode, made.read('src/a.ts')]).toEqual([0, 'changed\n']);
});

test('a read takes no checkpoint, nor does a call once they are switched off, and a failure is told once', async () => {
  const made = await withWork();
  const timelines = () => made.run('ls', [join(made.env.HOME, '.local')]).exitCode;
  beforeCommand(made, 'git status && ls');
  made.write({ '../home/.config/keelson/config.json': '{"guard": {"snapshots": false}}' });
  call(made, 'Bash', { command: 'make' }, () => {});
  expect(timelines()).not.toBe(0);

  made.write({ '../home/.config/keelson/config.json': '{}', '../home/.local': 'a file' });
  const told = [1, 2].map(() => beforeCommand(made, 'make').additionalContext);
  expect(told).toEqual([expect.stringContaining('does not cover this call'), undefined]);
  expect((await made.cli('doctor')).stdout).toContain('No checkpoint was taken');
});

test('what is too large to keep is told once, and listed', async () => {
  const made = await withWork();
  truncateSync(join(made.root, 'var/app.db'), 60 * 2 ** 20);
  const told = [1, 2].map(() => beforeCommand(made, 'make').additionalContext);
  expect(told).toEqual([expect.stringContaining('no copy of var/app.db (over 50 MB)'), undefined]);
  expect((await made.cli('undo', '--list')).stdout).toContain('Not kept\n  var/app.db (over 50 MB)');
});

test('ignored data, MCP calls, searches and own files are judged on the real project', async () => {
  const made = await withWork();
  made.write({ '.env': 'DB_PASSWORD=hunter2hunter2\n' });
  call(made, 'Bash', { command: 'scaffold' }, () => made.write({ 'src/probe.js': '1' }));
  const decision = (tool_name, tool_input, more) =>
    claudeHook(made, 'PreToolUse-Bash', { tool_name, tool_input, ...more }).permissionDecision ?? 'allow';
  expect([
    decision('Bash', { command: 'rm -rf var' }),
    decision('Bash', { command: 'rm -rf dist' }),
    decision('Bash', { command: 'rm src/probe.js' }, { session_id: 'another' }),
    decision('Bash', { command: 'rm src/probe.js' }),
    decision('mcp__db__query', { sql: 'DROP TABLE orders' }),
    decision('mcp__db__query', { sql: 'SELECT 1' }),
    decision('Grep', { pattern: 'DB_', glob: '.env*', output_mode: 'content' }),
    decision('Grep', { pattern: 'DB_', output_mode: 'content' }),
  ]).toEqual(['ask', 'allow', 'ask', 'allow', 'ask', 'allow', 'ask', 'allow']);
});

test('a conversation that moves into a worktree is judged, kept, reminded and held to its loop there', async () => {
  const made = await setUpInPlace({ '.gitignore': '.worktrees\n', 'src/a.ts': 'committed\n' });
  made.git('worktree', 'add', '-q', '.worktrees/fix');
  const there = { cwd: join(made.root, '.worktrees/fix') };
  const decision = (command, more) =>
    claudeHook(made, 'PreToolUse-Bash', { tool_input: { command }, ...more }).permissionDecision;
  made.write({ '.worktrees/fix/src/a.ts': 'changed\n' });
  expect([decision('git checkout -- .', there), decision('git checkout -- .')]).toEqual(['ask', undefined]);
  expect(decision('echo {} > ../../.claude/settings.json', there)).toBe('ask');

  call(made, 'Bash', { command: 'tidy-up' }, removing(made, '.worktrees/fix/src'), there);
  expect((await made.cli('undo')).exitCode).toBe(1);
  await made.cli('-C', there.cwd, 'undo');
  expect(made.read('.worktrees/fix/src/a.ts')).toBe('changed\n');

  made.git('-C', there.cwd, 'commit', '-qam', 'work');
  await made.cli('-C', there.cwd, 'memory', 'add', 'Totals are rounded half to even', '--cite', 'src/a.ts:1');
  const read = { ...there, tool_input: { file_path: join(there.cwd, 'src/a.ts') } };
  expect(claudeHook(made, 'PreToolUse-Read', read).additionalContext).toContain('half to even');
  await made.cli('-C', there.cwd, 'loop', 'start', 'Fix it', '--oracle', 'node -e "process.exit(1)"');
  expect(claudeHook(made, 'Stop-first', there).decision).toBe('block');
});

test('when the host removes the worktree that it was in, the agent hears how to get the work back', async () => {
  const made = await setUpInPlace({ 'a.txt': 'committed\n' });
  made.git('worktree', 'add', '-q', '../fix');
  made.write({ '../fix/notes.txt': 'unsaved\n' });
  const exit = { tool_name: 'ExitWorktree', tool_input: { action: 'remove', discard_changes: true } };
  expect(claudeHook(made, 'PreToolUse-Bash', { ...exit, cwd: join(made.root, '../fix') }).permissionDecision).toBe(
    'ask',
  );
  made.git('worktree', 'remove', '--force', '../fix');
  const [, id] = /`keelson undo ([\d-]+)`/.exec(claudeHook(made, 'PostToolUse-Bash', exit).additionalContext);
  await made.cli('undo', id);
  expect([made.read('../fix/notes.txt'), made.read('../fix/a.txt')]).toEqual(['unsaved\n', 'committed\n']);
});

function startHook(made, event, command, env) {
  const payload = { ...fixture(`payloads/claude-code/${event}-Bash.json`), cwd: made.root, tool_input: { command } };
  const child = spawn(process.execPath, [LAUNCHER, 'hook', 'claude'], { cwd: made.root, env: { ...made.env, ...env } });
  child.stdin.end(JSON.stringify(payload));
  return Promise.all([child.stdout.toArray(), once(child, 'close')]).then(([chunks]) => JSON.parse(chunks.join('')));
}

test('hooks that run at once record each change once', async () => {
  const made = await withWork();
  beforeCommand(made, 'make');
  removing(made, 'notes.txt')();
  await Promise.all([1, 2, 3, 4].map((number) => startHook(made, 'PostToolUse', `make ${number}`)));
  expect((await made.cliJson('undo', '--list')).steps).toMatchObject([{ files: [{ path: 'notes.txt' }] }]);
  expect((await made.cli('doctor')).stdout).not.toContain('internal error');
});

test.skipIf(process.platform === 'win32')('when git never answers, the hook still does', async () => {
  const made = await withWork();
  made.write({ '../slow/git': '#!/bin/sh\ntrap "" TERM\nexec sleep 300\n' });
  chmodSync(join(made.root, '../slow/git'), 0o755);
  const env = { PATH: [join(made.root, '../slow'), made.env.PATH].join(delimiter) };
  const replies = await Promise.all(
    ['rm -rf src', 'rm -rf dist'].map((line) => startHook(made, 'PreToolUse', line, env)),
  );
  expect(replies.map(({ hookSpecificOutput }) => hookSpecificOutput)).toMatchObject([
    { permissionDecision: 'ask', permissionDecisionReason: expect.stringContaining('No checkpoint was taken') },
    { additionalContext: expect.stringContaining('No checkpoint was taken') },
  ]);
});

const canMount = spawnSync('unshare', ['-rm', 'true']).status === 0;

test.skipIf(!canMount)('on a full disk an undo changes nothing, and works once there is room', async () => {
  const made = await withWork();
  made.write({
    '../on-small-disk.sh': `set -e
      cp -a . ../copy; mount -t tmpfs -o size=8m none "$PWD"; cd "$PWD"; cp -a ../copy/. .
      hook() { echo '{"cwd":".","hook_event_name":"'$1'","tool_name":"Bash","tool_input":{"command":"spoil"}}' | node ${LAUNCHER} hook claude >/dev/null; }
      seq 90000 >z.txt; hook PreToolUse; echo spoilt | tee notes.txt z.txt >/dev/null; hook PostToolUse
      cat /dev/zero >dist/filler 2>/dev/null || truncate -s -64K dist/filler
      node "$1" undo 2>&1 || cat notes.txt z.txt
      rm dist/filler; node "$1" undo >/dev/null; tail -1 z.txt`,
  });
  const { stdout } = made.run('unshare', ['-rm', 'sh', '../on-small-disk.sh', bin]);
  expect(stdout.split('\n')).toEqual([
    expect.stringContaining('The disk is full. Nothing was changed.'),
    'spoilt',
    'spoilt',
    '90000',
  ]);
});
