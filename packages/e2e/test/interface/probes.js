// Global flags and routes are in no table, so each is tried. List a new one here, and the next snapshot has it.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import worker from '@keelson/sync-worker/worker';
import { bin } from '../helpers.js';

const GLOBAL_FLAGS = ['-C .', '--json', '--yes', '-y', '--help', '-h', '--version'];
const ROUTES = ['POST /events/push', 'GET /events/pull', 'PUT /devices/name', 'DELETE /devices/name'];

export function globalFlags() {
  const cwd = mkdtempSync(join(tmpdir(), 'keelson-flags-'));
  const env = { HOME: cwd, USERPROFILE: cwd };
  const isTaken = (flag) => spawnSync(process.execPath, [bin, ...flag.split(' '), 'help'], { cwd, env }).status === 0;
  try {
    if (isTaken('--no-such-flag')) throw new Error('An unknown flag is accepted, so trying flags proves nothing.');
    return GLOBAL_FLAGS.filter(isTaken);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** With no database, a route that exists fails as soon as it is past the router. */
async function isRouted(route) {
  const [method, path] = route.split(' ');
  const response = await worker.fetch(new Request(`http://localhost${path}`, { method }), {}).catch(() => undefined);
  return ![404, 405].includes(response?.status);
}

export async function routes() {
  if (await isRouted('GET /no-such-route')) throw new Error('An unknown route is no 404, so trying proves nothing.');
  const routed = await Promise.all(ROUTES.map(isRouted));
  return ROUTES.filter((_, index) => routed[index]);
}
