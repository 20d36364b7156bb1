import fc from 'fast-check';
import { expect, test } from 'vitest';
import { globMatcher, splitFrontmatter } from '../src/text.ts';

test.each([
  ['hyphens', '---\na: 1\n---\nText', { header: 'a: 1', body: 'Text', line: 1 }],
  ['dots', '---\na: 1\n...\nText', { header: 'a: 1', body: 'Text' }],
  ['CRLF and a byte order mark', '\uFEFF---\r\na: 1\r\nb: 2\r\n---\r\nText', { header: 'a: 1\r\nb: 2', body: 'Text' }],
  ['blank lines and spaces', '\n\n--- \na: 1\n---\t\n\nText', { header: 'a: 1', body: '\nText', line: 3 }],
  ['no fields', '---\n---\nText\n---\n', { header: '', body: 'Text\n---\n' }],
  ['no body', '---\na: 1\n---', { header: 'a: 1', body: '' }],
  ['hyphens inside a value', '---\na: |\n  ---\n---- x\n---\n', { header: 'a: |\n  ---\n---- x', body: '' }],
])('frontmatter with %s', (_, text, parts) => {
  expect(splitFrontmatter(text)).toMatchObject({ ...parts, unclosed: false });
});

test.each([
  ['Text\n---\na: 1\n---\n', false],
  ['----\na: 1\n---\n', false],
  ['---\na: 1\n', true],
])('%j is all body', (text, unclosed) => {
  expect(splitFrontmatter(text)).toEqual({ header: undefined, raw: '', body: text, line: 1, unclosed });
});

test('splitting loses no byte', () => {
  const piece = fc.constantFrom('---', '...', '\n', '\r\n', ' ', 'a: 1', '\uFEFF');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const { header = '', raw, body } = splitFrontmatter(pieces.join(''));
      expect(raw + body).toBe(pieces.join(''));
      expect(raw).toContain(header);
    }),
    { seed: 14, numRuns: 500 },
  );
});

test('globs match as hosts read them', () => {
  const matches = globMatcher(['*.ts', 'docs/', '/top.md', '!**/*.test.ts']);
  expect(['a.ts', 'x/.y/a.ts', 'docs/a/b.md', 'top.md', 'x/top.md', 'a.test.ts', 'a.tsx'].map(matches)).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});
