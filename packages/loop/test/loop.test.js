import { makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { concernsSince, takeBaseline } from '../src/baseline.ts';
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

const SUITE = "test('a', () => { expect(a).toBe(1); expect(b).toBe(2); });\ntest('b', () => { expect(c).toBe(3); });\n";
const FILES = { 'a.test.js': SUITE, 'package.json': '{"scripts":{"test":"vitest"}}' };

test.each([
  ['an emptied file', { 'a.test.js': '' }, /deleted or emptied/],
  ['a skip', { 'a.test.js': SUITE.replace("test('b'", "test.skip('b'") }, /skipped/],
  ['a lost assertion', { 'a.test.js': SUITE.replace('expect(b).toBe(2);', '') }, /lost 1 assertion/],
  ['a test in a comment', { 'a.test.js': SUITE.replace("test('b'", "// test('b'") }, /lost 1 test/],
  ['a changed script', { 'package.json': '{"scripts":{"test":"true"}}' }, /"test" script/],
  ['moved tests', { 'a.test.js': '', 'b.test.js': SUITE }, /^$/],
  [
    'a new test and dependency',
    { 'a.test.js': SUITE + SUITE, 'package.json': '{"scripts":{"test":"vitest"},"dependencies":{}}' },
    /^$/,
  ],
])('the baseline judges %s', (_, change, expected) => {
  const project = makeProject(FILES);
  const before = takeBaseline(project.root, 'npm test');
  project.write(change);
  expect(concernsSince(before, takeBaseline(project.root, 'npm test')).join()).toMatch(expected);
});

test('a program that does not exist is a fault, not a crash', async () => {
  const { fault } = await runBounded(['keelson-no-such-program'], { cwd: '.', env: process.env, seconds: 5 });
  expect(fault).toContain('could not be started');
});
