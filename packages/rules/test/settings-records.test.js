import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { format } from 'prettier';
import { expect, onTestFinished, test } from 'vitest';
import { openDraft } from '../src/draft.ts';
import { withoutEntries } from '../src/settings/entries.ts';
import { writeSettings } from '../src/write/settings.ts';

const file = 'hooks.json';
const edits = [
  { file, host: 'a', path: ['version'], as: 'header', value: 1 },
  { file, host: 'a', path: ['hooks', 'stop'], as: 'item', value: { command: 'x', args: ['y'] } },
];

/** Runs the writer in a checkout of its own, where the file has `text` and the manifest has `record`. */
function write(wanted, { text, record, absent = [], files = {} } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'keelson-settings-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries({ ...files, [file]: text })) {
    if (content !== undefined) writeFileSync(join(root, name), content);
  }
  const draft = openDraft(root);
  const manifest = { settings: JSON.parse(JSON.stringify({ [file]: record })) };
  const job = { draft, manifest, absent, mayReplace: () => false, conflicts: [], problems: [], warnings: [] };
  writeSettings(job, wanted);
  expect([job.problems, job.conflicts]).toEqual([[], []]);
  return { text: draft.read(file), record: manifest.settings[file], warnings: job.warnings };
}

const teammates = ['{}\n', '{ "version": 1 }\n', '{\n  "version": 1,\n  "hooks": { "stop": [] }\n}\n', undefined];

test.each(teammates)("uninstalling leaves a teammate's own %j, which has no entry, alone", (text) => {
  for (const original of [undefined, '', '{ }']) {
    const { record } = write(edits, { text: original });
    expect(write([], { text, record })).toMatchObject({ text, record: undefined });
    expect(withoutEntries(file, text, record)).toBe(text);
  }
});

test.each(teammates)("a teammate's own %j comes back after their own sync", (text) => {
  const synced = write(edits, { text, record: write(edits).record });
  expect(JSON.parse(synced.text).hooks.stop).toHaveLength(1);
  expect(write([], synced).text).toBe(text);
});

test('the record of a host whose adapter is missing outlasts a checkout without the file', () => {
  const { record } = write(edits);
  expect(write([], { record, absent: ['a'] })).toEqual({ text: undefined, record, warnings: [] });
});

test('a new file is in the style of the project', async () => {
  const options = { useTabs: true, endOfLine: 'crlf' };
  const made = write(edits, { files: { '.prettierrc': JSON.stringify(options) } });
  expect(made.text).toBe(await format(made.text, { ...options, parser: 'json' }));
  expect(write([], made).text).toBeUndefined();
});

test('reformatting the file, or sorting the keys in its record, changes nothing', () => {
  const made = write(edits);
  const text = JSON.stringify(JSON.parse(made.text), null, 8);
  made.record.entries[1].value = { args: ['y'], command: 'x' };
  const again = write(edits, { text, record: made.record });
  expect([again.text, JSON.stringify(again.record)]).toEqual([text, JSON.stringify(made.record)]);
  expect(write([], again).text).toBeUndefined();
});

test('a repeated key is named with its line', () => {
  const { warnings } = write(edits, { text: '{\n  "hooks": {},\n  "hooks": {}\n}\n' });
  expect(warnings).toMatchObject([
    { file, line: 3, message: expect.stringContaining('"hooks" is here more than once') },
  ]);
});
