import { expect, test } from 'vitest';
import { loadConfig, requireConfig } from '../src/config.ts';
import { scratch } from './scratch.js';

test('an invalid setting costs only itself, and a broken file makes the guard strict', () => {
  const { root, env, configure } = scratch(
    '\uFEFF{\r\n// ours\r\n"Profile": "Startup",\r\n"budgets": {"boot": "big"},\r\n}',
  );
  expect(loadConfig(root, env)).toMatchObject({
    config: { profile: 'startup', budgets: { boot: 2000 }, guard: { level: 'standard' } },
    problems: [{ line: 4 }],
  });
  expect(() => requireConfig(root, env)).toThrow(/config.json:4: "budgets.boot"/);
  configure('{"guard": {"level": "rel');
  expect(loadConfig(root, env).config.guard.level).toBe('strict');
  configure({ version: 2 });
  expect(loadConfig(root, env).problems[0].remedy).toBe('Upgrade Keelson.');
});

function usersGuard(guard) {
  const { root, env, configureUser } = scratch();
  configureUser({ guard });
  const { config, problems } = loadConfig(root, env);
  expect(problems).not.toEqual([]);
  return config.guard;
}

test.each([
  ['an unknown action', [{ pattern: 'x', action: 'block' }], { pattern: 'x', action: 'deny' }],
  ['an action that is no text', [{ pattern: 'x', action: true }], { pattern: 'x', action: 'deny' }],
  ['flags as a list', [{ pattern: 'x', flags: ['i'], action: 'Ask' }], { pattern: 'x', flags: 'i', action: 'ask' }],
  ['a number for a reason', [{ pattern: 'x', reason: 7, flags: 'm' }], { pattern: 'x', flags: 'm' }],
  ['no list around it', { pattern: 'x', action: 'deny' }, { pattern: 'x', action: 'deny' }],
  ['only a pattern', ['x'], { pattern: 'x' }],
])('a rule with %s is reported, and counts in its strictest reading', (_, rules, kept) => {
  const guard = usersGuard({ rules });
  expect([guard.rules, guard.level]).toEqual([
    [{ ...kept, origin: expect.stringMatching(/user.*config\.json$/) }],
    'standard',
  ]);
});

test('one protected path without a list is still protected', () => {
  expect(usersGuard({ protectedPaths: 'db/**' })).toMatchObject({ protectedPaths: ['db/**'], level: 'standard' });
});

test.each([[{ rules: [{ regex: 'x' }, { pattern: 'y' }] }], [{ protectedBranches: [7] }], [{ level: 'high' }], ['on']])(
  'a protection that cannot be read, as in %j, makes the guard strict',
  (guard) => expect(usersGuard(guard).level).toBe('strict'),
);

test('a faulty exception is dropped whole, and the level stays', () => {
  const exceptions = [{ rule: 'a', paths: 'test/**' }, { rule: 'b' }, { paths: [] }];
  expect(usersGuard({ exceptions })).toMatchObject({ exceptions: [{ rule: 'b' }], level: 'standard' });
});

test('committed protections stay in force while the config is broken, and only then', () => {
  const made = scratch({ guard: { rules: [{ pattern: 'x' }], protectedPaths: ['db'] } });
  made.commit();
  const guard = () => loadConfig(made.root, made.env).config.guard;
  made.configure('{');
  expect(guard()).toMatchObject({ rules: [{ pattern: 'x' }], protectedPaths: ['db'] });
  made.configure({});
  expect(guard()).toMatchObject({ rules: [], protectedPaths: [] });
});

test("the project goes before the user's config, and variables before both, while lists add up", () => {
  const { root, env, configureUser } = scratch({ budgets: { boot: 400 }, guard: { protectedPaths: ['b'] } });
  configureUser({ budgets: { boot: 300, touch: 10 }, guard: { protectedPaths: ['a'] } });
  expect(loadConfig(root, env).config).toMatchObject({
    budgets: { boot: 400, touch: 10 },
    guard: { protectedPaths: ['a', 'b'] },
  });
  expect(loadConfig(root, { ...env, KEELSON_BOOT_BUDGET: '500' }).config.budgets.boot).toBe(500);
});

test.each([
  ['hobby', 'standard', 'warn', false],
  ['startup', 'standard', 'warn', true],
  ['enterprise', 'standard', 'block', true],
  ['critical', 'strict', 'block', true],
])('the %s profile', (profile, level, unsafeCode, signOff) => {
  const { root, env } = scratch({ profile });
  expect(loadConfig(root, env).config).toMatchObject({ guard: { level, unsafeCode }, signOff });
});

test("a critical project is strict whatever the user's own level", () => {
  const { root, env, configureUser } = scratch({ profile: 'critical' });
  configureUser({ guard: { level: 'relaxed' } });
  expect(loadConfig(root, env).config.guard.level).toBe('strict');
});

test('a glob that would take a protection away gets a warning', () => {
  const { root, env } = scratch('{\n"guard": { "protectedPaths": ["db/**", "!db/seed/**"] }\n}');
  expect(loadConfig(root, env)).toMatchObject({
    problems: [],
    warnings: [{ line: 2, message: expect.stringContaining('"!db/seed/**" is ignored') }],
  });
});
