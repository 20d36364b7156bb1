import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { applyJob, cancelJob, cleanUpJobs, delegate, listJobs } from '../src/index.ts';
import { until, withAgents, write } from './agents.js';

const stateOf = ({ root }, id) => join(root, '.keelson/local/jobs', id, 'job.json');
const rewritten = (edit) => (file) => writeFileSync(file, edit(readFileSync(file, 'utf8')));

test.each([
  ['cut off', rewritten((text) => text.slice(0, 40))],
  ['empty', rewritten(() => '')],
  ['not text', rewritten(() => Buffer.from([0xff, 0, 0xc3, 0x28]))],
  ['altered', rewritten((text) => text.replace('harbour', 'harbor'))],
  ['missing', rmSync],
])('a job whose state is %s is listed with a remedy, and its work is kept', async (_, damage) => {
  const project = withAgents({ a: 'echo work > new.txt' });
  const { id, worktree, patch } = await write(project);
  damage(stateOf(project, id));
  const [job] = listJobs(project);
  expect(job).toMatchObject({ id, worktree, state: 'failed', damaged: true, reason: expect.stringContaining(patch) });
  expect(() => applyJob(project, id, true)).toThrow('is damaged');
  await expect(delegate({ ...project.options, resume: id, task: 'More' })).rejects.toThrow('is damaged');
  expect((await cleanUpJobs(project)).kept).toEqual([{ id, reason: job.reason }]);
  expect(readFileSync(join(worktree, 'new.txt'), 'utf8')).toBe('work\n');
  await cleanUpJobs(project, [id], true);
  expect([existsSync(worktree), listJobs(project), project.git('branch', '-l', 'keelson/*')]).toEqual([false, [], '']);
});

test('a job that is damaged while it runs cannot be cleaned up, and can be cancelled', async () => {
  const project = withAgents({ a: 'echo work > new.txt; echo ready > "$HOME/ready"; sleep 300' });
  const running = write(project);
  await until(() => project.noted('ready')).not.toBe('');
  const [{ id }] = listJobs(project);
  writeFileSync(stateOf(project, id), '{');
  expect((await cleanUpJobs(project, [id], true)).kept).toHaveLength(1);
  await cancelJob(project, id);
  expect(await running).toMatchObject({ state: 'cancelled', stat: expect.stringContaining('new.txt') });
});

test("a copy of the project has none of its jobs, and cannot remove a damaged one's worktree", async () => {
  const project = withAgents({ a: 'echo work > new.txt' });
  const { id, worktree } = await write(project);
  const copy = { root: join(project.root, '../copy'), env: project.env };
  cpSync(project.root, copy.root, { recursive: true });
  expect(listJobs(copy)).toEqual([]);
  writeFileSync(stateOf(copy, id), '{');
  expect([(await cleanUpJobs(copy, [id], true)).removed, existsSync(worktree)]).toEqual([[id], true]);
});
