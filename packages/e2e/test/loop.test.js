import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { openContext, operations, perform } from '@keelson/operations';
import Ajv from 'ajv';
import { expect, onTestFinished, test } from 'vitest';
import { conversation } from './conversation.js';
import { project as bareProject, claudeHook, fixture, setUp, workspace } from './helpers.js';

const CHECK = 'if grep -q good value.txt; then echo fine; else echo "Error: value is bad after $$ ms"; exit 1; fi\n';
const stop = (project, session = 'one') => claudeHook(project, 'Stop-first', { session_id: session });

async function looping() {
  const project = await setUp({ 'check.sh': CHECK, 'value.txt': 'bad' });
  expect((await project.cli('loop', 'start', 'Make it good', '--oracle', 'sh check.sh')).exitCode).toBe(0);
  return project;
}

test('red sends the agent back, a repeat demands a plan, and green leaves evidence and asks for a playbook', async () => {
  const project = await looping();
  await project.cli('memory', 'add', 'Write the word good.', '--type', 'playbook', '--error', 'value is bad');
  expect(stop(project)).toMatchObject({ decision: 'block', reason: expect.stringContaining('value is bad') });
  expect(stop(project).reason).not.toContain('new plan');
  expect(stop(project).reason).toMatch(/new plan[\s\S]*Write the word good/);
  project.write({ 'value.txt': 'good' });
  expect(stop(project).reason).toContain('--type playbook');
  expect(stop(project)).toEqual({});
  expect(await project.cliJson('loop', 'status')).toMatchObject({
    state: 'done',
    loop: {
      evidence: { green: true, output: 'fine', commit: project.git('rev-parse', 'HEAD'), command: 'sh check.sh' },
    },
  });
});

test("one conversation's loop does not trap another, until that one resumes it", async () => {
  const project = await looping();
  expect(stop(project).decision).toBe('block');
  expect(stop(project, 'two')).toEqual({});
  await project.cli('loop', 'resume');
  expect(stop(project, 'two').decision).toBe('block');
  expect((await project.cliJson('loop', 'cancel')).state).toBe('cancelled');
});

test('a loop that runs out of attempts lets the agent stop, and tells the user', async () => {
  const project = await setUp();
  await project.cli('loop', 'start', 'Be quick', '--oracle', 'sleep 300', '--max', '1', '--timeout', '1');
  expect(await project.cli('loop', 'check')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('killed after 1'),
  });
  expect(stop(project)).toEqual({ systemMessage: expect.stringContaining('Keelson: not done.') });
});

test("the advice in a loop's message names the user's own command", async () => {
  const { root, env, write } = await looping();
  const context = openContext({ root, env, cwd: root, caller: 'cli', installation: { command: 'keelson-codex' } });
  onTestFinished(context.close);
  const check = () =>
    perform(
      operations.find(({ name }) => name === 'loop check'),
      {},
      context,
    );
  for (const _ of [1, 2, 3]) await check();
  write({ 'value.txt': 'good' });
  expect((await check()).message).toContain('`keelson-codex memory add');
});

test('a loop runs its command in the folder that it was given in, whoever runs it', async () => {
  const project = await setUp({ 'check.sh': 'exit 0', 'web/check.sh': 'exit 1' });
  await project.cli('-C', 'web', 'loop', 'start', 'Fix the web tests', '--oracle', 'sh check.sh');
  expect((await project.cli('loop', 'check')).exitCode).toBe(1);
  expect(stop(project).decision).toBe('block');
});

test('a loop follows its conversation into a worktree', async () => {
  const project = await setUp({ 'check.sh': CHECK, 'value.txt': 'good', '.gitignore': 'trees\n' });
  await project.cli('loop', 'start', 'Keep it good', '--oracle', 'sh check.sh');
  project.git('worktree', 'add', '-q', 'trees/csv');
  const agent = conversation(project, 'one', 'trees/csv');
  agent.shell('echo bad > value.txt');
  expect(agent.stop().decision).toBe('block');
  expect((await project.cli('loop', 'check')).exitCode).toBe(1);
});

test("an agent can neither end a person's loop nor use up its attempts, and can end its own", async () => {
  const project = await setUp({ 'check.sh': CHECK, 'value.txt': 'bad' });
  const [agent, keelson] = [conversation(project), 'node .keelson/hooks/launch.cjs'];
  await project.cli('loop', 'start', 'Make it good', '--oracle', 'sh check.sh', '--max', '1');
  agent.shell(`${keelson} loop start Easier --oracle true`);
  agent.shell(`${keelson} loop check; ${keelson} loop check`);
  for (const command of [`${keelson} loop cancel`, 'rm .keelson/local/loop.json'])
    expect(agent.shell(command).permissionDecision).toBe('deny');
  expect(agent.write('.keelson/local/loop.json', '{}').permissionDecision).toBe('deny');
  const context = openContext({ ...project, cwd: project.root, caller: 'mcp', installation: { command: 'keelson' } });
  onTestFinished(context.close);
  const cancel = operations.find(({ name }) => name === 'loop cancel');
  await expect(perform(cancel, {}, context)).rejects.toThrow('A person started this loop');
  expect(agent.stop().reason).toContain('attempt 1 of 1');

  await project.cli('loop', 'cancel');
  agent.shell(`${keelson} loop start Mine --oracle false`);
  agent.shell(`${keelson} loop cancel`);
  expect((await project.cliJson('loop', 'status')).loop).toMatchObject({ goal: 'Mine', state: 'cancelled' });
});

test.each([
  ['cut off', (text) => text.slice(0, 40), 2],
  ['edited', (text) => text.replace('sh check.sh', 'true'), 0],
])('a loop whose file is %s is reported, and the file is kept', async (_, damage, exitCode) => {
  const project = await looping();
  const damaged = damage(project.read('.keelson/local/loop.json'));
  project.write({ '.keelson/local/loop.json': damaged });
  expect(stop(project).systemMessage).toContain('the loop was not checked');
  const status = await project.cli('loop', 'status');
  expect([status.exitCode, status.stdout + status.stderr]).toEqual([exitCode, expect.stringContaining('loop.json')]);
  await project.cli('loop', 'start', 'Again', '--oracle', 'true');
  expect(project.read('.keelson/local/loop.json.damaged')).toBe(damaged);
});

test('an oracle that the guard stops is refused', async () => {
  const project = await setUp();
  project.configure({ guard: { rules: [{ id: 'canary', pattern: 'canary', action: 'deny' }] } });
  expect(await project.cli('loop', 'start', 'x', '--oracle', 'echo canary')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('did not pass the guard'),
  });
});

test.each(['last-oracle-run.json', 'last-oracle-run-unversioned.json'])(
  'the frozen %s holds a note back',
  async (name) => {
    const sample = fixture(`formats/v1/${name}`);
    expect(new Ajv().validate(fixture('../schemas/last-oracle-run.json'), sample)).toBe(true);
    const made = bareProject({ '.keelson/local/last-oracle-run.json': JSON.stringify(sample) });
    expect((await made.cliJson('memory', 'add', 'The queue is shared.')).reason).toBe('The last oracle run was red.');
  },
);

test('outside a loop, the third identical failure brings the nudge', async () => {
  const project = await setUp();
  const fail = () =>
    claudeHook(project, 'PostToolUse-Bash', {
      hook_event_name: 'PostToolUseFailure',
      tool_input: { command: 'make' },
      error: 'Error: no rule',
    }).additionalContext;
  expect([fail(), fail(), fail()]).toEqual([undefined, undefined, expect.stringContaining('new plan')]);
});

test("the project's formatter and linter run after an edit, once trusted", async () => {
  const project = await setUp({ 'biome.json': '{}', '.gitignore': 'node_modules\n' });
  project.write({ 'node_modules/.bin/.keep': '', 'a.js': 'debugger;export const a=1' });
  symlinkSync(join(workspace, 'node_modules/@biomejs/biome/bin/biome'), join(project.root, 'node_modules/.bin/biome'));
  const edit = () =>
    claudeHook(project, 'PostToolUse-Bash', {
      tool_name: 'Write',
      tool_input: { file_path: join(project.root, 'a.js'), content: '' },
    }).additionalContext;
  expect(edit()).toBeUndefined();
  await project.cli('trust', '--yes');
  expect(edit()).toContain('noDebugger');
  expect(project.read('a.js')).toBe('debugger;\nexport const a = 1;\n');
});
