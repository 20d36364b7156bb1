import { expect, test, vi } from 'vitest';
import { KeelsonError } from '../src/index.ts';

test('an error from another copy of the class is an instance too', async () => {
  vi.resetModules();
  const { KeelsonError: Copy } = await import('../src/problems.ts');
  expect(Copy).not.toBe(KeelsonError);
  expect(new Copy({ message: 'No.' }) instanceof KeelsonError).toBe(true);
  const others = [new Error('No.'), { name: 'KeelsonError', problems: [] }, null, 'text'];
  expect(others.filter((value) => value instanceof KeelsonError)).toEqual([]);
});

test("a caller's subclass matches only its own errors", () => {
  class Own extends KeelsonError {}
  expect([new Own([]), new KeelsonError([])].map((error) => error instanceof Own)).toEqual([true, false]);
});
