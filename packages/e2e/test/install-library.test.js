import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { claude } from '@keelson/adapter-claude-hooks';
import { codex } from '@keelson/adapter-codex';
import { adapters } from '@keelson/bundle';
import { check, detectHosts, diagnose, install, plan, sync, uninstall } from '@keelson/install';
import { planSync } from '@keelson/rules';
import { expect, test } from 'vitest';
import { project, workspace } from './helpers.js';

const FILES = { 'AGENTS.md': 'Store money as whole cents.\n', 'src/app.js': '' };
const optionsFor = ({ root, env }, given = [codex]) => ({ root, env, adapters: given });
const urlOf = (folder) => JSON.stringify(pathToFileURL(join(workspace, folder, 'dist/index.js')));

const INSTALL = `const { codex } = await import(${urlOf('adapters/codex')});
const { install } = await import(${urlOf('packages/install')});
await install({ adapters: [codex] });`;

test('with only an adapter, and from a subfolder, it writes the same bytes as init', () => {
  const [byLibrary, byCommand] = [project(FILES), project(FILES)];
  const run = byLibrary.run(process.execPath, ['--input-type=module', '-e', INSTALL], { cwd: 'src' });
  expect(run).toMatchObject({ exitCode: 0, stdout: '', stderr: '' });
  expect(byCommand.keelson('init', '--yes', '--hosts', 'codex').exitCode).toBe(0);
  expect(byLibrary.files(true)).toEqual(byCommand.files(true));
});

test('installing loads neither the workflows nor SQLite', () => {
  const made = project({
    ...FILES,
    '../refuse.mjs': `export function resolve(specifier, context, next) {
      if (/workflows|sqlite|keelson.(search|memory)/.test(specifier)) throw new Error(specifier);
      return next(specifier, context);
    }`,
  });
  const hook = JSON.stringify(pathToFileURL(join(made.root, '../refuse.mjs')));
  const script = `(await import('node:module')).register(${hook});\n${INSTALL}`;
  const { exitCode, stderr } = made.run(process.execPath, ['--input-type=module', '-e', script]);
  expect(exitCode, stderr).toBe(0);
});

test('check and diagnose see a new rule, sync writes it, and uninstall gives the project back', async () => {
  const made = project(FILES);
  const options = optionsFor(made);
  await install(options);
  made.write({ '.keelson/rules/brief.md': 'Be brief.\n' });
  expect([(await check(options)).ok, (await diagnose(options)).ok]).toEqual([false, false]);
  const { changes } = await plan(options);
  expect(await sync(options)).toMatchObject({ applied: true, changes });
  expect([(await check(options)).ok, (await diagnose(options)).ok]).toEqual([true, true]);
  await uninstall(options);
  expect(made.files()).toEqual(FILES);
});

test('a dry run, a refusal and bad input write nothing', async () => {
  const made = project(FILES);
  const options = optionsFor(made);
  expect((await install({ ...options, dryRun: true })).applied).toBe(false);
  expect((await install({ ...options, confirm: () => false })).applied).toBe(false);
  await expect(install({ ...options, hosts: ['claude'] })).rejects.toThrow('"claude" is not installed');
  await expect(install({ ...options, adapters: [] })).rejects.toThrow('no host to install for');
  await expect(install({ ...options, root: join(made.root, 'typo') })).rejects.toThrow('no such folder');
  await expect(sync(options)).rejects.toThrow('not set up');
  expect([made.files(), existsSync(join(made.root, '.keelson'))]).toEqual([FILES, false]);
});

test('hosts are detected by their files, and one without an adapter is named', async () => {
  const made = project({ 'CLAUDE.md': 'Be brief.\n' });
  expect(detectHosts({ root: made.root, env: {}, adapters: [claude, codex] })).toEqual(['claude']);
  const { warnings } = await install({ ...optionsFor(made), dryRun: true });
  expect(warnings).toContainEqual(expect.objectContaining({ message: expect.stringContaining('(claude)') }));
});

const deadGuard = expect.objectContaining({ remedy: 'Use `install` from @keelson/install.' });

test.each(adapters)('planSync alone would leave $id a dead guard, and points to install', async (adapter) => {
  const made = project(FILES);
  const options = { ...optionsFor(made, [adapter]), hosts: [adapter.id] };
  expect((await planSync(options)).warnings).toContainEqual(deadGuard);
  expect((await install({ ...options, dryRun: true })).warnings).not.toContainEqual(deadGuard);
});

test('planSync warns whenever its plan ends with hooks and no launcher, and only then', async () => {
  const made = project(FILES);
  const options = { ...optionsFor(made), hosts: ['codex'] };
  const notes = () => [{ file: 'NOTES.txt', text: 'Generated.\n', hosts: [] }];
  expect((await planSync({ ...options, moreFiles: notes })).warnings).toContainEqual(deadGuard);

  const settingOnly = { file: '.codex/config.toml', path: ['model'], value: 'large', as: 'default' };
  const hookless = { ...codex, plan: () => ({ edits: [settingOnly] }) };
  expect((await planSync({ ...options, adapters: [hookless] })).warnings).not.toContainEqual(deadGuard);

  await install(options);
  expect((await plan(options)).warnings).not.toContainEqual(deadGuard);
  expect((await planSync(options)).warnings).toContainEqual(deadGuard);
});
