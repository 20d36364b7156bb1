import { expect, test } from 'vitest';
import { loadConfig } from '../src/config.ts';
import { scratch } from './scratch.js';

function load(settings) {
  const { root, env } = scratch(settings);
  const { config, problems, warnings } = loadConfig(root, env);
  return { ...config.guard, messages: [...problems, ...warnings].map(({ message }) => message) };
}
const withRule = (rule) => load({ guard: { rules: [rule] } });
const origin = '.keelson/config.json';
const DENY_X = { pattern: 'x', action: 'deny' };

test('a rule may name a command or a tool, with or without a pattern', () => {
  const rules = [{ command: 'pip install' }, { Tool: 'github/*', pattern: 'live' }];
  expect(load({ guard: { rules } })).toMatchObject({
    rules: [
      { command: 'pip install', pattern: '' },
      { tool: 'github/*', pattern: 'live' },
    ],
    level: 'standard',
    messages: [],
  });
});

test.each([
  [{ patern: 'x', action: 'deny' }, DENY_X],
  [{ regex: 'x', action: 'deny' }, DENY_X],
  [{ pattern: 'x', actoin: 'deny' }, DENY_X],
  [{ pattern: 'x', actions: 'block' }, DENY_X],
  [{ pattern: 'x', decision: 'Deny' }, DENY_X],
  [{ pattern: 'x', deny: true }, DENY_X],
  [{ ...DENY_X, comment: 'why' }, DENY_X],
  [
    { ...DENY_X, flag: 'i' },
    { ...DENY_X, flags: 'i' },
  ],
  [
    { ...DENY_X, pattern: ['x', 'y'] },
    { ...DENY_X, pattern: 'x|y' },
  ],
  [
    { ...DENY_X, pattern: 5432 },
    { ...DENY_X, pattern: '5432' },
  ],
  [
    { comand: 'a', action: 'deny' },
    { command: 'a', pattern: '', action: 'deny' },
  ],
  [
    { commands: ['a b', 'c'], action: 'deny' },
    { command: 'a b\nc', pattern: '', action: 'deny' },
  ],
])('%j is reported, and read as it was meant', (rule, meant) => {
  const { rules, messages } = withRule(rule);
  expect(rules).toEqual([{ ...meant, origin }]);
  expect(messages).not.toEqual([]);
});

test('an unknown key does not turn a rule that asks into one that denies', () => {
  expect(withRule({ pattern: 'x', comment: 'we deny this later', id: 'block' }).rules).toEqual([
    { pattern: 'x', id: 'block', origin },
  ]);
});

test.each([
  [{ guard: { rule: [DENY_X] } }],
  [{ gaurd: { rules: [DENY_X], snapshots: false } }],
  [{ guard: { rules: { Patern: 'x', Action: 'DENY' } } }],
])('the rule in %j is kept, and nothing is loosened', (settings) => {
  expect(load(settings)).toMatchObject({ rules: [DENY_X], snapshots: true, level: 'standard' });
  expect(load(settings).messages).not.toEqual([]);
});

const WHOLE = { id: 'a', command: 'b', tool: 'c', pattern: 'd', flags: 'i', action: 'deny', reason: 'e', safer: 'f' };

test.each(Object.keys(WHOLE))('no wrong value of %s drops a rule that denies', (key) => {
  for (const wrong of [null, false, {}, [], [{}]]) {
    const { rules, messages } = withRule({ ...WHOLE, [key]: wrong });
    const { [key]: _, ...rest } = WHOLE;
    expect(rules).toMatchObject([{ ...rest, action: 'deny' }]);
    expect(messages[0]).toContain(`guard.rules.0.${key}`);
  }
});

test.each([[{ action: 'deny' }], [{ pattern: '', action: 'deny' }], [{ command: {} }], [7]])(
  '%j names nothing to stop, so the guard becomes strict',
  (rule) => expect(withRule(rule)).toMatchObject({ rules: [], level: 'strict', messages: [expect.any(String)] }),
);

test('enabled rules count without trust, and add to those of the user', () => {
  const { root, env, configureUser } = scratch({ guard: { enable: ['Git.Skip-Hooks'] } });
  configureUser({ guard: { enable: ['git.push-protected'] } });
  const { config, sensitive } = loadConfig(root, env);
  expect([config.guard.enable, sensitive]).toEqual([['git.push-protected', 'git.skip-hooks'], []]);
});

test('an unknown rule to enable is reported, and the others stay', () => {
  expect(load({ guard: { enable: ['no-verify', 'git.push-protected'] } })).toMatchObject({
    enable: ['git.push-protected'],
    messages: [expect.stringContaining('must be one of git.skip-hooks')],
  });
});
