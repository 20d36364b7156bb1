import { trustSetting } from '@keelson/core';
import { expect, test } from 'vitest';
import { applyJob, cleanUpJobs, delegate, readJobLog } from '../src/index.ts';
import { withAgents, write } from './agents.js';

const IGNORED = { '.gitignore': 'node_modules/\nlocal.db\n' };
const INSTALL = 'mkdir node_modules && echo dep > node_modules/dep';
const configured = (config, script, files) =>
  withAgents({ a: script }, { ...IGNORED, '.keelson/config.json': JSON.stringify(config), ...files });

test('what the set-up and the oracle leave behind is in no patch, and holds up no cleanup', async () => {
  const project = withAgents({ a: 'cat node_modules/dep >> a.txt' }, { ...IGNORED, lock: 'old\n', stale: '' });
  const before = project.files();
  const setup = `${INSTALL}; echo new > lock; rm stale; echo x > local.db; echo x > litter; echo ran >> "$HOME/runs"`;
  const { id, ...job } = await write(project, { setup, oracle: 'test -f node_modules/dep && echo x >> report.xml' });
  expect(job).toMatchObject({ state: 'done', verdict: { green: true }, notInPatch: undefined });
  applyJob(project, id);
  applyJob(project, (await delegate({ ...project.options, resume: id, task: 'Again' })).id);
  expect(project.files()).toEqual({ ...before, 'a.txt': 'one\ndep\ndep\n' });
  expect(project.noted('runs')).toBe('ran\n');
  expect((await cleanUpJobs(project)).removed).toEqual([id]);
});

test('a file that both the set-up and the worker changed arrives as the worker left it', async () => {
  const project = withAgents({ a: 'echo worker >> a.txt; echo worker >> made' });
  applyJob(project, (await write(project, { setup: 'echo setup >> a.txt; echo setup > made' })).id);
  expect(project.files()).toEqual({ 'a.txt': 'one\nsetup\nworker\n', made: 'setup\nworker\n' });
});

test('a failed set-up is reported as such and starts no worker, and the job can go on with another', async () => {
  const project = withAgents({ a: 'echo ran > "$HOME/ran"; echo two > a.txt' });
  const { id, ...job } = await write(project, { setup: 'touch half; echo No registry >&2; exit 3', oracle: 'true' });
  expect(job).toMatchObject({
    state: 'failed',
    reason: expect.stringMatching(/^The set-up .* exited 3.*No registry$/),
  });
  expect([job.verdict, job.patch, project.noted('ran')]).toEqual([undefined, undefined, '']);
  expect(readJobLog(project, id)).toBe('No registry\n');
  applyJob(project, (await delegate({ ...project.options, resume: id, task: 'Again', setup: 'true' })).id);
  expect(project.files()).toEqual({ 'a.txt': 'two\n' });
});

test('a set-up that hangs is stopped at the time limit', async () => {
  const job = await write(withAgents({ a: 'echo ran' }), { setup: 'sleep 300', seconds: 1 });
  expect(job.reason).toContain('set-up `sleep 300` timed out');
});

test("the config's set-up runs once it is trusted, and only where something is built or tested", async () => {
  const project = configured({ bridge: { setup: INSTALL } }, 'cat node_modules/dep || echo none');
  const answer = async (more) => (await write(project, more)).answer;
  await expect(answer()).rejects.toThrow('bridge.setup is not trusted');
  expect([await answer({ setup: '' }), await answer({ mode: 'review-only' })]).toEqual(['none', 'none']);
  trustSetting(project.root, project.env, 'bridge.setup', INSTALL);
  expect(await answer()).toBe('dep');
  expect(await write(project, { mode: 'review-only', oracle: 'true' })).toMatchObject({ state: 'done', answer: 'dep' });
  await expect(answer({ mode: 'review-only', caller: 'mcp', setup: 'true' })).rejects.toThrow('MCP client cannot');
});

test('an oracle that is likely to lack dependencies is warned of', async () => {
  const project = configured({}, '');
  const warnings = async (more) => (await write(project, { start: 'later', ...more })).warnings.join();
  expect(await warnings({ oracle: 'npm test' })).not.toContain('dependencies');
  project.write({ 'web/node_modules/dep': '' });
  expect(await warnings({ oracle: 'npm test' })).toContain('no web/node_modules/');
  for (const more of [{}, { oracle: 'npm ci && npm test' }, { oracle: 'npm test', setup: 'npm ci' }])
    expect(await warnings(more)).not.toContain('dependencies');
});

test("a named oracle runs in its own folder of the job's worktree, on later turns too", async () => {
  const web = { command: 'test -f made', cwd: 'web' };
  const project = configured({ oracles: { web } }, 'echo x >> web/made', { 'web/index.html': '' });
  trustSetting(project.root, project.env, 'oracles.web', web);
  const { id, verdict } = await write(project, { oracle: 'web' });
  const again = async (more) => (await delegate({ ...project.options, resume: id, task: 'Again', ...more })).verdict;
  expect([verdict, await again(), await again({ oracle: web.command })].map(({ green }) => green)).toEqual([
    true,
    true,
    false,
  ]);
});
