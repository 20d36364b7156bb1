import { join } from 'node:path';
import { makeProject, toJsonLines } from '@keelson/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entriesOf, isInProject, notesIn, notesInFolder, recorder, withoutElements } from '../src/history.ts';

async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

const scratch = (files) => makeProject(files, { git: false });

test.each([
  ['/work/shop', '/work/shop', true],
  ['/work/shop', '/work/shop/..api/', true],
  ['/work/shop', '/work/shop-old', false],
  ['/work/shop', '/work/shop/../bank', false],
  ['/work/shop', '/work', false],
  ['/work/shop', 'shop', false],
  ['/work/caf\u00e9', '/work/cafe\u0301', true],
  ['C:\\Work\\shop', 'c:/work/Shop/api', true],
  ['C:\\Work\\shop', '\\\\?\\C:\\Work\\shop', true],
  ['C:\\Work\\shop', 'C:\\Work\\shop-old', false],
  ['C:\\Work\\shop', 'D:\\Work\\shop', false],
])('whether %s holds %s: %s', (root, folder, expected) => {
  expect(isInProject({ roots: [root] }, folder)).toBe(expected);
});

test('a folder that was reached through a link is in the project', () => {
  const { root } = scratch({ '../link': { link: 'project' } });
  expect(isInProject({ roots: [root] }, join(root, '../link'))).toBe(true);
});

test('entries come back whole, whatever the line endings and the lines between them', async () => {
  const project = scratch();
  const texts = fc.array(fc.tuple(fc.string({ unit: 'grapheme', minLength: 1 }), fc.constantFrom(1, 20_000)));
  const property = fc.asyncProperty(texts, fc.constantFrom('\n', '\r\n', '\n{"half\n\n[1]\n'), async (parts, end) => {
    const entries = [{ text: '\u2028' }, ...parts.map(([text, times]) => ({ text: text.repeat(times) }))];
    project.write({ log: `\uFEFF${entries.map((entry) => JSON.stringify(entry)).join(end)}` });
    expect(await all(entriesOf(join(project.root, 'log')))).toEqual(entries);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test('a line over the limit is passed over', async () => {
  const { root } = scratch({ log: toJsonLines([{ a: 1 }, { image: 'x'.repeat(2 ** 25) }, { b: 2 }]) });
  expect(await all(entriesOf(join(root, 'log')))).toEqual([{ a: 1 }, { b: 2 }]);
});

test('added elements go, and a mention of one stays', () => {
  const without = (text) => withoutElements(text, ['note']);
  expect(without('a<note id="1">b</note>c<note>d</note><notes>')).toBe('ac<notes>');
  expect(without('What is <note> for?')).toBe('What is <note> for?');
  expect(without('Mine\n<note>cut short')).toBe('Mine\n');
});

test("Keelson's own words are no prompt", () => {
  const record = recorder();
  record.prompt('[Keelson memory]\r\nAlways lint\r\n[End of Keelson memory]\r\nKeelson: is it on?');
  record.prompt('Keelson: not finished. `npm test` is red (attempt 1 of 5).');
  record.prompt('# Task\n\nAlways lint\n\nReview this work for security. Change nothing. End with a report.');
  expect(record.steps).toEqual([{ kind: 'prompt', text: 'Keelson: is it on?' }]);
});

test('a long output keeps both ends', () => {
  const record = recorder();
  record.command('make', true, `first${'.'.repeat(50_000)}last`);
  expect(record.steps[0].output).toMatch(/^first\.{2995}\n…\n\.{2996}last$/);
});

test('Markdown is split into notes that make sense alone', () => {
  const notes = [
    '# Build\n- Use pnpm\n  - never npm\n- Node 20\n\nRun these first:\n- seed\n- migrate',
    '## Release\nTag it.\n\n```sh\n# no heading\n```\n\n1. Push\n2. Wait\n\n<!-- hidden -->\n## Empty',
  ];
  expect(notesIn(notes.join('\n'))).toEqual([
    { title: 'Build', text: 'Use pnpm\n- never npm' },
    { title: 'Build', text: 'Node 20' },
    { title: 'Build', text: 'Run these first:\n- seed\n- migrate' },
    { title: 'Release', text: 'Tag it.\n\n```sh\n# no heading\n```\n\n1. Push\n2. Wait' },
  ]);
});

test('a folder of notes leaves out pointers, and reports a file that is too large', async () => {
  const { root } = scratch({
    'MEMORY.md':
      '\uFEFF- [Tests](tests.md) — how to test\r\n- Debugging: see `bugs.md`\r\n- README.md: never edit it\r\n',
    'bugs.md': 'x'.repeat(2 ** 20 + 1),
    'tests.md': '\uFEFF---\r\ndescription: No mocks\r\ntype: feedback\r\n---\r\nUse a real database.\r\n\r\n- Why\r\n',
  });
  const skipped = [];
  expect(await all(notesInFolder({ skipped: (file) => skipped.push(file) }, root))).toMatchObject([
    { text: 'README.md: never edit it' },
    { text: 'Use a real database.\n\n- Why', title: 'No mocks', about: 'feedback', file: join(root, 'tests.md') },
  ]);
  expect(skipped).toEqual([join(root, 'bugs.md')]);
});
