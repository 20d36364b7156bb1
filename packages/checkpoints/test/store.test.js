import {
  appendFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { DAY_MS, limits } from '../src/limits.ts';
import { agentIn, withAgent } from './agent.js';

const usual = { ...limits };
afterEach(() => {
  Object.assign(limits, usual);
  vi.useRealTimers();
});

const under = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

/** All the bytes that the store keeps of files. */
function kept(made) {
  return under(join(made.timeline().folder, 'packs'))
    .map((pack) => readFileSync(pack, 'utf8'))
    .join('');
}

test('the store is outside the project, private, and has each content once and nothing that git has', () => {
  const made = withAgent({ 'clean.txt': 'committed' });
  made.write({ 'a.txt': 'same', 'b.txt': 'same' });
  for (const name of ['c.txt', 'd.txt']) made.call('copy', () => made.write({ [name]: 'same' }));
  const { folder } = made.timeline();
  expect([kept(made), folder.startsWith(made.env.HOME)]).toEqual(['same', true]);
  if (process.platform !== 'win32')
    expect([folder, ...under(folder)].filter((path) => statSync(path).mode & 0o077)).toEqual([]);
});

test('a store inside the project does not keep itself', () => {
  const made = withAgent();
  const atHome = agentIn({ ...made, env: { ...made.env, XDG_STATE_HOME: made.path('state') } });
  for (const text of ['1', '2']) atHome.call('write', () => made.write({ 'a.txt': text }));
  expect(atHome.timeline().steps.flatMap(({ files }) => files.map(({ path }) => path))).toEqual(['a.txt', 'a.txt']);
  expect(made.git('status', '--porcelain')).toBe('?? a.txt');
});

test('what is past a limit is named, is never replaced, and is reported when it is lost', () => {
  const made = withAgent({ '.gitignore': 'data\n' });
  limits.walkedNames = 3;
  made.write({ 'huge.bin': '', 'small.txt': 'x', 'data/app.db': 'x', 'data/many/1': '', 'data/many/2': '' });
  truncateSync(made.path('huge.bin'), limits.fileBytes + 1);
  expect(made.call('grow', () => appendFileSync(made.path('huge.bin'), 'x')).skipped).toEqual([
    { path: 'data/many/', reason: 'past the first 3 ignored files' },
    { path: 'huge.bin', reason: 'over 50 MB' },
  ]);
  expect(made.timeline().steps).toEqual([]);
  const { loss } = made.call('wipe', () => made.remove('huge.bin', 'small.txt', 'data'));
  expect(loss).toMatchObject({ files: ['data/app.db', 'small.txt'], unkept: ['data/many/', 'huge.bin'] });
  expect(made.undo()).toMatchObject({ applied: true, left: [{ path: 'data/many/' }, { path: 'huge.bin' }] });
  made.call('swell', () => truncateSync(made.path('small.txt'), limits.fileBytes + 1));
  expect(made.undo({ overwrite: true })).toMatchObject({ applied: false, left: [{ path: 'small.txt' }] });
});

test('a checkpoint that is too large keeps its smallest files', () => {
  const made = withAgent();
  limits.checkpointBytes = 5;
  made.write({ a: '1234', b: '12', c: '123' });
  expect(made.begin('any').skipped.map(({ path }) => path)).toEqual(['a']);
});

test('past the limit of converted files, git converts them back', () => {
  const made = withAgent({ '.gitattributes': '*.txt text eol=crlf\n', 'deep/a.txt': 'a\r\n', 'b.txt': 'b\r\n' });
  limits.cleanFiles = 0;
  const before = made.files();
  made.call('wipe', () => made.remove('deep', 'b.txt'));
  expect(kept(made)).toBe('');
  made.undo();
  expect([made.files(), made.timeline().steps.length]).toEqual([before, 2]);
});

test.each([
  ['number', { steps: 5 }],
  ['size', { timelineBytes: 6000 }],
])('old steps go when their %s is past the limit, and the rest still undo', (_, lower) => {
  const made = withAgent();
  Object.assign(limits, lower);
  const textOf = (round) => `<${round}>`.padEnd(500);
  for (let round = 0; round < 12; round += 1) made.call(`${round}`, () => made.write({ 'a.txt': textOf(round) }));
  const { steps } = made.timeline();
  expect(steps.length).toBeLessThan(7);
  expect(kept(made)).not.toContain('<0>');
  const { id, call } = steps.at(-1);
  made.undo({ id });
  expect(made.read('a.txt')).toBe(textOf(call - 1));
});

test('after two weeks a deleted file is erased, as is a project that is no longer used', () => {
  const made = withAgent();
  const other = agentIn({ ...withAgent(), env: made.env });
  made.write({ 'old.txt': 'forgotten', 'live.txt': 'current' });
  made.call('wipe', () => made.remove('old.txt'));
  other.begin('any');
  const { folder } = other.timeline();
  vi.setSystemTime(Date.now() + 15 * DAY_MS);
  expect([made.timeline().steps, kept(made)]).toEqual([[], 'current']);
  expect(statSync(folder, { throwIfNoEntry: false })).toBeUndefined();
});

test('damage is reported, and damaged bytes are never written back', () => {
  const made = withAgent();
  made.write({ 'a.txt': 'precious' });
  made.call('wipe', () => made.remove('a.txt'));
  const { folder } = made.timeline();
  for (const pack of under(join(folder, 'packs'))) writeFileSync(pack, 'precioux');
  expect(made.undo()).toMatchObject({ applied: false, left: [{ path: 'a.txt' }] });
  writeFileSync(join(folder, 'state.json'), '{"version":2}');
  expect(made.undo).toThrow(/Upgrade Keelson/);
  writeFileSync(join(folder, 'state.json'), '{"ver');
  expect(made.undo).toThrow(/state.json: This file of the checkpoints is damaged/);
  rmSync(join(folder, 'state.json'));
  expect(made.timeline().steps).toMatchObject([{ call: 'wipe' }]);
});

test("a killed process's lock does not hold the next one up", () => {
  const made = withAgent();
  made.begin('any');
  const lock = join(made.timeline().folder, 'lock');
  for (const text of [made.run(process.execPath, ['-p', 'process.pid']).stdout, '']) {
    writeFileSync(lock, text);
    utimesSync(lock, new Date(), new Date(Date.now() - 5000));
    expect(made.begin('next').skipped).toEqual([]);
  }
});
