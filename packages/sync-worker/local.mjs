// The Worker on this machine: real workerd and D1, through Miniflare.
import { join } from 'node:path';
import { Miniflare } from 'miniflare';

export async function startWorker({ folder, adminToken, port = 0 }) {
  const dist = join(import.meta.dirname, 'dist');
  const server = new Miniflare({
    modules: true,
    modulesRoot: dist,
    modulesRules: [{ type: 'ESModule', include: ['**/*.js'] }],
    scriptPath: join(dist, 'worker.js'),
    compatibilityDate: '2026-04-01',
    d1Databases: ['DB'],
    d1Persist: folder,
    bindings: { ADMIN_TOKEN: adminToken },
    host: '127.0.0.1',
    port,
    cf: false,
  });
  const { origin } = await server.ready;
  return { url: origin, stop: () => server.dispose() };
}
