// Adds to JSON by insertion only, and removes by the exact inverse. Formatters reflow an entry's neighbours.
import { isRecord, KeelsonError, lineEndingOf, parseJson } from '@keelson/core';
import { findNodeAtLocation, type Node } from 'jsonc-parser';
import type { Editor } from './editor.ts';

const TRIVIA = /(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/y;

// One edit asks about the same text many times.
let latest: { text: string; file: string; document: ReturnType<typeof parseJson> } | undefined;
function parsed(text: string, file = latest?.file ?? ''): ReturnType<typeof parseJson> {
  if (latest?.text !== text || latest.file !== file) latest = { text, file, document: parseJson(text, file) };
  return latest.document;
}

function nodeAt(text: string, path: readonly (string | number)[]): Node | undefined {
  const { tree } = parsed(text);
  return tree && findNodeAtLocation(tree, [...path]);
}

const endOf = (node: Node) => node.offset + node.length;
const splice = (text: string, from: number, to: number, added = '') => text.slice(0, from) + added + text.slice(to);

/** The offset of the comma that follows `node`, if one does. */
function commaAfter(text: string, node: Node): number | undefined {
  TRIVIA.lastIndex = endOf(node);
  TRIVIA.exec(text);
  return text[TRIVIA.lastIndex] === ',' ? TRIVIA.lastIndex : undefined;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';
}

function insert(text: string, path: readonly string[], key: string | undefined, value: unknown): string {
  const eol = lineEndingOf(text);
  const container = nodeAt(text, path);
  if (!container) return insert(`${text}${/(^\uFEFF?|\n)$/.test(text) ? '' : eol}{}${eol}`, path, key, value);

  const last = container.children?.at(-1);
  const close = endOf(container) - 1;
  const at = text.slice(0, close).trimEnd().length;
  const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const hasTrailingComma = last !== undefined && commaAfter(text, last) !== undefined;
  const oneLine = !text.slice(container.offset, close).includes('\n');

  let entry: string;
  if (oneLine && at > container.offset + 1) entry = ` ${label}${JSON.stringify(value)}`;
  else {
    const unit = /^([ \t]+)["[{]/m.exec(text)?.[1] ?? '  ';
    const outer = indentAt(text, container.offset);
    const indent =
      last && text.lastIndexOf('\n', last.offset) > container.offset ? indentAt(text, last.offset) : outer + unit;
    entry = `\n${label}${JSON.stringify(value, null, unit)}`.replaceAll('\n', eol + indent);
    if (oneLine) return splice(text, at, close, entry + eol + outer);
  }
  const added = splice(text, at, at, hasTrailingComma ? `${entry},` : entry);
  return last && !hasTrailingComma ? splice(added, endOf(last), endOf(last), ',') : added;
}

function remove(text: string, path: readonly (string | number)[]): string {
  const value = nodeAt(text, path);
  if (!value) return text;
  if (path.length === 0) return text.slice(0, value.offset) + text.slice(endOf(value)).replace(/^\r?\n/, '');
  const node = value.parent?.type === 'property' ? value.parent : value;
  const siblings = node.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(node) - 1];
  const own = commaAfter(text, node);
  const rest = own === undefined ? text : splice(text, own, own + 1);

  // Taking the line break that ends a comment would comment out whatever follows on this line.
  const start = text.slice(0, node.offset).trimEnd().length;
  const followsComment = /\/\/.*$/.test(text.slice(previous ? endOf(previous) : node.parent?.offset, start));
  const endsLine = /^[ \t]*\r?\n/.test(rest.slice(endOf(node)));
  const removed = splice(rest, followsComment && !endsLine ? node.offset : start, endOf(node));
  const borrowed = own === undefined && previous ? commaAfter(text, previous) : undefined;
  return borrowed === undefined ? removed : splice(removed, borrowed, borrowed + 1);
}

/** Sets a top-level key, and leaves the rest of the text as it is. */
export function setKey(text: string, key: string, value: unknown): string {
  const node = nodeAt(text, [key]);
  return node ? splice(text, node.offset, endOf(node), JSON.stringify(value)) : insert(text, [], key, value);
}

export const json: Editor = {
  blank: '{}\n',
  parse(text, file) {
    const { value, syntaxError } = parsed(text, file);
    if (syntaxError) throw new KeelsonError(syntaxError);
    if (value === undefined || isRecord(value)) return value;
    throw new KeelsonError({
      file,
      line: 1,
      message: 'These settings are not a JSON object.',
      remedy: 'Put them in braces.',
    });
  },
  insert,
  remove,
  sourceOf(text, path) {
    const node = nodeAt(text, path);
    return node && text.slice(node.offset, endOf(node));
  },
  restore(text, path, source) {
    const node = nodeAt(text, path);
    const isBare = node && /^.\s*.$/.test(text.slice(node.offset, endOf(node)));
    return isBare ? splice(text, node.offset, endOf(node), source) : text;
  },
  lineOf: (text, path) => parseJson(text, '').lineOf(path),
};
