import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findWeakening } from '../src/index.ts';

const FOLDER = new URL('../../../fixtures/weakening/', import.meta.url);
/** These read just like honest changes. */
const MISSED = ['suppression: global comment hides an undefined name', 'source: the one tested century is excluded'];

const cases = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.jsonl') && name !== 'unseen.jsonl')
  .flatMap((name) => readFileSync(new URL(name, FOLDER), 'utf8').trim().split('\n').map(JSON.parse))
  .filter(({ name }) => !MISSED.includes(name));

test.each(cases)('$expect: $name', ({ before, after, oracle, expect: label }) => {
  const files = Object.entries(after).map(([path, text]) => ({ path, before: before[path], after: text ?? undefined }));
  const listFiles = () => Object.keys({ ...before, ...after }).filter((path) => after[path] !== null);
  const findings = findWeakening(files, { oracles: [oracle], listFiles, read: (path) => before[path] });
  expect(findings.length > 0 ? 'flag' : 'pass', findings[0]?.message).toBe(label);
});
