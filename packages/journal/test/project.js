import { join } from 'node:path';
import { listEntries, openMemory } from '@keelson/memory';
import { makeProject } from '@keelson/testkit';
import { onTestFinished } from 'vitest';
import { keepSteps } from '../src/index.ts';

export const asks = (text) => ({ kind: 'prompt', text });
export const answers = (text) => ({ kind: 'answer', text });
export const fails = (command, output) => ({ kind: 'command', command, failed: true, output });
export const passes = (command, output = '') => ({ kind: 'command', command, failed: false, output });

/** A real repository with its memory open. */
export function checkout(files = { 'src/fares.js': '' }) {
  const project = makeProject(files);
  const { root, env } = project;
  const memory = openMemory({ root, env });
  onTestFinished(memory.close);
  let clock = Date.now() - 3_600_000;
  const timed = (step) => {
    clock += 1000;
    return { at: new Date(clock).toISOString(), ...step };
  };
  return {
    ...project,
    memory,
    edits: (file) => ({ kind: 'change', path: join(root, file) }),
    talk: (session, ...steps) => keepSteps({ root, env, host: 'pilot', session }, steps.map(timed)),
    candidates: async () => (await listEntries(memory, { groups: ['candidates'] })).map(({ body }) => body).sort(),
  };
}
