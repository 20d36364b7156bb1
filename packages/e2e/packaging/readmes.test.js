// Each package's example runs with only the tarballs that it imports. A comment with → says what its line prints.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publicPackages } from '../test/helpers.js';
import { commandIn, installedIn, projectWith } from './helpers.js';

const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, captured]) => captured);

// These never reach a native module, so installing one with them would be a waste of 15 MB or more.
const PURE = ['@keelson/guard', '@keelson/guard-project', '@keelson/rules', '@keelson/adapter-kit', '@keelson/testkit'];

test.each(publicPackages)('the example of $name works', async ({ name, folder, exports, peerDependenciesMeta }) => {
  const [example] = captures(readFileSync(join(folder, 'README.md'), 'utf8'), /```js\n([\s\S]*?)```/g);
  const imported = captures(example, /from '(@keelson\/[\w-]+)/g);
  expect(imported).toContain(name);
  const project = await projectWith(...new Set(imported));
  if (PURE.includes(name)) expect(installedIn(project.root).filter((each) => /sqlite|ast-grep/.test(each))).toEqual([]);

  // An example need not touch every entry, so they are all loaded, unless one needs an optional peer.
  const entries = Object.keys(exports).map((subpath) => `import '${name}${subpath.slice(1)}';\n`);
  const isTest = example.includes("from 'vitest'");
  project.write({ 'example.test.mjs': peerDependenciesMeta ? example : entries.join('') + example });
  const { exitCode, stdout, stderr } = isTest
    ? project.run(commandIn(project.root, 'vitest'), ['run'])
    : project.run(process.execPath, ['example.test.mjs']);
  expect(exitCode, stderr).toBe(0);
  if (!isTest) expect(stdout.split(/\r?\n/)).toEqual(captures(example, /\/\/ → (.*)/g));
});
