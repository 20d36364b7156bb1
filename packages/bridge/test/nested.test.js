// Submodules, nested repositories, and all else that a plain patch would lose.
import { randomBytes } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { applyJob, cleanUpJobs, delegate } from '../src/index.ts';
import { addSubmodule, withAgents, write } from './agents.js';

const SCAFFOLD = 'git init -q site; echo hello > site/index.html';
const COMMIT = 'git -C site add -A; git -C site commit -qm start';
const keptBy = async (project) => (await cleanUpJobs(project)).kept.map(({ reason }) => reason).join();

test("a worktree has the submodules as the user has them, and the worker's edits in them arrive", async () => {
  const project = withAgents({
    a: `cat lib/code.txt lib/draft.txt lib/inner/code.txt; git -C lib log --format=%s -1; git -C lib remote
      echo more >> lib/code.txt; git -C lib commit -qam more; echo new > lib/inner/né.txt`,
  });
  addSubmodule(project, 'lib');
  addSubmodule(project, 'inner', 'lib');
  project.write({ 'lib/code.txt': 'edited\n', 'lib/draft.txt': 'draft\n' });
  const head = project.git('-C', 'lib', 'rev-parse', 'HEAD');
  const job = await write(project, { oracle: 'test -f lib/inner/code.txt' });
  expect(job).toMatchObject({
    answer: 'edited\ndraft\ninner\nAdd inner',
    verdict: { green: true },
    nested: ['lib', 'lib/inner'],
    stat: expect.stringContaining('2 files changed'),
  });
  expect(project.read('lib/code.txt')).toBe('edited\n');
  applyJob(project, job.id);
  expect([project.read('lib/code.txt'), project.read('lib/inner/né.txt')]).toEqual(['edited\nmore\n', 'new\n']);
  expect(project.git('-C', 'lib', 'rev-parse', 'HEAD')).toBe(head);
  expect((await cleanUpJobs(project)).removed).toEqual([job.id]);
});

test.each([
  ['has no commit', SCAFFOLD],
  ['has a commit', `${SCAFFOLD}; ${COMMIT}`],
  ['is committed as a pointer', `${SCAFFOLD}; ${COMMIT}; git add site; git commit -qm site`],
])("the files of a worker's repository that %s arrive with the patch", async (_, script) => {
  const project = withAgents({ a: script });
  const { id } = await write(project);
  expect(await keptBy(project)).toContain('not applied');
  applyJob(project, id);
  expect(project.files()).toEqual({ 'a.txt': 'one\n', 'site/index.html': 'hello\n' });
  expect((await cleanUpJobs(project)).removed).toEqual([id]);
});

test.each([SCAFFOLD, `${SCAFFOLD}; ${COMMIT}`])('a repository may take the place of a file: %s', async (script) => {
  const project = withAgents({ a: `rm site; ${script}` }, { site: 'To come\n' });
  applyJob(project, (await write(project)).id);
  expect(project.files()).toEqual({ 'a.txt': 'one\n', 'site/index.html': 'hello\n' });
});

test.each([
  ['no commit', SCAFFOLD],
  ['a commit', `${SCAFFOLD}; ${COMMIT}`],
])("a user's nested repository with %s is in the copy, to write or only to read", async (_, script) => {
  const project = withAgents({ a: 'echo there >> site/index.html', reads: 'cat site/index.html' });
  project.run('sh', ['-c', script]);
  const read = await write(project, { agent: 'reads', mode: 'review-only' });
  expect(read).toMatchObject({ state: 'done', answer: 'hello' });
  expect((await write(project, { mode: 'review-only' })).reason).toContain('changed site/index.html');
  applyJob(project, (await write(project)).id);
  expect(project.read('site/index.html')).toBe('hello\nthere\n');
});

test.each([
  ['an ignored file', 'mkdir out; echo rows > out/export.csv', 'out'],
  ['a stash in a nested repository', `${SCAFFOLD}; ${COMMIT}; cd site; echo x > index.html; git stash -q`, 'site/.git'],
  ['a file in a submodule that is not checked out', 'echo x > lib/new.txt', 'lib'],
  ['a worktree of its own', 'git worktree add -q --detach try; echo x > try/a.txt', 'try'],
])('%s is named, and only --force removes it', async (_, script, path) => {
  const project = withAgents(
    { a: `echo two > a.txt; mkdir node_modules target; touch node_modules/x.js target/CACHEDIR.TAG; ${script}` },
    { '.gitignore': 'out/\nnode_modules/\ntarget/\n' },
  );
  addSubmodule(project, 'lib');
  project.git('submodule', 'deinit', '-q', 'lib');
  const { id, worktree, notInPatch } = await write(project);
  expect(notInPatch).toEqual([path]);
  applyJob(project, id);
  expect(await keptBy(project)).toContain(`has ${path}.`);
  await cleanUpJobs(project, [id], true);
  expect(existsSync(worktree)).toBe(false);
});

test('work done by hand in a nested repository is kept, and is part of the next turn', async () => {
  const project = withAgents({ a: SCAFFOLD });
  const { id, worktree } = await write(project);
  applyJob(project, id);
  writeFileSync(join(worktree, 'site/mine.txt'), 'mine\n');
  expect(await keptBy(project)).toContain('site/mine.txt');
  await delegate({ ...project.options, resume: id, task: 'Go on' });
  applyJob(project, id);
  expect(project.read('site/mine.txt')).toBe('mine\n');
});

test('a worktree that git can no longer read is kept', async () => {
  const project = withAgents({ a: 'echo work > new.txt; rm .git' });
  expect((await write(project)).state).toBe('failed');
  expect(await keptBy(project)).toContain('could not be read');
});

test('a new turn does not replace the patch of a worktree that is gone', async () => {
  const project = withAgents({ a: 'echo more >> a.txt' });
  const { id, worktree } = await write(project);
  rmSync(worktree, { recursive: true });
  const resume = () => delegate({ ...project.options, resume: id, task: 'Go on' });
  expect((await resume()).reason).toContain('worktree is gone');
  applyJob(project, id, true);
  applyJob(project, (await resume()).id);
  expect(project.read('a.txt')).toBe('one\nmore\nmore\n');
});

test("large files stay out of the user's .git, and one that the worker has git ignore is not deleted", async () => {
  const project = withAgents({ a: 'wc -c < dump.txt; echo dump.txt > .gitignore; head -c 2000000 /dev/urandom > b' });
  project.write({ 'dump.txt': randomBytes(1_000_000).toString('hex') });
  const job = await write(project);
  expect([job.answer, job.notInPatch]).toEqual(['2000000', undefined]);
  applyJob(project, job.id);
  expect(Object.keys(project.files()).sort()).toEqual(['.gitignore', 'a.txt', 'b', 'dump.txt']);
  const sizes = project.git('cat-file', '--batch-all-objects', '--batch-check=%(objectsize)').split('\n');
  expect(Math.max(...sizes)).toBeLessThan(1000);
});
