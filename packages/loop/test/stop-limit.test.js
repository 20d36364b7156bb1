import { makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { checkLoop, startLoop } from '../src/index.ts';
import { afterRun } from '../src/verdict.ts';

test("the last refusal that a host allows is the loop's last attempt", async () => {
  const where = makeProject({ 'check.js': 'process.exit(1)' });
  await startLoop(where, { goal: 'Ship', oracle: 'node check.js' });
  const stop = () => checkLoop(where, 2);
  expect((await stop()).message).not.toContain('last attempt');
  expect(await stop()).toMatchObject({ sendBack: true, message: expect.stringContaining('last attempt') });
  expect(await stop()).toMatchObject({ sendBack: false, message: expect.stringContaining('not done') });
});

test.each([
  ['a lower maximum stays', { max: 3, failures: 0 }, [], 3],
  ['failures from before do not count against it', { max: 20, failures: 9 }, [], 17],
  ['a warning takes up a refusal', { max: 8, failures: 2 }, ['A test was skipped.'], 7],
])('under a limit of 8, %s', (_, loop, concerns, max) => {
  expect(afterRun(loop, { green: concerns.length > 0, signature: 'a' }, concerns, 8).max).toBe(max);
});
