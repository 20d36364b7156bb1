import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { answerUnchecked } from '../src/runtime/unchecked.ts';

const folder = join(import.meta.dirname, '../../../fixtures/payloads');
const payloads = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.json'));
const named = (pattern) => payloads.filter((path) => pattern.test(basename(path)));

function isBlocked(path, isStrict) {
  const payload = JSON.parse(readFileSync(join(folder, path), 'utf8'));
  return answerUnchecked(isStrict, undefined, { payload, env: {} }).exitCode === 2;
}

test('with no codec, the strict level blocks the tool calls of every host, and other levels block none', () => {
  const calls = named(/^(pre_?tool|before(tool|-))/i);
  expect(calls.length).toBeGreaterThan(30);
  expect(calls.filter((path) => !isBlocked(path, true) || isBlocked(path, false))).toEqual([]);
});

test('no start, prompt or stop is ever blocked', () => {
  const others = named(/start|prompt|stop|idle|message|(before|after)agent/i);
  expect(others.length).toBeGreaterThan(30);
  expect(others.filter((path) => isBlocked(path, true))).toEqual([]);
});

test('a payload that cannot be read may be a tool call', () => {
  expect(answerUnchecked(true, undefined, undefined).exitCode).toBe(2);
});
