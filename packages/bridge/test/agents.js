import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeProject } from '@keelson/testkit';
import { expect } from 'vitest';
import { delegate } from '../src/index.ts';

/** A project whose agents are shell scripts. Each can leave notes in $HOME. */
export function withAgents(scripts, files = {}) {
  const project = makeProject({ 'a.txt': 'one\n', ...files });
  const agents = {};
  for (const [id, script] of Object.entries(scripts)) {
    project.write({ [`../${id}.sh`]: script });
    agents[id] = { command: 'sh', args: [join(dirname(project.root), `${id}.sh`)] };
  }
  const noted = (name) =>
    existsSync(join(project.env.HOME, name)) ? readFileSync(join(project.env.HOME, name), 'utf8') : '';
  return { ...project, noted, options: { root: project.root, env: project.env, agents } };
}

export const until = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });

/** Runs the agent `a` in a mode that may write. */
export const write = ({ options }, more) =>
  delegate({ ...options, agent: 'a', mode: 'backend-task', task: 'Mend the harbour', ...more });

/** Commits a submodule with a `code.txt` to the repository in `folder`. Its origin is then out of reach. */
export function addSubmodule(project, name, folder = '.') {
  const origin = makeProject({ 'code.txt': `${name}\n` });
  project.git('-C', folder, '-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', origin.root, name);
  project.git('-C', folder, 'commit', '-qm', `Add ${name}`);
  rmSync(origin.root, { recursive: true });
}
