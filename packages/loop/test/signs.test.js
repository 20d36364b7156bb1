import { anySign } from '@keelson/core';
import { describe, expect, test } from 'vitest';
import { PREFIXES } from '../src/failing-tests.ts';
import * as failureSigns from '../src/failure-signs.ts';

describe.each(Object.entries({ ...failureSigns, PREFIXES }))('%s', (_, table) => {
  test.each(table.signs)('knows $name', (sign) => {
    expect([sign.pattern.flags, sign.examples.length > 0]).toEqual(['', true]);
    for (const example of sign.examples) {
      expect(example).toMatch(anySign({ ...table, signs: [sign] }));
      expect(example).toMatch(anySign(table));
    }
  });

  test.each(table.except)('passes over %s', (text) => {
    expect(text).not.toMatch(anySign(table));
  });
});
