// The guard's floor, and changes that loosen policy.
import { fireHook } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { skill } from './assets.js';
import { bin, fixture, project, setUp, setUpInPlace } from './helpers.js';
import { configOf, withPreset } from './presets.js';

const LOWERING = { KEELSON_GUARD_LEVEL: 'relaxed', KEELSON_PROFILE: 'hobby' };
const levelIn = (made, env) =>
  JSON.parse(made.run(process.execPath, [bin, '--json', 'status'], { env }).stdout).guard.level;

test('no variable, personal setting or trusted level goes below the floor, and any of them may go above it', async () => {
  const made = await setUpInPlace();
  made.write({ '../home/.config/keelson/config.json': '{ "guard": { "level": "relaxed", "floor": "relaxed" } }' });
  made.configure({ guard: { level: 'relaxed', floor: 'Standard' } });
  await made.cli('trust', '--yes');
  expect([levelIn(made, LOWERING), levelIn(made, { KEELSON_GUARD_LEVEL: 'strict' })]).toEqual(['standard', 'strict']);
  const payload = {
    ...fixture('payloads/claude-code/PreToolUse-Bash.json'),
    tool_input: { command: 'cat ~/.aws/credentials' },
  };
  expect(fireHook(made, 'claude', { payload }, { env: LOWERING }).stdout).toContain('"ask"');
});

test('a new critical project has the strict floor, and a misspelt floor counts as that', async () => {
  const made = await setUp({}, 'codex', ['--in-place', '--profile', 'critical']);
  expect(levelIn(made, LOWERING)).toBe('strict');
  made.configure({ profile: 'hobby', guard: { floor: 'high' } });
  made.commit();
  expect(levelIn(made, LOWERING)).toBe('strict');
});

test("a preset's floor holds whatever the project says, and its level until the project is trusted", async () => {
  const { made } = await withPreset(configOf({ guard: { floor: 'standard', level: 'strict' } }));
  made.configure({ guard: { floor: 'relaxed', level: 'relaxed' } });
  expect(levelIn(made)).toBe('strict');
  await made.cli('trust', '--yes');
  expect(levelIn(made, LOWERING)).toBe('standard');
});

const GUARD = {
  floor: 'standard',
  protectedPaths: ['legal'],
  enable: ['git.skip-hooks'],
  rules: [{ id: 'seed', command: 'make seed', action: 'deny' }, { command: 'make wipe' }],
  exceptions: [{ rule: 'secrets.read', paths: ['test/**', '!test/real/**'] }],
};
const START = { profile: 'startup', done: { oracles: ['test'] }, guard: GUARD };
const guardWith = (change) => ({ guard: { ...GUARD, ...change } });

async function findingsAfter(change, files = {}) {
  const made = await setUpInPlace(files, 'codex');
  made.configure(START);
  made.commit();
  made.configure(change);
  return (await made.cliJson('check', '--no-oracles')).findings;
}

test.each([
  [{ profile: 'hobby' }, 'profile goes from startup to hobby'],
  [{ done: {} }, 'no longer has "test"'],
  [guardWith({ floor: undefined }), 'guard.floor goes from standard to none'],
  [guardWith({ snapshots: false }), 'guard.snapshots'],
  [guardWith({ protectedPaths: [] }), 'loses "legal"'],
  [guardWith({ enable: [] }), 'loses "git.skip-hooks"'],
  [guardWith({ rules: [GUARD.rules[0]] }), '"make wipe" is removed'],
  [
    guardWith({ rules: GUARD.rules.map((rule) => ({ ...rule, action: 'ask' })) }),
    '"seed" is removed, switched off or changed',
  ],
  [guardWith({ exceptions: [{ rule: 'secrets.read', paths: ['test/**'] }] }), 'lifts secrets.read for test/**'],
  [guardWith({ exceptions: [{ rule: 'secrets.read' }] }), 'lifts secrets.read everywhere'],
])('check reports %j', async (change, message) => {
  expect(await findingsAfter(change)).toMatchObject([
    { kind: 'weakened', file: '.keelson/config.json', message: expect.stringContaining(message) },
  ]);
});

test('check passes a change that tightens, reorders or rewords', async () => {
  const rules = GUARD.rules.toReversed().map((rule) => ({ ...rule, action: 'deny', reason: 'It resets staging.' }));
  expect(
    await findingsAfter({
      profile: 'critical',
      ...guardWith({ rules, exceptions: [], protectedPaths: ['db', 'legal'] }),
    }),
  ).toEqual([]);
});

test('a loosening is accepted as a weaker test is', async () => {
  const made = await setUpInPlace({}, 'codex');
  made.write({
    '.keelson/config.json': made.read('.keelson/config.json').replace('{', '{\n  "guard": { "level": "relaxed" },'),
  });
  expect((await made.cliJson('check')).findings).toMatchObject([
    { line: 2, message: expect.stringContaining('from standard to relaxed') },
  ]);
  made.write({
    '.keelson/config.json': made.read('.keelson/config.json').replace('{', '{\n  // keelson-allow weakened: a sandbox'),
  });
  expect(await made.cliJson('check')).toMatchObject({ findings: [], excused: [{ reason: 'a sandbox' }] });
});

test("check reports a preset's rule that is set aside, a check that is dropped, and a preset that goes", async () => {
  const { made } = await withPreset();
  async function messages(change) {
    made.git('reset', '-q', '--hard');
    made.git('clean', '-qfd');
    await change();
    await made.cli('sync');
    return (await made.cliJson('check')).findings.map(({ message }) => message).join('\n');
  }
  expect(await messages(() => made.configure({ presets: { off: ['money', 'no-seed'] } }))).toMatch(
    /"no-seed" is removed, switched off.*\n.*"money" of the preset acme is switched off/,
  );
  expect(await messages(() => made.write({ '.keelson/rules/web/logs.md': 'Log away.\n' }))).toContain('is overridden');
  expect(await messages(() => made.cli('preset', 'remove'))).toMatch(
    /`command: pip install`[\s\S]*The preset acme is removed/,
  );
});

test("what init and sync write weakens nothing, and a skill's test is judged at its source alone", async () => {
  const tests = 'def test_a():\n    assert f() == 1\n';
  const made = project({
    'biome.json': '{}\n',
    '.claude/skills/a/SKILL.md': skill('a'),
    '.claude/skills/a/test_a.py': `${tests}def test_b():\n    assert g() == 2\n`,
  });
  const weakened = async () => (await made.cliJson('check')).findings.map(({ file }) => file);
  await made.cli('init', '--yes', '--in-place', '--hosts', 'claude,codex');
  expect(made.read('.keelson/biome.json')).toContain('linter');
  expect(await weakened()).toEqual([]);
  made.commit();
  made.write({ '.claude/skills/a/test_a.py': tests });
  await made.cli('sync');
  expect(made.read('.agents/skills/a/test_a.py')).toBe(tests);
  expect(await weakened()).toEqual(['.claude/skills/a/test_a.py']);
});

test.each([
  ['a line that goes', { '.cursorignore': 'exports/*\n' }, ['.cursorignore: "*.dump" is no longer kept from agents.']],
  [
    'an exception',
    { '.cursorignore': 'exports/*\n*.dump\n!a.dump\n' },
    ['.cursorignore: "!a.dump" is a new exception.'],
  ],
  [
    'a line that moves',
    { '.cursorignore': '# Data\r\nexports/*\r\n', '.keelson/ignore': '*.dump\nlogs/*\n!logs/a\n' },
    [],
  ],
])('check judges %s in an ignore list', async (_, change, expected) => {
  const made = await setUpInPlace({ '.cursorignore': 'exports/*\n*.dump\n' }, 'codex,gemini');
  made.write(change);
  await made.cli('sync');
  const { findings } = await made.cliJson('check');
  expect(findings.map(({ file, message }) => `${file}: ${message.replace('Policy is loosened: ', '')}`)).toEqual(
    expected,
  );
});
