// Reads as much of YAML as task files use: blocks, and lists and maps on one line. Anchors are not followed.
import { type Data, type Table, unquoted } from './data.ts';
import { dedent } from './recipe.ts';

/** The lines that are left, the next one last. */
type Lines = string[];

/** Each level of `- - - a` copies its line. */
const MAX_INDENT = 200;
const KEY = /^("[^"\\]*"|'[^']*'|[\w.*/-][\w.*/:-]*):(?: +|$)/;

const indentOf = (line: string) => line.length - line.trimStart().length;
const isItem = (line: string) => /^-( |$)/.test(line.trimStart());

function nextLine(lines: Lines): string | undefined {
  while (lines.length > 0 && /^(#|---|$)/.test(lines.at(-1)?.trim() ?? '')) lines.pop();
  return lines.at(-1);
}

function linesBelow(indent: number, lines: Lines): string[] {
  const below: string[] = [];
  const belongs = (line: string | undefined) => line !== undefined && (line.trim() === '' || indentOf(line) > indent);
  while (belongs(lines.at(-1))) below.push(lines.pop() ?? '');
  return below;
}

function inline(text: string): Data {
  // Each level of `[[[a]]]` is read again, and no task file has this many.
  if (/^[[ ]{20}/.test(text)) return text;
  if (!/^(\[|\{(?!\{))/.test(text)) {
    const quoted = /^"(?:[^"\\]|\\.)*"|^'(?:[^']|'')*'/.exec(text)?.[0];
    if (!quoted) return text.replace(/ #.*/, '');
    return quoted.startsWith("'") ? unquoted(quoted).replaceAll("''", "'") : unquoted(quoted);
  }
  const inner = text.slice(1, text.lastIndexOf(text.startsWith('[') ? ']' : '}'));
  const items = (inner.match(/(?:"[^"]*"|'[^']*'|\{[^{}]*\}|[^,])+/g) ?? []).map((item) => item.trim());
  return text.startsWith('[') ? items.map((item) => readBlock([item], 0)) : readBlock(items.reverse(), 0);
}

/** The value that starts with `text`, after a key or a dash at `indent`. */
function readValue(text: string, indent: number, lines: Lines): Data {
  if (/^[|>]/.test(text)) {
    const block = dedent(linesBelow(indent, lines));
    return text.startsWith('>') ? block.replaceAll('\n', ' ') : block;
  }
  if (/^(#|&\w+$|$)/.test(text)) return readBlock(lines, isItem(nextLine(lines) ?? '') ? indent : indent + 1);
  const more = linesBelow(indent, lines).map((line) => line.trim());
  return inline([text, ...more.filter((line) => !line.startsWith('#'))].join(' ').trim());
}

function readBlock(lines: Lines, least: number): Data {
  const first = nextLine(lines);
  if (first === undefined || indentOf(first) < least) return '';
  const indent = indentOf(first);
  const isPlain = indent > MAX_INDENT || (!isItem(first) && !KEY.test(first.trim()));
  if (isPlain) return readValue(lines.pop()?.trim() ?? '', least - 1, lines);
  return isItem(first) ? readList(lines, indent) : readTable(lines, indent);
}

function readList(lines: Lines, indent: number): Data[] {
  const list: Data[] = [];
  for (let line = nextLine(lines); line && isItem(line) && indentOf(line) >= indent; line = nextLine(lines)) {
    // Without its dash, an item is a block like any other.
    lines[lines.length - 1] = line.replace('-', ' ');
    list.push(readBlock(lines, indent + 1));
  }
  return list;
}

function readTable(lines: Lines, indent: number): Table {
  const table: Table = new Map();
  for (let line = nextLine(lines); line && indentOf(line) >= indent; line = nextLine(lines)) {
    lines.pop();
    const [written, key] = KEY.exec(line.trim()) ?? [];
    if (written && key) table.set(unquoted(key), readValue(line.trim().slice(written.length), indent, lines));
  }
  return table;
}

export const readYaml = (text: string): Data => readBlock(text.split('\n').reverse(), 0);
