// How failure and success look in the output of compilers, test runners and shells.
import type { SignTable } from '@keelson/core';

/** What only a failure prints. */
export const PLAIN_FAILURES: SignTable = {
  flags: 'm',
  signs: [
    { name: 'an exception', pattern: /^\s*\w*(Error|Exception)\b.*:/, examples: ['TypeError: x is not a function'] },
    {
      name: 'a diagnostic',
      pattern: /^\s*(error|fatal|panic)(\[\w+\])?:/,
      examples: ['error[E0308]: mismatched types', 'fatal: not a git repository'],
    },
    { name: 'a failed test', pattern: /^\s*(FAIL|not ok )/, examples: [' FAIL  sum.test.js', 'not ok 2 - sums'] },
    { name: 'Python', pattern: /^\s*Traceback /, examples: ['Traceback (most recent call last):'] },
    { name: 'npm', pattern: /^\s*npm (ERR|error)/, examples: ['npm ERR! code 1', 'npm error Missing script'] },
    {
      name: 'a shell',
      pattern: /command not found|No such file or directory/,
      examples: ['bash: tsc: command not found', 'cat: a: No such file or directory'],
    },
    { name: 'a count of failures', pattern: /\b[1-9]\d* fail(ed|ing)\b/, examples: ['Tests: 2 failed, 8 passed'] },
  ],
  except: ['Tests: 0 failed', 'Handles an error: retries'],
};

/** Words that make a line worth showing, though a passing run may print them too. */
export const TROUBLE: SignTable = {
  flags: 'i',
  signs: [
    { name: 'a failure', pattern: /\b(fail(ed|ure|ing)?|not ok)\b/, examples: ['Build FAILED', 'not ok 2'] },
    { name: 'an error', pattern: /\b\w*(error|exception)\b/, examples: ['threw an IOException', 'a.c:3: error'] },
    { name: 'a crash', pattern: /\b(panic(ked)?|traceback|fatal)\b/, examples: ["thread 'main' panicked"] },
    { name: 'an assertion', pattern: /\b(assert\w*|expected)\b/, examples: ['assertEquals', 'Expected: 3'] },
    { name: 'something out of reach', pattern: /\b(not found|denied)\b/, examples: ['Permission denied'] },
    { name: 'a cross', pattern: /[✗✕×✖]/, examples: ['  ✕ sums'] },
  ],
  except: ['Compiled 12 files', 'failover is ready'],
};

/** What marks a line as good news, whatever words of trouble it has. */
export const ALL_CLEAR: SignTable = {
  flags: 'i',
  signs: [
    { name: 'none, before the word', pattern: /\b(0|no) (fail\w*|errors?)\b/, examples: ['0 failures', 'No errors'] },
    { name: 'none, after the word', pattern: /\b(fail\w*|errors?):? 0\b/, examples: ['Failures: 0', '# fail 0'] },
    { name: 'a pass, first', pattern: /^\s*(✓|✔|ok\b|PASS\b)/, examples: [' ✓ throws an error', 'ok 1 - fails'] },
    { name: 'a pass, later', pattern: /\.\.\. ok$|\bPASSED\b/, examples: ['test_error ... ok', 'test_error PASSED'] },
  ],
  except: ['10 errors', 'not ok 1'],
};
