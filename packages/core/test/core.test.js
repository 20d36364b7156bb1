import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { applyChanges, globMatcher, loadConfig, pinSettings } from '../src/index.ts';

function scratch(config) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), 'keelson-core-')));
  onTestFinished(() => rmSync(base, { recursive: true }));
  const root = join(base, 'project');
  mkdirSync(join(root, '.keelson'), { recursive: true });
  const configure = (text) =>
    writeFileSync(join(root, '.keelson/config.json'), typeof text === 'string' ? text : JSON.stringify(text));
  if (config) configure(config);
  return { base, root, configure, env: { XDG_CONFIG_HOME: join(base, 'user') } };
}

test('a failure halfway leaves the tree as it was', () => {
  const { root } = scratch();
  writeFileSync(join(root, 'a'), 'old');
  const changes = [
    { path: 'a', before: 'old', after: 'new' },
    { path: 'made/b', before: undefined, after: 'b' },
    { path: 'a/c', before: undefined, after: 'under a file' },
  ];
  expect(() => applyChanges(root, changes)).toThrow(/nothing was changed/);
  expect(readdirSync(root).sort()).toEqual(['.keelson', 'a']);
  expect(readFileSync(join(root, 'a'), 'utf8')).toBe('old');
});

test('nothing is written through a link that leaves the project, even a dangling one', () => {
  const { base, root } = scratch();
  symlinkSync(join(base, 'outside'), join(root, 'link'));
  expect(() => applyChanges(root, [{ path: 'link', before: undefined, after: 'x' }])).toThrow(/outside the project/);
});

test('a project tightens at once, and loosens only as it was when trusted', () => {
  const loose = {
    guard: { level: 'relaxed', protectedBranches: ['live'], exceptions: [{ rule: 'git.clean' }] },
    oracles: { test: 'npm test' },
  };
  const { root, env, configure } = scratch(loose);
  expect(loadConfig(root, env).config).toMatchObject({
    guard: { level: 'standard', exceptions: [], protectedBranches: expect.arrayContaining(['live']) },
  });
  expect(loadConfig(root, env).config.oracles).toEqual({});
  pinSettings(root, env, loadConfig(root, env).sensitive);
  expect(loadConfig(root, env).config).toMatchObject({
    guard: { level: 'relaxed', exceptions: [{ rule: 'git.clean' }] },
    oracles: loose.oracles,
  });
  configure({ ...loose, oracles: { test: 'something else' } });
  expect(loadConfig(root, env).config.oracles).toEqual({});
});

test('an invalid setting costs only itself, and a broken file makes the guard strict', () => {
  const { root, env, configure } = scratch(
    '\uFEFF{\r\n// ours\r\n"Profile": "Startup",\r\n"budgets": {"boot": "big"},\r\n}',
  );
  expect(loadConfig(root, env)).toMatchObject({
    config: { profile: 'startup', budgets: { boot: 2000 } },
    problems: [{ line: 4 }],
  });
  configure('{"guard": {"level": "rel');
  expect(loadConfig(root, env).config.guard.level).toBe('strict');
  configure({ version: 2 });
  expect(loadConfig(root, env).problems[0].remedy).toBe('Upgrade Keelson.');
});

test('globs match as hosts read them', () => {
  const matches = globMatcher(['*.ts', 'docs/', '/top.md', '!**/*.test.ts']);
  expect(['a.ts', 'x/.y/a.ts', 'docs/a/b.md', 'top.md', 'x/top.md', 'a.test.ts', 'a.tsx'].map(matches)).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});
