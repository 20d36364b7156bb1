import { expect, test } from 'vitest';
import { ruleOn } from './disk.js';

const ruleOf = ruleOn({
  'src/theirs.ts': 'untracked',
  'src/probe.ts': 'own',
  'lab/a.py': 'own',
  'lab/deep/b.py': 'own',
  'lab/__pycache__/a.pyc': 'ignored',
  '/home/user/notes.txt': 'clean',
  '/home/user/probe.txt': 'own',
});

test.each([
  'rm src/probe.ts',
  ': > src/probe.ts',
  'rm -rf lab',
  'rm ~/probe.txt',
  'git clean -f src/probe.ts',
  'git clone https://example.invalid/lib ~/lib && rm -rf ~/lib',
  'touch ~/marker && rm ~/marker',
  'mkdir ~/trial && cp src/theirs.ts ~/trial/ && rm -r ~/trial',
])("%s takes only the agent's own files", (command) => {
  expect(ruleOf(command)).toBeNull();
});

test.each([
  ['rm -rf src', 'files.uncommitted-work'],
  ['rm src/probe.ts src/theirs.ts', 'files.uncommitted-work'],
  ['echo x >> src/theirs.ts; rm src/theirs.ts', 'files.uncommitted-work'],
  ['touch ~/notes.txt; rm ~/notes.txt', 'files.outside-project'],
  ['rm ~/marker; touch ~/marker', 'files.outside-project'],
  ['mkdir ~/trial && mv src/theirs.ts ~/trial/ && rm -r ~/trial', 'files.outside-project'],
  ['touch /srv/a && ssh box rm /srv/a', 'files.outside-project'],
])("%s takes somebody else's", (command, rule) => {
  expect(ruleOf(command)).toBe(rule);
});

test('a folder too large to look through is not taken for its own', () => {
  const many = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`lab/${index}.py`, 'own']));
  expect(ruleOn(many)('rm -r lab')).toBe('files.uncommitted-work');
});

test('a long script is judged in good time', () => {
  const line = (index) => `cp src/theirs.ts /tmp/${index}; git stash -u; git restore src; rm src/theirs.ts`;
  const start = performance.now();
  expect(ruleOf(Array.from({ length: 300 }, (_, index) => line(index)).join('\n'))).toBeNull();
  expect(performance.now() - start).toBeLessThan(10_000);
}, 60_000);
