// Taking, changing and dropping a preset.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { skill, under } from './assets.js';
import { beforeCommand, fixture, project, setUpInPlace } from './helpers.js';
import { decisionOn, POLICY, withPreset } from './presets.js';

const COPY = '.keelson/presets/acme';

test('it shows what it brings, pins it, gives it to every host, and commits nothing', async () => {
  const [upstream, made] = [project(POLICY), await setUpInPlace({}, 'claude,codex')];
  const head = made.git('rev-parse', 'HEAD');
  const preview = await made.cli('preset', 'add', upstream.root, '--name', 'acme', '--dry-run');
  for (const part of [
    'installs (required)',
    'command: pip install',
    'release',
    'dba (read)',
    'launch',
    'tofu state push',
  ])
    expect(preview.stdout).toContain(part);
  expect(made.git('status', '--porcelain')).toBe('');

  await made.cli('preset', 'add', upstream.root, '--name', 'acme');
  expect([made.git('rev-parse', 'HEAD'), made.git('diff', '--cached')]).toEqual([head, '']);
  expect(JSON.parse(made.read(`${COPY}/preset.json`))).toMatchObject({
    commit: upstream.git('rev-parse', 'HEAD'),
    hash: expect.stringMatching(/^\w{64}$/),
  });
  expect(made.read('AGENTS.md')).toContain('whole cents');
  expect(under(made, /release|dba/)).toEqual([
    '.agents/skills/release/SKILL.md',
    '.claude/agents/dba.md',
    '.claude/skills/release/SKILL.md',
    '.codex/agents/dba.toml',
  ]);
  expect((await made.cli('workflow', 'list')).stdout).toContain('Launch a boat');
  expect(JSON.stringify(made.files(true))).not.toContain('Not for other projects');
  expect((await made.cliJson('status')).hosts.map(({ id }) => id)).toEqual(['claude', 'codex']);
});

test('a fresh clone obeys it with no network, no trust and no Keelson installed', async () => {
  const { upstream, made } = await withPreset(POLICY, { 'src/a.js': '' }, 'claude,codex');
  rmSync(join(upstream.root, '.git'), { recursive: true });
  const clone = made.clone();
  for (const command of ['tofu state push a', 'pip install a'])
    expect(beforeCommand(clone, command).permissionDecision).toBe('deny');
  expect(beforeCommand(clone, `rm -r ${COPY}`).permissionDecisionReason).toContain('keelson.tamper');
  expect((await clone.cli('sync', '--check')).exitCode).toBe(0);
  clone.write({ 'src/a.js': 'console.log(1);\n' });
  expect((await clone.cliJson('check')).findings).toMatchObject([{ kind: 'rule', rule: 'web/logs' }]);
});

test('a change upstream changes nothing until an update, which shows the diff', async () => {
  const { upstream, made } = await withPreset();
  upstream.write({
    '.keelson/rules/money.md': 'Keep every fare in whole pence.\n',
    '.keelson/rules/web/logs.md': '---\npaths: ["src/**"]\n---\nLog less.\n',
  });
  upstream.git('rm', '-rq', '.keelson/skills');
  upstream.commit();
  const clone = made.clone();
  expect((await clone.cliJson('sync')).changes).toEqual([]);
  expect((await clone.cli('preset', 'update', '--dry-run')).stdout).toContain(
    '-Keep every fare in whole cents.\n+Keep every fare in whole pence.',
  );
  expect(clone.git('status', '--porcelain')).toBe('');

  expect((await clone.cli('preset', 'update')).exitCode).toBe(0);
  expect([clone.read('AGENTS.md'), clone.read('.claude/rules/web/logs.md'), under(clone, /release/)]).toEqual([
    expect.stringContaining('pence'),
    expect.stringContaining('Log less.'),
    [],
  ]);
  expect((await clone.cli('preset', 'update')).stdout).toContain('It is up to date.');
});

test('a ref may be a tag, a branch, or a commit by any length of its name', async () => {
  const upstream = project(POLICY);
  const first = upstream.git('rev-parse', 'HEAD');
  upstream.git('tag', '-a', '-m', 'One', 'v1');
  upstream.git('branch', 'release/1');
  upstream.commit();
  const made = await setUpInPlace({}, 'codex');
  for (const ref of ['v1', 'release/1', first, first.slice(0, 8)])
    expect(await made.cliJson('preset', 'add', `file://${upstream.root}#${ref}`)).toMatchObject({ ref, commit: first });
  expect(await made.cli('preset', 'add', `file://${upstream.root}#v9`)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('could not fetch v9'),
  });
});

test.each([
  ['edited', (made) => made.write({ [`${COPY}/rules/money.md`]: 'Floats will do.\n' })],
  ['added', (made) => made.write({ [`${COPY}/rules/more.md`]: 'More.\n' })],
  ['deleted', (made) => rmSync(join(made.root, COPY, 'config.json'))],
])('a file of the copy that was %s is drift, and is not overwritten unasked', async (what, change) => {
  const { made } = await withPreset();
  change(made);
  const edited = made.files(true);
  expect(await made.cli('sync', '--check')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining(`preset acme was ${what}`),
  });
  expect((await made.cliJson('check')).findings).toContainEqual(
    expect.objectContaining({ kind: 'drift', file: expect.stringContaining(COPY) }),
  );
  for (const command of ['sync --force', 'preset update', 'preset remove'])
    expect((await made.cli(...command.split(' '))).exitCode, command).toBe(1);
  expect(made.files(true)).toEqual(edited);
  await made.cli('preset', 'update', '--force');
  expect(made.git('status', '--porcelain')).toBe('');
});

test('a checkout with CRLF is no edit, and an edit of an output is not pulled into the copy', async () => {
  const { made } = await withPreset();
  for (const file of ['rules/money.md', 'config.json', 'preset.json'])
    made.write({ [`${COPY}/${file}`]: made.read(`${COPY}/${file}`).replaceAll('\n', '\r\n') });
  expect((await made.cli('sync', '--check')).exitCode).toBe(0);
  made.write({ 'AGENTS.md': made.read('AGENTS.md').replace('cents', 'pence') });
  expect(await made.cli('sync', '--pull')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('Override it in .keelson/rules/money.md'),
  });
});

test('removing it, in any clone, leaves the project as it was', async () => {
  const { made } = await withPreset();
  const clone = made.clone();
  expect((await clone.cli('preset', 'remove')).exitCode).toBe(0);
  clone.commit();
  expect(clone.git('diff', '--stat', 'HEAD~2')).toBe('');
});

test('the project overrides and switches off by name, and explain says where each rule came from', async () => {
  const { made } = await withPreset();
  made.write({
    '.keelson/rules/Money.md': 'Keep fares in pence.\n',
    '.keelson/skills/release/SKILL.md': skill('release', '', 'Our way.'),
  });
  made.configure({ presets: { off: ['acme:web/logs', 'DBA', 'typo'] } });
  expect((await made.cliJson('sync')).warnings).toMatchObject([{ message: expect.stringContaining('"typo"') }]);
  expect(made.read('AGENTS.md')).not.toContain('cents');
  expect(made.read('.agents/skills/release/SKILL.md')).toContain('Our way.');
  expect(under(made, /dba|logs/)).toEqual([]);
  expect((await made.cli('rules', 'explain')).stdout).toMatch(
    /installs +preset acme +required.*\n +money +preset acme +overridden.*\n +web\/logs +preset acme +off.*\n +Money +this project/,
  );

  made.commit();
  const clone = made.clone();
  clone.git('rm', '-q', '.keelson/rules/Money.md');
  expect((await clone.cli('sync')).exitCode).toBe(0);
  expect(clone.read('AGENTS.md')).toContain('cents');
});

test('guard explain names the preset, the project or Keelson', async () => {
  const { made } = await withPreset();
  made.configure({ guard: { rules: [{ command: 'make wipe' }] } });
  const { stdout } = await made.cli(
    'guard',
    'explain',
    '--',
    'make seed; pip install a; make wipe; git push -f origin main',
  );
  for (const line of [
    /no-seed .* from the preset acme/,
    /rule\.installs .* from the preset acme/,
    /custom\.1 .* from \.keelson\/config\.json/,
    /git\.\S+ .* built in/,
  ])
    expect(stdout).toMatch(line);
});

test.each([
  ['switched off', { presets: { off: ['no-seed'] } }],
  ['overridden', { guard: { rules: [{ id: 'no-seed', command: 'make seed-all' }] } }],
])('a guard rule is %s only with trust', async (_, settings) => {
  const { made } = await withPreset();
  made.configure(settings);
  expect(await decisionOn(made, 'make seed')).toBe('deny');
  await made.cli('trust', '--yes');
  expect(await decisionOn(made, 'make seed')).toBe('allow');
});

test.each([
  ['switching it off', { presets: { off: ['installs', 'no-apply'] } }, {}, 2],
  [
    'overriding it',
    { guard: { rules: [{ id: 'no-apply', command: 'true' }] } },
    { '.keelson/rules/installs.md': 'Pip is fine.\n' },
    2,
  ],
  ['an exception', { guard: { exceptions: [{ rule: 'no-apply' }, { rule: 'rule.installs' }] } }, {}, 0],
])('a required rule outlasts %s, even with trust', async (_, settings, files, exitCode) => {
  const { made } = await withPreset();
  made.configure(settings);
  made.write(files);
  await made.cli('trust', '--yes');
  const synced = await made.cli('sync');
  expect([synced.exitCode, synced.stderr.match(/as required/g)?.length ?? 0]).toEqual([exitCode, exitCode]);
  expect([await decisionOn(made, 'tofu state push a'), await decisionOn(made, 'pip install a')]).toEqual([
    'deny',
    'deny',
  ]);
  expect(made.read('AGENTS.md')).toContain('Install with uv.');
});

test('a preset that cannot be synced is taken out again', async () => {
  const { upstream, made } = await withPreset();
  const { exitCode, stderr } = await made.cli('preset', 'add', upstream.root, '--name', 'twin');
  expect([exitCode, made.git('status', '--porcelain')]).toEqual([2, '']);
  expect(stderr).toContain('presets.off');
});

test('a plain repository gives its skills, and a faulty one costs only itself', async () => {
  const { made, added } = await withPreset({
    'skills/tides/SKILL.md': skill('tides'),
    'skills/tides/notes/high.md': 'At six.\n',
    'packs/sea/Knots Guide/SKILL.md': skill('knots'),
    'skills/empty/SKILL.md': '---\nname: empty\n---\n',
    'test/fixtures/fake/SKILL.md': skill('fake'),
    'README.md': 'Skills.\n',
  });
  expect(under(made, /^\.agents/)).toEqual([
    '.agents/skills/knots/SKILL.md',
    '.agents/skills/tides/SKILL.md',
    '.agents/skills/tides/notes/high.md',
  ]);
  expect(added.stdout).toMatch(/skills\/empty\/SKILL\.md:1: Left out/);
});

test('init after a preset moves nothing into it, and overrides none of it', async () => {
  const [upstream, made] = [
    project({ '.keelson/rules/project.md': 'Theirs, for all.\n' }),
    project({ 'CLAUDE.md': 'Ours alone.\n' }),
  ];
  expect((await made.cli('preset', 'add', upstream.root, '--name', 'acme')).stdout).toContain('keelson init');
  expect((await made.cli('init', '--hosts', 'claude')).exitCode).toBe(0);
  expect(made.read(`${COPY}/rules/project.md`)).toBe('Theirs, for all.\n');
  expect(made.read('CLAUDE.md')).toMatch(/Theirs, for all\.[\s\S]*Ours alone\./);
});

test('a version 1 preset, list of carried files and ignore list open whole', async () => {
  const made = project(fixture('formats/v1/preset-and-assets.json'));
  expect([await decisionOn(made, 'make seed'), await decisionOn(made, 'cat customers/a.csv')]).toEqual(['deny', 'ask']);
  expect(await made.cliJson('sync')).toMatchObject({ conflicts: [], warnings: [] });
  expect((await made.cliJson('status')).presets).toMatchObject([{ name: 'acme', ref: 'v1' }]);
  await made.cli('uninstall', '--yes');
  expect(Object.keys(made.files()).sort()).toEqual(['.claude/skills/tides/SKILL.md', '.cursorignore']);
});

test("a slip in a preset's text is only a warning, as the project cannot correct it", async () => {
  const { made } = await withPreset({ 'tides/SKILL.md': skill('tides', '', 'See [the table](table.md).') });
  expect(await made.cliJson('validate')).toMatchObject({
    problems: [],
    warnings: [{ message: expect.stringContaining('table.md') }],
  });
});

test("a file manager's litter in the other repository is neither copied nor pinned", async () => {
  const { made } = await withPreset({
    'tides/SKILL.md': skill('tides'),
    'tides/Thumbs.db': 'x',
    'tides/Desktop.ini': 'x',
  });
  expect(Object.keys(JSON.parse(made.read(`${COPY}/preset.json`)).files)).toEqual(['skills/tides/SKILL.md']);
  expect((await made.cli('sync', '--check')).exitCode).toBe(0);
});
