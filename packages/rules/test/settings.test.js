import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addEntry, editorFor, withoutEntries } from '../src/settings/entries.ts';

const seeded = { seed: 7, numRuns: 400 };
const server = { path: ['servers', 'keelson'], as: 'key', value: { command: 'node', args: ["a'b", '"'] }, hosts: [] };
const hook = { path: ['hooks', 'Stop'], as: 'item', value: { command: 'x' }, hosts: [] };

function expectExactInverse(file, text, entries) {
  const settings = { file, text, owned: { entries, containers: [] } };
  for (const entry of entries) addEntry(settings, entry);
  const parsed = editorFor(file).parse(settings.text, file);
  expect({ ...parsed.servers.keelson }).toEqual(server.value);
  if (text.includes('\r\n')) expect(settings.text).not.toMatch(/(?<!\r)\n/);
  expect(withoutEntries(file, settings.text, settings.owned)).toBe(text);
}

test('adding to JSON and removing again gives back the bytes, in any layout', () => {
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
        expectExactInverse('a.json', `${head}${body}${tail}`.replaceAll('\n', eol), [server, hook]);
      },
    ),
    seeded,
  );
});

test.each(['', '\uFEFF', '// only a comment\n'])('a JSON file with no value, %j, comes back as it was', (text) => {
  expectExactInverse('a.json', text, [server]);
});

test('adding to TOML and removing again gives back the bytes', () => {
  const top = fc.subarray(['# Top.', 'size = 65_536   # why', 'ratio = 20.0', '']);
  const tables = fc.shuffledSubarray([
    '# Ledger.\n[servers.ledger]\nargs = [\n  "a", # entry\n]',
    '\n[other]\nenv = { A = "b" }\n# last',
  ]);
  fc.assert(
    fc.property(
      top,
      tables,
      fc.constantFrom('', '\n', '\n\n'),
      fc.constantFrom('\n', '\r\n'),
      (head, rest, tail, eol) => {
        expectExactInverse('a.toml', ([...head, ...rest].join('\n') + tail).replaceAll('\n', eol), [server]);
      },
    ),
    seeded,
  );
  for (const text of ['servers = { a = { b = 1 } }\n', '[servers]\n', '\uFEFFa = 1\n'])
    expectExactInverse('a.toml', text, [server]);
});
