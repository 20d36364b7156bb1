import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openIndex } from '../src/index.ts';

const REFUNDS =
  'Refunds are retried three times, and the worker will continue to work on the file. Yes, thanks to the queue.';

function indexOf(bodies, padding = 0) {
  const index = openIndex(':memory:');
  const filler = Array.from({ length: padding }, (_, n) => [
    `f${n}`,
    `The config of module w${n}x has value w${n % 97}y`,
  ]);
  index.update([...Object.entries(bodies), ...filler].map(([id, body]) => ({ source: id, stamp: '', id, body })));
  return { ...index, ids: (text, meaning) => index.fitting([{ text, meaning }]).map(({ id }) => id) };
}

test.each([0, 2, 100, 3000])('among %i other documents, only a text on its subject finds one', (padding) => {
  const { ids } = indexOf({ refunds: REFUNDS }, padding);
  expect(ids('why was this refund retried so often?')).toEqual(['refunds']);
  const unrelated = ['', 'yes', 'Continue.', 'thanks, that works', 'split this file', 'write a haiku about autumn'];
  expect(unrelated.flatMap((text) => ids(text))).toEqual([]);
});

test.each([
  ['the prod db is down', 'Production has one database'],
  ['数据库连接为什么超时了', '数据库连接池最多十个'],
  ['キャッシュが壊れています', 'ビルドの前にキャッシュを消す'],
  ['почему очередь пустая', 'Очередь общая, и это не ошибка'],
  ['die Warteschlange ist leer', 'Die Warteschlange ist für alle da'],
])('"%s" fits "%s", and a mere reply does not', (text, body) => {
  const { ids } = indexOf({ wanted: body, other: REFUNDS });
  expect(ids(text)).toEqual(['wanted']);
  expect(
    ['好的，继续', 'はい、続けてください', 'да, это не то', 'ja, das ist gut'].flatMap((reply) => ids(reply)),
  ).toEqual([]);
});

test('a word that would fit a short text is chance in a long one', () => {
  const { ids } = indexOf({ refunds: REFUNDS }, 100);
  expect(ids('show the refund')).toEqual(['refunds']);
  expect(ids(`show the refund ${Array.from({ length: 40 }, (_, n) => `z${n}z`).join(' ')}`)).toEqual([]);
});

test('a close meaning fits with no word in common, unless all are as close or the model cannot read it', async () => {
  const at = (cosine) => Float32Array.of(cosine, Math.sqrt(1 - cosine ** 2), 0, 0, 0, 0, 0, 0);
  async function found(others, fluency) {
    const index = indexOf({ refunds: REFUNDS }, 30);
    const embed = async (texts) => texts.map((text) => at(text === REFUNDS ? 0.5 : others));
    await index.embed({ name: 'test', dimensions: 8, embed });
    return index.ids('money back', { vector: at(1), fluency });
  }
  expect([await found(0.1), await found(0.48), await found(0.1, 0)]).toEqual([['refunds'], [], []]);
});

test('any passage is just text', () => {
  const { ids } = indexOf({ a: 'NEAR and OR not' });
  const piece = fc.oneof(
    fc.constantFrom('"', '*', 'NEAR(', ' OR ', '\0', '\u0301', '_'),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => ids(pieces.join('')).length <= 1),
    { seed: 3, numRuns: 300 },
  );
});
