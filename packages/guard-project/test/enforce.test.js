import { loadConfig } from '@keelson/core';
import { makeProject } from '@keelson/testkit';
import { afterEach, expect, test, vi } from 'vitest';
import { enforce, settingOf } from '../src/hook.ts';
import { openGuard } from '../src/index.ts';

afterEach(() => vi.useRealTimers());

/** What the hook does before a command. */
function before({ root, env }, command, { canAsk = true } = {}) {
  const event = { type: 'before-tool', actions: [{ kind: 'command', command }], canAsk };
  const setting = settingOf({ root, cwd: root, env }, []);
  return enforce({ root, env, host: 'example' }, event, loadConfig(root, env).config, setting);
}

test('a pass lets the last stopped call through once', () => {
  const made = makeProject();
  const guard = openGuard(made);
  expect(before(made, 'git stash drop', { canAsk: false }).refusal).toMatchObject({
    decision: 'deny',
    reason: expect.stringContaining('guard allow-once'),
  });
  expect(guard.allowOnce()).toEqual({ allowed: 'git stash drop', minutes: 15 });
  expect(before(made, 'git stash clear').refusal.decision).toBe('ask');
  expect([1, 2].map(() => before(made, 'git stash drop').refusal?.decision)).toEqual([undefined, 'ask']);
  expect(guard.log(2)).toMatchObject([{ decision: 'ask' }, { decision: 'allow', note: 'allowed once' }]);
  expect(guard.log()[0]).not.toHaveProperty('key');
});

test.each([
  [14, 'allow'],
  [16, 'ask'],
])('a pass that is %i minutes old gives %s', (minutes, decision) => {
  const made = makeProject();
  openGuard(made).allowOnce('git stash drop');
  vi.setSystemTime(Date.now() + minutes * 60_000);
  expect(openGuard(made).check('git stash drop').decision).toBe(decision);
  expect(before(made, 'git stash drop').refusal?.decision ?? 'allow').toBe(decision);
});

test('a pass is for one project, and never for a critical rule', () => {
  const [made, other] = [makeProject(), makeProject()];
  const guard = openGuard(made);
  guard.allowOnce('git stash drop');
  expect(openGuard({ root: other.root, env: made.env }).check('git stash drop').decision).toBe('ask');
  expect(before(made, 'rm -rf ~').refusal.reason).not.toContain('allow-once');
  expect(() => guard.allowOnce()).toThrow(/cannot be lifted/);
  expect(() => guard.allowOnce('rm -rf ~')).toThrow(/cannot be lifted/);
});

function withSnapshot() {
  const made = makeProject({ 'a.txt': 'committed' });
  made.write({ 'a.txt': 'saved' });
  expect(before(made, 'git reset --hard').refusal.reason).toContain('guard restore');
  return made;
}

test('work is saved before a risky command that may go ahead, and not before one that cannot', () => {
  const made = makeProject({ 'a.txt': 'committed' });
  made.write({ 'a.txt': 'unsaved' });
  before(made, 'git reset --hard', { canAsk: false });
  expect(openGuard(made).snapshots()).toEqual([]);
  expect(openGuard(withSnapshot()).snapshots()).toMatchObject([{ before: 'git reset --hard', files: ['a.txt'] }]);
});

test('a restore replaces newer work only by force, and saves it first', () => {
  const made = withSnapshot();
  const { restore } = openGuard(made);
  made.write({ 'a.txt': 'newer' });
  expect(restore).toThrow(/newer uncommitted changes/);
  const { saved } = restore({ force: true });
  expect(made.read('a.txt')).toBe('saved');
  restore({ id: saved, force: true });
  expect(made.read('a.txt')).toBe('newer');
});

test('even a forced restore spares a file that is too large to save', () => {
  const made = withSnapshot();
  const large = 'x'.repeat(50 * 1024 * 1024 + 1);
  made.write({ 'a.txt': large });
  expect(() => openGuard(made).restore({ force: true })).toThrow(/a.txt: This file is too large to save first/);
  expect(made.read('a.txt').length).toBe(large.length);
});

test('snapshots are bounded in number and size', () => {
  const made = makeProject({ 'a.txt': 'committed' });
  made.write({ 'huge.bin': 'x'.repeat(51 * 1024 * 1024) });
  for (let round = 0; round < 22; round += 1) {
    made.write({ 'a.txt': `${round}` });
    before(made, 'git reset --hard');
  }
  const snapshots = openGuard(made).snapshots();
  expect(snapshots).toHaveLength(20);
  expect(snapshots[0].files).toEqual(['a.txt']);
});
