import fs, {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { applyChanges, localFile, readText, stagedBy, writablePath, writeAtomically } from '../src/files.ts';
import { scratch } from './scratch.js';

const create = (path, after = 'new') => ({ path, before: undefined, after });
const tree = (root) =>
  readdirSync(root, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
const textOf = (root, path) => readFileSync(join(root, path), 'utf8');
const modeOf = (path) => statSync(path).mode & 0o777;
const hasModes = process.platform !== 'win32';

test('files are created, replaced and deleted, and folders that fall empty go', () => {
  const { root, write } = scratch();
  for (const path of ['a', 'old/deep/b', 'kept/c', 'kept/d']) write(path, 'old');
  const remove = (path) => ({ path, before: 'old', after: undefined });
  applyChanges(root, [
    { path: 'a', before: 'old', after: '' },
    create('x/y/z'),
    remove('old/deep/b'),
    remove('kept/c'),
  ]);
  expect(tree(root)).toEqual(['.keelson', 'a', 'kept', 'kept/d', 'x', 'x/y', 'x/y/z']);
  expect([textOf(root, 'a'), textOf(root, 'x/y/z')]).toEqual(['', 'new']);
});

test("the project's own folder stays when its last file goes", () => {
  const { root, write } = scratch();
  write('inner/a', 'old');
  applyChanges(join(root, 'inner'), [{ path: 'a', before: 'old', after: undefined }]);
  expect(tree(root)).toEqual(['.keelson', 'inner']);
});

test('a deletion that is run again finds its file and folder gone, and clears the folders above', () => {
  const { root } = scratch();
  mkdirSync(join(root, 'old'));
  applyChanges(root, [{ path: 'old/deep/a', before: undefined, after: undefined }]);
  expect(tree(root)).toEqual(['.keelson']);
});

test.each([
  ['itself', 'circle', /ELOOP/],
  ['itself by way of a missing folder', 'missing/../circle', /ENOENT|ELOOP/],
])('a link that leads to %s is an error', (_, target, code) => {
  const { root } = scratch();
  symlinkSync(target, join(root, 'circle'));
  expect(() => writablePath(root, 'circle')).toThrow(code);
});

test('a write that the disk refuses leaves no temporary file', () => {
  const { root, write } = scratch();
  write('a', 'old');
  const refusing = vi.spyOn(fs, 'chmodSync').mockImplementation(() => {
    throw new Error('No permission');
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    refusing.mockRestore();
    syncBuiltinESMExports();
  });
  expect(() => writeAtomically(join(root, 'a'), 'new')).toThrow('No permission');
  expect([tree(root), textOf(root, 'a')]).toEqual([['.keelson', 'a'], 'old']);
});

test('a failure while staging leaves the tree as it was', () => {
  const { root, write } = scratch();
  write('a', 'old');
  const changes = [{ path: 'a', before: 'old', after: 'new' }, create('made/b'), create('a/c')];
  expect(() => applyChanges(root, changes)).toThrow(/^a\/c: .*nothing was changed/);
  expect([tree(root), textOf(root, 'a')]).toEqual([['.keelson', 'a'], 'old']);
});

test('a failure after some files are in place puts them back', () => {
  const { root, write } = scratch();
  write('a', 'old');
  write('gone', 'old');
  const changes = [
    { path: 'a', before: 'old', after: 'new' },
    { path: 'gone', before: 'old', after: undefined },
    create('fresh'),
    // Staging the next makes this one a folder, which a file cannot replace.
    create('clash'),
    create('clash/inside'),
  ];
  expect(() => applyChanges(root, changes)).toThrow(/^clash: .*nothing was changed/);
  expect([tree(root), textOf(root, 'a'), textOf(root, 'gone')]).toEqual([['.keelson', 'a', 'gone'], 'old', 'old']);
});

test.each([
  ['edited', 'theirs', 'old'],
  ['created', 'theirs', undefined],
  ['deleted', undefined, 'old'],
])('a file that was %s since the plan stops the whole write', (_, now, before) => {
  const { root, write } = scratch();
  if (now) write('a', now);
  const apply = () => applyChanges(root, [create('first'), { path: 'a', before, after: 'new' }]);
  expect(apply).toThrow(expect.objectContaining({ kind: 'refused', message: expect.stringMatching(/^a: .* changed/) }));
  expect([existsSync(join(root, 'first')), readText(join(root, 'a'))]).toEqual([false, now]);
});

test.each(['.git', '.git/hooks/pre-commit', '.GIT/config', 'sub/.git', 'sub/.Git/config', 'linked/config'])(
  'nothing is written to %s',
  (path) => {
    const { root } = scratch();
    symlinkSync('.git', join(root, 'linked'), 'dir');
    expect(() => applyChanges(root, [create(path)])).toThrow(/outside the project's files/);
    expect(tree(root)).toEqual(['.keelson', 'linked']);
  },
);

test.each(['.gitignore', '.github/a', 'bare.git/a', 'sub/.gitkeep'])('%s is an ordinary path', (path) => {
  expect(writablePath(scratch().root, path)).toBe(path);
});

test.each(['..', '../beside', 'sub/..', 'dangling', 'sub/dangling', 'folder/file'])('%s leaves the project', (path) => {
  const { base, root } = scratch();
  mkdirSync(join(root, 'sub'));
  for (const link of ['dangling', 'sub/dangling']) symlinkSync(join(base, 'outside'), join(root, link));
  symlinkSync(base, join(root, 'folder'), 'dir');
  expect(() => applyChanges(root, [create(path)])).toThrow(/outside the project/);
  expect(readdirSync(base)).toEqual(['project']);
});

test('a link inside the project is written through, and stays a link', () => {
  const { root, write } = scratch();
  write('sub/real', 'old');
  symlinkSync('real', join(root, 'sub/link'));
  symlinkSync('later', join(root, 'sub/dangling'));
  applyChanges(root, [{ path: 'sub/link', before: 'old', after: 'new' }, create('sub/dangling')]);
  expect([textOf(root, 'sub/real'), textOf(root, 'sub/later')]).toEqual(['new', 'new']);
  expect(['link', 'dangling'].every((name) => lstatSync(join(root, 'sub', name)).isSymbolicLink())).toBe(true);
});

test.runIf(hasModes)('a replaced file keeps its mode', () => {
  const { root, write } = scratch();
  write('run.sh', 'old');
  chmodSync(join(root, 'run.sh'), 0o777);
  applyChanges(root, [{ path: 'run.sh', before: 'old', after: 'new' }]);
  writeAtomically(join(root, 'run.sh'), 'newer');
  expect(modeOf(join(root, 'run.sh'))).toBe(0o777);
});

test('a read is refused for a folder, and past its limit', () => {
  const { root, write } = scratch();
  write('a', 'four');
  expect(readText(join(root, 'a'), 'a', 4)).toBe('four');
  expect(() => readText(join(root, 'a'), 'a', 3)).toThrow('a: This file has 4 bytes, and the limit is 3 bytes.');
  expect(() => readText(root, 'here')).toThrow('here: This is not a file.');
});

test('the local folder ignores itself, also after its ignore file was left empty', () => {
  const { root, write } = scratch();
  const ignored = () => localFile(root, 'deep/a') && textOf(root, '.keelson/local/.gitignore');
  expect(ignored()).toBe('*\n');
  write('.keelson/local/.gitignore', '');
  expect(ignored()).toBe('*\n');
  write('.keelson/local/.gitignore', 'theirs');
  expect(ignored()).toBe('theirs');
});

test("only Keelson's own temporary names count as staged", () => {
  const names = ['.keelson-123-a1b.tmp', 'x.keelson-123-a1b.tmp', '.keelson-123-a1b.tmp.md', '.keelson--a.tmp'];
  expect(names.map(stagedBy)).toEqual([123, undefined, undefined, undefined]);
});
