// A hook loads only what its event needs, and says the same whatever has become of its caches.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { beforeCommand, bin, claudeHook, fixture, inPlace } from './helpers.js';

const cacheOf = (made) => join(made.env.XDG_CACHE_HOME ?? join(made.env.HOME, '.cache'), 'keelson/compiled');
const record = (path, body) => `---\npaths: ["${path}"]\n---\n${body}\n`;
const read = (made, file) => claudeHook(made, 'PreToolUse-Read', { tool_input: { file_path: file } }).additionalContext;

/** The programs and named chunks that `work` has loaded, as they show in an emptied cache. */
function loadedBy(made, work) {
  rmSync(cacheOf(made), { recursive: true, force: true });
  work();
  const names = readdirSync(cacheOf(made)).map((name) => /-(engine|bin)-|-hook-([a-z]+)/.exec(name).filter(Boolean)[1]);
  return [...new Set(names)].filter((name) => name !== 'chunk').sort();
}

test('a call that only looks loads neither the whole guard nor the installed Keelson', () => {
  const made = inPlace({ '.keelson/memory/records/a.md': record('src/pay/**', 'Amounts are in cents.') });
  expect(loadedBy(made, () => read(made, 'one.js'))).toContain('engine');
  expect(loadedBy(made, () => read(made, 'two.js'))).toEqual(['main', 'subjects']);
  const call = { tool_input: { command: 'git status && ls' } };
  expect(loadedBy(made, () => claudeHook(made, 'PreToolUse-Bash', call))).toEqual(['main']);
  expect(loadedBy(made, () => claudeHook(made, 'PostToolUse-Bash', call))).toEqual(['main']);
  expect(loadedBy(made, () => beforeCommand(made, 'npm test'))).toEqual(['judging', 'main']);
  const edit = { tool_input: { file_path: 'one.js', old_string: 'a', new_string: 'b' } };
  expect(loadedBy(made, () => claudeHook(made, 'PostToolUse-Edit', edit))).not.toContain('engine');

  expect(read(made, 'src/pay/a.js')).toContain('Amounts are in cents.');
  expect(loadedBy(made, () => read(made, 'src/pay/b.js'))).not.toContain('engine');
});

test('a record that is added, or edited in place, is delivered at the next read', () => {
  const made = inPlace({ '.keelson/memory/records/a.md': record('old.js', 'Amounts are in cents.') });
  expect(read(made, 'one.js')).toBeUndefined();
  writeFileSync(join(made.root, '.keelson/memory/records/a.md'), record('two.js', 'Amounts are in cents.'));
  expect(read(made, 'lib/two.js')).toContain('Amounts are in cents.');
  made.write({ '.keelson/memory/records/b.md': record('./docs/{a,b}.md', 'Pages are generated.') });
  expect(read(made, 'three.js')).toBeUndefined();
  expect(read(made, 'docs/b.md')).toContain('Pages are generated.');
  made.write({ '.keelson/local/subjects.json': '{"mark": {' });
  expect(loadedBy(made, () => read(made, 'four.js'))).toContain('engine');
});

test.each([
  ['cut short', (cache) => readdirSync(cache).map((name) => truncateSync(join(cache, name), 3000))],
  ['emptied', (cache) => readdirSync(cache).map((name) => truncateSync(join(cache, name), 0))],
  ['a file, so that it cannot be written', (cache) => [rmSync(cache, { recursive: true }), writeFileSync(cache, '')]],
])('the guard and the command work with a cache that is %s', (_, damage) => {
  const made = inPlace();
  expect(beforeCommand(made, 'rm -rf ~').permissionDecision).toBe('deny');
  damage(cacheOf(made));
  expect(beforeCommand(made, 'rm -rf ~').permissionDecision).toBe('deny');
  expect(made.keelson('sync', '--check')).toMatchObject({ exitCode: 0, stderr: '' });
});

test('compiled code is void once the runtime changes, and an agent may not write it', () => {
  const made = inPlace();
  expect(beforeCommand(made, `echo x > ${cacheOf(made)}/a`).permissionDecisionReason).toContain('Keelson stopped');
  writeFileSync(join(made.root, '.keelson/hooks/runtime.cjs'), '');
  expect(made.run('node', ['.keelson/hooks/launch.cjs', 'status']).stderr).toContain('runtime is damaged');
});

/** Sends the input in two halves, each after a pause. Asking whether stdin is a terminal stops its reads from waiting. */
async function withLateInput(made, args, input) {
  const options = { cwd: made.root, env: made.env };
  const child = spawn(process.execPath, ['--import', 'data:text/javascript,process.stdin.isTTY', ...args], options);
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  child.stdin.on('error', () => {});
  for (const half of [input.slice(0, input.length / 2), input.slice(input.length / 2)]) {
    await new Promise((resolve) => setTimeout(resolve, 700));
    child.stdin.write(half);
  }
  child.stdin.end();
  const [stdout, stderr] = await ended;
  return stdout + stderr;
}

test('piped input that arrives late is read whole, by every command that takes any', async () => {
  const made = inPlace();
  made.keelson('vault', 'init', '../vault', '--yes');
  const payload = {
    ...fixture('payloads/claude-code/PreToolUse-Bash.json'),
    cwd: made.root,
    tool_input: { command: 'rm -rf ~' },
  };
  const report = {
    findings: [{ severity: 'high', title: 'A late finding', file: 'a.js', evidence: 'x', confidence: 'high' }],
    notCovered: [],
  };
  const [captured, ...outputs] = await Promise.all([
    withLateInput(made, [bin, '--json', 'capture'], 'A thought that came late.'),
    withLateInput(made, [bin, 'memory', 'recall', '--batch'], '{"query": "late"}\n'),
    withLateInput(made, [bin, 'findings', 'merge', '-'], JSON.stringify(report)),
    withLateInput(made, [bin, 'vault', 'join'], 'not a setup code'),
    withLateInput(made, ['.keelson/hooks/launch.cjs', 'hook', 'claude'], JSON.stringify(payload)),
  ]);
  expect(made.keelson('memory', 'show', JSON.parse(captured).id).stdout).toContain('A thought that came late.');
  const expected = ['"results"', 'A late finding', 'setup code', '"deny"'];
  expect(outputs).toEqual(expected.map((part) => expect.stringContaining(part)));
});
