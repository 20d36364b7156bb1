import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { makeProject } from '@keelson/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { askServers, listen } from '../src/prompt-socket.ts';

const onUnix = test.skipIf(process.platform === 'win32');
const serversIn = (root) => join(root, '.keelson/local/servers');
const addressesIn = (root) =>
  readdirSync(serversIn(root)).map((name) => readFileSync(join(serversIn(root), name), 'utf8'));

async function serving(root, answer) {
  const listener = await listen(root, answer);
  onTestFinished(listener.close);
  return listener;
}
const echo = async (passages) => passages;
const hang = () => new Promise(() => {});

test('a server answers until it is closed, and leaves nothing behind', async () => {
  const { root } = makeProject();
  expect(await askServers(root, ['a'])).toBeUndefined();
  const listener = await serving(root, echo);
  const [address] = addressesIn(root);
  expect(await askServers(root, ['a\nb', '数据'])).toEqual(['a\nb', '数据']);
  listener.close();
  expect([addressesIn(root), existsSync(address), listener.isReachable()]).toEqual([[], false, false]);
});

test('a server that hangs, fails or is not ready gives no answer, and does not hold up another', async () => {
  const { root } = makeProject();
  for (const answer of [hang, () => Promise.reject(new Error('broken')), async () => undefined])
    await serving(root, answer);
  expect(await askServers(root, ['a'])).toBeUndefined();
  await serving(root, echo);
  expect(await askServers(root, ['a'])).toEqual(['a']);
});

test.each(['x'.repeat(100_000), 'not JSON\n', 'null\n', '{"passages": 1}\n'])(
  'a bad request is dropped (%#)',
  async (request) => {
    const { root } = makeProject();
    const answer = vi.fn(echo);
    await serving(root, answer);
    const socket = connect(addressesIn(root)[0]).on('error', () => {});
    socket.resume().write(request);
    await new Promise((closed) => socket.on('close', closed));
    expect(answer).not.toHaveBeenCalled();
    expect(await askServers(root, ['a'])).toEqual(['a']);
  },
);

test("a copy of the project gets no answers from the original's server", async () => {
  const [original, copy] = [makeProject(), makeProject()];
  await serving(original.root, echo);
  cpSync(serversIn(original.root), serversIn(copy.root), { recursive: true });
  expect(await askServers(copy.root, ['a'])).toBeUndefined();
});

onUnix('the socket is in a private folder, and is not used once others can enter that', async () => {
  const { root } = makeProject();
  await serving(root, echo);
  const folder = dirname(addressesIn(root)[0]);
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  chmodSync(folder, 0o755);
  expect(await askServers(root, ['a'])).toBeUndefined();
});

onUnix("an address that is not a Keelson server's is left alone", async () => {
  const { root, write } = makeProject();
  await serving(root, hang);
  const address = join(dirname(addressesIn(root)[0]), 'other.sock');
  const connected = vi.fn();
  const other = createServer(connected).listen(address);
  await once(other, 'listening');
  write({ '.keelson/local/servers/1-other': address });
  await askServers(root, ['a']);
  expect([connected.mock.calls, existsSync(address)]).toEqual([[], true]);
  other.close();
});

onUnix('a temporary folder with a long path is passed over', async () => {
  const { root } = makeProject();
  const long = join(root, 'é'.repeat(60));
  mkdirSync(long);
  vi.stubEnv('TMPDIR', long);
  onTestFinished(vi.unstubAllEnvs);
  await serving(root, echo);
  expect(Buffer.byteLength(addressesIn(root)[0])).toBeLessThan(104);
  expect(await askServers(root, ['a'])).toEqual(['a']);
});

test('a server can tell that its address has been removed', async () => {
  const { root } = makeProject();
  const listener = await serving(root, echo);
  expect(listener.isReachable()).toBe(true);
  rmSync(serversIn(root), { recursive: true });
  expect(listener.isReachable()).toBe(false);
});
