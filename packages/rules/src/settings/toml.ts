// Adds to TOML by insertion only, and removes by the exact inverse. The library's own patching tidies white space.
import { parse, stringify } from '@decimalturn/toml-patch';
import { errorMessage, isRecord, KeelsonError, lineAt, lineEndingOf, mergeConflict, plainText } from '@keelson/core';
import { type Editor, type KeyPath, startsWith } from './editor.ts';
import { addMember, type Comments, endOf, leadAt, removeMember, type Span, splice } from './members.ts';
import { type Part, partsOf } from './toml-parts.ts';

const COMMENTS: Comments = { trivia: /(?:\s|#.*)*/y, endsInComment: /#.*$/ };
// Comments that are about the whole file, and not about the table below them.
const PREAMBLE = /^\uFEFF?(#.*(\r?\n#.*)*(?=\r?\n[ \t]*\r?\n|\s*$)|#:schema.*)/;

const printKey = (path: KeyPath) => path.map((key) => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key))).join('.');

function printValue(value: unknown): string {
  // TOML 1.0 forbids a trailing comma in an inline table.
  const pair = stringify({ value }, { inlineTableStart: 0, trailingComma: false, bracketSpacing: isRecord(value) });
  return pair.replace('value = ', '').trim();
}

const printPair = (path: KeyPath, value: unknown) => `${printKey(path)} = ${printValue(value)}`;
const lineEndAt = (text: string, offset: number) => offset + text.slice(offset).search(/\r?\n|$/);
const withLines = (text: string, at: number, lines: string) =>
  splice(text, at, at, lines.replaceAll('\n', lineEndingOf(text)));

/** At the end, as a person would add it. */
function withTable(text: string, header: string, table: Record<string, unknown>): string {
  const lines = [header, ...Object.entries(table).map(([key, value]) => printPair([key], value))].join('\n');
  if (plainText(text) === '') return `${text}${lines}\n`;
  return withLines(text, text.search(/(\r?\n)?$/), `\n\n${lines}`);
}

/** After the last key of the nearest table. A top-level key has to come before all tables. */
function withPair(text: string, parts: Part[], path: KeyPath, value: unknown): string {
  const tables = parts.filter(({ isTable }) => isTable);
  const [table] = tables.filter((part) => startsWith(path, part.path)).sort((a, b) => b.path.length - a.path.length);
  const line = printPair(path.slice(table?.path.length), value);
  const last = table ?? parts.findLast(({ offset, within }) => !within && offset < (tables[0]?.offset ?? text.length));
  if (last) return withLines(text, lineEndAt(text, endOf(last)), `\n${line}`);
  if (plainText(text) === '') return `${text}${line}\n`;
  const preamble = PREAMBLE.exec(text)?.[0];
  if (preamble) return withLines(text, preamble.length, `\n\n${line}`);
  return withLines(text, text.startsWith('\uFEFF') ? 1 : 0, `${line}\n\n`);
}

function insert(text: string, path: KeyPath, key: string | undefined, value: unknown): string {
  const parts = partsOf(text);
  const fullPath = key === undefined ? path : [...path, key];
  const inline = parts.findLast((part) => part.brackets && startsWith(path, part.path));
  if (inline?.brackets) {
    const member = key === undefined ? printValue(value) : printPair(fullPath.slice(inline.path.length), value);
    return addMember(text, inline.brackets, { inline: member, onLine: () => member, unit: '  ' }, COMMENTS);
  }
  if (!isRecord(value) && key === undefined) {
    throw new KeelsonError({ message: `"${path.join('.')}" is a list of tables.`, remedy: 'Make it a plain list.' });
  }
  if (!isRecord(value)) return withPair(text, parts, fullPath, value);
  if (key === undefined) return withTable(text, `[[${printKey(path)}]]`, value);
  const [[name, only] = [], ...others] = Object.entries(value);
  if (name && others.length === 0 && isRecord(only)) return insert(text, fullPath, name, only);
  return withTable(text, `[${printKey(fullPath)}]`, value);
}

/** Takes whole lines, and the empty line that set them apart. */
function withoutLines(text: string, span: Span): string {
  const before = text.slice(0, span.offset - leadAt(text, span.offset).length);
  const after = text.slice(lineEndAt(text, endOf(span)));
  if (plainText(before) === '') return before + after.replace(/^(\r?\n){1,2}/, '');
  return before.replace(/(\r?\n){1,2}$/, '') + after;
}

function remove(text: string, path: readonly (string | number)[]): string {
  // One value can be in several places, such as a table and its subtables. The last goes first, so indexes hold.
  const parts = partsOf(text).filter((part) => startsWith(part.path, path));
  const isOutermost = (part: Part) => !parts.some((other) => other.offset < part.offset && endOf(other) >= endOf(part));
  const outermost = parts.filter(isOutermost);
  const last = outermost.at(-1);
  if (!last) return text;
  const rest = last.within ? removeMember(text, last.within, last, COMMENTS) : withoutLines(text, last);
  return outermost.length > 1 ? remove(rest, path) : rest;
}

export const toml: Editor = {
  blank: '',
  parse(text, file) {
    try {
      return parse(text);
    } catch (error) {
      const cause = errorMessage(error).trim().split('\n').at(-1)?.replace(/\.$/, '');
      const noticed = (error as { line?: number }).line ?? 1;
      // An unclosed header is noticed only where the next token starts.
      const header = text
        .split('\n')
        .slice(0, noticed)
        .findLastIndex((source) => /^\s*\[[^\]]*$/.test(source));
      const line = /header/i.test(cause ?? '') && header >= 0 ? header + 1 : noticed;
      const problem = { file, line, message: `This is not valid TOML: ${cause}.`, remedy: 'Correct it there.' };
      throw new KeelsonError(mergeConflict(text, file) ?? problem);
    }
  },
  insert: (text, path, key, value) => ({ text: insert(text, path, key, value), moved: [] }),
  remove,
  tidy: (text) => text,
  layoutOf: () => '',
  restore: (text) => text,
  repeatedKey: () => undefined,
  lineOf: (text, path) => lineAt(text, partsOf(text).find((part) => startsWith(part.path, path))?.offset ?? 0),
};
