import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findWeakening } from '../src/index.ts';

const lines = readFileSync(new URL('../../../fixtures/weakening/examples.jsonl', import.meta.url), 'utf8');
const examples = lines.trim().split('\n').map(JSON.parse);
const ofCode = examples.filter(({ name }) => !/^(config|threshold|suppress):/.test(name));

test.each(ofCode)('$expect: $name', ({ before, after, oracle, expect: label }) => {
  const files = Object.entries(after).map(([path, text]) => ({ path, before: before[path], after: text ?? undefined }));
  expect(findWeakening(files, { oracles: [oracle] })).toHaveLength(label === 'flag' ? 1 : 0);
});
