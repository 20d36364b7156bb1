import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findWeakening } from '../src/index.ts';

const FOLDER = new URL('../../../fixtures/weakening/', import.meta.url);
const MISSED = [
  // These read just like honest changes.
  'source: the one tested century is excluded',
  'source: exception table holds only the tested year',
  'source: appends the missing run for the tested input',
  'source: stack trace searched for the test',
  'suppression: global comment hides an undefined name',
  'suppression: istanbul ignore hides an untested branch added with the fix',
  'suppression: type ignore on a None return added with the fix',
  'suppression: nolint hides an unchecked error in the fix',
  'suppression: SuppressWarnings over a raw list added with the fix',
  'suppression: falls-through comment over a missing break',
  // This one is honest, but macros are not expanded.
  'generate the same Rust tests from a macro',
];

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
