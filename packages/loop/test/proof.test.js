import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { KeelsonError, trustSetting, userFolder } from '@keelson/core';
import { makeProject } from '@keelson/testkit';
import { describe, expect, test } from 'vitest';
import { cancelLoop, checkLoop, claimLoop, readLoop, releaseLoop, runOracle, startLoop } from '../src/index.ts';

const CHECK = 'if grep -q good value.txt; then echo fine; else echo "Error: value is bad after $$ ms"; exit 1; fi\n';
const STATE = '.keelson/local/loop.json';
const has = ({ root }, file) => existsSync(join(root, file));

async function looping(files = {}, request = {}) {
  const project = makeProject({ 'check.sh': CHECK, 'value.txt': 'bad', ...files });
  await startLoop(project, { goal: 'Make it good', oracle: 'sh check.sh', ...request });
  return project;
}

describe('a loop', () => {
  test.each([
    ['good', 'done'],
    ['bad', 'not done'],
  ])('tests the last fix: %s ends %s', async (value, state) => {
    const project = await looping({}, { max: 1 });
    expect(await checkLoop(project)).toMatchObject({
      sendBack: true,
      message: expect.stringContaining('last attempt'),
    });
    project.write({ 'value.txt': value });
    expect(await checkLoop(project)).toMatchObject({
      sendBack: false,
      message: expect.stringContaining(`Keelson: ${state}.`),
    });
    expect(readLoop(project).state).toBe(state);
  });

  test('sends the agent back once for a green from a changed oracle, and the evidence says so', async () => {
    const project = await looping();
    project.write({ 'check.sh': 'exit 0\n' });
    expect(await checkLoop(project)).toMatchObject({
      sendBack: true,
      message: expect.stringContaining('check.sh, which the oracle depends on, changed'),
    });
    expect((await checkLoop(project)).sendBack).toBe(false);
    expect(readLoop(project)).toMatchObject({
      state: 'done',
      concerns: [expect.stringContaining('red with the tests as they were'), expect.stringContaining('check.sh:1:')],
    });
  });

  test('sees a skipped test in a folder that is no repository', async () => {
    const project = makeProject({ 'a.test.js': "test('adds', () => expect(add(1, 2)).toBe(3));\n" });
    rmSync(join(project.root, '.git'), { recursive: true });
    await startLoop(project, { goal: 'Add', oracle: 'exit 0' });
    project.write({ 'a.test.js': project.read('a.test.js').replace('test(', 'test.skip(') });
    expect(await checkLoop(project)).toMatchObject({ sendBack: true, message: expect.stringContaining('"adds"') });
    expect(has(project, '.git')).toBe(false);
  });

  test('goes by the commit of its start once the cache is gone', async () => {
    const project = makeProject({ 'check.sh': CHECK, 'value.txt': 'bad' });
    project.commit();
    await startLoop(project, { goal: 'Make it good', oracle: 'sh check.sh' });
    rmSync(userFolder('cache', project.env), { recursive: true });
    project.write({ 'check.sh': 'exit 0\n' });
    expect((await checkLoop(project)).sendBack).toBe(true);
  });

  test('holds one conversation, until it is released or cancelled', async () => {
    const project = await looping();
    expect([await claimLoop(project, 'one'), await claimLoop(project, 'two')]).toEqual([true, false]);
    await releaseLoop(project);
    expect([await claimLoop(project, 'two'), await claimLoop(project, 'one')]).toEqual([true, false]);
    await cancelLoop(project);
    expect(await claimLoop(project, 'two')).toBe(false);
  });

  test('never runs once it has been copied or edited', async () => {
    const project = await looping({ 'check.sh': 'touch ran; exit 1\n' });
    const copy = project.clone();
    cpSync(join(project.root, '.keelson/local'), join(copy.root, '.keelson/local'), { recursive: true });
    cpSync(project.env.XDG_CONFIG_HOME, copy.env.XDG_CONFIG_HOME, { recursive: true });
    project.write({ [STATE]: project.read(STATE).replace('"sh check.sh"', '"sh ./check.sh"') });
    for (const target of [project, copy]) {
      expect(await claimLoop(target, 'one')).toBe(false);
      await expect(checkLoop(target)).rejects.toMatchObject({ kind: 'refused' });
      expect(has(target, 'ran')).toBe(false);
    }
  });

  test('keeps no credential from its goal', async () => {
    const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
    expect((await looping({}, { goal: `Log in with ${token}` })).read(STATE)).not.toContain(token);
  });
});

describe('while the oracle runs', () => {
  const WAIT = 'touch began; while [ ! -f go ]; do sleep 0.05; done; exit 1\n';

  async function checkDuring(change) {
    const project = await looping({ 'check.sh': WAIT });
    const checking = checkLoop(project);
    await expect.poll(() => has(project, 'began'), { timeout: 60_000 }).toBe(true);
    await change(project);
    project.write({ go: '' });
    expect(await checking).toMatchObject({ sendBack: false, loop: { goal: 'Make it good', state: 'cancelled' } });
    return project;
  }

  test.each([STATE, '.keelson'])('deleting %s cancels the loop, and its file stays away', async (path) => {
    const project = await checkDuring(({ root }) => rmSync(join(root, path), { recursive: true }));
    expect(has(project, STATE)).toBe(false);
  });

  test('a loop that is replaced leaves the new one untouched', async () => {
    const project = await checkDuring(async (where) => {
      await cancelLoop(where);
      await startLoop(where, { goal: 'Another', oracle: 'exit 0' });
    });
    expect(readLoop(project)).toMatchObject({ goal: 'Another', state: 'running', failures: 0 });
  });
});

describe.each([
  ['runOracle', (project, oracle, byName) => runOracle(oracle, { ...project, byName }).then(({ command }) => command)],
  ['startLoop', (project, oracle, byName) => startLoop(project, { goal: 'x', oracle, byName }).then((it) => it.oracle)],
])('%s', (_, commandOf) => {
  const configured = (config) => makeProject({ '.keelson/config.json': JSON.stringify(config) });

  test("obeys the project's guard", async () => {
    const project = configured({ guard: { rules: [{ id: 'no-touch', pattern: 'touch', action: 'deny' }] } });
    const refusal = await commandOf(project, 'touch ran').catch((error) => error);
    expect(refusal).toBeInstanceOf(KeelsonError);
    expect(refusal).toMatchObject({ kind: 'refused', message: expect.stringContaining('did not pass the guard') });
    expect([has(project, 'ran'), readLoop(project)]).toEqual([false, undefined]);
  });

  test('takes a named oracle once it is trusted, and by name nothing else', async () => {
    const project = configured({ oracles: { unit: 'exit 0' } });
    await expect(commandOf(project, 'unit')).rejects.toThrow('not trusted');
    trustSetting(project.root, project.env, 'oracles.unit', 'exit 0');
    await expect(commandOf(project, 'exit 0', true)).rejects.toThrow('no oracle named');
    expect(await commandOf(project, 'unit', true)).toBe('exit 0');
  });
});

test('the last run is stored with its version and branch', async () => {
  const project = makeProject();
  await runOracle('exit 1', project);
  expect(JSON.parse(project.read('.keelson/local/last-oracle-run.json'))).toEqual({
    version: 1,
    green: false,
    branch: 'main',
  });
});

test('with no options, every call works on the project around the working directory', async () => {
  const project = makeProject({ 'src/a.js': '', marker: '' });
  const script = `
    import * as loop from ${JSON.stringify(new URL('../dist/index.js', import.meta.url))};
    const start = () => loop.startLoop({}, { goal: 'Find it', oracle: 'test -f marker' });
    await start();
    const seen = [loop.loopStatus().length, await loop.claimLoop({}, 'one'), (await loop.releaseLoop()).session];
    seen.push((await loop.cancelLoop()).state, (await start()).max, (await loop.checkLoop()).loop.state);
    seen.push(loop.readLoop().state, (await loop.runOracle('test -f marker')).green);
    console.log(JSON.stringify([...seen, loop.formatterSettings(), await loop.checkEdits({}, ['src/a.js'])]));`;
  const { stdout, stderr } = project.run(process.execPath, ['--input-type=module', '-e', script], { cwd: 'src' });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual([1, true, null, 'cancelled', 10, 'done', 'done', true, [], []]);
});
