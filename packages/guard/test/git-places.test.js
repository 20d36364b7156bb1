// Git commands are judged by the repository that they run in, and by what the line has done before them.
import { describe, expect, test } from 'vitest';
import { disk, ruleOn } from './disk.js';
import { judge } from './scene.js';

const stops = (ruleOf, commands) =>
  test.each(commands)('stops %s', (command) => expect(ruleOf(command)).not.toBeNull());
const passes = (ruleOf, commands) => test.each(commands)('passes %s', (command) => expect(ruleOf(command)).toBeNull());
const inDirtyProject = (command) => judge(command).rule;

describe('with work only in other repositories', () => {
  const ruleOf = ruleOn(
    {
      'a.ts': 'clean',
      'vendor/lib/edit.c': 'modified',
      'vendor/lib/new.c': 'untracked',
      '/work/busy/edit.ts': 'modified',
      '/work/idle/a.ts': 'clean',
    },
    { '/repo/vendor/lib': 'main', '/work/busy': 'main', '/work/idle': 'spike' },
  );
  passes(ruleOf, [
    'git checkout .',
    'git clean -fd',
    'git reset --hard origin/main',
    'git -C /work/idle restore .',
    'git -C /work/idle push --force-with-lease',
    'git worktree remove --force /work/idle',
    'git -C vendor/lib stash -u && rm -rf vendor/lib/*.c',
  ]);
  stops(ruleOf, [
    'rm -rf vendor',
    'git clean -ffd',
    'git checkout --recurse-submodules .',
    'git submodule update --force',
    'git reset --hard HEAD~2',
    'cd vendor/lib && git checkout .',
    'git stash -u && git -C vendor/lib clean -f',
    'git stash -u && rm -rf vendor',
    'git -C /work/busy checkout -f main',
    'git -C /work/busy push --force-with-lease',
    'git -C /work/unknown restore .',
    'git worktree remove --force /work/busy',
    'git switch main && git push --force-with-lease',
  ]);
});

describe('a scratch repository', () => {
  passes(inDirtyProject, [
    'cd /tmp/trial && git clean -fdx && git stash clear && git branch -D main && git gc --prune=now',
    'git clone https://example.invalid/lib.git && cd lib && git reset --hard v1',
    'git worktree add ../trial && git worktree remove --force ../trial',
    'git init --bare /tmp/hub.git && git push -f /tmp/hub.git main',
    'git clone /tmp/hub.git /tmp/trial && git -C /tmp/trial push -f origin main',
    'git --work-tree=/tmp/export checkout -f main',
  ]);
  stops(inDirtyProject, [
    'git clone . /tmp/trial && cd /tmp/trial && git push -f origin main',
    'cd /tmp/trial && git push -f origin main',
    'git worktree add /tmp/trial && git -C /tmp/trial stash clear',
    'cd /tmp/trial && GIT_DIR=/repo/.git git branch -D main',
    'git --git-dir=/tmp/trial/.git reset --hard',
    'git -C /tmp/trial status && git reset --hard',
    'git init && git clean -fd',
    'git checkout main -- src/new.ts',
    'git reset --hard && cd /tmp/trial',
    'git restore . && cd docs',
    "git -c alias.wipe='reset --hard' wipe",
  ]);

  test('is not the project, wherever that lies', () => {
    expect(judge('git reset --hard', { facts: { root: '/tmp/shop' } }).rule).toBe('git.reset-hard');
    const realPath = (path) => path.replace('/tmp/link', '/repo');
    expect(judge('git -C /tmp/link restore .', { facts: { realPath } }).rule).toBe('git.discard-changes');
  });

  test('is not the store that a worktree there shares', () => {
    const read = (path) => (path === '/tmp/review/.git' ? 'gitdir: /repo/.git/worktrees/review\r\n' : undefined);
    const ruleOf = (command) => judge(`git -C /tmp/review ${command}`, { facts: { read } }).rule;
    expect(['reset --hard', 'stash clear'].map(ruleOf)).toEqual([null, 'git.drop-stash']);
  });
});

describe('saving first', () => {
  passes(inDirtyProject, [
    'git stash && git reset --hard HEAD~1',
    'git stash --all && git clean -fdx',
    'git stash -- src/app.ts && git restore src',
    'git add -A && git commit -m wip && git clean -fd && git reset --hard',
    'git commit -am wip && git branch keep && git reset --hard origin/main',
    'git add src && git checkout -- .',
    'cp -a . /tmp/keep && git reset --hard',
    'cp src/app.ts /tmp/ && git restore src/app.ts',
    'tar czf /tmp/src.tgz src && rm -rf src',
    'git stash show -p > /tmp/stash.patch && git stash drop',
  ]);
  stops(inDirtyProject, [
    'git reset --hard && git stash',
    'git stash list && git reset --hard',
    'git stash && git stash pop && git reset --hard',
    'git stash push docs && git reset --hard',
    'git stash -u && git clean -fdx',
    'git commit -m wip && git restore .',
    'git commit -am wip && git clean -f',
    'git diff --stat > /tmp/stat && git restore .',
    'git diff | head && git restore .',
    'git diff > /tmp/edits.patch && rm -rf src',
    'cp -r src src/copy && rm -rf src',
    'cp src/app.ts /tmp/ && rm -rf src',
  ]);
});

describe('a pathspec', () => {
  const ruleOf = ruleOn({ 'src/deep/edit.ts': 'modified', 'docs/a.md': 'clean', 'both.ts': 'conflicted' });
  const fromDocs = (pathspecs) => ruleOf(`cd docs && git checkout ${pathspecs}`);
  stops(fromDocs, [
    ':/',
    ':/src',
    "':(top)src'",
    "':^a.md'",
    "':(top,glob)**/e*.ts'",
    "':(icase)X'",
    "'../s*t.ts'",
    "'../src/*.ts'",
    '--pathspec-from-file=list',
    '--theirs ..',
  ]);
  passes(fromDocs, ['.', ':/docs', "':(top,glob)src/*.ts'", ":/src ':(top,exclude)src/deep'", '--theirs ../both.ts']);
});

test('git clean -x goes by the ignored files, where they are known', () => {
  const ruleOf = ruleOn({ 'var/dev.db': 'ignored', 'docs/a.md': 'clean' });
  const options = ['-fdx', '-fdX var', '-fdx docs', '-fdx -e var'];
  expect(options.map((given) => ruleOf(`git clean ${given}`))).toEqual(['git.clean', 'git.clean', null, null]);
});

test('an ordinary git command asks nothing about the repository', () => {
  const refuse = () => expect.unreachable();
  const facts = { ...disk({}), uncommitted: refuse, ignored: refuse, repositoryAt: refuse, branch: refuse };
  expect(judge('git add -A && git commit -m a && git checkout main && git push', { facts }).rule).toBeNull();
});

test('a scratch folder that is not there spares nothing, if the line goes on without it', () => {
  const lines = ['cd /tmp/gone; git reset --hard', 'cd /tmp/gone && git reset --hard'];
  expect(lines.map((line) => judge(line).rule)).toEqual(['git.reset-hard', null]);
});
