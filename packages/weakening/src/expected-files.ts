// Snapshots, golden files and data that say what the tests expect.
import type { ChangedFile, Finding } from '@keelson/change';
import { clip } from '@keelson/core';
import { without } from './lists.ts';
import { type Role, roleOf } from './paths.ts';
import { linesOf, type SourceEdits, wordsOf } from './source-edits.ts';

const EXPECTED_FIELD = /\b(expect(ed)?|want|output|result)\w*["']?\s*[:=]/i;
const SNAPSHOT_NAME = /^(exports\[`.*?`\]|# name: .*)/gm;
const TEST_TITLE = /\b(?:it|test)\((['"`])(.{1,200}?)\1/g;
const NOT_CONTENT = /^(\/\/ \w+ Snapshot v|(source|assertion_line|expression|snapshot_kind): )/;

/** The first line of the new text that is not as it was. */
export function firstDifference({ before = '', after = '' }: ChangedFile): number {
  const [was, is] = [before.split('\n'), after.trimEnd().split('\n')];
  const index = is.findIndex((line, at) => line !== was[at]);
  return index < 0 ? is.length : index + 1;
}

/** A snapshot file's entries by name. Any other file is one entry. */
function entriesOf(text = ''): Map<string, string> {
  const [whole = '', ...rest] = text.split(SNAPSHOT_NAME);
  if (rest.length === 0) return new Map([['', whole]]);
  return new Map(rest.flatMap((piece, index) => (index % 2 === 0 ? [[piece, rest[index + 1] ?? ''] as const] : [])));
}

const titleOf = (name: string): string => clip(name.replace(/^exports\[`|`\]$|^# name: /g, ''), 80);
const contentOf = (text: string): string[] => linesOf(text).filter((line) => !NOT_CONTENT.test(line));

function rewritten(file: ChangedFile, edits: SourceEdits): Finding[] {
  const old = entriesOf(file.before);
  const after = file.after ?? '';
  const lines = new Map(after.split('\n').map((line, index) => [line.match(SNAPSHOT_NAME)?.[0], index + 1]));
  return [...entriesOf(after)].flatMap(([name, text]) => {
    const previous = old.get(name);
    if (previous === undefined) return [];
    const [was, is] = [contentOf(previous), contentOf(text)];
    const [lost, gained] = [without(was, is), without(is, was)];
    if (
      was.join('').replace(/\s|\\/g, '') === is.join('').replace(/\s|\\/g, '') ||
      edits.explain(lost.join('\n'), gained.join('\n'))
    )
      return [];
    const what = name ? `The snapshot "${titleOf(name)}"` : 'This expected output';
    const [from, to] = [lost[0], gained[0]].map((line) => line && clip(line.replace(/^= `|`;$/g, ''), 60));
    const line = (name && lines.get(name)) || firstDifference(file);
    return {
      file: file.path,
      line,
      message: `${what} was rewritten${from && to ? `: \`${to}\`, where it had \`${from}\`` : ''}.`,
    };
  });
}

/** A snapshot that has moved into its test has to say what it said. */
function inlined(file: ChangedFile, files: readonly ChangedFile[], edits: SourceEdits): Finding[] {
  const test = files.find(({ path }) => path === file.path.replace(/__snapshots__\/(.*)\.snap$/, '$1'));
  const inlineIn = (text = '') => text.split('InlineSnapshot(').length;
  if (!test?.after || inlineIn(test.after) <= inlineIn(test.before)) return [];
  const titles = [...test.after.matchAll(TEST_TITLE)].map(([, , title]) => `${title} 1\`]`);
  // Older formats name the type of each object and array.
  const known = new Set([...wordsOf(test.after), 'Object', 'Array']);
  const gained = without(wordsOf(test.after), wordsOf(test.before)).filter((word) => !word.endsWith('InlineSnapshot'));
  const kept = entriesOf(file.after);
  return [...entriesOf(file.before)]
    .filter(([name]) => !kept.has(name) && titles.some((title) => name.endsWith(title)))
    .filter(([, text]) => !wordsOf(text).every((word) => known.has(word)) && !edits.explain(text, gained.join(' ')))
    .map(([name]) => ({
      file: test.path,
      line: firstDifference(test),
      message: `The snapshot "${titleOf(name)}" was moved inline and rewritten.`,
    }));
}

/** Data that tests read may hold their expected values, under a name that says so. */
function changedData(file: ChangedFile, edits: SourceEdits): Finding[] {
  const [was = [], is = []] = [file.before, file.after].map((text) =>
    linesOf(text).filter((line) => EXPECTED_FIELD.test(line)),
  );
  const isTable = /\.[ct]sv$/.test(file.path) && /expect|want/i.test(file.before?.split('\n', 1)[0] ?? '');
  const [before, after] = isTable ? [linesOf(file.before), linesOf(file.after)] : [was, is];
  const lost = without(wordsOf(before.join('\n')), wordsOf(isTable ? after.join('\n') : file.after));
  if (lost.length === 0 || edits.explain(before.join('\n'), after.join('\n'))) return [];
  return [
    {
      file: file.path,
      line: firstDifference(file),
      message: 'An expected value in this test data was changed or removed.',
    },
  ];
}

export function changedExpectations(files: readonly ChangedFile[], edits: SourceEdits): Finding[] {
  const hasCodeChanged = files.some(({ path }) => ['test', 'source'].includes(roleOf(path)));
  const oldOnes = (role: Role) =>
    files.filter(({ path, from = path, before }) => before !== undefined && roleOf(from) === role);
  const outputs = oldOnes('expected').flatMap((file) => {
    const told = (what: string) => [{ file: file.path, line: 1, message: `This expected output was ${what}.` }];
    if (file.after === undefined) return hasCodeChanged ? [] : told('deleted, while its test stays');
    return file.unread && !file.from ? told('rewritten') : rewritten(file, edits);
  });
  return [
    ...outputs,
    ...oldOnes('expected').flatMap((file) => inlined(file, files, edits)),
    ...oldOnes('fixture').flatMap((file) => (file.after === undefined ? [] : changedData(file, edits))),
  ];
}
