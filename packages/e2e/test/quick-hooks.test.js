import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { beforeCommand, claudeHook, inPlace } from './helpers.js';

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

test("the manual's command prints every chunk of the committed runtime", () => {
  const manual = readFileSync(join(import.meta.dirname, '../../../docs/security.md'), 'utf8');
  const [, script] = /`node -p "(.+?)"`/.exec(manual);
  const { stdout } = inPlace().run('node', ['-p', script]);
  expect(stdout).toMatch(/^\/\/ main\.cjs$/m);
  expect(stdout).toContain('git.reset-hard');
});
