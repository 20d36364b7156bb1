// Each package's example is run. A comment that starts with → says what its line prints.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { publicPackages } from './helpers.js';

const vitest = join(import.meta.dirname, '../node_modules/vitest');

test.each(publicPackages)('the example of $name works', ({ folder }) => {
  const [, example] = /```js\n([\s\S]*?)```/.exec(readFileSync(join(folder, 'README.md'), 'utf8'));
  const links = publicPackages.map((each) => [`node_modules/${each.name}`, { link: each.folder }]);
  const project = makeProject({
    '.gitignore': 'node_modules',
    'example.test.mjs': example,
    'node_modules/vitest': { link: vitest },
    ...Object.fromEntries(links),
  });
  const isTest = example.includes("from 'vitest'");
  const { exitCode, stdout, stderr } = project.run(
    process.execPath,
    isTest ? [join(vitest, 'vitest.mjs'), 'run'] : ['example.test.mjs'],
  );
  expect(exitCode, stderr).toBe(0);
  if (!isTest) expect(stdout.split('\n')).toEqual([...example.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line));
});
