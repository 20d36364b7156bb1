import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { trustSetting } from '@keelson/core';
import { remember } from '@keelson/memory';
import { makeProject } from '@keelson/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  advance,
  cancelRun,
  currentStep,
  openSession,
  oracleWarnings,
  readRun,
  signOff,
  startWorkflow,
  workflowProblems,
} from '../src/index.ts';

const stepsWith = (gates) => gates.map((gate, index) => ({ id: `step-${index}`, guidance: 'Do it.', gate }));

function opened(project) {
  const session = openSession(project);
  onTestFinished(session.close);
  return {
    ...project,
    session,
    start: (...gates) =>
      startWorkflow(project.root, { names: ['one'] }, { workflow: () => ({ steps: stepsWith(gates) }) }),
    next: (reply) => advance(session, reply),
  };
}

function withOracle(command, files = {}) {
  const project = makeProject({ '.keelson/config.json': JSON.stringify({ oracles: { test: command } }), ...files });
  trustSetting(project.root, project.env, 'oracles.test', command);
  return opened(project);
}

test('a red gate wants a failure, and memory goes on taking what is learned', async () => {
  const { start, next, write, session } = withOracle('node check.js', { 'check.js': '' });
  await start({ red: 'test' }, { oracle: 'test' });
  await expect(next()).rejects.toThrow('is green, and this step needs it to fail');
  write({ 'check.js': 'require("node:assert").equal(1, 2);' });
  expect((await next()).steps[0].evidence).toMatch(/^`node check.js` was red on \w{12}\.$/);
  const learn = async (text) => JSON.stringify(await remember(session.memory, { text }, session.gate));
  expect(await learn('The harbour closes at dusk.')).not.toContain('oracle run was red');
  await expect(next()).rejects.toThrow('is red');
  expect(await learn('Invoices are numbered by year.')).toContain('oracle run was red');
});

test.for([
  ['no-such-runner', 'could not be started'],
  ['node killed.js', 'did not run to its end'],
  ['node gone.js', 'ran no tests'],
  ['npm test', 'ran no tests'],
])('`%s` is no real failure: it %s', async ([command, why]) => {
  const files = { 'package.json': '{}', 'killed.js': 'process.kill(process.pid, "SIGKILL");' };
  const { start, next } = withOracle(command, files);
  await start({ red: 'test' });
  await expect(next()).rejects.toThrow(why);
});

/** Starts a try at a red gate, and waits until its oracle is running. */
async function hanging(reply) {
  const script = 'require("node:fs").writeFileSync("running", ""); setInterval(() => {}, 1000);';
  const project = withOracle('node hang.js', { 'hang.js': script });
  const { id } = await project.start({ red: 'test' });
  const outcome = project.next(reply).catch((error) => error.message);
  await vi.waitUntil(() => existsSync(join(project.root, 'running')), 60_000);
  return { outcome, stepNow: () => currentStep(readRun(project.root, id)).id };
}

test('a cancelled oracle is stopped, and passes nothing', async () => {
  const controller = new AbortController();
  const { outcome, stepNow } = await hanging({ signal: controller.signal });
  controller.abort();
  expect([await outcome, stepNow()]).toEqual([expect.stringContaining('was cancelled'), 'step-0']);
});

test('an oracle that runs out of time is not red', async () => {
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  const { outcome } = await hanging();
  const [onTimeLimit] = timers.mock.calls.find(([, delay]) => delay === 600_000);
  onTimeLimit();
  expect(await outcome).toContain('did not run to its end');
});

test('a red gate is warned of when its oracle is missing', async () => {
  const project = opened(makeProject());
  expect(oracleWarnings(await project.start({ red: 'unit' }), project)).toEqual([expect.stringContaining('"unit"')]);
});

test('only a matching change made during the step counts, committed or not', async () => {
  const { start, next, write, commit } = opened(makeProject({ '.gitignore': 'out/\n', 'test/old.js': '1' }));
  write({ 'test/early.js': '1' });
  const gate = { changed: ['test/**/*.{js,ts}', '!test/data'] };
  await start(gate, gate, gate);
  commit();
  write({ 'src/a.js': '1', 'test/data/a.js': '1', 'test/out/a.js': '1', 'test/old.js': '1' });
  await expect(next()).rejects.toThrow('Nothing has changed in test/**/*.{js,ts}, !test/data since the step began');
  write({ 'test/größe.ts': '1' });
  commit();
  expect((await next()).steps[0].evidence).toBe('1 file changed since the step began.');
  await expect(next()).rejects.toThrow('Nothing has changed');
  write({ 'test/old.js': '2' });
  await next();
  write({ 'test/old.js': '1' });
  expect(currentStep(await next()).id).toBe('conclude');
});

test('an answer names one file, however it is spelt, and is never a glob', async () => {
  const { root, start, next, write } = opened(makeProject({ 'a.js': '1' }));
  const gate = { answer: { test: 'Its path.' }, changed: ['{test}'] };
  const { id } = await start(gate, gate);
  write({ 'app/[id]/a.js': '1' });
  for (const path of ['a.js', '**', '.', '../project', `.keelson/runs/${id}.json`])
    await expect(next({ answer: { test: path } })).rejects.toThrow('Nothing has changed');
  await next({ answer: { test: './app/[id]/a.js' } });
  write({ 'a.js': '2' });
  expect(currentStep(await next({ answer: { test: join(root, 'a.js') } })).id).toBe('conclude');
});

test('a step begins when the one before is signed off', async () => {
  const { root, start, next, write } = opened(makeProject());
  await start({ signOff: true }, { changed: ['**'] });
  const held = await next();
  write({ 'a.js': '1' });
  await signOff(root, held, 'Test');
  await expect(next()).rejects.toThrow('since the step began');
});

test('a change inside a nested repository counts', async () => {
  const { start, next, write, git } = opened(makeProject({ 'a.js': '1' }));
  git('init', '-q', 'lib');
  await start({ answer: { test: 'Its path.' }, changed: ['{test}'] });
  await expect(next({ answer: { test: 'lib/a.js' } })).rejects.toThrow('Nothing has changed');
  write({ 'lib/a.js': '1' });
  expect(currentStep(await next({ answer: { test: 'lib/a.js' } })).id).toBe('conclude');
});

test('a run tells nothing of uncommitted files, and a clone compares with the commit', async () => {
  const project = opened(makeProject({ 'a.js': '1' }));
  project.write({ 'private.txt': 'Mine.' });
  const [commit, objects] = [project.git('rev-parse', 'HEAD'), project.git('count-objects')];
  const { id } = await project.start({ changed: ['*.js'] });
  expect(project.git('count-objects')).toBe(objects);
  expect(readRun(project.root, id).steps[0].began).toEqual({ at: expect.any(String), commit });
  rmSync(join(project.root, 'private.txt'));
  project.commit();
  const clone = opened(project.clone());
  await expect(clone.next()).rejects.toThrow(`since commit ${commit.slice(0, 12)}`);
  clone.write({ 'a.js': '2' });
  clone.commit();
  expect(currentStep(await clone.next()).id).toBe('conclude');

  const kept = () => existsSync(join(project.root, '.keelson/local/step-starts', id));
  expect(kept()).toBe(true);
  await cancelRun(project.session, id);
  expect(kept()).toBe(false);
});

test('a run has version 2 only if an older Keelson could not check its gates', async () => {
  const { start } = opened(makeProject());
  const versions = [];
  for (const gate of [{ oracle: 'test' }, { red: 'test' }, { changed: ['*'] }])
    versions.push((await start(gate)).version);
  expect(versions).toEqual([1, 2, 2]);
});

test.for([
  [{ changed: ['{test}'] }, 'no such field'],
  [{ answer: { name: 'x' }, changed: ['test/{name}.js'] }, 'whole entry'],
  [{ changed: [] }, 'needs a glob'],
  [{ changed: ['!docs'] }, 'needs a glob'],
  [{ oracle: 'test', red: 'test' }, 'both green and red'],
])('the gate %j is refused, since nothing could pass it', ([gate, message]) => {
  expect(workflowProblems({ description: 'x', steps: stepsWith([gate]) }, 'a.yaml', () => 3)).toMatchObject([
    { file: 'a.yaml', line: 3, message: expect.stringContaining(message) },
  ]);
});
