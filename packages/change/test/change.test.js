import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireGit } from '@keelson/core';
import { makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { addedLines, openTrees, readChange } from '../src/index.ts';

function committed(files) {
  const project = makeProject(files);
  project.git('add', '-A');
  project.git('commit', '-qm', 'Start', '--allow-empty');
  return project;
}

test('a change has edits, new, moved and deleted files, and writes nothing to the repository', () => {
  const { root, write, git } = committed({ 'a.js': 'a\n', 'old.js': 'moved text\n', 'gone.js': 'gone\n' });
  const objects = () => readdirSync(join(root, '.git/objects'), { recursive: true });
  const had = objects();
  write({ 'a.js': '\uFEFFb\r\n', 'новый.js': 'é\n', 'logo.png': 'a\0b', 'dump.sql': 'x'.repeat(3e6) });
  renameSync(join(root, 'old.js'), join(root, 'new.js'));
  rmSync(join(root, 'gone.js'));
  expect(readChange(root).files).toEqual([
    { path: 'a.js', before: 'a\n', after: 'b\n' },
    { path: 'dump.sql', after: '', unread: 'too large' },
    { path: 'gone.js', before: 'gone\n' },
    { path: 'logo.png', after: '', unread: 'binary' },
    { path: 'new.js', from: 'old.js', before: 'moved text\n', after: 'moved text\n' },
    { path: 'новый.js', after: 'é\n' },
  ]);
  expect(objects()).toEqual(had);
  git('add', 'gone.js');
  expect(readChange(root, { staged: true }).files).toEqual([{ path: 'gone.js', before: 'gone\n' }]);
});

test('a base means its merge base, and a project in a subfolder sees only its own files', () => {
  const { root, write, git } = committed({ 'web/a.js': 'a\n', 'api/b.js': 'b\n' });
  git('branch', 'trunk');
  write({ 'web/a.js': 'c\n', 'api/b.js': 'd\n' });
  git('commit', '-qam', 'Work');
  expect(readChange(join(root, 'web'), { base: 'trunk' }).files).toEqual([
    { path: 'a.js', before: 'a\n', after: 'c\n' },
  ]);
  expect(() => readChange(root, { base: '--all' })).toThrow('no commit');
});

test('a snapshot changes with the files of a nested repository, and a file may become a folder', () => {
  const { root, write } = committed({ lib: 'a file\n' });
  rmSync(join(root, 'lib'));
  write({ 'lib/a.js': 'a\n', 'tool/a.js': 'a\n' });
  requireGit(join(root, 'tool'), ['init', '-q']);
  const trees = openTrees(root);
  const before = trees.now();
  writeFileSync(join(root, 'tool/a.js'), 'b\n');
  expect(trees.paths('HEAD', before.tree)).toEqual(['lib', 'lib/a.js']);
  expect(trees.now().tree).toBe(before.tree);
  expect(trees.now().nested.tool).not.toBe(before.nested.tool);
  trees.close();
});

test('a tree can be written out with some files as they were', () => {
  const { root, env, write } = committed({ 'src.js': 'old\n', 'test.js': 'old\n' });
  write({ 'src.js': 'new\n', 'test.js': 'new\n', 'more.js': 'new\n', 'dump.sql': 'x'.repeat(3e6) });
  const [trees, copy] = [openTrees(root), join(env.HOME, 'copy')];
  mkdirSync(copy);
  expect(trees.write(trees.graft(trees.now().tree, 'HEAD', ['test.js', 'more.js']), copy)).toEqual(['dump.sql']);
  trees.close();
  const texts = readdirSync(copy).map((file) => [file, readFileSync(join(copy, file), 'utf8')]);
  expect(Object.fromEntries(texts)).toEqual({ 'src.js': 'new\n', 'test.js': 'old\n' });
});

test.for([
  ['a new file', undefined, 'a\nb', [1, 2]],
  ['a moved and an indented line', 'a\nb\nc', 'c\n  a\nb', []],
  ['a second copy of a line', 'a\nlog\nb', 'log\nx\na\nlog\nb', [1, 2]],
])('the added lines of %s', ([, before, after, lines]) => {
  expect([...addedLines({ before, after })]).toEqual(lines);
});

test('a large file that was never kept can still be told to have gone', () => {
  const { root, write } = committed({ 'a.js': 'a\n' });
  const trees = openTrees(root);
  write({ 'dump.sql': 'x'.repeat(3e6) });
  const before = trees.now().tree;
  rmSync(join(root, 'dump.sql'));
  write({ 'b.js': 'b\n' });
  expect(trees.between(before, trees.now().tree)).toEqual([
    { path: 'b.js', after: 'b\n' },
    { path: 'dump.sql', before: '', unread: 'too large' },
  ]);
  trees.close();
});
