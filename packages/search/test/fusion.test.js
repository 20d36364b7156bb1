import { expect, test } from 'vitest';
import { openIndex } from '../src/index.ts';

/** A vector whose cosine with the query's is `cosine`. */
const at = (cosine) => Float32Array.of(cosine, Math.sqrt(1 - cosine ** 2), 0, 0, 0, 0, 0, 0);
const document = (body) => ({ source: body, stamp: '', id: body, body });

async function indexOf(cosines) {
  const index = openIndex(':memory:');
  index.update(Object.keys(cosines).map(document));
  await index.embed({ name: 'test', dimensions: 8, embed: async (texts) => texts.map((text) => at(cosines[text])) });
  return index;
}
const first = (index, query, fluency) => index.search(query, { meaning: { vector: at(1), fluency } })[0];

test('one shared word of many does not beat a close meaning', async () => {
  const index = await indexOf({ 'delay = base * 2 ** attempt': 0.6, 'longer names wrap': 0.25, 'tide table': 0.3 });
  const { document, parts } = first(index, 'wait longer after every failed connection');
  expect(document.id).toBe('delay = base * 2 ** attempt');
  expect(parts).toMatchObject({ text: 0, coverage: 0, meaningRank: 1 });
});

test('all of the words beat a vague likeness', async () => {
  const index = await indexOf({ 'quota exceeded on the ledger': 0.2, 'disk is full': 0.4, 'tide table': 0.3 });
  expect(first(index, 'ledger quota exceeded').document.id).toBe('quota exceeded on the ledger');
});

test('meaning has little say in a script that the model does not know', async () => {
  const index = await indexOf({ 'очередь общая': 0.45, 'совсем другое': 0.7, 'третья запись': 0.6 });
  const query = 'почему очередь снова пустая';
  expect([1, 0].map((fluency) => first(index, query, fluency).document.id)).toEqual(['совсем другое', 'очередь общая']);
});

test('a document that has no vector yet is found by its words', async () => {
  const index = await indexOf({ 'disk is full': 0.4, 'tide table': 0.3 });
  index.update([document('ledger quota')]);
  expect(first(index, 'who raised the ledger quota').document.id).toBe('ledger quota');
});

test('age takes the same share of a fused score, whichever side that came from', async () => {
  const index = await indexOf({ 'ledger quota': 0.1, 'disk is full': 0.6 });
  const scores = (weigh) => index.search('ledger', { meaning: { vector: at(1) }, weigh }).map(({ score }) => score);
  expect(scores(() => 0.5)).toEqual(scores().map((score) => score / 2));
  expect(scores()).toHaveLength(2);
});
