import { expect, test } from 'vitest';
import { CHOICES, isDecision, ROUTINES } from '../src/history/wording.ts';

test.each(CHOICES)('"$example" is a decision', ({ example }) => {
  expect(isDecision({ subject: example, body: '' })).toBe(true);
});

test.each(ROUTINES)('"$example" is none, even with a reason', ({ example }) => {
  expect(isDecision({ subject: example, body: 'Because it was slow.' })).toBe(false);
});

test('a plain subject is a decision only if its body gives a reason', () => {
  expect(isDecision({ subject: 'Add retries', body: 'Three of them.' })).toBe(false);
  expect(isDecision({ subject: 'Add retries', body: 'Because it was slow.' })).toBe(true);
});
