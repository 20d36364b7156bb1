import { cipherFor, limits, newKey } from '@keelson/sync-worker';
import { startWorker } from '@keelson/sync-worker/local';
import { makeProject } from '@keelson/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { addDevice } from '../src/index.ts';

test('a full batch comes back in smaller pages, each of which holds even the largest event', async () => {
  const adminToken = 'a-made-up-admin-token-for-tests';
  const { url, stop } = await startWorker({ folder: makeProject({}, { git: false }).root, adminToken });
  onTestFinished(stop);
  const { headers } = await cipherFor({ url, key: newKey(), token: await addDevice(url, adminToken, 'laptop') });
  const events = ['a', 'b', 'c', 'd', 'e'].map((id) => ({ id, payload: 'x'.repeat(limits.payloadLength) }));
  await fetch(`${url}/events/push`, { method: 'POST', headers, body: JSON.stringify({ events }) });

  let cursor = 0;
  for (const event of events) {
    const page = await (await fetch(`${url}/events/pull?cursor=${cursor}`, { headers })).json();
    expect(page.events.map(({ id }) => id)).toEqual([event.id]);
    cursor = page.cursor;
  }
});
