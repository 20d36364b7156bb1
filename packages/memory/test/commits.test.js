import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { makeProject } from '@keelson/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { branchNames, committedFiles } from '../src/commits.ts';

/** A repository whose project is in `app`, with another text on the branch `topic/a`, and a third not committed. */
function repository(...flags) {
  const project = makeProject({ 'app/é.js': 'main', 'é.js': 'outer' }, { git: false });
  project.git('init', '-q', ...flags);
  project.commit();
  project.git('switch', '-qc', 'topic/a');
  project.write({ 'app/é.js': 'topic' });
  project.commit();
  project.git('update-ref', 'refs/remotes/origin/far/b', 'HEAD');
  project.git('tag', 'v1');
  project.git('switch', '-q', 'main');
  project.write({ 'app/é.js': 'dirty', 'app/new.js': 'new' });
  return project;
}

async function seenFrom(top) {
  const root = join(top, 'app');
  const committed = committedFiles(root);
  return {
    texts: [await committed('é.js'), await committed('é.js', 'topic/a'), await committed('new.js')],
    branches: [...((await branchNames(root)) ?? [])].sort(),
  };
}

const ON_MAIN = { texts: ['main', 'topic', undefined], branches: ['far/b', 'main', 'topic/a'] };

async function withoutGit(work) {
  onTestFinished(vi.unstubAllEnvs);
  vi.stubEnv('PATH', '');
  return work().finally(vi.unstubAllEnvs);
}

test('loose and packed refs and objects are read with no git process, in a linked worktree too', async () => {
  const { root, git } = repository();
  expect(await withoutGit(() => seenFrom(root))).toEqual(ON_MAIN);
  git('gc', '-q');
  expect(await withoutGit(() => seenFrom(root))).toEqual(ON_MAIN);

  const linked = join(root, '../linked');
  git('worktree', 'add', '-q', linked, 'topic/a');
  expect(await withoutGit(() => seenFrom(linked))).toEqual({ ...ON_MAIN, texts: ['topic', 'topic', undefined] });
  git('-C', linked, 'switch', '-q', '--detach');
  expect((await withoutGit(() => seenFrom(linked))).texts[0]).toBe('topic');
});

test('git answers for a SHA-256 repository', async () => {
  expect(await seenFrom(repository('--object-format=sha256').root)).toEqual(ON_MAIN);
});

const hasReftable = /ref-format/.test(spawnSync('git', ['init', '-h'], { encoding: 'utf8' }).stdout);

test.runIf(hasReftable)('git answers for a reftable repository', async () => {
  expect(await seenFrom(repository('--ref-format=reftable').root)).toEqual(ON_MAIN);
});

test('git answers for borrowed objects, and for a large pack', async () => {
  const { root, git, write } = repository();
  git('clone', '-q', '--shared', '.', '../borrower');
  expect(await committedFiles(join(root, '../borrower/app'))('é.js')).toBe('main');

  write({ 'large.txt': 'x'.repeat(9 * 1024 * 1024) });
  git('-c', 'core.compression=0', 'add', 'large.txt');
  git('-c', 'core.compression=0', 'repack', '-qad');
  const read = () => committedFiles(root)('é.js');
  expect([await read(), await withoutGit(read)]).toEqual(['outer', undefined]);
});

test('no branch is known to be gone before the first commit', async () => {
  const { root, git } = makeProject({}, { git: false });
  git('init', '-q');
  expect(await branchNames(root)).toBeUndefined();
});
