import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatEntry, parseEntry } from '../src/format.ts';
import {
  amendRecord,
  archiveRecord,
  checksumOf,
  editRecord,
  findEntry,
  importRecords,
  moveRecord,
  openMemory,
  parseDate,
  playbooksFor,
} from '../src/index.ts';
import { store } from './store.js';

const RECORDS = '.keelson/memory/records';
const TOKEN = ['ghp', 'x7Kq2LmN9pRt4VwY6zAb3CdE5fGh8JkS1uTo'].join('_');

test('any title, tags and text come back as they were written', () => {
  const line = fc
    .string({ unit: 'grapheme', minLength: 1 })
    .filter((text) => text === text.trim() && !/^(~|null)$/.test(text));
  fc.assert(
    fc.property(line, fc.array(line, { minLength: 1 }), fc.array(line, { minLength: 1 }), (title, tags, lines) => {
      const body = lines.join('\n');
      expect(parseEntry(formatEntry({ id: '007', title, tags }, body), `${RECORDS}/a.md`)).toMatchObject({
        id: '007',
        title,
        tags,
        body,
        problem: undefined,
      });
    }),
    { seed: 4, numRuns: 300 },
  );
});

test('a hand-written file works however it was saved, and a malformed one stays searchable', async () => {
  const { find, memory } = store({
    [`${RECORDS}/plain.md`]: '# Harbour hours\n\nIt closes at dusk.',
    [`${RECORDS}/windows.MD`]:
      '\uFEFF---\r\nType: Gotcha\r\nTags: a, b\r\ncreated: 4 March 2026\r\n---\r\nThe harbour floods.\r\n',
    [`${RECORDS}/broken.md`]: '---\ntags: [a\n---\nThe harbour has a crane.',
  });
  expect((await find('harbour')).map(({ id }) => id).sort()).toEqual(['broken', 'plain', 'windows']);
  expect(await findEntry(memory, 'windows')).toMatchObject({
    type: 'gotcha',
    tags: ['a', 'b'],
    created: '2026-03-04T00:00:00Z',
  });
  expect((await findEntry(memory, 'broken')).problem).toMatchObject({ file: `${RECORDS}/broken.md`, line: 2 });
});

test.each([
  ['2026/3/4', '2026-03-04T00:00:00Z'],
  ['25.12.2026', '2026-12-25T00:00:00Z'],
  ['March 4th, 2026', '2026-03-04T00:00:00Z'],
  ['03/04/2026', undefined],
  ['2026-02-30', undefined],
])('the date %s is %s', (written, date) => expect(parseDate(written)).toBe(date));

test('edits keep unknown keys, comments and line endings, and a checksum stops a lost update', async () => {
  const file = `${RECORDS}/deploys.md`;
  const { memory, read } = store({
    [file]: '---\r\n# ours\r\nowner: ops\r\n---\r\n## Steps\r\n\r\nTag.\r\n\r\n## Rollback\r\n\r\nPray.\r\n',
  });
  const checksum = checksumOf(memory, file);
  await editRecord(memory, 'deploys', { section: 'steps', replace: 'Tag, then push.', checksum });
  await expect(editRecord(memory, 'deploys', { append: 'Late.', checksum })).rejects.toThrow('changed since');
  await editRecord(memory, 'deploys', { find: 'Pray.', replace: 'Revert $& tag.', append: 'Not on Fridays.' });
  expect(read(file)).toMatch(/^---\r\n# ours\r\nowner: ops\r\n/);
  expect((await findEntry(memory, 'deploys')).body).toBe(
    '## Steps\n\nTag, then push.\n\n## Rollback\n\nRevert $& tag.\n\nNot on Fridays.',
  );
});

test('a record keeps its id through a move, the archive and back', async () => {
  const { memory, find } = store({ [`${RECORDS}/crane.md`]: 'The crane lifts four tonnes.' });
  await moveRecord(memory, 'crane', 'yard/lifting.md');
  await expect(moveRecord(memory, 'crane', '../../x.md')).rejects.toThrow('not a place');
  await archiveRecord(memory, 'crane', 'Sold.');
  expect(await find('crane')).toEqual([]);
  await moveRecord(memory, 'crane', '.');
  expect(await find('crane')).toMatchObject([{ id: 'crane', path: `${RECORDS}/lifting.md` }]);
});

test('amending keeps the reason and the old text, and settles assumptions', async () => {
  const { memory, add } = store();
  const { id } = await add('The cache is warm at start.', { type: 'assumption', plan: 'Time a cold start.' });
  expect((await findEntry(memory, id)).status).toBe('active');
  await amendRecord(memory, id, { as: 'refined', text: 'The cache is warm after a minute.', reason: 'Measured.' });
  expect(await findEntry(memory, id)).toMatchObject({
    status: 'refined',
    history: [{ reason: 'Measured.', was: 'The cache is warm at start.' }],
  });
  await amendRecord(memory, id, { as: 'gotcha', reason: 'It hides slow queries.' });
  await expect(amendRecord(memory, id, { as: 'validated', reason: 'x' })).rejects.toThrow('Only an assumption');
  expect((await amendRecord(memory, id, { as: 'retract', reason: 'No cache now.' })).path).toContain('/archive/');
});

test('a playbook is offered for its error, whatever the numbers and paths', async () => {
  const { memory, add } = store();
  await add('Stop the old dev server.', { type: 'playbook', error: 'EADDRINUSE: address already in use :::3000' });
  expect(await playbooksFor(memory, 'Error: listen EADDRINUSE: address already in use :::8080')).toHaveLength(1);
  expect(await playbooksFor(memory, 'Error: ENOENT')).toEqual([]);
});

test('a secret is refused by line and never echoed, and an import skips only that record', async () => {
  const { memory, add, bodies } = store();
  const error = await add(`Deploy with\n${TOKEN}`).catch((thrown) => thrown);
  expect(error.message).toContain('line 2');
  expect(error.message).not.toContain(TOKEN);
  const lines = [{ id: 'A:1', body: 'one' }, { body: TOKEN }, { id: 'a:1', body: 'two' }]
    .map((line) => JSON.stringify(line))
    .join('\r\n');
  expect(await importRecords(memory, lines, 'in.jsonl')).toMatchObject({ imported: 2, skipped: [{ line: 2 }] });
  expect(await importRecords(memory, lines, 'in.jsonl')).toMatchObject({ imported: 0, unchanged: 2 });
  await expect(importRecords(memory, '{"body":"three"}\n{', 'in.jsonl')).rejects.toThrow('in.jsonl:2');
  expect(await bodies()).toEqual(['one', 'two']);
});

test('in a large store, an edit in place shows at once: to a running reader, and to a hook that lists it', async () => {
  const files = Array.from({ length: 2100 }, (_, n) => [`${RECORDS}/r${n}.md`, `Berth ${n}.`]);
  const { root, env, write, find } = store(Object.fromEntries(files), { git: false });
  await find('berth');
  write({ [`${RECORDS}/r7.md`]: 'Crane.' });
  expect(await find('crane')).toMatchObject([{ id: 'r7' }]);
  write({ [`${RECORDS}/r7.md`]: 'Quay.' });
  const hook = openMemory({ root, env, hurried: true });
  expect((await findEntry(hook, 'r7')).body).toBe('Quay.');
  write({ [`${RECORDS}/new.md`]: 'New.' });
  expect((await findEntry(hook, 'new')).body).toBe('New.');
  hook.close();
});
