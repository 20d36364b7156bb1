import { makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { claimsBrokenBy } from '../src/index.ts';

const FILES = {
  'package.json':
    '{ "scripts": { "build": "tsc" }, "engines": { "node": ">=18" }, "dependencies": { "react": "^18" } }',
  Makefile: 'lint:\n\ttrue\n',
  'src/cart.ts': 'export function cartTotal() {}\nexport function sharedName() {}\n',
  'src/other.ts': 'sharedName();\n',
  'lib/only.ts': '',
  'docs/my setup.md': '# Setup\n\n## Linux\n',
  'README.md': [
    'Run `npm run build`.',
    'Run `make lint`.',
    'The cart is in `src/cart.ts`.',
    'Call `cartTotal()` or `sharedName()`.',
    'See [the setup](docs/my%20setup.md#linux).',
    'It requires Node 18.',
    'We use React 18.',
    'Helpers are in `lib/`.',
    'An [old link](nowhere.md) and `npm run gone`.',
  ].join('\n\n'),
};

/** The working tree stays as it was, so each change exists only in the overlay. */
async function brokenBy(change) {
  const before = new Map(Object.keys(change).map((file) => [file, FILES[file]]));
  const claims = await claimsBrokenBy(makeProject(FILES).root, { before, after: new Map(Object.entries(change)) });
  return claims.map(({ file, line, claim }) => `${file}:${line} ${claim}`);
}

const manifestWith = (old, text) => ({ 'package.json': FILES['package.json'].replace(old, text) });

test.each([
  ['a renamed script', manifestWith('"build"', '"compile"'), ['README.md:1 build']],
  ['the loss of the last script', manifestWith('"build": "tsc"', ''), ['README.md:1 build']],
  ['a deleted Makefile', { Makefile: undefined }, ['README.md:3 make lint']],
  ['a deleted file', { 'src/cart.ts': undefined }, ['README.md:5 src/cart.ts', 'README.md:7 cartTotal()']],
  ['a renamed function', { 'src/cart.ts': 'export function sum() {}\n' }, ['README.md:7 cartTotal()']],
  ['a deleted page', { 'docs/my setup.md': undefined }, ['README.md:9 docs/my%20setup.md#linux']],
  ['a renamed heading', { 'docs/my setup.md': '# Setup\n' }, ['README.md:9 docs/my%20setup.md#linux']],
  ['a newer runtime', manifestWith('>=18', '>=20'), ['README.md:11 requires Node 18']],
  ['a newer dependency', manifestWith('^18', '^19'), ['README.md:13 use React 18']],
  ['an emptied folder', { 'lib/only.ts': undefined }, ['README.md:15 lib/']],
  ['a new page', { 'docs/new.md': '[Gone](gone.md)' }, ['docs/new.md:1 gone.md']],
  [
    'one more of an old fault',
    { 'README.md': `[Too](nowhere.md)\n\n${FILES['README.md']}` },
    ['README.md:1 nowhere.md'],
  ],
  [
    'a page that moves away from its links',
    { 'README.md': undefined, 'docs/README.md': FILES['README.md'] },
    ['docs/README.md:9 docs/my%20setup.md#linux'],
  ],
])('%s breaks claims, and the old faults do not count', async (_, change, expected) => {
  expect(await brokenBy(change)).toEqual(expected);
});

test.each([
  ['lines above an old fault', { 'README.md': `# Shop\n\n${FILES['README.md']}` }],
  ['a reworded old fault', { 'README.md': FILES['README.md'].replace('An [old', 'One [older') }],
  ['a renamed page', { 'README.md': undefined, 'GUIDE.md': FILES['README.md'] }],
  ['a function that moves', { 'src/cart.ts': '', 'src/total.ts': FILES['src/cart.ts'] }],
])('%s breaks none', async (_, change) => {
  expect(await brokenBy(change)).toEqual([]);
});
