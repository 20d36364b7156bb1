import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { archiveRecord, exportMemory, offerCandidates, openMemory, reviewMemory, triageNotes } from '../src/index.ts';
import { store } from './store.js';

const offer = async (memory, ...texts) => {
  const candidates = texts.map((text) => ({ text, key: text }));
  return (await offerCandidates(memory, candidates, 'journal')).map(({ id }) => id);
};

test('a candidate is recalled as unchecked, and is neither in git nor in an export', async () => {
  const { memory, find, git } = store();
  expect(await find('pnpm')).toEqual([]);
  await offer(memory, 'Use pnpm, never npm.');
  const [found] = await find('pnpm');
  expect(found.state).toBe('unchecked');
  expect(await exportMemory(memory)).toEqual([]);
  await expect(archiveRecord(memory, found.id)).rejects.toThrow(/private candidate/);
  expect(git('status', '--short')).toBe('');
});

test.skipIf(process.platform === 'win32')('only its owner can read a candidate, until it is approved', async () => {
  const { memory, root, find, add } = store();
  const modeOf = (file) => statSync(join(root, file)).mode & 0o777;
  await offer(memory, 'Use pnpm, never npm.');
  expect([(await find('pnpm'))[0].path, '.keelson/local/index.db'].map(modeOf)).toEqual([0o600, 0o600]);
  const { approved } = await triageNotes(memory, { rest: 'approve' });
  expect(modeOf(approved[0].path)).toBe(modeOf((await add('Fares are in cents.')).path));
});

test('what memory has or would refuse is not offered, and what is only similar is', async () => {
  const { memory, add, bodies } = store();
  await add('Copy the table from Postgres to BigQuery.');
  await offer(
    memory,
    'copy the table from Postgres to BigQuery',
    'Copy the table from BigQuery to Postgres.',
    `The token is ghp_${'a1B2c3D4e5F6'.repeat(3)}`,
  );
  expect(await bodies('candidates')).toEqual(['Copy the table from BigQuery to Postgres.']);
});

test('a candidate that nobody reviews goes after 90 days', async () => {
  const { memory, root, env, bodies } = store();
  await offer(memory, 'Use pnpm, never npm.');
  for (const [days, left] of [
    [89, 1],
    [91, 0],
  ]) {
    const later = openMemory({ root, env, now: () => new Date(Date.now() + days * 86_400_000) });
    await offer(later);
    expect(await bodies('candidates')).toHaveLength(left);
  }
});

test('one triage approves some and drops the rest, and a dropped candidate leaves nothing in git', async () => {
  const { memory, add, bodies } = store();
  await add('Tides are in UTC.', {}, { signOff: true });
  const [pnpm] = await offer(memory, 'Use pnpm, never npm.', 'The walrus sleeps aft.');
  const { approved, dropped } = await triageNotes(memory, { approve: [pnpm.slice(-6)], rest: 'drop' });
  expect([approved.length, dropped.length]).toEqual([1, 2]);
  expect(await bodies()).toEqual(['Use pnpm, never npm.']);
  expect(await bodies('archive')).toEqual(['Tides are in UTC.']);
  expect(await reviewMemory(memory)).toMatchObject({ notes: [], candidates: [] });
});

test('a triage that names a note wrongly decides nothing', async () => {
  const { memory, bodies } = store();
  const [id] = await offer(memory, 'Use pnpm, never npm.');
  await expect(triageNotes(memory, { approve: ['nope'], rest: 'drop' })).rejects.toThrow(/No waiting note/);
  await expect(triageNotes(memory, { approve: [id], drop: [id] })).rejects.toThrow(/both/);
  expect(await bodies('candidates')).toHaveLength(1);
});
