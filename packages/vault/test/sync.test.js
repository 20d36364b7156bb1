import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { cipherFor, limits, newKey } from '@keelson/sync-worker';
import { startWorker } from '@keelson/sync-worker/local';
import { makeProject } from '@keelson/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { addDevice, capture, openLog, revokeDevice, syncLog } from '../src/index.ts';

const adminToken = 'a-made-up-admin-token-for-tests';
const scratch = () => makeProject({}, { git: false }).root;

async function serve(folder = scratch()) {
  const server = { folder, ...(await startWorker({ folder, adminToken })) };
  onTestFinished(() => server.stop());
  return server;
}

async function device(url, name, key) {
  const log = openLog(scratch());
  onTestFinished(log.close);
  return { log, link: { url, key, token: await addDevice(url, adminToken, name) } };
}

/** Passes requests on to the server. Some it cuts off first, some it sends twice, and of some it loses the answer. */
async function badNetwork(server, onRequest) {
  let count = 0;
  const proxy = createServer(async (request, response) => {
    count += 1;
    const turn = count;
    const body = (await text(request)) || undefined;
    await onRequest(turn);
    const headers = { authorization: request.headers.authorization, 'keelson-key': request.headers['keelson-key'] };
    const forward = () =>
      fetch(server.url + request.url, { method: request.method, headers, body })
        .then(async (answer) => [answer.status, await answer.text()])
        .catch(() => undefined);
    if (turn % 5 === 1) await forward();
    const answer = turn % 11 === 2 ? undefined : await forward();
    if (!answer || turn % 7 === 3) response.destroy();
    else response.writeHead(answer[0]).end(answer[1]);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}`;
}

test('three devices and 10,000 events converge through drops, replays and a restart', async () => {
  const [server, key] = [await serve(), newKey()];
  const devices = await Promise.all(['a', 'b', 'c'].map((name) => device(server.url, name, key)));
  const events = Array.from({ length: 10_000 }, (_, index) => ({
    id: `event-${index}`,
    kind: 'capture',
    at: '2026-03-04T10:00:00.000Z',
    data: { text: `Private thought ${index}` },
  }));
  for (const [place, { log }] of devices.entries()) log.append(events.filter((_, index) => index % 3 === place));
  let restarts = 0;
  const url = await badNetwork(server, async (turn) => {
    if (turn !== 15) return;
    await server.stop();
    Object.assign(server, await startWorker({ folder: server.folder, adminToken }));
    restarts += 1;
  });
  for (const _ of [1, 2])
    await Promise.all(devices.map(({ log, link }) => syncLog(log, { ...link, url }, { attempts: 9 })));

  expect(restarts).toBe(1);
  for (const { log } of devices)
    expect(
      log
        .waiting()
        .map((each) => each.capture.data.text)
        .sort(),
    ).toEqual(events.map(({ data }) => data.text).sort());
  const fresh = await device(server.url, 'd', key);
  expect(await syncLog(fresh.log, fresh.link)).toEqual({ pulled: 10_000, pushed: 0, unreadable: 0 });
  const stored = readdirSync(server.folder, { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile())
    .map((item) => readFileSync(join(item.parentPath, item.name), 'latin1'))
    .join();
  expect(stored.length).toBeGreaterThan(1e6);
  expect(stored).not.toMatch(new RegExp(`Private thought|event-1|${key}|${fresh.link.token}`));
});

test('a wrong token, a wrong key, a revoked device and an oversized batch are each refused clearly', async () => {
  const { url } = await serve();
  const { log, link } = await device(url, 'laptop', newKey());
  await syncLog(log, link);
  await expect(addDevice(url, 'wrong', 'x')).rejects.toThrow('admin token is wrong');
  await expect(syncLog(log, { ...link, token: 'laptop.wrong' })).rejects.toThrow('token is wrong');
  await expect(syncLog(log, { ...link, key: newKey() })).rejects.toThrow('encryption key');
  const { headers } = await cipherFor(link);
  const push = (events) => fetch(`${url}/events/push`, { method: 'POST', headers, body: JSON.stringify({ events }) });
  const tooMany = await push(Array.from({ length: limits.events + 1 }, (_, id) => ({ id: `${id}`, payload: '' })));
  expect([tooMany.status, (await tooMany.json()).error]).toEqual([413, 'A batch may have 500 events.']);
  expect((await push([{ id: 'a', payload: 'x'.repeat(limits.batchBytes) }])).status).toBe(413);
  await push([{ id: 'forged', payload: '1.AAAAAAAAAAAAAAAA.AAAA' }]);
  expect(await syncLog(log, link)).toMatchObject({ pulled: 0, unreadable: 1 });
  await revokeDevice(url, adminToken, 'laptop');
  await expect(syncLog(log, link)).rejects.toThrow('revoked');
});

test('the largest captures travel, wait while offline, and are sent again to a new server', async () => {
  const [first, second, key] = [await serve(), await serve(), newKey()];
  const [one, other] = [await device(first.url, 'one', key), await device(second.url, 'other', key)];
  for (let index = 0; index < 12; index += 1) capture(one.log, '海'.repeat(42_500), 'cli');
  expect(() => capture(one.log, '海'.repeat(43_000), 'cli')).toThrow('128,000 bytes');
  expect((await syncLog(one.log, one.link)).pushed).toBe(12);
  await first.stop();
  first.stop = () => {};
  await expect(syncLog(one.log, one.link, { attempts: 2 })).rejects.toThrow('Nothing is lost');
  await syncLog(one.log, { ...one.link, url: second.url, token: await addDevice(second.url, adminToken, 'one') });
  expect((await syncLog(other.log, other.link)).pulled).toBe(12);
  expect(() => one.log.db.run('DELETE FROM events')).toThrow('append-only');
});
