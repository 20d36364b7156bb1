import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ownFileTest } from '../src/hook.ts';
import { withAgent } from './agent.js';

const words = (stem) => Array.from({ length: 30 }, (_, index) => `${stem}${index}`);

function withWork() {
  const made = withAgent({ 'a.txt': 'committed', 'clean.txt': 'committed' });
  made.write({ 'a.txt': words('mine').join(' ') });
  return made;
}

test.each([
  ['deletes it', (made) => made.remove('a.txt'), true],
  ['empties it', (made) => made.write({ 'a.txt': '' }), true],
  ['puts other text in it', (made) => made.write({ 'a.txt': words('other').join(' ') }), true],
  ['reverts it', (made) => made.git('checkout', '.'), true],
  ['formats it', (made) => made.write({ 'a.txt': words('mine').join('\n') }), false],
  ['moves it', (made) => renameSync(made.path('a.txt'), made.path('b.txt')), false],
  ['is git stash', (made) => made.git('stash'), false],
  ['deletes it after git commit', (made) => made.remove('a.txt'), true],
  ['deletes only what git holds', (made) => made.remove('clean.txt'), false],
])('with unsaved work, a call that %s is told of: %s', (label, act, isLoss) => {
  const made = withWork();
  expect(made.call(label, () => act(made)).loss?.files).toEqual(isLoss ? ['a.txt'] : undefined);
});

test("an agent's own file is one that it made and nobody else has touched", () => {
  const made = withWork();
  const ownOf = (conversation) =>
    ['a.txt', 'moved.txt', 'probe.js', 'shared.js'].filter(ownFileTest(made.root, made.env, conversation));
  made.write({ 'notes.txt': 'mine' });
  made.call('make', () => {
    made.write({ 'probe.js': '1', 'shared.js': '2', 'a.txt': 'edited' });
    renameSync(made.path('notes.txt'), made.path('moved.txt'));
  });
  expect([ownOf('one'), ownOf('two')]).toEqual([['probe.js', 'shared.js'], []]);
  made.write({ 'shared.js': '3' });
  expect(ownOf('one')).toEqual(['probe.js']);
  made.call('edit', () => made.write({ 'probe.js': '4', 'shared.js': '5' }));
  expect(ownOf('one')).toEqual(['probe.js']);
  expect(made.call('rm probe.js shared.js', () => made.remove('probe.js', 'shared.js')).loss.files).toEqual([
    'shared.js',
  ]);
});
