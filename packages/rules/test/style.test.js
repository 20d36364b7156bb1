import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { format, resolveConfig } from 'prettier';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { openDraft } from '../src/draft.ts';
import { styledFrontmatter } from '../src/style/frontmatter.ts';
import { DEFAULT_STYLE, styleOf } from '../src/style/house-style.ts';
import { printJson } from '../src/style/json.ts';
import { prettierOptions, seeded, styleFor } from './styles.js';

function draftOf(files) {
  const root = mkdtempSync(join(tmpdir(), 'keelson-style-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return openDraft(root);
}

const script = `// useTabs: true
export default {
  overrides: [{ options: { tabWidth: 3 }, files: ['**/*.md'] }, { files: '*.ts', options: { printWidth: 40 } }],
  singleQuote: true, /* printWidth: 20 */ 'printWidth': 100,
};`;

test.each([
  { '.prettierrc': 'useTabs: true\nsingleQuote: true\n' },
  {
    '.prettierrc.json': {
      tabWidth: 4,
      overrides: [{ files: '**/*.md', excludeFiles: 'docs/*', options: { tabWidth: 3 } }],
    },
  },
  { '.prettierrc.toml': 'printWidth = 100\n[[overrides]]\nfiles = ".claude/**"\noptions = { useTabs = true }\n' },
  { '.prettierrc.json5': "{ tabWidth: 4, proseWrap: 'always', }" },
  { 'prettier.config.mjs': script },
  { 'package.json': { prettier: { printWidth: 120 } }, '.prettierrc': { printWidth: 60 } },
  { 'package.json': { prettier: './tools/style.json' }, 'tools/style.json': { useTabs: true } },
  { '.prettierrc': { tabWidth: 4 }, 'docs/.prettierrc.yml': 'singleQuote: true' },
  {
    '.editorconfig':
      'root = true\n[*]\nindent_style = tab\ntab_width = 8\n[*.{md,txt}]\nindent_style = space\nindent_size = 4',
    'docs/.editorconfig': '[**.md]\nmax_line_length = 100',
    '.prettierrc': { singleQuote: true },
  },
])('the style is the one that Prettier resolves from %j', async (files) => {
  const draft = draftOf(files);
  for (const file of ['AGENTS.md', 'docs/AGENTS.md', '.claude/settings.json']) {
    const options = await resolveConfig(join(draft.root, file), { editorconfig: true });
    const { trailingCommas: _, ...expected } = styleFor(options);
    expect(styleOf(draft, file), file).toMatchObject(expected);
  }
});

const spaces = { formatter: { indentStyle: 'space', lineWidth: 120 } };
const tabbed = '{\n\t"prettier": "@team/style"\n}\n';

test.each([
  [{ 'package.json': '{\n    "name": "x"\n}' }, DEFAULT_STYLE],
  [{ 'package.json': { devDependencies: { prettier: '3' } } }, { indent: '  ', usesPrettier: true }],
  [{ 'package.json': { devDependencies: { '@biomejs/biome': '2' } } }, { indent: '\t', usesPrettier: false }],
  [
    { 'biome.jsonc': '// Ours.\n{}', '.prettierrc': { tabWidth: 4 } },
    { indent: '\t', usesPrettier: true },
  ],
  [{ 'biome.json': { ...spaces, json: { formatter: { indentWidth: 4 } } } }, { indent: '    ', width: 120 }],
  [
    { 'biome.json': { extends: ['./base.json'] }, 'base.json': spaces },
    { indent: '  ', width: 120 },
  ],
  [{ 'biome.json': '{\n    "extends": ["shared/biome"]\n}' }, { indent: '    ' }],
  [{ 'biome.json': { formatter: { enabled: false } } }, { formatter: 'prettier' }],
  [{ 'biome.json': { json: { formatter: { enabled: false } } } }, { formatter: 'prettier' }],
  [{ 'biome.json': { files: { includes: ['src/**'] } } }, { formatter: 'prettier' }],
  [{ 'biome.json': { files: { includes: ['**', '!.claude'] } } }, { formatter: 'prettier' }],
  [{ 'biome.json': { overrides: [{ includes: ['**/*.json'], ...spaces }] } }, { width: 120 }],
  [{ 'biome.json': {}, '.editorconfig': '[*]\nindent_style = space' }, { indent: '\t' }],
  [
    { 'biome.json': { formatter: { useEditorconfig: true } }, '.editorconfig': '[*]\nindent_style=space' },
    { indent: '  ' },
  ],
  [{ 'package.json': tabbed }, { indent: '\t', usesPrettier: true }],
  [
    { 'tsconfig.json': tabbed, '.prettierrc.cjs': "module.exports = { ...require('@team/style'), printWidth: 90 };" },
    { indent: '\t', width: 90, singleQuote: true },
  ],
  [
    { '.prettierrc': '{ "a": [', 'package.json': '[', '.editorconfig/x': '' },
    { indent: '  ', width: 80 },
  ],
  [{ '.prettierrc': { tabWidth: -1, printWidth: 'wide', overrides: [null, { files: ['', 1] }] } }, { width: 80 }],
  [{ 'biome.json': { extends: ['biome.json', '../x', 7], formatter: [], overrides: 1 } }, { indent: '\t' }],
])('JSON in a project with %j', (files, expected) => {
  expect(styleOf(draftOf(files), '.claude/settings.json')).toMatchObject(expected);
});

test('Biome decides Markdown only where there is no Prettier', () => {
  const markdownIn = (files) => styleOf(draftOf(files), 'a.md');
  expect(markdownIn({ 'biome.json': {} }).frontmatterAsProse).toBe(true);
  expect(markdownIn({ 'biome.json': { markdown: { parser: { frontmatter: true } } } }).frontmatterAsProse).toBe(false);
  expect(markdownIn({ 'biome.json': {}, '.prettierrc': {} })).toMatchObject({ formatter: 'prettier', indent: '  ' });
});

const word = fc.constantFrom(
  'a',
  'of',
  "it's",
  '"so"',
  'src/**/*.ts',
  'a\\b',
  '日本語',
  'é',
  '#',
  'x:',
  '',
  'lengthier',
);
const phrase = fc.array(word, { maxLength: 24, size: 'max' }).map((words) => words.join(' '));

test('Prettier leaves printed JSON as it is', async () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(word, fc.double(), fc.boolean(), fc.constant(null)),
      fc.array(fc.integer(), { maxLength: 20 }),
      fc.array(word),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(word, tie('value'), { maxKeys: 3 }),
    ),
  }));
  const isLeft = fc.asyncProperty(value, prettierOptions, fc.boolean(), async (data, options, isJsonc) => {
    const style = styleFor(options);
    const text = printJson(data, { ...style, trailingCommas: isJsonc && style.trailingCommas });
    expect(await format(text, { ...options, parser: isJsonc ? 'jsonc' : 'json' })).toBe(text);
    if (!isJsonc) expect(JSON.stringify(JSON.parse(text))).toBe(JSON.stringify(data));
  });
  await fc.assert(isLeft, seeded);
});

const name = fc.constantFrom('Read', 'keelson_*', 'run_shell_command', 'search_file_content');
const generated = fc
  .tuple(phrase, fc.array(phrase, { minLength: 1, maxLength: 2 }), fc.array(name), fc.dictionary(name, name))
  .map(([description, paths, tools, permission]) => [
    'name: x',
    `description: ${JSON.stringify(description)}`,
    'paths:',
    ...paths.map((glob) => `  - ${JSON.stringify(glob)}`),
    `tools: ${JSON.stringify(tools)}`,
    `permission: ${JSON.stringify(permission)}`,
  ])
  .map((lines) => `---\n${lines.join('\n')}\n---\n\nBody.\n`);
const valuesIn = (text) => parse(text.split(/^---$/m)[1]);

test('frontmatter gets the layout that Prettier gives it, and keeps its values', async () => {
  const isSame = fc.asyncProperty(generated, prettierOptions, async (text, options) => {
    const styled = styledFrontmatter(text, styleFor(options));
    expect(valuesIn(styled)).toEqual(valuesIn(text));
    expect(await format(styled, { ...options, parser: 'markdown' })).toBe(styled);
    expect(valuesIn(styledFrontmatter(text, { ...DEFAULT_STYLE, frontmatterAsProse: true }))).toEqual(valuesIn(text));
  });
  await fc.assert(isSame, seeded);
});

test.each([
  'description: "x"\n',
  '---\n---\n\ndescription: "x"\n\n---\n',
  '---\ndescription: "never closed"\n',
  '---\nnote: |\n  - "kept"\n  key: "kept"\nglobs: *.ts\nhint: [a, b]\nmore: "x" # why\n---\n\ntools: ["a"]\n',
])('other text stays as it is: %j', (text) => {
  expect(styledFrontmatter(text, { ...DEFAULT_STYLE, singleQuote: true })).toBe(text);
});
