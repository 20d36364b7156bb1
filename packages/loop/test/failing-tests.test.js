import { expect, test } from 'vitest';
import { FAILED_TESTS, failingTests, newFailures } from '../src/failing-tests.ts';

test.each(FAILED_TESTS)('a failed test is named in the output of $name', ({ pattern, examples }) => {
  for (const example of examples) {
    expect(example).toMatch(pattern);
    expect(failingTests(`ok\n${example}\n`)).toEqual([expect.stringMatching(/sums(\(\)|\))?$/)]);
  }
});

const red = (output, exitCode = 1) => ({ green: false, exitCode, output });

test.each([
  [
    'the same test, with more that pass',
    'not ok 1 - a\n# pass 1',
    'ok 1 - throws an error\nnot ok 2 - a\n# pass 2',
    undefined,
  ],
  ['one of two mended', 'not ok 1 - a\nnot ok 2 - b\n2 failed', 'not ok 1 - a\n1 failed', undefined],
  ['another test', 'not ok 1 - case 1', 'not ok 2 - case 2', ['case 2']],
  ['a finding that has moved', 'a.py:3:1: F401 os\nFound 1 error.', 'a.py:9:1: F401 os\nFound 1 error.', undefined],
  ['a second finding', 'a.py:3:1: F401 os', 'a.py:3:1: F401 os\na.py:4:1: F401 os', ['a.py:4:1: F401 os']],
  ['a compile error in place of a test', '--- FAIL: TestA', 'a.go:3: undefined: b', ['a.go:3: undefined: b']],
  ['a higher count alone', '1 failed', '2 failed', []],
  [
    'a test in one package of many',
    'app test:   ● a',
    'app test:   ● a\nlib:test: not ok 1 - b\napp test: Done',
    ['b'],
  ],
  ['silence twice', '', '', undefined],
])('new failures: %s', (_, before, now, news) => {
  expect(newFailures(red(now), red(before))).toEqual(news);
});

test('a run that ends in another way is a new failure', () => {
  expect(newFailures(red('', 2), red('', 127))).toEqual([]);
});
