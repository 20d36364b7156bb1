import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { fireHook, makeProject } from '@keelson/testkit';
import { publint } from 'publint';
import { expect, test } from 'vitest';
import { fixture, publicPackages, workspace } from '../test/helpers.js';
import { adapters, commandIn, installedIn, npm, projectWith, tarball } from './helpers.js';

const MAX_ADAPTER_BYTES = 55_000_000;

/** What a folder takes on a disk with blocks of 4 KiB, whichever file system the test runs on. */
function sizeOf(folder) {
  const sizes = readdirSync(folder, { recursive: true }).map((path) => lstatSync(join(folder, path)).size);
  return sizes.reduce((sum, size) => sum + Math.ceil(size / 4096) * 4096, 0);
}

function expectMainJob(command) {
  const project = makeProject({ 'AGENTS.md': 'Store money as whole cents.\n', 'a.py': 'print(form.email)\n' });
  expect(project.run(command, ['init', '--hosts', 'codex'])).toMatchObject({ exitCode: 0 });
  project.run(command, ['memory', 'add', 'The harbour closes at dusk.']);
  const fire = (name, more) =>
    fireHook(project, 'codex', { payload: { ...fixture(`payloads/codex/${name}.json`), ...more } }).stdout;
  expect(project.read('AGENTS.md')).toContain('whole cents');
  expect(fire('SessionStart-startup')).toContain('closes at dusk');
  expect(fire('PreToolUse-Bash', { tool_input: { command: 'git reset --hard' } })).toContain('"deny"');
  expect(project.run(command, ['insight', 'trace', 'email']).stdout).toContain('log: print');
  expect(project.run(command, ['doctor'])).toMatchObject({ exitCode: 0 });
  // The parser runs in a process of its own, from a file that packing has to keep apart.
  project.write({ '.keelson/rules/logging.md': '---\ncheck:\n  - code: print($$$)\n---\nUse the logger.\n' });
  project.run(command, ['sync']);
  fire('PreToolUse-Bash', { tool_input: { command: 'touch b.py' } });
  project.write({ 'b.py': 'print(1)\n' });
  expect(fire('PreToolUse-Bash', { hook_event_name: 'Stop' })).toMatch(/"block".*b\.py:1:/);
  expect(project.run(command, ['check']).stdout).toContain('b.py:1: rule:');
}

test.each(publicPackages)('$name passes publint and the types check', async ({ name }) => {
  const bytes = new Uint8Array(readFileSync(tarball(name)));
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

test.for(adapters)('$name installs in 55 MB by itself', async ({ name, keelson }, { annotate }) => {
  const { root } = await projectWith(name);
  const bytes = sizeOf(join(root, 'node_modules'));
  await annotate(`${(bytes / 1e6).toFixed(1)} MB in ${installedIn(root).length} packages`);
  expect(bytes).toBeLessThanOrEqual(MAX_ADAPTER_BYTES);
  expect(installedIn(root).filter((each) => /adapter-(?!kit)|onnx|transformers|miniflare/.test(each))).toEqual([name]);
  const command = commandIn(root, `keelson-${keelson.id}`);
  const project = makeProject();
  expect(project.run(command, ['init'])).toMatchObject({ exitCode: 0, stderr: '' });
  expect(project.run(command, ['doctor'])).toMatchObject({ exitCode: 0 });
  if (keelson.id === 'codex') expectMainJob(command);
});

test('every language is parsed from a tarball that was installed with no script run', async () => {
  const project = await projectWith('@keelson/syntax');
  const sources = {
    'a.ts': 'pay(1);',
    'a.py': 'pay(2)',
    'a.go': 'func a() { pay(3) }',
    'a.rs': 'fn a() { pay(4); }',
    'A.java': 'class A { void a() { pay(5); } }',
  };
  project.write({
    'parse.js': `import { treeOf } from '@keelson/syntax';
for (const [file, text] of Object.entries(${JSON.stringify(sources)}))
  console.log(treeOf(file, text).find({ rule: { regex: '^[0-9]$' } }).kind());`,
  });
  expect(project.run(process.execPath, ['parse.js']).stdout.split(/\r?\n/)).toEqual([
    'number',
    'integer',
    'int_literal',
    'integer_literal',
    'decimal_integer_literal',
  ]);
  expect(installedIn(project.root).filter((name) => name.includes('@ast-grep/lang-'))).toEqual([]);
  expect(project.read('node_modules/@keelson/syntax/dist/parsers/LICENSES')).toContain('tree-sitter-rust');
});

test('the whole CLI installs globally from its tarball, and compiles nothing', async () => {
  const { root: prefix } = makeProject({}, { git: false });
  await npm(prefix, 'install', '--global', '--prefix', prefix, tarball('keelson'));
  expectMainJob(join(prefix, process.platform === 'win32' ? 'keelson' : 'bin/keelson'));
  expect(readdirSync(prefix, { recursive: true }).filter((path) => /config\.gypi$|\.o$/.test(path))).toEqual([]);
});

test('an install from git gives a working keelson', async () => {
  const { root } = makeProject({ 'package.json': '{}' }, { git: false });
  await npm(root, 'install', `git+${pathToFileURL(workspace)}`);
  expect(existsSync(join(root, 'node_modules/keelson/adapters'))).toBe(false);
  expectMainJob(commandIn(root, 'keelson'));
});
