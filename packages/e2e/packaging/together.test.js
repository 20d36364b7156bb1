// Each tarball has a copy of core of its own, and they still have to work as one library.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from '../test/helpers.js';
import { projectWith } from './helpers.js';

const NAMES = ['adapter-codex', 'adapter-gemini', 'adapter-kit', 'core', 'guard', 'install', 'memory', 'rules'];

const SCRIPTS = {
  'libraries.js': `import { judgeCommand } from '@keelson/guard';
import { openMemory, recall, remember } from '@keelson/memory';
import { parseRule } from '@keelson/rules';
const memory = openMemory({ root: process.cwd() });
await remember(memory, { text: 'The harbour closes at dusk.' }, { signOff: false });
console.log(judgeCommand('git push --force origin main').decision, (await recall(memory, 'harbour')).length, parseRule('Be brief.', 'a.md').when);`,

  'errors.js': `import { defineAdapter, KeelsonError as FromKit } from '@keelson/adapter-kit';
import { KeelsonError } from '@keelson/core';
import { install } from '@keelson/install';
const failures = [() => install({ adapters: [], root: 'missing' }), () => defineAdapter({}), () => JSON.parse('{')];
const errors = await Promise.all(failures.map(async (fail) => fail()).map((failed) => failed.catch((error) => error)));
console.log(JSON.stringify({
  isOneClass: FromKit === KeelsonError,
  core: errors.map((error) => error instanceof KeelsonError),
  kit: errors.map((error) => error instanceof FromKit),
}));`,

  'types.ts': `import { codex } from '@keelson/adapter-codex';
import { gemini } from '@keelson/adapter-gemini';
import { type Adapter, defineAdapter, withAdapters } from '@keelson/adapter-kit';
import { install } from '@keelson/install';
const fork: Adapter = defineAdapter({ ...codex, id: 'fork' });
await install(await withAdapters({ adapters: [codex, gemini, fork], dryRun: true }));
// @ts-expect-error It would pass if the adapter's type had been lost.
codex.id.toFixed();`,

  'tsconfig.json': JSON.stringify({
    files: ['types.ts'],
    compilerOptions: {
      module: 'nodenext',
      strict: true,
      noEmit: true,
      types: ['node'],
      typeRoots: [join(workspace, 'node_modules/@types')],
    },
  }),
};

test('separate tarballs share their types and one error class', async () => {
  const project = await projectWith(...NAMES.map((name) => `@keelson/${name}`));
  project.write(SCRIPTS);
  const node = (...args) => project.run(process.execPath, args);
  expect(node('libraries.js')).toMatchObject({ stdout: 'deny 1 always' });
  expect(JSON.parse(node('errors.js').stdout)).toEqual({
    isOneClass: false,
    core: [true, true, false],
    kit: [true, true, false],
  });
  expect(node(join(workspace, 'node_modules/typescript/bin/tsc'))).toMatchObject({ exitCode: 0, stdout: '' });
});
