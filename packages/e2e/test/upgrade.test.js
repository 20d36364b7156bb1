// A project that release 0.1.0 set up, in the hands of today's code.
import { fireHook } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { beforeCommand, fixture, occurrences, project } from './helpers.js';

const ALWAYS_ON = [
  'Keep every fare in whole cents.',
  'Run the timetable suite before each commit.',
  'Name the route in each commit subject.',
  'Call the people on board passengers.',
  'Store departure times in UTC.',
];

const adopted = () => project(fixture('formats/v1/adopted.json'));

const isSource = (path) => /^\.keelson\/(rules|memory|skills|config)/.test(path);
const sourcesOf = (target) => Object.entries(target.files(true)).filter(([path]) => isSource(path));

async function upgraded() {
  const target = adopted();
  expect(await target.cli('sync')).toMatchObject({ exitCode: 0 });
  target.commit();
  return target;
}

const stages = [
  ['before', adopted],
  ['after', upgraded],
];

test('its hosts, rules and memory open, and reading changes nothing', async () => {
  const target = adopted();
  const status = await target.cliJson('status');
  expect(status).toMatchObject({ setUp: true, rules: { count: 6 }, memory: { records: 1 } });
  expect(status.hosts.filter(({ installed }) => installed)).toHaveLength(8);
  expect((await target.cliJson('rules', 'list')).rules).toMatchObject([
    { name: 'migrations', when: 'requested', description: 'Changing the database schema' },
    { name: 'project', when: 'always' },
    { name: 'services-tickets', when: 'paths', paths: ['services/tickets/**'] },
    { name: 'styles', when: 'paths', paths: ['web/**/*.css'] },
    { name: 'tests', when: 'paths', paths: ['**/*.test.js'] },
    { name: 'times', when: 'always' },
  ]);
  const [{ id }] = (await target.cliJson('memory', 'recall', 'refunded')).results;
  expect(await target.cliJson('memory', 'show', id)).toMatchObject({ type: 'decision', state: 'fresh' });
  expect(target.git('status', '--porcelain')).toBe('');
});

test.each(stages)('the committed hook guards with no Keelson installed, %s the upgrade', async (_, open) => {
  const clone = (await open()).clone();
  expect(beforeCommand(clone, 'git reset --hard').permissionDecision).toBe('ask');
  expect(beforeCommand(clone, 'git status').permissionDecision).toBeUndefined();
});

// Any command points the committed hook at the code that ran it, so the old runtime meets today's engine.
test("the released hook still guards and brings memory once today's code has run", async () => {
  const target = adopted();
  await target.cli('status');
  expect(beforeCommand(target, 'git reset --hard').permissionDecision).toBe('ask');
  const start = fireHook(target, 'claude', { payload: fixture('payloads/claude-code/SessionStart-startup.json') });
  expect(start.stdout).toContain('A ticket is refunded in full');
});

test('sync upgrades it, sees no hand edit, and leaves the sources alone', async () => {
  const target = adopted();
  const sources = sourcesOf(target);
  const { exitCode, stdout } = await target.cli('sync', '--json');
  expect([exitCode, JSON.parse(stdout)]).toMatchObject([0, { conflicts: [] }]);
  expect(sourcesOf(target)).toEqual(sources);
  expect((await target.cli('sync', '--check')).exitCode).toBe(0);
});

test('after the upgrade each host has each always-on rule once', async () => {
  const target = await upgraded();
  const { hosts } = await target.cliJson('rules', 'explain');
  expect(hosts).toHaveLength(8);
  for (const { id, files } of hosts) {
    const alwaysOn = files.filter(({ when }) => when === 'always').map(({ file }) => target.read(file));
    for (const rule of ALWAYS_ON) expect(occurrences(alwaysOn.join('\n'), rule), `${id}: ${rule}`).toBe(1);
  }
});

test.each([
  ['AGENTS.md', 'whole cents', 'project'],
  ['CLAUDE.md', 'in UTC', 'times'],
  ['.cursor/rules/styles.mdc', 'deck palette', 'styles'],
])('a hand edit of %s from before the upgrade stops sync, and can be pulled', async (file, words, rule) => {
  const target = adopted();
  target.write({ [file]: target.read(file).replace(words, `${words} only`) });
  const edited = target.files(true);
  expect(await target.cli('sync', '--yes')).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(file) });
  expect(target.files(true)).toEqual(edited);
  expect((await target.cli('sync', '--pull')).exitCode).toBe(0);
  expect(target.read(`.keelson/rules/${rule}.md`)).toContain(`${words} only`);
});

test.each(stages)('uninstall in a fresh clone gives back the original bytes, %s the upgrade', async (_, open) => {
  const clone = (await open()).clone();
  expect((await clone.cli('uninstall', '--yes')).exitCode).toBe(0);
  expect(clone.files()).toEqual(fixture('formats/v1/adopted-before.json'));
});
