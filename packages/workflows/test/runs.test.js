import { listEntries, openMemory } from '@keelson/memory';
import { makeProject } from '@keelson/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { advance, cancelRun, currentStep, readRun, signOff, startWorkflow, think } from '../src/index.ts';

const step = (id, gate) => ({ id, guidance: 'Do it.', gate });
const WORKFLOWS = {
  gated: [
    step('ask', { answer: { causes: { about: 'x', atLeast: 2 }, kind: { about: 'x', oneOf: ['a', 'b'] } } }),
    step('write', { answer: { path: 'x' }, file: '{path}' }),
    step('prove', { oracle: 'test' }),
    step('agree', { signOff: true }),
  ],
  inner: [step('middle')],
  outer: [step('first'), { id: 'nested', workflow: 'inner' }, step('last')],
  ping: [{ id: 'a', workflow: 'pong' }],
  pong: [{ id: 'a', workflow: 'ping' }],
};
const definitions = { workflow: (name) => ({ description: name, steps: WORKFLOWS[name] }) };
const END = { conclusion: 'The tide tables were a day out.', shortcuts: ['No test on Sundays'], uncertainties: [] };

function setUp(signOffNeeded = false) {
  const project = makeProject();
  const memory = openMemory(project);
  onTestFinished(memory.close);
  const session = { memory, gate: { signOff: signOffNeeded } };
  const next = (answer, green = true, more = {}) =>
    advance(session, { answer, ...more }, async () => ({ green, command: 'check', output: 'It broke.' }));
  return {
    ...project,
    memory,
    session,
    next,
    start: (names, more) => startWorkflow(project.root, { names, ...more }, definitions),
  };
}

test('each kind of gate holds until it is met, and a closed run takes no more', async () => {
  const { root, start, next, write, memory } = setUp();
  const { id } = await start(['gated']);
  await expect(next({ causes: ['same', 'same'], kind: 'c' })).rejects.toThrow(/2 different texts.*one of a, b/);
  await next({ causes: ['one', 'two'], kind: 'A' });
  for (const path of ['report.md', '../home/.gitconfig']) await expect(next({ path })).rejects.toThrow('has no file');
  write({ 'report.md': 'Found it.' });
  await next({ path: 'report.md' });
  await expect(signOff(root, readRun(root, id), 'Test')).rejects.toThrow('waiting for sign-off');
  await expect(next({}, false)).rejects.toThrow('It broke.');
  await next({});
  for (const _ of [1, 2]) expect(currentStep(await next({}))).toMatchObject({ id: 'agree', held: true });
  await signOff(root, readRun(root, id), 'Test');
  await expect(next({ conclusion: 'Done' })).rejects.toThrow('"shortcuts"');
  expect((await next(END)).state).toBe('concluded');
  expect((await listEntries(memory)).map(({ type }) => type).sort()).toEqual(['episode', 'lesson']);
  await expect(next(END, true, { id })).rejects.toThrow('takes no more input');
  await expect(start(['inner'], { after: id })).rejects.toThrow('takes no more input');
});

test('workflows nest and queue, and cycles are refused', async () => {
  const { start, next } = setUp();
  const { id } = await start(['outer']);
  await next({});
  await expect(start(['outer'], { within: id })).rejects.toThrow('cycle');
  await expect(start(['ping'])).rejects.toThrow('ping → pong → ping');
  const { steps } = await start(['inner'], { after: id });
  expect(steps.map((each) => [...each.within, each.id].join('/'))).toEqual([
    'outer/first',
    'outer/inner/middle',
    'outer/last',
    'inner/middle',
    'conclude',
  ]);
});

test('of two answers to one step, only one counts', async () => {
  const { start, next } = setUp();
  await start(['outer']);
  const results = await Promise.allSettled([next({}), next({})]);
  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

test('thoughts revise and branch, link both ways, and conclude through the gate', async () => {
  const { root, session, start, memory } = setUp(true);
  const workflow = (await start(['inner'])).id;
  const { id: run } = await think(session, { text: 'It is the cache.', workflow });
  expect([readRun(root, run).linked, readRun(root, workflow).linked]).toEqual([[workflow], [run]]);
  await expect(think(session, { run, text: 'x', revises: 7 })).rejects.toThrow('no thought 7');
  await expect(think(session, { run, text: 'x', branch: 'clock' })).rejects.toThrow('--from');
  await think(session, { run, text: 'Or the clock.', branch: 'clock', from: 1 });
  await think(session, { run, text: 'Expiry uses local time.', selfReport: { shortcuts: [], uncertainties: [] } });
  expect(await listEntries(memory)).toEqual([]);
  expect((await listEntries(memory, { groups: ['inbox'], types: ['episode'] }))[0].body).toContain(
    'Thought 2 (branch clock from 1)',
  );
  await expect(cancelRun(session, run)).rejects.toThrow('takes no more input');
});

test('eight agents think in one run at once, and no thought is lost', async () => {
  const { root, session } = setUp();
  const { id: run } = await think(session, { text: 'Why is the lighthouse dark?' });
  await Promise.all(Array.from({ length: 8 }, (_, agent) => think(session, { run, text: `Idea ${agent}` })));
  expect(readRun(root, run).thoughts.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
});
