// Statements that are alike are all kept, on every way into memory, and their writer is told.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addTaskNote, closeTask, consolidate, importRecords } from '../src/index.ts';
import { OPEN, store } from './store.js';

const pairs = ['fact-pairs', 'more-fact-pairs'].flatMap((name) =>
  readFileSync(new URL(`../../../fixtures/memory/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
);
const said = pairs.flatMap(({ a, b }) => [a, b]);
const different = [...new Set(said)].sort();

const WAYS = {
  async 'memory add'({ add }) {
    for (const text of said) await add(text);
  },
  async 'the inbox'({ add, memory }) {
    for (const text of said) await add(text, {}, { signOff: true });
    await consolidate(memory, OPEN);
  },
  async 'task close'({ memory }) {
    for (const text of said) await addTaskNote(memory, { text });
    await closeTask(memory, OPEN);
  },
  async 'an import and a consolidation'({ memory }) {
    await importRecords(memory, said.map((body, n) => JSON.stringify({ id: `r${n}`, body })).join('\n'));
    await consolidate(memory, OPEN);
  },
};

test.each(Object.keys(WAYS))(
  'each statement is a record once, through %s',
  async (way) => {
    const project = store({});
    await WAYS[way](project);
    expect(await project.bodies()).toEqual(different);
  },
  60_000,
);

test('the writer is told of a neighbour, and how to confirm or replace it', async () => {
  const { add } = store({});
  const first = await add('Copy the table from Postgres to BigQuery.');
  expect((await add('The crane is blue.')).similar).toBeUndefined();
  const { id, outcome, similar, advice } = await add('Copy the table from BigQuery to Postgres.');
  expect([outcome, similar]).toEqual([
    'recorded',
    [{ id: first.id, title: 'Copy the table from Postgres to BigQuery.' }],
  ]);
  for (const command of [`--supersedes ${first.id}`, `memory confirm ${first.id}`, `memory amend ${id} --as retract`])
    expect(advice).toContain(command);
});

test('among many notes, one is told of a neighbour that came just before it', async () => {
  const { memory } = store({});
  const texts = [
    'The crane is idle four days a week.',
    ...different.slice(0, 10),
    'The crane is idle two days a week.',
  ];
  for (const text of texts) await addTaskNote(memory, { text });
  const { notes } = await closeTask(memory, OPEN);
  expect(notes.at(-1)).toMatchObject({ similar: [{ id: notes[0].id }], contradicts: [{ id: notes[0].id }] });
});

test('an import does not take the start of a record for that record, nor drop a title', async () => {
  const { memory } = store({});
  const line = (fields) => JSON.stringify({ id: 'a', body: 'Run npm ci', ...fields });
  await importRecords(memory, line());
  expect(await importRecords(memory, line({ body: 'Run npm' }))).toMatchObject({
    unchanged: 0,
    skipped: [{ line: 1 }],
  });
  await expect(importRecords(memory, `${line({ title: 'CI' })}\n${line()}`)).rejects.toThrow('has the id "a" too');
});
