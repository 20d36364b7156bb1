import { execa } from 'execa';
import { expect, test } from 'vitest';
import { bin, claudeHook, project, setUp } from './helpers.js';

const SKILL = '.keelson/skills/ship/SKILL.md';
const skill = (body) => `---\ndescription: Ship it.\n---\n${body}\n`;

test('the stock library is valid and whole, and suggests by the problem', async () => {
  const made = project();
  expect(await made.cliJson('validate')).toMatchObject({
    problems: [],
    warnings: [],
    counts: { specialists: 8, lenses: 35 },
  });
  expect((await made.cliJson('workflow', 'list')).workflows.length).toBeGreaterThanOrEqual(35);
  expect((await made.cliJson('workflow', 'suggest', 'the checkout page is slow')).workflows[0].name).toBe(
    'performance',
  );
});

test('validate names a missing command, option, link and workflow, and a cycle', async () => {
  const made = project({
    [SKILL]: skill(
      'Run `keelson memory forget x`.\nRun `keelson sync --hard`.\nSee [this](gone.md).\n`keelson workflow start nothing`',
    ),
    '.keelson/workflows/ring.yaml': 'description: x\nsteps: [{id: a, workflow: ring}]',
  });
  expect((await made.cli('validate')).exitCode).toBe(1);
  expect((await made.cliJson('validate')).problems.map(({ line }) => line).sort()).toEqual([4, 5, 6, 7, undefined]);
});

test('config picks the stock skills, and a clone resumes a run at its step', async () => {
  const made = await setUp();
  made.configure({ skills: ['loop'], specialists: [], oracles: { test: 'test -f green' } });
  await made.cli('sync');
  expect(Object.keys(made.files()).filter((file) => /skills|agents/.test(file))).toEqual([
    '.claude/skills/keelson-loop/SKILL.md',
  ]);
  const { id } = await made.cliJson('workflow', 'start', 'test-first');
  await made.cli('workflow', 'next', '--answer', '{"test": "CLAUDE.md", "failure": "Expected 3"}');
  made.commit();
  const clone = made.clone();
  expect((await clone.cli('workflow', 'status')).stdout).toMatch(/Expected 3[\s\S]*test-first \/ green/);
  expect(claudeHook(clone, 'SessionStart-startup').additionalContext).toContain(id);
  expect((await clone.cli('workflow', 'next')).stderr).toContain('not trusted');
  await clone.cli('trust', '--yes');
  expect((await clone.cli('workflow', 'next')).stderr).toContain('is red');
  clone.write({ green: '' });
  expect((await clone.cliJson('workflow', 'next')).step.id).toBe('tidy');
});

test('two processes think in one run at once, and the run can be recalled', async () => {
  const made = project();
  const { id } = await made.cliJson('think', 'Why is the lighthouse dark?');
  const thinking = Array.from({ length: 2 }, (_, agent) =>
    execa(process.execPath, [bin, 'think', `Idea ${agent}`, '--run', id, '--json'], { cwd: made.root, env: made.env }),
  );
  expect((await Promise.all(thinking)).map(({ stdout }) => JSON.parse(stdout).number).sort()).toEqual([2, 3]);
  await made.cli(
    'think',
    'The bulb has gone.',
    '--run',
    id,
    '--conclude',
    '--shortcut',
    'none',
    '--uncertainty',
    'none',
  );
  expect((await made.cliJson('memory', 'recall', 'lighthouse')).results[0].type).toBe('episode');
});

test('a proposal needs its sign-off, compiles, rolls back, and is recorded at each step', async () => {
  const made = await setUp();
  const before = made.files();
  made.write({ '../rule.patch': '--- /dev/null\n+++ b/.keelson/rules/money.md\n@@ -0,0 +1 @@\n+Store whole cents.\n' });
  const { id, risk } = await made.cliJson(
    'evolve',
    'propose',
    'Floats drifted',
    '--patch',
    '../rule.patch',
    '--risk',
    'low',
  );
  expect([risk, (await made.cli('evolve', 'apply', id)).exitCode]).toEqual(['high', 1]);
  await made.cli('evolve', 'approve', id);
  const file = `.keelson/proposals/${id}.json`;
  const approved = made.read(file);
  made.write({ [file]: approved.replace('whole cents', 'floats') });
  expect((await made.cli('evolve', 'apply', id)).stderr).toContain('needs sign-off');
  made.write({ [file]: approved });
  expect((await made.cliJson('evolve', 'apply', id)).state).toBe('applied');
  expect(made.read('CLAUDE.md')).toContain('Store whole cents.');
  await made.cli('evolve', 'rollback', id);
  expect(made.files()).toEqual(before);
  expect((await made.cliJson('memory', 'recent')).records).toHaveLength(4);
});

test('a proposal that does not validate undoes itself, and none can reach the config', async () => {
  const made = await setUp({ '.keelson/agents/.keep': '', '.keelson/lenses': { link: 'hooks' } });
  const propose = (file, content) =>
    made.cliJson('evolve', 'propose', 'A reason', '--file', file, '--content', content);
  expect(
    (await made.cliJson('evolve', 'apply', (await propose(SKILL, skill('Run `keelson nonsense`.'))).id)).state,
  ).toBe('rolled back');
  expect(made.files(true)[SKILL]).toBeUndefined();
  for (const file of ['.keelson/config.json', '.keelson/skills/../config.json', '.keelson/lenses/launch.cjs'])
    expect((await propose(file, 'x')).error.message).toContain('cannot change this');
});

test('an alias stands for a command, but never for one of those for people', async () => {
  const made = await setUp({ '.keelson/aliases.json': '{"aliases": {"m": "memory", "t": "trust"}}' });
  made.configure({ aliases: { trap: 'memory add --type "gotcha"' } });
  expect((await made.cliJson('m', 'show', (await made.cliJson('trap', 'The quay floods')).id)).type).toBe('gotcha');
  for (const words of [['t'], ['m', 'approve', 'x']])
    expect((await made.cli(...words)).stderr).toContain('hides a command');
});
