// An agent does what a refusal tells it to, and must not be stopped again for that.
import { expect, test } from 'vitest';
import { deletionRules } from '../src/rules/deletions.ts';
import { gitHistoryRules } from '../src/rules/git-history.ts';
import { gitWorktreeRules } from '../src/rules/git-worktree.ts';
import { judge } from './scene.js';

const advised = [...deletionRules, ...gitWorktreeRules, ...gitHistoryRules].flatMap(({ safer }) =>
  [...safer.matchAll(/`(git .*?)( &&)?`/g)].map(([, command]) => command.replace(/<\w+>/, 'src')),
);

test.each([...new Set(advised)])('%s, which a rule spells out, passes', (command) => {
  expect(judge(command).rule).toBeNull();
});

test.each([
  ['rm -rf src', 'git stash -u && rm -rf src'],
  ['rm -rf src', 'git add -A && git commit -m wip && rm -rf src'],
  ['rm -rf *', 'rm -rf dist docs'],
  ['rm -rf .git', 'git clone . ../fresh'],
  ['rm -rf "$out"/*', 'out=dist; rm -rf "$out"/*'],
  ['cp docs/old.md src/new.ts', 'git stash -u && cp docs/old.md src/new.ts'],
  ['scp a.db web:/srv/shop.db', 'scp a.db web:/srv/shop.db.new'],
  ['git reset --hard', 'git stash -u && git reset --hard'],
  ['git restore src', 'git stash push -- src && git restore src'],
  ['git clean -fd', 'git stash -u && git clean -fd'],
  ['git worktree remove -f ../hotfix', 'git worktree remove ../hotfix'],
  ['git filter-repo --path a', 'git clone --mirror . /tmp/trial.git && cd /tmp/trial.git && git filter-repo --path a'],
])('in the place of %s, %s passes', (stopped, instead) => {
  expect([stopped, instead].map((command) => judge(command).decision)).toEqual(['ask', 'allow']);
});
