import { expect, test } from 'vitest';
import { project, setUp } from './helpers.js';

const CONFIG = '.keelson/config.json';
const inPlace = (files) => setUp({ [CONFIG]: '{\n  // Ours\n  "version": 1,\n  "inPlace": true\n}\n', ...files });
const installedNames = async (made) =>
  (await made.cliJson('skills', 'list')).skills.flatMap(({ name, installed }) => (installed ? name : []));

test('one command adds skills and specialists, and leaves no drift', async () => {
  const made = await inPlace();
  expect(await installedNames(made)).toEqual([]);
  expect((await made.cliJson('skills', 'add', 'Debug', 'keelson-debug', 'scout')).added).toEqual([
    'keelson-debug',
    'keelson-scout',
  ]);
  expect(await made.cliJson('skills', 'add', 'implement', 'debug')).toMatchObject({
    added: ['keelson-implement'],
    suggested: ['keelson-reviewer'],
  });
  expect(
    Object.keys(made.files())
      .filter((path) => path.includes('keelson-'))
      .sort(),
  ).toEqual([
    '.claude/agents/keelson-scout.md',
    '.claude/skills/keelson-debug/SKILL.md',
    '.claude/skills/keelson-implement/SKILL.md',
  ]);
  expect(await installedNames(made)).toEqual(['keelson-debug', 'keelson-implement', 'keelson-scout']);
  expect([made.read(CONFIG).includes('// Ours'), (await made.cli('sync', '--check')).exitCode]).toEqual([true, 0]);
});

test('a wrong name, no name, a dry run or a file in the way changes nothing', async () => {
  const made = await inPlace({ '.claude/agents/keelson-scout.md': 'Mine\n' });
  expect(await made.cli('skills', 'add', 'debug', 'nope')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/no skill or specialist "nope".*debug.*scout/),
  });
  expect((await made.cli('skills', 'add')).exitCode).toBe(2);
  expect(await made.cliJson('skills', 'add', 'debug', '--dry-run')).toMatchObject({
    applied: false,
    added: ['keelson-debug'],
  });
  expect((await made.cli('skills', 'add', 'scout')).exitCode).not.toBe(0);
  expect(made.git('status', '--porcelain')).toBe('');
  expect((await project().cli('skills', 'add', 'debug')).stderr).toContain('not set up');
});

test('where all are installed, adding one does not narrow the choice to it', async () => {
  const made = await setUp();
  expect(await made.cliJson('skills', 'add', 'debug')).toMatchObject({ added: [], changes: [] });
});

test("show gives one that is not installed, and the project's own by its exact name", async () => {
  const made = await inPlace({ '.keelson/skills/review/SKILL.md': '---\ndescription: Ours.\n---\nOur way.\n' });
  expect(await made.cliJson('skills', 'show', 'debug')).toMatchObject({
    installed: false,
    body: expect.stringContaining('hypotheses'),
  });
  expect(await made.cliJson('skills', 'show', 'review')).toMatchObject({
    own: true,
    installed: true,
    body: 'Our way.',
  });
  expect((await made.cliJson('skills', 'add', 'keelson-review')).added).toEqual(['keelson-review']);
});
