import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { fixture, project } from './helpers.js';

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
  expect(target.keelson('sync').exitCode).toBe(0);
  expect(target.json('doctor').ok).toBe(true);
  target.keelson('uninstall', '--yes');
  expect(target.files()).toEqual({
    'CLAUDE.md': '# Notes\n\nUse pnpm.\n',
    'README.md': '# x\n',
    'pay.js': 'pay(cents);\n',
  });
});
