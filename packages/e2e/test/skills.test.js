import { expect, test } from 'vitest';
import { installed, project } from './helpers.js';

const CONFIG = '.keelson/config.json';
const inPlace = (files) => installed({ [CONFIG]: '{\n  // Ours\n  "version": 1,\n  "inPlace": true\n}\n', ...files });
const installedNames = (made) =>
  made.json('skills', 'list').skills.flatMap(({ name, installed }) => (installed ? name : []));

test('one command adds skills and specialists, and leaves no drift', () => {
  const made = inPlace();
  expect(installedNames(made)).toEqual([]);
  expect(made.json('skills', 'add', 'Debug', 'keelson-debug', 'scout').added).toEqual([
    'keelson-debug',
    'keelson-scout',
  ]);
  expect(made.json('skills', 'add', 'implement', 'debug')).toMatchObject({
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
  expect(installedNames(made)).toEqual(['keelson-debug', 'keelson-implement', 'keelson-scout']);
  expect([made.read(CONFIG).includes('// Ours'), made.keelson('sync', '--check').exitCode]).toEqual([true, 0]);
});

test('a wrong name, no name, a dry run or a file in the way changes nothing', () => {
  const made = inPlace({ '.claude/agents/keelson-scout.md': 'Mine\n' });
  expect(made.keelson('skills', 'add', 'debug', 'nope')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/no skill or specialist "nope".*debug.*scout/),
  });
  expect(made.keelson('skills', 'add').exitCode).toBe(2);
  expect(made.json('skills', 'add', 'debug', '--dry-run')).toMatchObject({ applied: false, added: ['keelson-debug'] });
  expect(made.keelson('skills', 'add', 'scout').exitCode).not.toBe(0);
  expect(made.git('status', '--porcelain')).toBe('');
  expect(project().keelson('skills', 'add', 'debug').stderr).toContain('not set up');
});

test('where all are installed, adding one does not narrow the choice to it', () => {
  const made = installed();
  expect(made.json('skills', 'add', 'debug')).toMatchObject({ added: [], changes: [] });
});

test("show gives one that is not installed, and the project's own by its exact name", () => {
  const made = inPlace({ '.keelson/skills/review/SKILL.md': '---\ndescription: Ours.\n---\nOur way.\n' });
  expect(made.json('skills', 'show', 'debug')).toMatchObject({
    installed: false,
    body: expect.stringContaining('hypotheses'),
  });
  expect(made.json('skills', 'show', 'review')).toMatchObject({ own: true, installed: true, body: 'Our way.' });
  expect(made.json('skills', 'add', 'keelson-review').added).toEqual(['keelson-review']);
});
