import { execa } from 'execa';
import { expect, test } from 'vitest';
import { bin, claudeHook, installed, project } from './helpers.js';

const SKILL = '.keelson/skills/ship/SKILL.md';
const skill = (body) => `---\ndescription: Ship it.\n---\n${body}\n`;

test('the stock library is valid and whole, and suggests by the problem', () => {
  const made = project();
  expect(made.json('validate')).toMatchObject({ problems: [], warnings: [], counts: { specialists: 8, lenses: 35 } });
  expect(made.json('workflow', 'list').workflows.length).toBeGreaterThanOrEqual(35);
  expect(made.json('workflow', 'suggest', 'the checkout page is slow').workflows[0].name).toBe('performance');
});

test('validate names a missing command, option, link and workflow, and a cycle', () => {
  const made = project({
    [SKILL]: skill(
      'Run `keelson memory forget x`.\nRun `keelson sync --hard`.\nSee [this](gone.md).\n`keelson workflow start nothing`',
    ),
    '.keelson/workflows/ring.yaml': 'description: x\nsteps: [{id: a, workflow: ring}]',
  });
  expect(made.keelson('validate').exitCode).toBe(1);
  expect(
    made
      .json('validate')
      .problems.map(({ line }) => line)
      .sort(),
  ).toEqual([4, 5, 6, 7, undefined]);
});

test('config picks the stock skills, and a clone resumes a run at its step', () => {
  const made = installed();
  made.configure({ skills: ['loop'], specialists: [], oracles: { test: 'test -f green' } });
  made.keelson('sync');
  expect(Object.keys(made.files()).filter((file) => /skills|agents/.test(file))).toEqual([
    '.claude/skills/keelson-loop/SKILL.md',
  ]);
  const { id } = made.json('workflow', 'start', 'test-first');
  made.keelson('workflow', 'next', '--answer', '{"test": "CLAUDE.md", "failure": "Expected 3"}');
  made.commit();
  const clone = made.clone();
  expect(clone.keelson('workflow', 'status').stdout).toMatch(/Expected 3[\s\S]*test-first \/ green/);
  expect(claudeHook(clone, 'SessionStart-startup').additionalContext).toContain(id);
  expect(clone.keelson('workflow', 'next').stderr).toContain('not trusted');
  clone.keelson('trust', '--yes');
  expect(clone.keelson('workflow', 'next').stderr).toContain('is red');
  clone.write({ green: '' });
  expect(clone.json('workflow', 'next').step.id).toBe('tidy');
});

test('eight agents think in one run at once, and the run can be recalled', async () => {
  const made = project();
  const { id } = made.json('think', 'Why is the lighthouse dark?');
  const thinking = Array.from({ length: 8 }, (_, agent) =>
    execa(process.execPath, [bin, 'think', `Idea ${agent}`, '--run', id, '--json'], { cwd: made.root, env: made.env }),
  );
  expect((await Promise.all(thinking)).map(({ stdout }) => JSON.parse(stdout).number).sort()).toEqual([
    2, 3, 4, 5, 6, 7, 8, 9,
  ]);
  made.keelson('think', 'The bulb has gone.', '--run', id, '--conclude', '--shortcut', 'none', '--uncertainty', 'none');
  expect(made.json('memory', 'recall', 'lighthouse').results[0].type).toBe('episode');
});

test('a proposal needs its sign-off, compiles, rolls back, and is recorded at each step', () => {
  const made = installed();
  const before = made.files();
  made.write({ '../rule.patch': '--- /dev/null\n+++ b/.keelson/rules/money.md\n@@ -0,0 +1 @@\n+Store whole cents.\n' });
  const { id, risk } = made.json('evolve', 'propose', 'Floats drifted', '--patch', '../rule.patch', '--risk', 'low');
  expect([risk, made.keelson('evolve', 'apply', id).exitCode]).toEqual(['high', 1]);
  made.keelson('evolve', 'approve', id);
  const file = `.keelson/proposals/${id}.json`;
  const approved = made.read(file);
  made.write({ [file]: approved.replace('whole cents', 'floats') });
  expect(made.keelson('evolve', 'apply', id).stderr).toContain('needs sign-off');
  made.write({ [file]: approved });
  expect(made.json('evolve', 'apply', id).state).toBe('applied');
  expect(made.read('CLAUDE.md')).toContain('Store whole cents.');
  made.keelson('evolve', 'rollback', id);
  expect(made.files()).toEqual(before);
  expect(made.json('memory', 'recent').records).toHaveLength(4);
});

test('a proposal that does not validate undoes itself, and none can reach the config', () => {
  const made = installed({ '.keelson/agents/.keep': '', '.keelson/lenses': { link: 'hooks' } });
  const propose = (file, content) => made.json('evolve', 'propose', 'A reason', '--file', file, '--content', content);
  expect(made.json('evolve', 'apply', propose(SKILL, skill('Run `keelson nonsense`.')).id).state).toBe('rolled back');
  expect(made.files(true)[SKILL]).toBeUndefined();
  for (const file of ['.keelson/config.json', '.keelson/skills/../config.json', '.keelson/lenses/launch.cjs'])
    expect(propose(file, 'x').error.message).toContain('cannot change this');
});

test('an alias stands for a command, but never for one of those for people', () => {
  const made = installed({ '.keelson/aliases.json': '{"aliases": {"m": "memory", "t": "trust"}}' });
  made.configure({ aliases: { trap: 'memory add --type "gotcha"' } });
  expect(made.json('m', 'show', made.json('trap', 'The quay floods').id).type).toBe('gotcha');
  for (const words of [['t'], ['m', 'approve', 'x']])
    expect(made.keelson(...words).stderr).toContain('hides a command');
});
