import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeInto } from '../src/adopt/merge.ts';
import { findBlock, renderBlock } from '../src/block.ts';
import { formatRule, parseRule } from '../src/index.ts';

const FILE = '.keelson/rules/a.md';
const seeded = { seed: 11, numRuns: 300 };
const words = (...pool) => fc.array(fc.constantFrom(...pool), { minLength: 1, maxLength: 5 });

test('a rule survives being written and read', () => {
  const description = words('a:', '#12', '#', '"q"', "it's", '*', '日本語', '-', '[x]', 'no', '>').map((parts) =>
    parts.join(' '),
  );
  const glob = words('**/', '*.ts', '{a,b}', '[id]', 'a b/', '\\(x\\)', '#', 'é').map((parts) => parts.join(''));
  fc.assert(
    fc.property(description, fc.array(glob, { minLength: 1, maxLength: 3 }), (text, paths) => {
      const rule = { when: 'paths', description: text, paths, body: '---\nBody.' };
      expect(parseRule(formatRule(rule), FILE)).toMatchObject(rule);
    }),
    seeded,
  );
});

test.each([
  '\uFEFF---\r\npaths: ["*.ts", "a/{b,c}/**"]\r\n---\r\nText.\r\n',
  '\n---\n# why\nPaths: *.ts, a/{b,c}/**  # both\nWHEN: Paths\n\n---  \n\nText.',
  "---\npaths:\n- '*.ts'\n\n- a/{b,c}/** # note\n---\nText.",
  '---\npaths: "*.ts,a/{b,c}/**"\n---\nText.',
  '---\n  paths: *.ts, a/{b,c}/**\n...\nText.',
  '---\npaths: [\n  *.ts,\n  a/{b,c}/**,\n]\n---\nText.',
])('%j reads like the clean file', (text) => {
  expect(parseRule(text, FILE)).toMatchObject({ when: 'paths', paths: ['*.ts', 'a/{b,c}/**'], body: 'Text.' });
});

test.each([
  ['---\nwhen: sometimes\n---\nx', /a\.md:2: "when"/],
  ['---\n\nglobs: *.ts\n---\nx', /a\.md:3: .*"globs"/],
  ['---\npaths: []\n---\nx', /names none/],
  ['---\npaths: a\npaths: b\n---\nx', /a\.md:3: .*twice/],
  ['---\npaths: ["a\n---\nx', /not closed/],
  ['---\nhosts: [claud]\n---\nx', /no host "claud"/],
  ['---\npaths: a\nx', /a\.md:1: .*never closed/],
  ['\n\n---\npaths: a\nx', /a\.md:3: .*never closed/],
  ['\n\n---\npaths: a\nprose\n---\nx', /a\.md:5: .*"key: value"/],
])('%j is refused', (text, message) => {
  expect(() => parseRule(text, FILE, ['claude'])).toThrow(message);
});

test('text that quotes the markers stays text inside the block', () => {
  const line = fc.constantFrom(
    '<!-- keelson:end -->',
    '<!-- keelson:start -->',
    '<!-- keelson\\:x -->',
    '<!-- keelson:rule a 00000000 -->',
    'plain $&',
  );
  fc.assert(
    fc.property(fc.array(line, { minLength: 1 }), (lines) => {
      const text = lines.join('\n');
      expect(findBlock(renderBlock([{ id: 'rule a', text }]), 'f').sections).toMatchObject([{ id: 'rule a', text }]);
    }),
    seeded,
  );
});

test('merging keeps a line that only resembles an earlier one', () => {
  const said = new Map();
  const { text: base } = mergeInto('', '- Delete the folder build/.', said);
  expect(mergeInto(base, '- Delete the folder build/', said)).toEqual({
    text: '- Delete the folder build/.\n\n- Delete the folder build/',
    dropped: 0,
  });
});

test('merging keeps what is new under its heading, and what a repeat introduces', () => {
  const said = new Map();
  const { text: base } = mergeInto(
    '',
    '# Quay\n\n## Tests\n\n- Freeze the clock in tests.\n\nRun this:\n\n```sh\nnpm test\n```\n\n## Always\n\n- tabs',
    said,
  );
  const addition =
    '# CLAUDE.md\n\n## Tests\n\n* Freeze the clock in tests.\n* Use factories.\n\nRun this:\n\n```sh\nnpm run e2e\n```\n\n## Never\n\n- tabs';
  expect(mergeInto(base, addition, said).text).toBe(
    '# Quay\n\n## Tests\n\n- Freeze the clock in tests.\n\nRun this:\n\n```sh\nnpm test\n```\n\n* Use factories.\n\nRun this:\n\n```sh\nnpm run e2e\n```\n\n## Always\n\n- tabs\n\n## Never\n\n- tabs',
  );
});
