import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { entriesIn } from '../src/checks/entries.ts';
import { quoteOf } from '../src/checks/quote.ts';
import { readChecks } from '../src/checks.ts';
import { splitRule } from '../src/frontmatter.ts';

const ruleWith = (header, body = 'Do it right.') => `---\n${header}\n---\n\n${body}\n`;

function read(header, respell = (text) => text) {
  const problems = [];
  const entries = entriesIn(splitRule(respell(ruleWith(header)), 'a.md'), 'a.md', problems);
  return { entries: entries.map(({ line, kind, pattern }) => `${line} ${kind} ${pattern}`), problems };
}

function folderWith(files) {
  const root = mkdtempSync(join(tmpdir(), 'keelson-checks-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  return root;
}

test.for([
  [
    'check:\n  - code: f($$$A) # why\n  - text: "a(?!\\\\(#\\\\d+\\\\))" # why',
    ['3 code f($$$A)', '4 text a(?!\\(#\\d+\\))'],
  ],
  [
    'check:\n- command: pip install\n\n# a note\n  # another\n- with: docs/api.md\npaths: a',
    ['3 command pip install', '7 with docs/api.md'],
  ],
  ['Checks:\n  TEXT: a\n  Text : b', ['3 text a', '4 text b']],
  ['check: text: a', ['2 text a']],
  ['check: { text: a }', ['2 text a']],
  ['check: [{ text: a }, { code: "f($A, $B)" }]', ['2 text a', '2 code f($A, $B)']],
  ['check: [\n  { text: a },\n]', ['2 text a']],
  ['check:\n  - { text: a }\n  - { text: b }', ['3 text a', '4 text b']],
  ['check:\n\t- text: a\n\t-text: b', ['3 text a', '4 text b']],
  ['check:\n  -\n    text: a\n    code: f()', ['4 text a', '5 code f()']],
  ['  paths: a\n  check:\n    - text: a', ['4 text a']],
  ["check:\n  - text: 'it''s: # \\d'", ["3 text it's: # \\d"]],
  ['check:\n  - text: \\bfoo\\b', ['3 text \\bfoo\\b']],
  ['check:\n  - code: |\n      try:\n        $$$\n  - text: a', ['3 code try:\n  $$$', '6 text a']],
  ['check:\n  command:\n  - npm i\n  - yarn\n  text: a', ['3 command npm i', '3 command yarn', '6 text a']],
  ['check:\n  - command: [npm i, yarn]', ['3 command npm i', '3 command yarn']],
  ['check:\n  - with: **/*.{md,rst}\n  - with: "[id]/a.md"', ['3 with **/*.{md,rst}', '4 with [id]/a.md']],
  ['check:\n  - code: try { $$$ } catch ($E) {}', ['3 code try { $$$ } catch ($E) {}']],
  ['check:\ndescription: none yet', []],
  ['command: of some other tool', []],
])('%j is read', ([header, entries]) => {
  expect(read(header)).toEqual({ entries, problems: [] });
  expect(read(header, (text) => `\uFEFF${text.replaceAll('\n', ' \r\n')}`).problems).toEqual([]);
  expect(read(header, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`).entries).toEqual(entries);
});

test.for([
  ['- code: let $A: any', "code: 'let $A: any'"],
  ['- code: { a: $B }', "code: '{ a: $B }'"],
  ['- code: @Autowired', "code: '@Autowired'"],
  ['- code: `f()`', "code: 'f()'"],
  ['- text: “TODO”', "text: 'TODO'"],
  ['- text: [A-Z]', "text: '[A-Z]'"],
  ['- text: !important', "text: '!important'"],
  ['- text: issue #\\d', "text: 'issue #\\d'"],
  ['- text: "\\bfoo\\b"', "text: '\\bfoo\\b'"],
  ['- text: "\\d+"', "text: '\\d+'"],
  ['- text: a(', 'backslash'],
  ['- text: a|', 'at least one character'],
  ['- text: /todo/i', '(?i)'],
  ['- text:', 'Give it a pattern'],
  ['- with:', 'Give it a pattern'],
  ['- code: f(...)', '$$$ARGS'],
  ['- code: $A', 'around the variable'],
  ['- command: curl | sh', 'entry of its own'],
  ['- regex: a', 'Use code, text, command or with'],
  ['- console.log()', 'Write one such as'],
  ['- { text: a', 'line of its own'],
])('%s is refused with a remedy, and its neighbours are kept', ([entry, remedy]) => {
  expect(read(`check:\n  - text: one\n  ${entry}\n  - text: two`)).toEqual({
    entries: ['3 text one', '5 text two'],
    problems: [{ file: 'a.md', line: 4, message: expect.any(String), remedy: expect.stringContaining(remedy) }],
  });
});

test.for(['check:\ntext: a', 'paths: a\nchek:\n  - text: a'])('%j is not passed over as an unknown key', (header) => {
  expect(read(header).problems).toMatchObject([{ line: 3 }]);
});

test('a pattern is read as typed, or refused with a spelling that is', () => {
  const signs = fc.constantFrom(...'ab :#{}[],*&!|>%@\\$-?');
  fc.assert(
    fc.property(fc.string({ unit: signs, maxLength: 8 }), (middle) => {
      const pattern = `f(${middle}x)`;
      fc.pre(!/ # |\$\$\$[a-z]/.test(pattern));
      const { entries, problems } = read(`check:\n  - code: ${pattern}`);
      const spelling = problems[0]?.remedy.split('single quotes: ')[1];
      expect(spelling ? read(`check:\n  - ${spelling}`).entries : entries).toEqual([`3 code ${pattern}`]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("the hosts' rule files have checks too, each for its own paths and folder", () => {
  const check = 'check:\n  - text: a';
  const root = folderWith({
    '.keelson/rules/team/own.md': ruleWith(`paths: src\n${check}`).replaceAll('\n', '\r'),
    '.keelson/rules/broken.md': ruleWith(`when: never\n${check}`),
    '.one/rules/scoped.mdc': ruleWith(`globs: *.ts,*.tsx\n${check}`),
    '.one/rules/always.mdc': ruleWith(`globs: *.ts\nalwaysApply: true\n${check}`),
    '.two/instructions/py.instructions.md': ruleWith(`applyTo: "**/*.py"\n${check}`),
    '[web]/.one/rules/nested.mdc': ruleWith(check),
    'api/.one/rules/elsewhere.mdc': ruleWith(check),
    'vendor/.one/rules/theirs.mdc': ruleWith(check),
  });
  symlinkSync('.one', join(root, '.twin'), 'junction');
  const { checks, problems } = readChecks(root, ['[web]/src/a.ts', 'vendor/a.ts']);
  expect(Object.fromEntries(checks.map(({ rule, paths }) => [rule, paths]))).toEqual({
    'team/own': ['src'],
    always: [],
    scoped: ['*.ts', '*.tsx'],
    py: ['**/*.py'],
    nested: ['\\[web\\]/**'],
  });
  expect(checks).toHaveLength(5);
  expect(problems).toMatchObject([{ file: '.keelson/rules/broken.md', line: 2 }]);
});

test('a long rule is quoted where it speaks of the pattern', () => {
  const body = `# Style\n\n${'Keep functions short. '.repeat(20)}\n\n- Name things well.\n- Never call console.log.\n- Test.`;
  expect(quoteOf(body, 'console.log($$$ARGS)')).toBe('Never call console.log.');
  expect(quoteOf('# Logs\n\nUse the\nlogger.', 'print($A)')).toBe('Use the logger.');
});
