import { expect, test } from 'vitest';
import { seemsToContradict } from '../src/contradiction.ts';
import { store } from './store.js';

test.each([
  ['The worker retries failed jobs.', "The worker doesn't retry failed jobs."],
  ['The CDN caches error pages.', 'The CDN no longer caches error pages.'],
  ['Always squash commits. It keeps the log short.', 'Never squash commits. Bisecting needs them.'],
  ['Refunds are retried three times.', 'Refunds are now retried 5 times.'],
  ['The timeout is 30s.', 'The timeout is 10s.'],
  ['The build needs Node 18 or later.', 'The build needs Node 22 or later.'],
  ['Use tabs.', 'Use spaces.'],
  ['Run `npm test` first.', 'Run `pnpm test` first.'],
])('%j contradicts %j', (one, other) => {
  expect([seemsToContradict(one, other), seemsToContradict(other, one)]).toEqual([true, true]);
});

test.each([
  ['Note: the tools are scoped.', 'The tools are scoped.'],
  ['Refunds are retried three times.', 'Refunds are retried 3 times.'],
  ['Use pnpm for the app.', 'Never use npm for the app.'],
  ['Never log card numbers.', 'Do not log card numbers.'],
  ['Step 1 builds the image.', 'Step 2 builds the image.'],
  ['The audit is 2026-03-04.', 'The audit is 2026-09-01.'],
  ['The staging timeout is 30 seconds.', 'The production timeout is 10 seconds.'],
  ['If main is protected, open a request.', 'If main is not protected, open a request.'],
  ['Should cover every option.', 'Should not cover every option.'],
  ['No magic numbers', 'Magic numbers'],
  ['Default: enabled', 'Default: disabled'],
  ['Checks that the value is empty.', 'Checks that the value is not empty.'],
  ['Use it in production.', 'Do not use it in production.'],
  ['npm is an option.', 'yarn is an option.'],
  ['When to use it:', 'When not to use it:'],
  ['`branch`: its name (string, optional)', '`branch`: its name (string, required)'],
])('%j does not contradict %j', (one, other) => {
  expect([seemsToContradict(one, other), seemsToContradict(other, one)]).toEqual([false, false]);
});

test('opposite rules for other files, or for a record that is being replaced, get no warning', async () => {
  const { add } = store({}, { git: false });
  const { id } = await add('Indent with tabs.', { paths: ['go/**'] });
  expect((await add('Indent with spaces.', { paths: ['web/**'] })).contradicts).toEqual([]);
  expect((await add('Never indent with tabs.', { supersedes: [id] })).contradicts).toEqual([]);
});
