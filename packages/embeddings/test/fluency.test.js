import { expect, test } from 'vitest';
import { fluencyOf } from '../src/fluency.ts';

const english = Object.fromEntries([...'abcdefghijklmnopqrstuvwxyz', 'д', '中'].map((token, id) => [token, id]));

test('an English vocabulary reads the Latin part of a text', () => {
  const texts = ['Größe 42', 'общая очередь', 'abc 中', '404'];
  expect(texts.map(fluencyOf({ model: { vocab: english } }))).toEqual([1, 0, 0.5, 1]);
});

test.each([
  { model: { vocab: ['▁the', '▁что', '数据'].map((token) => [token, -1]) } },
  { model: { vocab: english }, decoder: { type: 'ByteLevel' } },
  {},
])('any other is taken to read everything', (definition) => {
  expect(fluencyOf(definition)('общая очередь')).toBe(1);
});
