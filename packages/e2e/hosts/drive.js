import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { adapters } from '@keelson/bundle';
import { runProbe } from '@keelson/probe';

const modules = join(import.meta.dirname, 'clis/node_modules');

export const realHosts = adapters.filter(({ evidence }) => evidence === 'run');

/** A PATH with the pinned hosts, this Node and the system's tools, and nothing of the user's. */
export function hostPath(project) {
  const own = join(dirname(project.root), 'bin');
  mkdirSync(own, { recursive: true });
  if (!existsSync(join(own, 'node'))) symlinkSync(process.execPath, join(own, 'node'));
  return [join(modules, '.bin'), own, '/usr/bin', '/bin'].join(':');
}

export const probeOf = (adapter, project, script) => ({
  recipe: adapter.probe,
  executable: join(modules, '.bin', adapter.executable),
  project: project.root,
  path: hostPath(project),
  cache: join(modules, '.cache'),
  script,
});

export const drive = (adapter, project, script) => runProbe(probeOf(adapter, project, script));
