import { expect, test } from 'vitest';
import { droppedChecks } from '../src/index.ts';

const rule = (paths, check = 'check:\n  - text: TODO\n') =>
  `---\npaths: ${JSON.stringify(paths)}\n${check}---\nNo notes.\n`;

test.each([
  ['a deleted rule', undefined, 1],
  ['a rule without its check', rule(['src/**'], ''), 1],
  ['narrower paths', rule(['src/a/**']), 1],
  ['a new exclusion', rule(['src/**', '!src/a.js']), 1],
  ['more paths', rule(['src/**', 'lib/**']), 0],
  ['other words', `${rule(['src/**'])}Open a ticket.\n`, 0],
])('%s', (_, after, dropped) => {
  expect(droppedChecks([{ path: '.keelson/rules/notes.md', before: rule(['src/**']), after }])).toHaveLength(dropped);
});
