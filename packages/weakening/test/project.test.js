import { makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { findWeakening, originalChecks, restOfProject } from '../src/index.ts';

test('a script that an oracle reaches through unchanged files is a check', () => {
  const { root } = makeProject({
    'package.json': '{"scripts":{"test":"sh tools/run.sh"}}',
    'tools/run.sh': 'node probe.js',
  });
  const files = [{ path: 'probe.js', before: 'if (total() !== 3) process.exit(1);\n', after: '' }];
  const options = { ...restOfProject(root), oracles: ['npm test'] };
  expect(findWeakening(files, options)).toMatchObject([{ file: 'probe.js' }]);
  expect(originalChecks(files, options).whole).toEqual(['probe.js']);
});
