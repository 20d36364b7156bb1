import fc from 'fast-check';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { addEntry, locate, removeEntries, withoutEntries } from '../src/settings/entries.ts';
import { setKey } from '../src/settings/json.ts';
import { DEFAULT_STYLE } from '../src/style/house-style.ts';
import { prettierOptions, seeded, styleFor } from './styles.js';

const entry = (path, as, value) => ({ path: path.split('.'), as, value, hosts: [] });
const server = entry('servers.keelson', 'key', { command: 'node', args: ["a'b", '"'] });
const hook = entry('hooks.Stop', 'item', { command: 'x' });
const name = entry('names', 'item', 'CLAUDE.md');
const longName = entry('names', 'item', 'docs/conventions/a-file-with-a-name-that-is-long.md');
const header = entry('version', 'header', 1);

function withEntries(file, text, entries, style = DEFAULT_STYLE) {
  const settings = { file, text, owned: { entries, containers: [] }, style };
  for (const added of entries) addEntry(settings, added);
  return settings;
}

function expectExactInverse(file, text, entries, style) {
  const settings = withEntries(file, text, entries, style);
  for (const added of entries) expect(locate(settings, added)?.intact).toBe(true);
  if (text.includes('\r\n')) expect(settings.text).not.toMatch(/(?<!\r)\n/);
  expect(withoutEntries(file, settings.text, settings.owned)).toBe(text);

  // Hosts leave in any order.
  const leaving = { ...settings, owned: { ...settings.owned } };
  for (const added of entries) removeEntries(leaving, [added]);
  expect(leaving.text).toBe(text);
  return settings;
}

test('adding to JSON and removing again gives back the bytes, in any layout and with repeated keys', () => {
  const gap = fc.constantFrom('', ' ', '\n', '\n\t', '\n    ', ' // note, "x"\n', ' /* ] } */ ');
  const container = (open, close, items) =>
    fc
      .tuple(items, gap, gap, gap, fc.boolean())
      .map(
        ([list, a, b, c, trailing]) =>
          `${open}${a}${list.join(`,${b}`)}${trailing && list.length ? ',' : ''}${c}${close}`,
      );
  const object = (members) =>
    container(
      '{',
      '}',
      fc.tuple(...members).chain((all) => fc.shuffledSubarray(all)),
    );
  const member = (key, value) => value.map((text) => `"${key}": ${text}`);
  const scalar = fc.constantFrom('1', '"//"', 'null');
  const list = container('[', ']', fc.array(scalar, { maxLength: 2 }));
  const document = object([
    member('a', scalar),
    member('names', container('[', ']', fc.subarray(['"a"', '"b"']))),
    member('servers', object([])),
    member('hooks', object([member('Stop', list), member('Stop', list)])),
    member('servers', object([member('b', scalar)])),
    member('hooks', object([member('Stop', list), member('c', list)])),
  ]);
  fc.assert(
    fc.property(
      document,
      fc.constantFrom('', '\uFEFF', '// top\n'),
      fc.constantFrom('', '\n'),
      fc.constantFrom('\n', '\r\n'),
      (body, head, tail, eol) => {
        expectExactInverse('a.json', `${head}${body}${tail}`.replaceAll('\n', eol), [
          server,
          hook,
          name,
          longName,
          header,
        ]);
      },
    ),
    seeded,
  );
});

test.each(['', '\uFEFF', '// only a comment\n'])('a JSON file with no value, %j, comes back as it was', (text) => {
  expectExactInverse('a.json', text, [server]);
});

const word = fc.string({ unit: fc.constant('w'), minLength: 1, maxLength: 30, size: 'max' });
const words = fc.array(word, { maxLength: 4 });
const some = (members) => fc.record(members, { requiredKeys: [] });
const teamSettings = some({
  names: words,
  servers: some({ db: some({ command: word, args: words }) }),
  hooks: some({ Stop: fc.array(some({ command: word, matcher: word }), { maxLength: 2 }), Start: words }),
  allow: words,
});
// Prettier keeps an object spread out where it finds it so.
const teamText = fc
  .tuple(teamSettings, fc.infiniteStream(fc.boolean()))
  .map(([value, spreads]) => JSON.stringify(value).replaceAll('{', () => (spreads.next().value ? '{\n' : '{')));

test('JSON that passed Prettier passes with entries in it, and comes back as it was', async () => {
  const entries = fc.shuffledSubarray([server, hook, name, longName, header], { minLength: 1 });
  const formats = fc.record({ parser: fc.constantFrom('json', 'jsonc'), endOfLine: fc.constantFrom('lf', 'crlf') });
  const passes = fc.asyncProperty(teamText, entries, prettierOptions, formats, async (raw, added, chosen, kind) => {
    const options = { ...chosen, ...kind };
    const style = styleFor({ ...chosen, ...(kind.parser === 'json' && { trailingComma: 'none' }) });
    const { text } = expectExactInverse('a.json', await format(await format(raw, options), options), added, style);
    expect(text).toBe(await format(text, options));
  });
  await fc.assert(passes, { ...seeded, numRuns: 1000 });
}, 60_000);

test('a config that passed Prettier passes with a key set', async () => {
  const passes = fc.asyncProperty(teamText, words, prettierOptions, async (raw, names, chosen) => {
    const options = { ...chosen, parser: 'json' };
    const before = await format(await format(raw, options), options);
    const text = setKey(before, 'names', names, styleFor({ ...chosen, trailingComma: 'none' }));
    expect(JSON.parse(text)).toEqual({ ...JSON.parse(before), names });
    expect(text).toBe(await format(text, options));
  });
  await fc.assert(passes, seeded);
});

test('the trailing commas of a file count where no config asks for them', async () => {
  const { text } = expectExactInverse('a.jsonc', '{\n  // Ours.\n  "a": 1,\n}\n', [server, hook]);
  expect(text).toBe(await format(text, { parser: 'jsonc' }));
});

test('a list that fits its line again goes back onto it', () => {
  const settings = withEntries('a.json', '{\n  "names": ["team/rules.md"]\n}\n', [name, longName]);
  expect(settings.text).toContain('[\n');
  removeEntries(settings, [longName]);
  expect(settings.text).toBe('{\n  "names": ["team/rules.md", "CLAUDE.md"]\n}\n');
});

test('the record of a layout holds nothing of what the file says', () => {
  const { owned } = withEntries('a.json', '{ "servers": { "db": { "token": "hunter2" } } }\n', [server]);
  expect(owned.containers).toEqual([{ path: [], was: '{ _: { _: { _: _ } } }' }]);
});

test('of a repeated key, the last gets the entry', () => {
  const { text } = expectExactInverse('a.json', '{"hooks":{"Stop":[]},"hooks":{"Start":[]}}', [hook]);
  expect(JSON.parse(text)).toEqual({ hooks: { Start: [], Stop: [hook.value] } });
});

test('both copies of an entry that a merge repeated are removed', () => {
  const copy = `"keelson": ${JSON.stringify(server.value)}`;
  const owned = { entries: [server], containers: [] };
  expect(withoutEntries('a.json', `{"servers": {${copy}, "a": 1, ${copy}}}`, owned)).toBe('{"servers": {"a": 1}}');
});

test('adding to TOML and removing again gives back the bytes', () => {
  const optional = (...choices) => fc.constantFrom(undefined, ...choices);
  const names = optional(
    'names = []',
    'names = [ ]',
    'names=["😀"]',
    "names = [ 'a', ] # ]",
    'names = [\n  "a" # b,\n]',
  );
  const inlineServers = ['servers = {}', 'servers = { a = { b = [\n1] } }', 'servers.a.b = 1', 'servers = { a.b = 1 }'];
  const serverTables = ['[servers]', '# Ledger.\n[servers.ledger]\nargs = [\n  "a", # entry\n]', '  [ "servers" . a ]'];
  const lines = fc
    .tuple(
      fc.subarray(['#:schema x', '# Top.', '', 'size = 65_536   # why', 'note = """\n[a]\n"""', '\tratio = 20.0', '']),
      names,
      optional(...inlineServers, ...serverTables),
      fc.shuffledSubarray(['\n[other]\nenv = { A = "b" }\n# last', '[[hooks.Stop]]\nc = 1\n[hooks.Stop.env]', '[tui]']),
    )
    .map(([top, ...rest]) => [...top, ...rest.flat()].filter((line) => line !== undefined));
  const spaces = fc.infiniteStream(fc.constantFrom('', '', '   ', '\t'));
  const text = fc
    .tuple(
      fc.constantFrom('', '\uFEFF'),
      lines,
      spaces,
      fc.constantFrom('', '\n', '\n\n', '\n  ', '\n \n'),
      fc.constantFrom('\n', '\r\n'),
    )
    .map(([mark, all, padding, tail, eol]) =>
      (mark + all.map((line) => line + padding.next().value).join('\n') + tail).replaceAll('\n', eol),
    );
  const entries = fc.shuffledSubarray(
    [
      { ...server, value: { ...server.value, env: { 'A B': 'c' } } },
      hook,
      name,
      longName,
      entry('project_doc_fallback_filenames', 'default', ['CLAUDE.md']),
      entry('tui.quiet', 'default', true),
    ],
    { minLength: 1 },
  );
  fc.assert(
    fc.property(text, entries, (before, added) => void expectExactInverse('a.toml', before, added)),
    { ...seeded, numRuns: 1000 },
  );
}, 60_000);

test.each([
  ['', 'names = ["CLAUDE.md"]\n'],
  ['model = "x"   \n\n# Ours.\n[tui]\n', 'model = "x"   \nnames = ["CLAUDE.md"]\n\n# Ours.\n[tui]\n'],
  ['# Ours.\n[tui]\n', 'names = ["CLAUDE.md"]\n\n# Ours.\n[tui]\n'],
  ['# Codex.\n\n[tui]\n', '# Codex.\n\nnames = ["CLAUDE.md"]\n\n[tui]\n'],
  ['names = [\n    "a", # why\n]\n', 'names = [\n    "a", # why\n    "CLAUDE.md",\n]\n'],
])('a top-level TOML key goes where a person would put it in %j', (before, after) => {
  expect(expectExactInverse('a.toml', before, [name]).text).toBe(after);
});

test('what a person added to TOML in the meantime stays', () => {
  const { text, owned } = withEntries('a.toml', '', [name, server]);
  const edited = `${text.replace('"]\n', '", "ours.md"]\n')}[servers.keelson.env]\nA = "b"\n\n# Ours.\n[tui]\n`;
  expect(withoutEntries('a.toml', edited, owned)).toBe('names = ["ours.md"]\n\n# Ours.\n[tui]\n');
});
