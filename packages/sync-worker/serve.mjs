import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { startWorker } from './local.mjs';

const adminToken = process.env.KEELSON_SYNC_ADMIN_TOKEN ?? randomUUID();
const folder = join(import.meta.dirname, '.wrangler/state');
const { url } = await startWorker({ folder, adminToken, port: Number(process.argv[2] ?? 8787) });
console.log(
  `Serving from ${folder}. In another terminal:\n\n  KEELSON_SYNC_ADMIN_TOKEN=${adminToken} keelson vault connect ${url} --device laptop`,
);
