import { anySign } from '@keelson/core';
import { describe, expect, test } from 'vitest';
import * as testSigns from '../src/test-signs.ts';
import { SNIFFS } from '../src/test-sniffing.ts';

describe.each(Object.entries({ ...testSigns, SNIFFS }))('%s', (_, table) => {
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
