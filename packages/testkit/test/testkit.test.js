import { expect, test } from 'vitest';
import { aimedAt } from '../src/captured.ts';
import { fireHook, makeProject } from '../src/index.ts';

const WINDOWS_ROOT = 'C:\\Users\\new\\$&project';

test('every project is a repository of its own, with its files committed on main', () => {
  for (const name of ['first.txt', 'second.txt']) {
    const project = makeProject({ [name]: 'text' });
    expect(project.git('ls-tree', '--name-only', 'main')).toBe(name);
    expect([project.git('status', '--porcelain'), project.git('fsck')]).toEqual(['', '']);
    expect(project.clone().files()).toEqual({ [name]: 'text' });
  }
});

test('a run gives its output without the last line break, and no exit code if it never started', () => {
  const project = makeProject({}, { git: false });
  const script = 'console.log(process.env.WORD, "\\n"); console.error("bad"); process.exitCode = 3';
  expect(project.run(process.execPath, ['-e', script], { env: { WORD: 'good' } })).toEqual({
    exitCode: 3,
    stdout: 'good \n',
    stderr: 'bad',
  });
  expect(project.run('./missing', []).exitCode).not.toBe(0);
});

test('a Windows path reaches the hook whole, also in JSON inside a string', () => {
  const echo = 'node -e "process.stdin.pipe(process.stdout)" hook echo';
  const project = makeProject({ 'hooks.json': JSON.stringify([echo]) }, { git: false });
  const payload = { cwd: '/repo', other: '/srv/repo', args: JSON.stringify({ path: '/repo/a.txt' }) };
  const { cwd, other, args } = JSON.parse(fireHook({ ...project, root: WINDOWS_ROOT }, 'echo', { payload }).stdout);
  expect([cwd, other, JSON.parse(args).path]).toEqual([WINDOWS_ROOT, '/srv/repo', `${WINDOWS_ROOT}/a.txt`]);
});

test('a captured write can be aimed at a Windows path', () => {
  const event = { type: 'before-tool', actions: [{ kind: 'write', path: '/repo/a.txt' }] };
  const [{ payload }] = aimedAt([{ event, payload: { args: '{"path":"/repo/a.txt"}' } }], 'write', WINDOWS_ROOT);
  expect(JSON.parse(payload.args).path).toBe(WINDOWS_ROOT);
});
