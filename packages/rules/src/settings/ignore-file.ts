// A list in the syntax of .gitignore, seen as settings: `own` is the team's text, and `keelson` a block of Keelson's.
import { KeelsonError, lineAt, lineEndingOf, mergeConflict, plainText } from '@keelson/core';
import type { Editor } from './editor.ts';

const OPENING = "# keelson:begin From the project's other ignore lists. Add your own lines outside this block.";
const CLOSING = '# keelson:end';
const BLOCK = /^# keelson:begin.*\r?\n([\s\S]*?)^# keelson:end.*/m;

/** A byte order mark counts as the end of a line, which keeps every offset. */
const blockIn = (text: string) => BLOCK.exec(text.replace(/^\uFEFF/, '\n'));

/** The block takes one line break along, and that makes it the inverse of `insert`. */
function remove(text: string): string {
  const block = blockIn(text);
  if (!block) return text;
  const [before, after] = [text.slice(0, block.index), text.slice(block.index + block[0].length)];
  return after === '' ? before.replace(/\r?\n$/, '') : before + after.replace(/^\r?\n/, '');
}

function insert(text: string, lines: string): string {
  const eol = lineEndingOf(text);
  const block = [OPENING, lines, CLOSING].join('\n').replaceAll('\n', eol);
  // The last line that matches decides, and an exception of ours must not undo a line of the team's.
  if (/^!/m.test(lines) || plainText(text) === '') return text.replace(/^\uFEFF?/, (mark) => mark + block + eol);
  return text.endsWith('\n') ? text + block + eol : text + eol + block;
}

export const ignoreFile: Editor = {
  blank: '',
  parse(text, file) {
    const conflict = mergeConflict(text, file);
    if (conflict) throw new KeelsonError(conflict);
    const block = blockIn(text)?.[1];
    return { own: plainText(remove(text)), keelson: block && plainText(block).trimEnd() };
  },
  insert: (text, _path, _key, value) => ({ text: insert(text, String(value)), moved: [] }),
  remove,
  tidy: (text) => text,
  layoutOf: () => '',
  restore: (text) => text,
  repeatedKey: () => undefined,
  lineOf: (text) => lineAt(text, blockIn(text)?.index ?? 0),
};
