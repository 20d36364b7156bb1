import { expect, test } from 'vitest';
import { addCandidate, archiveRecord, exportMemory } from '../src/index.ts';
import { store } from './store.js';

test('a candidate is recalled as unchecked, and is neither in git nor in an export', async () => {
  const { memory, find, git } = store();
  expect(await find('pnpm')).toEqual([]);
  await addCandidate(memory, { text: 'Use pnpm, never npm.' });
  const [found] = await find('pnpm');
  expect(found.state).toBe('unchecked');
  expect(await exportMemory(memory)).toEqual([]);
  await expect(archiveRecord(memory, found.id)).rejects.toThrow(/private candidate/);
  expect(git('status', '--short')).toBe('');
});
