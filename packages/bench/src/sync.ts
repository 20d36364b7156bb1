import { newKey } from '@keelson/sync-worker';
import { startWorker } from '@keelson/sync-worker/local';
import { addDevice, openLog, syncLog } from '@keelson/vault';
import { scratch } from './measure.ts';

const EVENTS = 10_000;

export async function syncSpeed(): Promise<void> {
  const [adminToken, key] = [crypto.randomUUID(), newKey()];
  const { url, stop } = await startWorker({ folder: scratch('server'), adminToken });
  for (const name of ['push', 'pull']) {
    const log = openLog(scratch(name));
    const events = Array.from({ length: name === 'push' ? EVENTS : 0 }, (_, index) => ({
      id: `${index}`,
      kind: 'capture',
      at: new Date().toISOString(),
      data: { text: 'A thought. '.repeat(18) },
    }));
    log.append(events);
    const link = { url, key, token: await addDevice(url, adminToken, name) };
    const start = performance.now();
    const { pushed, pulled } = await syncLog(log, link);
    console.log(
      `${name}: ${pushed + pulled} events, ${Math.round((1000 * (pushed + pulled)) / (performance.now() - start))} a second`,
    );
    log.close();
  }
  await stop();
}
