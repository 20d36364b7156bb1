// Edits JSON so that the project's formatter has nothing to change, and so that each edit can be undone exactly.
import { isRecord, KeelsonError, lineAt, lineEndingOf, parseJson } from '@keelson/core';
import { getNodePath, getNodeValue, type Node } from 'jsonc-parser';
import { type HouseStyle, indentOfJson } from '../style/house-style.ts';
import { asJson, oneLine, printValue } from '../style/json.ts';
import type { Editor, Insertion, KeyPath, Layout } from './editor.ts';
import { inOutline, isBare, isFormattedLine, outlineOf, reprinted } from './json-layout.ts';
import { addMember, type Comments, endOf, removeMember, sourceAt, splice } from './members.ts';

const COMMENTS: Comments = { trivia: /(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/y, endsInComment: /\/\/.*$/ };

// One edit asks about the same text many times.
let latest: { text: string; file: string; document: ReturnType<typeof parseJson> } | undefined;
function parsed(text: string, file = latest?.file ?? ''): ReturnType<typeof parseJson> {
  if (latest?.text !== text || latest.file !== file) latest = { text, file, document: parseJson(text, file) };
  return latest.document;
}

function valuesAt(parent: Node | undefined, key: string | number | undefined): Node[] {
  const members = parent?.children ?? [];
  if (parent?.type === 'array') return members.filter((_, index) => String(index) === String(key));
  return members.flatMap(({ children: [name, value] = [] }) => (value && name?.value === key ? [value] : []));
}

/** Of two keys with one name the last counts, as it does for `JSON.parse`. */
function nodeAt(text: string, path: readonly (string | number)[]): Node | undefined {
  return path.reduce((node: Node | undefined, key) => valuesAt(node, key).at(-1), parsed(text).tree);
}

const containerOf = (node: Node) => (node.parent?.type === 'property' ? node.parent.parent : node.parent);
const layoutAt = (text: string, node: Node): Layout => ({
  path: getNodePath(node).map(String),
  was: outlineOf(sourceAt(text, node)),
});

/** A file keeps the ways that it shows, since a formatter with no config leaves no other trace. */
function styleIn(text: string, style: HouseStyle): HouseStyle {
  const last = nodeAt(text, [])?.children?.at(-1);
  const trailingCommas = style.trailingCommas || (last !== undefined && text[endOf(last)] === ',');
  return { ...style, indent: indentOfJson(text) ?? style.indent, trailingCommas };
}

/** Objects that shared a line go on doing so where they fit. */
const compact = (style: HouseStyle): HouseStyle => (style.expand === 'auto' ? { ...style, expand: 'never' } : style);

/** A formatter breaks a line from the outside in, so all that shares the container's line is printed anew. */
function insertByPrinting(text: string, container: Node, add: (to: object) => void, style: HouseStyle): Insertion {
  let outer = container;
  for (let next = containerOf(outer); next && isFormattedLine(text, next, style); next = containerOf(next))
    outer = next;
  const value = getNodeValue(outer);
  const inner = getNodePath(container).slice(getNodePath(outer).length);
  add(inner.reduce((parent, key) => parent[key], value));
  const printed = reprinted(text, outer, value, isBare(sourceAt(text, outer)) ? style : compact(style));
  return { text: printed, moved: [layoutAt(text, outer)] };
}

/** The comma that a last member gains can make its line too long. */
function withRoomForComma(text: string, path: readonly (string | number)[], style: HouseStyle): Insertion {
  const member = nodeAt(text, path)?.children?.at(-2);
  const node = member?.type === 'property' ? member.children?.[1] : member;
  const endsLine = node && /^,[ \t]*(\r?\n|\/\/)/.test(text.slice(endOf(node)));
  if (!endsLine || !isFormattedLine(text, node, style)) return { text, moved: [] };
  // A line that was too long already shows that no formatter minds it.
  const bare = splice(text, endOf(node), endOf(node) + 1, '');
  if (reprinted(bare, node, getNodeValue(node), compact(style)) !== bare) return { text, moved: [] };
  const printed = reprinted(text, node, getNodeValue(node), compact(style));
  return { text: printed, moved: printed === text ? [] : [layoutAt(text, node)] };
}

function insert(text: string, path: KeyPath, key: string | undefined, given: unknown, house: HouseStyle): Insertion {
  const container = nodeAt(text, path);
  if (!container) {
    const eol = lineEndingOf(text);
    const started = `${text}${/(^\uFEFF?|\n)$/.test(text) ? '' : eol}{}${eol}`;
    return { text: insert(started, path, key, given, house).text, moved: [] };
  }
  const style = styleIn(text, house);
  const value = asJson(given);
  if (isBare(sourceAt(text, container)) || isFormattedLine(text, container, style)) {
    return insertByPrinting(text, container, (to) => Reflect.set(to, key ?? Object.keys(to).length, value), style);
  }
  const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const onLine = (indent: string, hasComma: boolean) =>
    label + printValue(value, style, { indent, before: label, after: hasComma ? ',' : '' });
  const inline = label + (oneLine(value, style, true) ?? JSON.stringify(value));
  return withRoomForComma(addMember(text, container, { inline, onLine, unit: style.indent }, COMMENTS), path, style);
}

function remove(text: string, path: readonly (string | number)[]): string {
  const value = nodeAt(text, path);
  if (!value) return text;
  const container = containerOf(value);
  if (!container) return text.slice(0, value.offset) + text.slice(endOf(value)).replace(/^\r?\n/, '');
  return removeMember(text, container, value.parent?.type === 'property' ? value.parent : value, COMMENTS);
}

/** Sets a top-level key, and leaves the rest of the text as it is. */
export function setKey(text: string, key: string, value: unknown, house: HouseStyle): string {
  const node = nodeAt(text, [key]);
  if (!node) return insert(text, [], key, value, house).text;
  const style = styleIn(text, house);
  const root = containerOf(node) ?? node;
  const settings = getNodeValue(root);
  const asItIs = isFormattedLine(text, root, style) ? compact(style) : style;
  // The new value can decide whether the whole object fits on a line.
  if (reprinted(text, root, settings, asItIs) !== text) return reprinted(text, node, asJson(value), style);
  return reprinted(text, root, { ...settings, [key]: asJson(value) }, asItIs);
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
  tidy(text, path, style) {
    const list = nodeAt(text, path);
    // A formatter leaves an object spread out, and with it the list around it.
    const isPlain = list && /^\[[\s,]*("(?:[^"\\]|\\["\\])*"[\s,]*)*\]$/.test(sourceAt(text, list));
    return isPlain ? reprinted(text, list, getNodeValue(list), styleIn(text, style)) : text;
  },
  layoutOf(text, path) {
    const node = nodeAt(text, path);
    return node && outlineOf(sourceAt(text, node));
  },
  restore(text, { path, was }) {
    const node = nodeAt(text, path);
    return node ? splice(text, node.offset, endOf(node), inOutline(sourceAt(text, node), was)) : text;
  },
  repeatedKey(text, path) {
    const index = path.findIndex((key, depth) => valuesAt(nodeAt(text, path.slice(0, depth)), key).length > 1);
    return index < 0 ? undefined : path.slice(0, index + 1);
  },
  lineOf: (text, path) => lineAt(text, nodeAt(text, path)?.offset ?? 0),
};
