import { expect, test } from 'vitest';
import { sarifOf } from '../src/sarif.ts';

test('each rule has the full description that code scanning requires, within its limit', () => {
  const finding = { file: 'a.js', line: 1, level: 'error', safer: 'Parse it.' };
  const { rules } = sarifOf([
    { ...finding, rule: 'short', reason: 'Text is run.' },
    { ...finding, rule: 'long', reason: 'a'.repeat(2000) },
  ]).runs[0].tool.driver;
  expect(rules.map(({ fullDescription }) => fullDescription.text)).toEqual([
    'Text is run. Parse it.',
    'a'.repeat(1024),
  ]);
});
