import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isTrusted, loadConfig, pinSettings, requireConfig, trustSetting } from '../src/config.ts';
import { readSigned, signingKey, writeSigned } from '../src/files.ts';
import { scratch } from './scratch.js';

const trustAll = ({ root, env }) => pinSettings(root, env, loadConfig(root, env).sensitive);
const configIn = ({ root, env }) => loadConfig(root, env).config;

const LOOSENINGS = [
  {
    name: 'done.oracles.test',
    user: { oracles: { test: 'npm test' } },
    setting: { done: { oracles: ['test'] } },
    read: (c) => c.done.oracles[0],
  },
  { name: 'guard.level', setting: { guard: { level: 'relaxed' } }, read: (c) => c.guard.level === 'relaxed' },
  { name: 'guard.snapshots', setting: { guard: { snapshots: false } }, read: (c) => !c.guard.snapshots },
  { name: 'guard.exceptions', setting: { guard: { exceptions: [{ rule: 'a' }] } }, read: (c) => c.guard.exceptions[0] },
  { name: 'profile', user: { profile: 'enterprise' }, setting: { profile: 'hobby' }, read: (c) => !c.signOff },
  {
    name: 'guard.level',
    user: { profile: 'critical' },
    setting: { guard: { level: 'standard' } },
    read: (c) => c.guard.level === 'standard',
  },
  {
    name: 'guard.level',
    setting: { profile: 'critical', guard: { level: 'standard' } },
    read: (c) => c.guard.level === 'standard',
  },
  { name: 'embeddings.model', setting: { embeddings: { model: 'a/b' } }, read: (c) => c.embeddings.model === 'a/b' },
  { name: 'oracles.test', setting: { oracles: { test: 'make' } }, read: (c) => c.oracles.test === 'make' },
  { name: 'bridge.mcpWrites', setting: { bridge: { mcpWrites: true } }, read: (c) => c.bridge.mcpWrites },
  { name: 'bridge.agents.a', setting: { bridge: { agents: { a: { command: 'a' } } } }, read: (c) => c.bridge.agents.a },
];

test.each(LOOSENINGS)('$name counts only while it is trusted', ({ name, user, setting, read }) => {
  const made = scratch(setting);
  if (user) made.configureUser(user);
  const state = () => [Boolean(read(configIn(made))), loadConfig(made.root, made.env).sensitive];
  expect(state()).toMatchObject([false, [{ name, trusted: false }]]);
  trustAll(made);
  expect(state()).toMatchObject([true, [{ name, trusted: true }]]);
  pinSettings(made.root, made.env, []);
  expect(state()[0]).toBe(false);
});

test('what tightens, or repeats a default, needs no trust', () => {
  for (const guard of [{ level: 'strict', protectedBranches: ['live'] }, { level: 'standard' }]) {
    const { root, env } = scratch({ profile: 'hobby', guard: { ...guard, snapshots: true, exceptions: [] } });
    expect(loadConfig(root, env)).toMatchObject({ config: { guard: { level: guard.level } }, sensitive: [] });
  }
});

test('trust is for one value in one project', () => {
  const made = scratch({ oracles: { test: 'make', lint: 'ruff' } });
  trustAll(made);
  const other = scratch({ oracles: { test: 'make' } });
  expect(configIn({ root: other.root, env: made.env }).oracles).toEqual({});
  made.configure({ oracles: { test: 'make wipe', lint: 'ruff' } });
  expect(configIn(made).oracles).toEqual({ lint: 'ruff' });
});

test("a project's adapter is loaded only while its very text is trusted, and the user's own always", () => {
  const made = scratch({ adapters: ['./ours.js', './missing.js'] });
  made.configureUser({ adapters: ['./mine.js'] });
  for (const file of ['ours.js', '../user/keelson/mine.js']) made.write(file, 'export default {};');
  const [ours, mine] = [join(made.root, 'ours.js'), join(made.base, 'user/keelson/mine.js')];
  expect(loadConfig(made.root, made.env)).toMatchObject({
    config: { adapters: [mine] },
    sensitive: [{ name: 'adapters../ours.js', trusted: false }],
    warnings: [{ message: expect.stringContaining('"./missing.js" was not found') }],
  });
  trustAll(made);
  expect(requireConfig(made.root, made.env).adapters).toEqual([mine, ours]);
  made.write('ours.js', 'export default { changed: true };');
  expect(configIn(made).adapters).toEqual([mine]);
});

test("the guard's reading of the config has its rules, and nothing that runs", () => {
  const made = scratch({ adapters: ['./ours.js'], oracles: { test: 'make' }, guard: { rules: [{ pattern: 'x' }] } });
  made.write('ours.js', '');
  trustAll(made);
  const { config, warnings } = loadConfig(made.root, made.env, 'guard');
  expect([config.guard.rules, config.adapters, config.oracles, warnings]).toEqual([
    [{ pattern: 'x', origin: '.keelson/config.json' }],
    [],
    {},
    [],
  ]);
});

test('one more trusted setting keeps the others, and keys of a later Keelson', () => {
  const { root, env, base } = scratch();
  expect(isTrusted(root, env, 'a', 1)).toBe(false);
  trustSetting(root, env, 'a', 1);
  const folder = join(base, 'user/keelson/trust');
  const store = join(folder, readdirSync(folder)[0]);
  const stored = () => JSON.parse(readFileSync(store, 'utf8'));
  writeFileSync(store, JSON.stringify({ ...stored(), later: true }));
  trustSetting(root, env, 'b', 2);
  const questions = [
    ['a', 1],
    ['b', 2],
    ['b', 1],
  ];
  expect(questions.map(([name, value]) => isTrusted(root, env, name, value))).toEqual([true, true, false]);
  pinSettings(root, env, []);
  expect(stored()).toEqual({ version: 1, project: root, pins: {}, later: true });
});

test('a damaged trust store trusts nothing, and is reported', () => {
  const made = scratch({ oracles: { test: 'make' } });
  trustAll(made);
  const folder = join(made.base, 'user/keelson/trust');
  writeFileSync(join(folder, readdirSync(folder)[0]), '{');
  const { config, warnings } = loadConfig(made.root, made.env);
  expect([config.oracles, warnings.length]).toEqual([{}, 1]);
});

test('a real worktree inherits trust, and a folder that only claims to be one does not', () => {
  const made = scratch({ oracles: { test: 'make' } });
  made.commit();
  trustAll(made);
  made.git('worktree', 'add', '-q', '../linked');
  const oraclesIn = (name) => configIn({ root: join(made.base, name), env: made.env }).oracles;
  expect(oraclesIn('linked')).toEqual({ test: 'make' });

  cpSync(join(made.base, 'linked'), join(made.base, 'copied'), { recursive: true });
  expect(oraclesIn('copied')).toEqual({});

  // This one brings a git folder of its own, which points at the trusted repository and back at itself.
  cpSync(join(made.base, 'linked'), join(made.base, 'forged'), { recursive: true });
  made.write('../forged/.git', 'gitdir: own');
  made.write('../forged/own/commondir', join(made.root, '.git'));
  made.write('../forged/own/gitdir', join(made.base, 'forged/.git'));
  expect(oraclesIn('forged')).toEqual({});
});

test('a worktree of a bare repository inherits nothing from the folder around that', () => {
  const made = scratch({ oracles: { test: 'make' } });
  made.commit();
  trustAll(made);
  made.git('clone', '-q', '--bare', '.', 'inner.git');
  made.git('-C', 'inner.git', 'worktree', 'add', '-q', join(made.base, 'linked'));
  expect(configIn({ root: join(made.base, 'linked'), env: made.env }).oracles).toEqual({});
});

test('nothing is signed when no key can be kept', () => {
  const made = scratch();
  made.write('../user', 'a file where the folder should be');
  expect(() => writeSigned(made, 'a.json', { version: 1 })).toThrow(/ENOTDIR|ENOENT/);
});

test.runIf(process.platform !== 'win32')('the signing key and signed state are for their owner alone', () => {
  const made = scratch();
  const key = join(made.base, 'user/keelson/signing-key');
  const modeOf = (path) => statSync(path).mode & 0o777;
  writeSigned(made, 'state.json', { version: 1 });
  expect([modeOf(key), modeOf(join(made.root, '.keelson/local/state.json'))]).toEqual([0o600, 0o600]);

  const emptied = scratch();
  emptied.write('../user/keelson/signing-key', '');
  expect(signingKey(emptied.env)).toMatch(/^[\da-f]{64}$/);
  expect(modeOf(join(emptied.base, 'user/keelson/signing-key'))).toBe(0o600);
});

test('signed state counts only for this user, in this folder, under its own name and unchanged', () => {
  const [made, other] = [scratch(), scratch()];
  writeSigned(made, 'a.json', { version: 1, run: 'make' });
  expect(readSigned(made, 'a.json')).toEqual({ version: 1, run: 'make' });
  const text = readFileSync(join(made.root, '.keelson/local/a.json'), 'utf8');
  other.write('.keelson/local/a.json', text);
  made.write('.keelson/local/b.json', text);
  expect([
    readSigned({ root: made.root, env: other.env }, 'a.json'),
    readSigned({ root: other.root, env: made.env }, 'a.json'),
    readSigned(made, 'b.json'),
    readSigned(made, 'missing.json'),
  ]).toEqual([undefined, undefined, undefined, undefined]);
  made.write('.keelson/local/a.json', text.replace('make', 'wipe'));
  expect(readSigned(made, 'a.json')).toBeUndefined();
  writeSigned(made, 'a.json', { version: 2 });
  expect(() => readSigned(made, 'a.json')).toThrow('Upgrade Keelson.');
});

test("an oracle's folder and paths are trusted with its command, and a faulty one costs only itself", () => {
  const made = scratch();
  const configure = (oracles) => made.write('.keelson/config.json', JSON.stringify({ oracles }));
  configure({ web: { Command: 'npm test', cwd: 'web', paths: ['web/**'] }, lint: 'make lint', bad: { cwd: 'api' } });
  trustAll(made);
  const { config, problems } = loadConfig(made.root, made.env);
  expect(config.oracles).toEqual({ web: 'npm test', lint: 'make lint' });
  expect(config.oracleScopes).toEqual({ web: { cwd: 'web', paths: ['web/**'] } });
  expect(problems.map(({ message }) => message)).toEqual(['"oracles.bad" must have required property \'command\'.']);
  configure({ web: { command: 'npm test', cwd: 'other', paths: ['web/**'] } });
  expect(configIn(made).oracles).toEqual({});
});
