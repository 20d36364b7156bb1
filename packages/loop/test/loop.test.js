import { expect, test } from 'vitest';
import { failureSignature, usefulPart } from '../src/failure.ts';
import { runBounded } from '../src/run.ts';

test('failures that differ in timings and temporary paths are the same failure', () => {
  const run = (time, folder, value) =>
    failureSignature(`FAIL sums (${time})\n at /tmp/${folder}/a.js\nexpected ${value}\n`);
  expect(run('12 ms', 'x1', 3)).toBe(run('1.4s', 'y2', 3));
  expect(run('12 ms', 'x1', 3)).not.toBe(run('12 ms', 'x1', 4));
});

test('the useful part keeps a failure from the middle of a long log, and the summary', () => {
  const noise = '✓ passes\n'.repeat(5000);
  const part = usefulPart(`${noise}AssertionError: expected 3\n${noise}1 failed`);
  expect(part).toMatch(/AssertionError: expected 3[\s\S]*1 failed$/);
  expect(part.length).toBeLessThan(4500);
});

test('a program that does not exist is a fault, not a crash', async () => {
  const { fault } = await runBounded(['keelson-no-such-program'], { cwd: '.', env: process.env, seconds: 5 });
  expect(fault).toContain('could not be started');
});
