// The tarballs, installed outside the checkout as a user would.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { fireHook, makeProject } from '@keelson/testkit';
import { execa } from 'execa';
import { publint } from 'publint';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fixture, publicPackages, workspace } from '../test/helpers.js';

const scratch = mkdtempSync(join(tmpdir(), 'keelson-release-'));
const tarballOf = ({ name, version }) => join(scratch, `${name.replace('@', '').replace('/', '-')}-${version}.tgz`);
const named = (name) => tarballOf(publicPackages.find((each) => each.name === `@keelson/${name}`));
const LONG = 900_000;

beforeAll(() => execa(process.execPath, [join(workspace, 'scripts/pack.mjs'), scratch]), LONG);
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A new project with these installed. Its npm has the user's settings, and so their registry and cache. */
async function install(...words) {
  const tools = makeProject({ 'package.json': '{"type": "module"}' }, { git: false });
  await execa('npm', ['install', '--no-audit', '--no-fund', ...words], { cwd: tools.root });
  return { ...tools, modules: join(tools.root, 'node_modules') };
}

function expectMainJob(command, host) {
  const project = makeProject({ 'AGENTS.md': 'Store money as whole cents.\n', 'a.py': 'print(form.email)\n' });
  expect(project.run(command, ['init', '--hosts', host])).toMatchObject({ exitCode: 0 });
  project.run(command, ['memory', 'add', 'The harbour closes at dusk.']);
  const fire = (name, more) =>
    fireHook(project, host, { payload: { ...fixture(`payloads/codex/${name}.json`), ...more } }).stdout;
  expect(project.read('AGENTS.md')).toContain('whole cents');
  expect(fire('SessionStart-startup')).toContain('closes at dusk');
  expect(fire('PreToolUse-Bash', { tool_input: { command: 'git reset --hard' } })).toContain('"deny"');
  expect(project.run(command, ['insight', 'trace', 'email']).stdout).toContain('log: print');
  expect(project.run(command, ['doctor'])).toMatchObject({ exitCode: 0 });
}

test.each(publicPackages)('$name passes publint and the types check', async (manifest) => {
  const bytes = new Uint8Array(readFileSync(tarballOf(manifest)));
  const { messages } = await publint({ pack: { tarball: bytes.buffer }, level: 'warning' });
  expect(messages).toEqual([]);
  const { types, problems } = await checkPackage(createPackageFromTarballData(bytes));
  expect(types).toBeTruthy();
  // The packages are ES modules only.
  expect(
    problems.filter(
      ({ resolutionKind, resolutionOption }) => !/node10|node16-cjs/.test(resolutionKind ?? resolutionOption),
    ),
  ).toEqual([]);
});

test(
  "one adapter's tarball does the main job with no install script, no other adapter and no model runtime",
  async () => {
    const { modules } = await install('--ignore-scripts', named('adapter-codex'));
    expectMainJob(join(modules, '.bin/keelson-codex'), 'codex');
    const installed = Object.keys(JSON.parse(readFileSync(join(modules, '.package-lock.json'), 'utf8')).packages).map(
      (path) => path.split('node_modules/').at(-1),
    );
    expect(installed.filter((name) => /adapter-|onnx|transformers|miniflare/.test(name))).toEqual([
      '@keelson/adapter-codex',
    ]);
  },
  LONG,
);

test(
  'the whole CLI installs globally from its tarball, and compiles nothing',
  async () => {
    const prefix = join(scratch, 'global');
    await install(
      '--global',
      '--prefix',
      prefix,
      tarballOf({
        ...JSON.parse(readFileSync(join(workspace, 'packages/bundle/package.json'), 'utf8')),
        name: 'keelson',
      }),
    );
    expectMainJob(join(prefix, 'bin/keelson'), 'codex');
    expect(readdirSync(prefix, { recursive: true }).filter((path) => /config\.gypi$|\.o$/.test(path))).toEqual([]);
  },
  LONG,
);

test(
  'an install from git gives a working keelson',
  async () => {
    const { modules } = await install(`git+${pathToFileURL(workspace)}`);
    expect(existsSync(join(modules, 'keelson/adapters'))).toBe(false);
    expectMainJob(join(modules, '.bin/keelson'), 'codex');
  },
  LONG,
);

test(
  'a plain script imports guard, memory and rules',
  async () => {
    const tools = await install('--ignore-scripts', ...['guard', 'memory', 'rules'].map(named));
    tools.write({
      'use.js': `import { judgeCommand } from '@keelson/guard';
import { openMemory, recall, remember } from '@keelson/memory';
import { parseRule } from '@keelson/rules';
const memory = openMemory({ root: process.cwd() });
await remember(memory, { text: 'The harbour closes at dusk.' }, { signOff: false });
console.log(judgeCommand('git push --force origin main').decision, (await recall(memory, 'harbour')).length, parseRule('Be brief.', 'a.md').when);`,
    });
    expect(tools.run(process.execPath, ['use.js'])).toMatchObject({ stdout: 'deny 1 always' });
  },
  LONG,
);
