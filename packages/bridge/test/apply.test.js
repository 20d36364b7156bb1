import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { applyWhole } from '../src/apply.ts';
import { applyJob } from '../src/index.ts';
import { withAgents, write } from './agents.js';

const EVERY_KIND = `mkdir -p new/deep; mv old/only.txt new/deep/moved.txt; echo two >> a.txt; ln -sf z.txt link
rm flat; mkdir flat; echo inner > flat/inner.txt; rm -r tree; echo leaf > tree; seq 50000 >> z.txt`;
const FILES = { 'old/only.txt': 'move me\n', flat: 'x\n', 'tree/a': 'y\n', 'z.txt': 'z\n', link: { link: 'a.txt' } };

async function withPatch() {
  const project = withAgents({ a: EVERY_KIND }, FILES);
  const state = () => [project.files(), readdirSync(project.root), project.git('status', '--porcelain')];
  return { project, job: await write(project), state };
}

test('a write that fails half way leaves every file as it was, and the patch can still be applied', async () => {
  const { project, job, state } = await withPatch();
  const before = state();
  const script = `import { applyJob } from '${new URL('../dist/index.js', import.meta.url)}'; applyJob({}, '${job.id}');`;
  // With a limit on the size of files, the last write fails as it would on a full disk.
  const limited = ['-c', 'ulimit -f 64; exec "$@"', 'sh', process.execPath, '--input-type=module', '-e', script];
  expect(project.run('sh', limited).stderr).toContain('nothing was changed');
  expect(state()).toEqual(before);
  applyJob(project, job.id);
  expect(project.files()).toMatchObject({ 'new/deep/moved.txt': 'move me\n', tree: 'leaf\n', link: { link: 'z.txt' } });
  expect(readdirSync(dirname(job.patch)).filter((name) => name.startsWith('before'))).toEqual([]);
});

test('a patch that cannot be recorded as applied is taken back', async () => {
  const { project, job, state } = await withPatch();
  const before = state();
  const record = () => {
    throw new Error('ENOSPC');
  };
  expect(() => applyWhole(project.root, job.patch, record)).toThrow('nothing was changed. ENOSPC');
  expect(state()).toEqual(before);
});
