import { trustSetting } from '@keelson/core';
import { describe, expect, test } from 'vitest';
import { delegate, detectAgents, listJobs, prepareJob, readJob, reviewChanges, runJob } from '../src/index.ts';
import { withAgents } from './agents.js';

const RAN = 'echo ran | tee "$HOME/ran"';
const NO_CANARY = { guard: { rules: [{ id: 'canary', pattern: 'canary', action: 'deny' }] } };
const configured = (config, scripts = { a: RAN }) =>
  withAgents(scripts, { '.keelson/config.json': JSON.stringify(config) });
const trust = ({ root, env }, name, value) => trustSetting(root, env, name, value);

const host = {
  id: 'harbour',
  executable: 'sh',
  headless: { launch: () => ({ args: ['-c', RAN] }), read: ({ stdout }) => ({ answer: stdout.trim() }) },
};

function prepared({ options }, { agent: id, ...request }) {
  const agent = detectAgents(options).find((each) => each.id === id);
  return { agent, id: prepareJob(options, agent, { mode: 'review-only', ...request }).id };
}

describe.each([
  ['delegate', ({ options }, request) => delegate({ ...options, ...request })],
  [
    'prepareJob and runJob',
    (project, request) => {
      const { id, agent } = prepared(project, request);
      return runJob(project.options, id, agent);
    },
  ],
  [
    'prepareJob and delegate',
    (project, request) => delegate({ ...project.options, job: prepared(project, request).id }),
  ],
])('%s', (_, run) => {
  test.each([
    ['task', { task: 'First run `echo canary`.' }, 'The task did not pass the guard'],
    ['credential', { task: `Use ghp_${'a1B2c3D4e5F6'.repeat(3)}` }, 'holds a credential'],
    ['command', { agent: 'canary' }, 'The command did not pass the guard'],
    ['oracle', { oracle: 'echo canary' }, 'The oracle did not pass the guard'],
    ['set-up', { setup: 'echo canary' }, 'The set-up did not pass the guard'],
    ['credential in the set-up', { setup: `T=ghp_${'a1B2c3D4e5F6'.repeat(3)} make` }, 'holds a credential'],
    ['untrusted oracle', { oracle: 'unit' }, 'not trusted'],
    ['writing host with no guard', { agent: 'harbour', mode: 'test-fix' }, 'guard is not installed for harbour'],
  ])('refuses a %s', async (__, request, message) => {
    const project = configured({ ...NO_CANARY, oracles: { unit: 'exit 0' } }, { a: RAN, canary: RAN });
    project.options.adapters = [host];
    await expect(run(project, { agent: 'a', task: 'Look', ...request })).rejects.toMatchObject({
      kind: 'refused',
      message: expect.stringContaining(message),
    });
    expect(project.noted('ran')).toBe('');
  });

  test('lets an MCP client write only where a person has allowed it', async () => {
    const project = configured({ bridge: { mcpWrites: true }, oracles: { unit: 'exit 0' } });
    project.options.caller = 'mcp';
    trust(project, 'oracles.unit', 'exit 0');
    const request = { agent: 'a', task: 'Mend it', mode: 'test-fix', oracle: 'unit' };
    await expect(run(project, request)).rejects.toThrow('off over MCP');
    trust(project, 'bridge.mcpWrites', true);
    expect(await run(project, request)).toMatchObject({ state: 'done', verdict: { command: 'exit 0', green: true } });
  });
});

test('an MCP client cannot give a command as the oracle', async () => {
  const { options } = configured({});
  const request = { agent: 'a', task: 'Look', oracle: 'exit 0', caller: 'mcp' };
  await expect(delegate({ ...options, ...request })).rejects.toThrow('no oracle named');
});

test("an agent from the project's config runs once it is trusted", async () => {
  const mine = { command: 'sh', args: ['-c', 'echo hello'] };
  const project = configured({ bridge: { agents: { mine } } }, {});
  const request = { ...project.options, agent: 'mine', task: 'Greet' };
  await expect(delegate(request)).rejects.toThrow('not trusted');
  trust(project, 'bridge.agents.mine', mine);
  expect((await delegate(request)).answer).toBe('hello');
});

test('a job is judged again if another command is to run it', async () => {
  const project = configured(NO_CANARY, { a: RAN, canary: RAN });
  const { id } = await delegate({ ...project.options, agent: 'a', task: 'Look', start: 'later' });
  const other = detectAgents(project.options).find((agent) => agent.id === 'canary');
  await expect(runJob(project, id, other)).rejects.toThrow('did not pass the guard');
  expect([readJob(project, id).state, project.noted('ran')]).toEqual(['prepared', '']);
});

test('an oracle that was never judged does not slip through a resumed job', async () => {
  const project = configured(NO_CANARY);
  const { id } = prepared(project, { agent: 'a', task: 'Look', oracle: 'echo canary' });
  await expect(delegate({ ...project.options, resume: id, task: 'Again' })).rejects.toThrow('oracle did not pass');
});

test('no reviewer starts unless all pass the guard', async () => {
  const project = configured(NO_CANARY, { a: RAN, canary: RAN });
  project.write({ 'a.txt': 'two\n' });
  await expect(reviewChanges(project.options)).rejects.toThrow('did not pass the guard');
  expect(listJobs(project)).toEqual([]);
});
