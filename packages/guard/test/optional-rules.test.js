import { coreSchemas } from '@keelson/core';
import { describe, expect, test } from 'vitest';
import { listRules } from '../src/index.ts';
import { optionalRules } from '../src/rules/optional.ts';
import { judge } from './scene.js';

const ids = optionalRules.map(({ id }) => id);
const enabled = { policy: { enable: ids } };

describe.each(listRules().filter(({ id }) => ids.includes(id)))('$id', ({ id, stops, passes }) => {
  test.each(stops)('stops %s, but only where it is enabled', (command) => {
    const rulesOf = (enable) => judge(command, { policy: { enable } }).findings.map(({ rule }) => rule);
    expect(rulesOf([id])).toContain(id);
    expect(rulesOf(ids.filter((other) => other !== id))).not.toContain(id);
    expect(rulesOf(undefined)).not.toContain(id);
  });
  test.each(passes)('passes %s', (command) => expect(judge(command, enabled).rule).toBeNull());
});

test('a push that names no branch goes to the one that is checked out by then', () => {
  const onMain = { ...enabled, facts: { branch: () => 'main' } };
  const lines = [
    'git push',
    'git checkout src/app.ts; git push origin HEAD',
    'git switch -c fix && git push -u origin @',
  ];
  expect(lines.map((line) => judge(line, onMain).decision)).toEqual(['ask', 'ask', 'allow']);
});

test('an enabled rule asks at the relaxed level too, and an exception lifts it', () => {
  const decisionUnder = (more) => judge('git commit -n', { policy: { enable: ids, ...more } }).decision;
  expect(decisionUnder({ level: 'relaxed' })).toBe('ask');
  expect(decisionUnder({ exceptions: [{ rule: 'git.skip-hooks' }] })).toBe('allow');
});

test('the config offers exactly these rules', () => {
  expect(coreSchemas.config.properties.guard.properties.enable.items.enum).toEqual(ids);
});
