import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { claudeHook, installed, isRunning, workspace } from './helpers.js';

const CHECK = 'if grep -q good value.txt; then echo fine; else echo "Error: value is bad after $$ ms"; exit 1; fi\n';
const stop = (project, session = 'one') => claudeHook(project, 'Stop-first', { session_id: session });

function looping(files = {}, ...more) {
  const project = installed({ 'check.sh': CHECK, 'value.txt': 'bad', ...files });
  expect(project.keelson('loop', 'start', 'Make it good', '--oracle', 'sh check.sh', ...more).exitCode).toBe(0);
  return project;
}

test('red sends the agent back, a repeat demands a plan, and green leaves evidence and asks for a playbook', () => {
  const project = looping();
  project.keelson('memory', 'add', 'Write the word good.', '--type', 'playbook', '--error', 'value is bad');
  expect(stop(project)).toMatchObject({ decision: 'block', reason: expect.stringContaining('value is bad') });
  expect(stop(project).reason).not.toContain('new plan');
  expect(stop(project).reason).toMatch(/new plan[\s\S]*Write the word good/);
  project.write({ 'value.txt': 'good' });
  expect(stop(project).reason).toContain('--type playbook');
  expect(stop(project)).toEqual({});
  expect(project.json('loop', 'status')).toMatchObject({
    state: 'done',
    loop: {
      evidence: { green: true, output: 'fine', commit: project.git('rev-parse', 'HEAD'), command: 'sh check.sh' },
    },
  });
});

test.each([
  ['good', 'done'],
  ['bad', 'not done'],
])('the last fix is tested: %s ends %s', (value, state) => {
  const project = looping({}, '--max', '1');
  expect(stop(project).reason).toContain('last attempt');
  project.write({ 'value.txt': value });
  expect(stop(project)).toEqual({ systemMessage: expect.stringContaining(`Keelson: ${state}.`) });
  expect(project.json('loop', 'status').state).toBe(state);
});

test('green from a changed oracle sends the agent back once, and the evidence says so', () => {
  const project = looping();
  project.write({ 'check.sh': 'exit 0\n' });
  expect(stop(project).reason).toContain('check.sh, which the oracle depends on, changed');
  expect(stop(project).decision).toBeUndefined();
  expect(project.json('loop', 'status').loop).toMatchObject({
    state: 'done',
    concerns: [expect.stringContaining('check.sh')],
  });
});

test("one conversation's loop does not trap another, until that one resumes it", () => {
  const project = looping();
  expect(stop(project).decision).toBe('block');
  expect(stop(project, 'two')).toEqual({});
  project.keelson('loop', 'resume');
  expect(stop(project, 'two').decision).toBe('block');
  project.keelson('loop', 'cancel');
  expect(stop(project, 'two')).toEqual({});
});

test('a loop that was copied or edited never runs', () => {
  const project = looping({ 'check.sh': 'touch ran; exit 1\n' });
  const copy = project.clone();
  cpSync(join(project.root, '.keelson/local'), join(copy.root, '.keelson/local'), { recursive: true });
  cpSync(project.env.XDG_CONFIG_HOME, copy.env.XDG_CONFIG_HOME, { recursive: true });
  project.write({
    '.keelson/local/loop.json': project.read('.keelson/local/loop.json').replace('"sh check.sh"', '"sh ./check.sh"'),
  });
  for (const target of [project, copy]) {
    expect(stop(target)).toEqual({});
    expect(target.keelson('loop', 'check').exitCode).toBe(1);
    expect(existsSync(join(target.root, 'ran'))).toBe(false);
  }
});

test("a timeout kills the oracle's children", () => {
  const project = looping({ 'check.sh': 'trap "" TERM; sleep 300 & echo $! > pid; wait\n' }, '--timeout', '1');
  expect(project.keelson('loop', 'check')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('killed after 1'),
  });
  expect(isRunning(project.read('pid'))).toBe(false);
});

test('a destructive oracle is refused', () => {
  expect(installed().keelson('loop', 'start', 'x', '--oracle', 'git push --force origin main').exitCode).toBe(1);
});

test('outside a loop, the third identical failure brings the nudge', () => {
  const project = installed();
  const fail = () =>
    claudeHook(project, 'PostToolUse-Bash', {
      hook_event_name: 'PostToolUseFailure',
      tool_input: { command: 'make' },
      error: 'Error: no rule',
    }).additionalContext;
  expect([fail(), fail(), fail()]).toEqual([undefined, undefined, expect.stringContaining('new plan')]);
});

test("the project's formatter and linter run after an edit, once trusted", () => {
  const project = installed({ 'biome.json': '{}', '.gitignore': 'node_modules\n' });
  project.write({ 'node_modules/.bin/.keep': '', 'a.js': 'debugger;export const a=1' });
  symlinkSync(join(workspace, 'node_modules/@biomejs/biome/bin/biome'), join(project.root, 'node_modules/.bin/biome'));
  const edit = () =>
    claudeHook(project, 'PostToolUse-Bash', {
      tool_name: 'Write',
      tool_input: { file_path: join(project.root, 'a.js'), content: '' },
    }).additionalContext;
  expect(edit()).toBeUndefined();
  project.keelson('trust', '--yes');
  expect(edit()).toContain('noDebugger');
  expect(project.read('a.js')).toBe('debugger;\nexport const a = 1;\n');
});
