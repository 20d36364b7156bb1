import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeProject } from '@keelson/testkit';
import { openCheckpoints } from '../src/index.ts';

/** A scratch project in which `call` does what a hook and a tool would. */
export function withAgent(files, options) {
  return agentIn(makeProject(files, options));
}

export function agentIn(made, root = made.root) {
  const checkpoints = openCheckpoints({ root, env: made.env });
  const callOf = (label, more) => ({ host: 'example', conversation: 'one', label, ...more });
  return {
    ...made,
    ...checkpoints,
    begin: (label, more) => checkpoints.before(callOf(label, more)),
    call(label, work, more) {
      checkpoints.before(callOf(label, more));
      work();
      return checkpoints.after(callOf(label, more));
    },
    path: (name) => join(made.root, name),
    has: (name) => existsSync(join(made.root, name)),
    remove: (...names) => {
      for (const name of names) rmSync(join(made.root, name), { recursive: true });
    },
  };
}

/** Makes a repository with one commit in a folder of the project. */
export function addRepository(made, folder, files) {
  made.write(Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text])));
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    ['commit', '-qm', 'start'],
  ])
    made.git('-C', folder, ...args);
}
