import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { makeProject } from '@keelson/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { findBrokenClaims, findStack, learnStack, storedStack, trace } from '../src/index.ts';

test('a check reports drift and writes nothing, and a rule is suggested for a new module that has none', async () => {
  const { root, write } = makeProject({ 'package.json': '{}' });
  await expect(learnStack({ root, check: true })).rejects.toMatchObject({ kind: 'refused' });
  const first = await learnStack({ root });
  expect(first).toMatchObject({ drift: [], suggestions: [] });

  write({
    'api/package.json': '{}',
    'web/package.json': '{}',
    '.keelson/rules/api.md': '---\npaths: ["api/**"]\n---\nValidate input.\n',
  });
  expect(await learnStack({ root, check: true })).toMatchObject({
    drift: ['New: node module api', 'New: node module web'],
    suggestions: [expect.stringContaining('No rule covers web.')],
  });
  expect(storedStack(root)).toEqual(first.stack);
  await learnStack({ root });
  expect((await learnStack({ root, check: true })).drift).toEqual([]);
});

test('paths choose the files whose claims are checked, and must match one', async () => {
  const { root } = makeProject({ 'README.md': '[a](a.md)', 'docs/guide.md': '[b](b.md)' });
  const filesOf = async (paths) => (await findBrokenClaims({ root, paths })).claims.map(({ file }) => file);
  expect(await filesOf()).toEqual(['README.md', 'docs/guide.md']);
  expect(await filesOf(['docs'])).toEqual(['docs/guide.md']);
  expect(await filesOf(['!docs'])).toEqual(['README.md']);
  await expect(filesOf(['nowhere'])).rejects.toThrow('No Markdown file matches.');
});

test('a link that the file system cannot look up is a broken one', async () => {
  const { root } = makeProject({ 'README.md': `[long](${'a'.repeat(300)}.md) [loop](loop.md)` });
  symlinkSync('loop.md', join(root, 'loop.md'));
  expect((await findBrokenClaims({ root })).claims.map(({ kind }) => kind)).toEqual(['link', 'link']);
});

test('the root is the current project unless one is given, which must exist', async () => {
  const { root } = makeProject({ 'src/app.py': 'print(email)', 'README.md': '[a](a.md)' });
  const outside = process.cwd();
  process.chdir(join(root, 'src'));
  onTestFinished(() => process.chdir(outside));
  expect((await learnStack()).stack).toEqual(storedStack());
  expect((await findBrokenClaims()).claims).toHaveLength(1);
  for (const options of [{}, { root: '..' }])
    expect(trace(options, 'email').trails).toMatchObject([{ hops: [{ file: 'src/app.py' }] }]);
  expect(() => findStack({ root: 'nowhere' })).toThrow('There is no such folder.');
});
