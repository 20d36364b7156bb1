// Each package's example runs with only the tarballs that it imports. A comment with → says what its line prints.
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { publicPackages } from '../test/helpers.js';
import { adapters, commandIn, installedIn, projectWith } from './helpers.js';

const libraries = publicPackages.filter((manifest) => !adapters.includes(manifest));

// These never reach a native module, so installing one with them would be a waste of 15 MB or more.
const PURE = [
  '@keelson/guard',
  '@keelson/guard-project',
  '@keelson/checkpoints',
  '@keelson/rules',
  '@keelson/adapter-kit',
  '@keelson/testkit',
];

const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, captured]) => captured);
const exampleOf = ({ folder }) => captures(readFileSync(join(folder, 'README.md'), 'utf8'), /```js\n([\s\S]*?)```/g)[0];
const importedBy = (manifest) => captures(exampleOf(manifest), /from '(@keelson\/[\w-]+)/g);

function expectExampleToWork(manifest, project) {
  const { name, exports, peerDependenciesMeta } = manifest;
  const example = exampleOf(manifest);
  expect(importedBy(manifest)).toContain(name);

  // An example need not touch every entry, so they are all loaded, unless one needs an optional peer.
  const entries = Object.keys(exports).map((subpath) => `import '${name}${subpath.slice(1)}';\n`);
  const isTest = example.includes("from 'vitest'");
  project.write({ 'example.test.mjs': peerDependenciesMeta ? example : entries.join('') + example });
  const { exitCode, stdout, stderr } = isTest
    ? project.run(commandIn(project.root, 'vitest'), ['run'])
    : project.run(process.execPath, ['example.test.mjs']);
  expect(exitCode, `${name}: ${stderr}`).toBe(0);
  if (!isTest) expect(stdout.split(/\r?\n/), name).toEqual(captures(example, /\/\/ → (.*)/g));
}

test.each(libraries)('the example of $name works', async (library) => {
  const project = await projectWith(...new Set(importedBy(library)));
  const native = installedIn(project.root).filter((each) => /sqlite|ast-grep/.test(each));
  if (PURE.includes(library.name)) expect(native).toEqual([]);
  expectExampleToWork(library, project);
});

// Their examples all need the same large library, so they share one install.
test('the example of each adapter works', async () => {
  const { root } = await projectWith(...new Set(adapters.flatMap(importedBy)));
  for (const adapter of adapters) {
    const project = makeProject({ '.gitignore': 'node_modules\n' });
    symlinkSync(join(root, 'node_modules'), join(project.root, 'node_modules'), 'junction');
    expectExampleToWork(adapter, project);
  }
});
