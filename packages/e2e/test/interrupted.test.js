// init, sync and uninstall, cut off at each call that changes the disk.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { claude } from '@keelson/adapter-claude-hooks';
import { writeSigned } from '@keelson/core';
import { check, diagnose, install, sync, uninstall } from '@keelson/install';
import { expect, test } from 'vitest';
import { bin, project } from './helpers.js';

const PENDING = '.keelson/local/pending-changes.json';
const SETTINGS = '.claude/settings.json';
const FILES = { 'CLAUDE.md': 'Indent with tabs.\n', [SETTINGS]: '{\n  "model": "large"\n}\n' };
const WRITES = ['writeFileSync', 'mkdirSync', 'renameSync', 'chmodSync', 'rmSync', 'rmdirSync'];

/** The calls that fail from the fault onwards. To the disk, a process whose every write fails is a dead one. */
const FAULTS = {
  'a kill': { code: 'EKILLED', calls: WRITES },
  'a full disk': { code: 'ENOSPC', calls: ['writeFileSync', 'mkdirSync', 'renameSync'] },
};

/** Runs `work` with a fault from the first write that `startsAt` accepts, and says whether there was one. */
async function interrupt({ code, calls }, startsAt, work) {
  const real = { ...fs };
  let [count, hasStarted] = [0, false];
  for (const name of calls) {
    fs[name] = (path, ...rest) => {
      const isFirst = !hasStarted && startsAt(count++, name, rest[0]);
      hasStarted ||= isFirst;
      if (!hasStarted) return real[name](path, ...rest);
      // A file is made before it is filled.
      if (isFirst && name === 'writeFileSync') real.writeFileSync(path, '', rest[1]);
      throw Object.assign(new Error(code), { code });
    };
  }
  syncBuiltinESMExports();
  try {
    await work();
  } catch (error) {
    if (!hasStarted) throw error;
  } finally {
    for (const name of calls) fs[name] = real[name];
    syncBuiltinESMExports();
  }
  return hasStarted;
}

const killBefore = (file, work) =>
  interrupt(FAULTS['a kill'], (_, name, to) => name === 'renameSync' && to.endsWith(join(file)), work);

function scratch(files = FILES, options = {}) {
  const made = project(files, options);
  // One skill is enough for nested folders, and each further one only repeats the same writes.
  made.write({ '../home/.config/keelson/config.json': '{ "skills": ["debug"], "specialists": [] }' });
  return { ...made, options: { root: made.root, env: made.env, adapters: [claude] } };
}

/** Folders too, and whatever is left in the local one. */
function stateOf({ root, files }) {
  const names = fs.readdirSync(root, { recursive: true }).map((name) => name.replaceAll('\\', '/'));
  const kept = names.filter((name) => !/^\.git(\/|$)|^\.keelson(\/local(\/\.gitignore)?)?$/.test(name));
  return { names: kept.sort(), files: files(true) };
}

async function withNewRules(made) {
  made.write({ '.keelson/rules/old.md': '---\npaths: ["old/**"]\n---\nLeave this be.\n' });
  await install(made.options);
  fs.rmSync(join(made.root, '.keelson/rules/old.md'));
  made.write({ '.keelson/rules/a.md': 'Be brief.\n', '.keelson/rules/b.md': '---\npaths: ["b/**"]\n---\nBe bold.\n' });
}

const RUNS = [
  { first: install, second: install },
  { first: install, second: uninstall },
  { first: sync, second: sync, prepare: withNewRules },
  { first: uninstall, second: uninstall, prepare: ({ options }) => install(options) },
  { first: uninstall, second: install, prepare: ({ options }) => install(options) },
];

for (const [cause, fault] of Object.entries(FAULTS)) {
  for (const { first, second, prepare } of RUNS) {
    test(`after ${cause} at any write of ${first.name}, ${second.name} ends as if there had been none`, async () => {
      // Git has no part in writing or resuming, and each of these hundreds of runs would start it several times.
      const made = scratch(FILES, { git: false });
      await prepare?.(made);
      const [base, copy] = [join(made.root, '..'), project({}, { git: false }).root];
      fs.cpSync(base, copy, { recursive: true });
      function reset() {
        for (const folder of ['project', 'home']) fs.rmSync(join(base, folder), { recursive: true });
        fs.cpSync(copy, base, { recursive: true });
      }
      async function calmly(...jobs) {
        for (const job of jobs) await job(made.options);
        const state = stateOf(made);
        reset();
        return state;
      }
      // The first run either counts whole, or not at all.
      const outcomes = [await calmly(first, second), await calmly(second)];

      let at = 0;
      for (
        ;
        await interrupt(
          fault,
          (count) => count === at,
          () => first(made.options),
        );
        at += 1
      ) {
        await second(made.options);
        expect(outcomes, `write ${at}`).toContainEqual(stateOf(made));
        reset();
      }
      expect(at).toBeGreaterThan(5);
    }, 600_000);
  }
}

test('a run that is really killed is finished by the next, which says so', () => {
  const made = scratch();
  made.write({
    '../kill.cjs': `const fs = require('fs'), { renameSync } = fs;
      fs.renameSync = (from, to) => to.endsWith('CLAUDE.md') ? process.kill(process.pid, 'SIGKILL') : renameSync(from, to);
      require('module').syncBuiltinESMExports();`,
  });
  made.run(process.execPath, ['--require', '../kill.cjs', bin, 'init', '--hosts', 'claude']);
  expect(made.git('status', '--porcelain', '-uall')).not.toContain('.keelson/local');
  if (process.platform !== 'win32') expect(fs.statSync(join(made.root, PENDING)).mode & 0o777).toBe(0o600);
  expect(made.keelson('uninstall', '--yes').stdout).toContain('An interrupted `init` was resumed');
  expect(made.files()).toEqual(FILES);
});

test('resuming can be interrupted too', async () => {
  const [made, calm] = [scratch(), scratch()];
  await killBefore(SETTINGS, () => install(made.options));
  expect(await killBefore('CLAUDE.md', () => install(made.options))).toBe(true);
  for (const { options } of [made, calm]) await install(options);
  expect(stateOf(made)).toEqual(stateOf(calm));
});

test.each([
  { job: install, prepare: () => {}, hasHooks: true },
  { job: uninstall, prepare: install, hasHooks: false },
])('an edit made after $job.name was killed survives, and the job is done', async ({ job, prepare, hasHooks }) => {
  const made = scratch({ ...FILES, '.claude/rules/a.md': 'Be brief.\n' });
  await prepare(made.options);
  await killBefore(SETTINGS, () => job(made.options));
  made.write({ [SETTINGS]: made.read(SETTINGS).replace('large', 'small') });
  expect((await job(made.options)).warnings).toContainEqual(expect.objectContaining({ file: SETTINGS }));
  expect([made.read(SETTINGS).includes('small'), made.read(SETTINGS).includes('keelson')]).toEqual([true, hasHooks]);
  await uninstall(made.options);
  expect(made.read('CLAUDE.md')).toBe(FILES['CLAUDE.md']);
});

test('reading only reports an interrupted run, and doctor --fix finishes it', async () => {
  const made = scratch();
  await killBefore('CLAUDE.md', () => install(made.options));
  const before = made.files(true);
  const told = expect.objectContaining({ message: 'An earlier `init` was interrupted.' });
  expect((await uninstall({ ...made.options, dryRun: true })).warnings).toContainEqual(told);
  expect((await diagnose(made.options)).findings).toContainEqual(told);
  expect(made.files(true)).toEqual(before);
  await diagnose({ ...made.options, fix: true });
  expect((await check(made.options)).ok).toBe(true);
});

test('a run that was reverted with git is not brought back', async () => {
  const made = scratch();
  await killBefore('CLAUDE.md', () => install(made.options));
  made.git('reset', '--hard');
  made.git('clean', '-fd');
  expect((await uninstall(made.options)).changes).toEqual([]);
  expect(made.files(true)).toEqual(FILES);
});

test('a plan that comes with a clone writes nothing, even under the same signing key', async () => {
  const made = scratch();
  const changes = [
    { path: 'CLAUDE.md', after: FILES['CLAUDE.md'] },
    { path: 'planted.sh', after: 'echo planted\n' },
  ];
  writeSigned(made, 'pending-changes.json', { version: 1, job: 'init', pid: process.pid, changes });
  made.git('add', '--force', PENDING);
  made.commit();
  const clone = made.clone();
  const { warnings } = await install({ ...made.options, root: clone.root });
  expect(warnings).toContainEqual(expect.objectContaining({ file: PENDING }));
  expect(clone.files()).not.toHaveProperty(['planted.sh']);
});

test("a link in the plan's place is not written through", async () => {
  const made = scratch({ ...FILES, 'app.js': 'mine\n', [PENDING]: { link: '../../app.js' } });
  expect((await install(made.options)).warnings).toContainEqual(expect.objectContaining({ file: PENDING }));
  expect([made.read('app.js'), (await check(made.options)).ok]).toEqual(['mine\n', true]);
});

test('sync still works where no signing key can be made', async () => {
  const made = scratch();
  await withNewRules(made);
  const env = { ...made.env, XDG_CONFIG_HOME: join(made.root, 'CLAUDE.md') };
  expect(await sync({ ...made.options, env })).toMatchObject({ applied: true, warnings: [{ file: PENDING }] });
});

test('a plan that is too large to keep is still applied, with a warning', async () => {
  const made = scratch();
  await install(made.options);
  for (const name of ['a', 'b', 'c', 'd'])
    made.write({ [`.keelson/rules/${name}.md`]: `---\npaths: ["${name}/**"]\n---\n${'word '.repeat(600_000)}\n` });
  const { warnings } = await sync(made.options);
  expect(warnings).toContainEqual({ file: PENDING, message: expect.stringContaining('too large') });
  expect((await check(made.options)).ok).toBe(true);
});

test('an ignore file and a signing key that were left empty are mended', async () => {
  const made = scratch();
  const [ignore, key] = ['.keelson/local/.gitignore', '../home/.config/keelson/signing-key'];
  made.write({ [ignore]: '', [key]: '' });
  await install(made.options);
  expect([made.read(ignore), made.read(key).length]).toEqual(['*\n', 64]);
});
