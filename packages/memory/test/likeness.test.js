import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sameTextKey } from '../src/likeness.ts';

test.each([
  ['Refunds are retried.', 'refunds are retried'],
  ['Refunds  are\nretried. ', ' Refunds are retried'],
  ['\uFEFFRefunds are\r\nretried.\r\n', 'Refunds are retried.'],
  ["Don't run `make`.", "don't run `make`"],
  ['Caf\u00e9 menus are cached.', 'Cafe\u0301 menus are cached.'],
  ['Возвраты повторяются.', 'возвраты повторяются'],
  ['退款会重试。', '退款会重试'],
  ['if a:\r\n  b()  \r\n', '\nif a:\n  b()'],
])('%j is the same text as %j', (one, other) => {
  expect(sameTextKey(one)).toBe(sameTextKey(other));
});

test.each([
  ['Copy from Postgres to BigQuery.', 'Copy from BigQuery to Postgres.'],
  ['Pass -v to the tool.', 'Pass -V to the tool.'],
  ['The limit is 5 MB.', 'The limit is 5 Mb.'],
  ['US data stays here.', 'us data stays here.'],
  ['Config.load is slow.', 'config.load is slow.'],
  ['X is the width.', 'x is the width.'],
  ['It is written in C.', 'It is written in C++.'],
  ['Call save!', 'Call save'],
  ['The cache is warm?', 'The cache is warm.'],
  ['Run git add .', 'Run git add'],
  ['Run cd ..', 'Run cd .'],
  ['Run rm -rf /tmp/x', 'Run rm -rf / tmp/x'],
  ['Indent with "  ".', 'Indent with "    ".'],
  ["Split at ' '.", "Split at '\t'."],
  ['Use `a  b`.', 'Use `a b`.'],
  ['if a:\n  b()\n  c()', 'if a:\n  b()\nc()'],
  ['all:\n\tcc main.c', 'all:\n    cc main.c'],
  ['The area is 10².', 'The area is 102.'],
  ['👍', '👎'],
])('%j is not the same text as %j', (one, other) => {
  expect(sameTextKey(one)).not.toBe(sameTextKey(other));
});

test('a key keeps every character but spacing, one capital and one full stop', () => {
  const bare = (text) => text.replace(/\s/g, '').replace(/\.$/, '').toLowerCase();
  const texts = fc.string({ unit: fc.constantFrom(...'aB1 \n\t.`"\'-!') });
  fc.assert(
    fc.property(texts, (text) => bare(sameTextKey(text)) === bare(text)),
    { seed: 16, numRuns: 2000 },
  );
});
