import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeProject } from '@keelson/testkit';
import { expect, test, vi } from 'vitest';
import { addRepository, agentIn, withAgent } from './agent.js';

const withoutGit = (files) => Object.fromEntries(Object.entries(files).filter(([path]) => !path.includes('.git/')));

test('submodules, nested repositories, and tracked files that git ignores or overlooks are covered', () => {
  const made = withAgent({ 'local.conf': 'committed', 'dist/kept.js': 'committed' });
  made.write({ '.gitignore': 'dist/\nplugins/\n' });
  addRepository(made, '../lib', { 'a.c': 'committed', 'b.c': 'clean' });
  made.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', '../lib', 'lib');
  made.commit();
  made.git('update-index', '--skip-worktree', 'local.conf');
  for (const folder of ['tool', 'plugins/one']) addRepository(made, folder, { 'a.c': 'committed', 'b.c': 'clean' });
  made.write(
    Object.fromEntries(
      ['lib/a.c', 'tool/a.c', 'plugins/one/a.c', 'local.conf', 'dist/kept.js'].map((path) => [path, path]),
    ),
  );
  const before = withoutGit(made.files());
  made.call('wipe', () => made.remove('lib', 'tool/a.c', 'tool/b.c', 'plugins/one/a.c', 'local.conf', 'dist'));
  agentIn(made, made.path('tool')).undo();
  expect(withoutGit(made.files())).toEqual(before);
  expect(made.git('-C', 'lib', 'status', '--porcelain')).toBe(' M a.c');
});

test('what a tool would make again is not kept, but a database among it is', () => {
  const made = withAgent({ '.gitignore': 'build\nvar\n*.log\nenv\n' });
  const output = ['build/a.js', 'build/deep/b.js', 'var/cache/c', 'a.log', 'node_modules/d.js', 'env/pyvenv.cfg'];
  made.write(Object.fromEntries([...output, 'build/dev.sqlite3', 'var/uploads/a.png'].map((path) => [path, 'x'])));
  made.call('wipe', () => made.remove('build', 'var', 'a.log', 'node_modules', 'env'));
  expect(made.undo().files.map(({ path }) => path)).toEqual(['build/dev.sqlite3', 'var/uploads/a.png']);
});

test('a file that only comes into view is not taken for a new one, and one that leaves it is not lost', () => {
  const made = withAgent({ '.gitignore': 'dist\n*.log\n', 'a.txt': 'committed' });
  made.write({ 'dist/a.js': 'x', 'dist/deep/b.js': 'x', 'a.log': 'x', 'out/c.js': 'x' });
  const before = made.files();
  made.call('ignore others', () => made.write({ '.gitignore': 'out\n' }));
  expect(made.undo().files).toEqual([{ path: '.gitignore', action: 'restore' }]);
  expect(made.call('rm -rf .git', () => made.remove('.git')).loss.unkept).toEqual(['.git/']);
  made.call('git init', () => {
    made.git('init', '-q');
    made.commit();
  });
  expect([made.timeline().steps.length, made.files()]).toEqual([3, before]);
});

test('each worktree has its own timeline, and a deleted one comes back from beside it', () => {
  const made = withAgent({ '.gitignore': '.worktrees\n', 'a.txt': 'committed', 'b.txt': 'clean' });
  made.git('worktree', 'add', '-q', '.worktrees/fix');
  const other = agentIn(made, made.path('.worktrees/fix'));
  made.call('here', () => {
    made.write({ 'a.txt': 'main' });
    other.call('there', () => made.write({ '.worktrees/fix/a.txt': 'fix' }));
  });
  expect(made.undo().files).toEqual([{ path: 'a.txt', action: 'restore' }]);
  expect(() => made.undo({ id: other.timeline().steps[0].id })).toThrow(/no step/);
  const { loss } = other.call('wipe', () => made.remove('.worktrees'));
  expect(made.timeline().deleted).toEqual([{ root: made.path('.worktrees/fix'), id: loss.id }]);
  made.undo({ id: loss.id });
  expect(made.git('-C', '.worktrees/fix', 'status', '--porcelain')).toBe(' M a.txt');
  expect(made.read('.worktrees/fix/a.txt')).toBe('fix');
});

test.each([
  ['an empty folder', () => {}, { 'a.txt': 'changed', '.env': 'A=1' }],
  [
    'a new clone',
    (made) => made.git('clone', '-q', '../remote', '.'),
    { 'a.txt': 'changed', '.env': 'A=1', '.gitignore': '.env' },
  ],
])("after the project's folder is lost, the work comes back into %s", (_, remake, expected) => {
  const made = withAgent({ 'a.txt': 'committed', '.gitignore': '.env' });
  made.git('clone', '-q', '--bare', '.', '../remote');
  made.write({ 'a.txt': 'changed', '.env': 'A=1' });
  made.begin('wipe');
  rmSync(made.root, { recursive: true });
  mkdirSync(made.root);
  remake(made);
  expect([made.undo().applied, made.files()]).toEqual([true, expected]);
});

test.each([
  ['no git', () => makeProject({}, { git: false }), ''],
  ['a project below the top', () => makeProject({ 'apps/web/b.txt': 'clean', 'other.txt': '' }), 'apps/web/'],
  ['a project in an ignored folder', () => makeProject({ '.gitignore': 'play' }), 'play/web/'],
  ['no commit yet', () => initialised([]), ''],
  ['SHA-256', () => initialised(['--object-format=sha256'], { 'b.txt': 'clean' }), ''],
])('it works with %s', (_, make, folder) => {
  const project = make();
  project.write({ [`${folder}a.txt`]: 'new', [`${folder}b.txt`]: 'clean' });
  const made = agentIn(project, join(project.root, folder));
  const before = made.files();
  made.call('wipe', () => made.remove(`${folder}a.txt`, `${folder}b.txt`));
  expect(made.undo().files.map(({ path }) => path)).toEqual(['a.txt', 'b.txt']);
  expect(made.files()).toEqual(before);
});

function initialised(options, files) {
  const made = makeProject(files, { git: false });
  made.git('init', '-q', ...options);
  if (files) made.commit();
  return made;
}

test('a nested repository that is deleted or moved gives its files back, and says that its history is not kept', () => {
  const made = withAgent();
  made.call('scaffold', () => addRepository(made, 'tool', { 'a.c': 'committed' }));
  made.write({ 'tool/b.c': 'new' });
  made.call('move', () => renameSync(made.path('tool'), made.path('moved')));
  made.undo();
  const both = { 'tool/a.c': 'committed', 'tool/b.c': 'new', 'moved/a.c': 'committed', 'moved/b.c': 'new' };
  expect(withoutGit(made.files())).toEqual(both);
  const { loss } = made.call('wipe', () => made.remove('moved'));
  expect(loss).toMatchObject({ files: ['moved/a.c', 'moved/b.c'], unkept: ['moved/.git/'] });
  expect([made.undo().left, made.files()]).toMatchObject([[{ path: 'moved/.git/' }], both]);
});

test('among build output, a file that a write names is kept, and one that is moved out is not deleted', () => {
  const made = withAgent({ '.gitignore': 'out\n' });
  made.write({ 'out/conf/a.json': 'mine', 'out/results/run.csv': 'costly' });
  made.call('write', () => made.write({ 'out/conf/a.json': 'spoilt' }), { files: ['out/conf/a.json'] });
  expect([made.undo().applied, made.read('out/conf/a.json')]).toEqual([true, 'mine']);
  vi.setSystemTime(Date.now() + 5000);
  made.call('move', () => renameSync(made.path('out/results'), made.path('results')));
  vi.useRealTimers();
  expect([made.undo().left, made.read('results/run.csv')]).toMatchObject([[{ path: 'results/run.csv' }], 'costly']);
});

test('an undo works where git does not', () => {
  const made = withAgent({ 'a.txt': 'committed' });
  made.write({ 'a.txt': 'changed' });
  made.begin('wreck');
  made.remove('a.txt');
  made.write({ '.git/index': 'wrecked' });
  expect([made.undo().applied, made.read('a.txt')]).toEqual([true, 'changed']);
});
