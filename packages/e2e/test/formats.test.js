import { createHash } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeSigned } from '@keelson/core';
import { cipherFor, parseSetupCode } from '@keelson/sync-worker';
import { expect, test } from 'vitest';
import { fixture, project, workspace } from './helpers.js';

test('a version 1 project opens whole, syncs, and uninstalls', () => {
  const target = project(fixture('formats/v1/project.json'));
  const store = `../home/.config/keelson/trust/${createHash('sha256').update(target.root).digest('hex').slice(0, 24)}.json`;
  target.write({ [store]: JSON.stringify(fixture('formats/v1/trust.json')) });

  expect(target.json('status')).toMatchObject({
    guard: { level: 'relaxed', untrusted: [] },
    memory: { records: 1, inbox: 1, taskNotes: 1 },
  });
  const [{ id }] = target.json('memory', 'recall', 'cents').results;
  expect(target.json('memory', 'show', id)).toMatchObject({
    state: 'fresh',
    type: 'decision',
    tags: ['money'],
    confirmations: 1,
  });
  expect(target.json('handoff', 'read').handoff).toMatchObject({ goal: 'Ship export', next: ['Add the button'] });
  target.write({ '.keelson/skills/keelson-loop/SKILL.md': '---\ndescription: Ours.\n---\nOur way.\n' });
  const own = () =>
    Object.entries(target.files(true)).filter(([path]) => /^\.keelson\/(memory|rules|skills|config)/.test(path));
  const before = own();
  // This is an upgrade: the generated files are those of an earlier build.
  expect(target.json('sync').changes).toContainEqual({
    path: '.claude/skills/keelson-debug/SKILL.md',
    action: 'create',
  });
  expect([own(), target.read('.claude/skills/keelson-loop/SKILL.md')]).toEqual([
    before,
    expect.stringContaining('Our way.'),
  ]);
  expect(target.json('doctor').ok).toBe(true);
  target.keelson('uninstall', '--yes');
  expect(target.files()).toEqual({
    'CLAUDE.md': '# Notes\n\nUse pnpm.\n',
    'README.md': '# x\n',
    'pay.js': 'pay(cents);\n',
  });
});

const sample = (name) => join(workspace, 'fixtures/formats/v1', name);

test('version 1 runs, proposals, insights, aliases, loops, jobs and exports open whole', () => {
  const target = project(fixture('formats/v1/work.json'));
  target.write({ '../notes/Tides.md': 'High water is at six.\n' });
  for (const [name, value] of Object.entries(fixture('formats/v1/signed.json'))) writeSigned(target, name, value);
  expect(target.json('workflow', 'status').runs).toMatchObject([
    { thoughts: [{ text: 'Is the tide right?' }] },
    { steps: [{ answer: { hull: 'Sound' } }], step: { id: 'launch' } },
  ]);
  expect([
    target.json('validate').problems,
    target.json('insight', 'stack', '--check').drift,
    target.json('insight', 'history').commits,
  ]).toEqual([[], [], 1]);
  expect(target.json('import', 'continuum', '../notes').unchanged).toBe(1);
  expect(target.json('loop', 'status').loop).toMatchObject({ goal: 'Pass', failures: 1 });
  expect(target.json('bridge', 'list').jobs).toMatchObject([{ task: 'Look it over' }]);
  expect(target.json('memory', 'import', sample('export.jsonl')).skipped).toEqual([]);
  expect(target.json('r', 'water').results[0].title).toBe('Tides');
  expect(target.json('evolve', 'apply', target.json('evolve', 'list').proposals[0].id).state).toBe('applied');
});

test('a version 1 verdict on done opens whole', () => {
  const [target, verdict] = [project(), fixture('formats/v1/done-verdict.json')];
  writeSigned(target, 'done-verdict.json', verdict);
  expect(target.json('loop', 'status').lastStop).toEqual(verdict);
});

test('a version 1 plan of an interrupted run is resumed', () => {
  const target = project({ 'written.md': 'One\n', 'waiting.md': 'Old\n' });
  writeSigned(target, 'pending-changes.json', fixture('formats/v1/pending-changes.json'));
  target.keelson('uninstall', '--yes');
  expect(target.files()).toEqual({ 'written.md': 'One\n', 'waiting.md': 'Two\n' });
});

test('a version 1 vault, log, setup code and sealed event open whole', async () => {
  const [vault, target] = [project(fixture('formats/v1/vault.json')), project()];
  copyFileSync(sample('log.db'), join(vault.root, '.keelson/data/log.db'));
  target.write({
    '../home/.config/keelson/secrets/device.json': JSON.stringify({
      ...fixture('formats/v1/device.json'),
      vault: vault.root,
    }),
  });
  expect(target.json('memory', 'review').notes.map(({ title }) => title)).toEqual([
    'Buy rope',
    'Keep pull requests small.',
  ]);
  expect(target.json('vault', 'curate').applied).toMatchObject([{ target: 'memory/records/preferences/reviews.md' }]);
  expect([target.json('secret', 'list').locators[0].allowed, target.json('secret', 'log').entries.length]).toEqual([
    true,
    1,
  ]);
  const { code, sealed } = fixture('formats/v1/sync.json');
  expect((await (await cipherFor(parseSetupCode(code))).open(sealed)).data.text).toBe('Buy rope');
});
