// Hosts write frontmatter that is not YAML, such as `globs: *.ts` and `description: Paging: see #12`, and people
// copy the habit. So each key is read alone, and only a value that announces YAML syntax goes to the YAML parser.
import { type Header, KeelsonError, mergeConflict, plainText } from '@keelson/core';
import { parseDocument } from 'yaml';

type Field = {
  key: string;
  line: number;
  source: string;
};

export interface RuleText {
  header: Header;
  /** The frontmatter with its fences, or nothing. */
  headerText: string;
  fields: readonly Field[];
  body: string;
}

const MAX_HEADER_LENGTH = 64 * 1024;

export function splitRule(source: string, file: string): RuleText {
  const text = plainText(source);
  const conflict = mergeConflict(withoutFences(text), file);
  if (conflict) throw new KeelsonError(conflict);
  const lines = text.split('\n');
  const start = lines.findIndex((line) => line.trim() !== '');
  if (lines[start]?.trim() !== '---')
    return { header: headerOf([], file), headerText: '', fields: [], body: trimBody(text) };

  const end = lines.findIndex((line, index) => index > start && /^(---|\.\.\.)\s*$/.test(line));
  const headerText = `${lines.slice(0, end + 1).join('\n')}\n`;
  if (end < 0) fail(file, start + 1, 'This frontmatter is never closed.', 'End it with a line of three hyphens.');
  if (headerText.length > MAX_HEADER_LENGTH) fail(file, start + 1, 'This frontmatter is over 64 KB.', 'Shorten it.');
  const fields = fieldsOf(lines.slice(start + 1, end), start + 2, file);
  return { header: headerOf(fields, file), headerText, fields, body: trimBody(lines.slice(end + 1).join('\n')) };
}

export function trimBody(text: string): string {
  return text.replace(/^\s*\n/, '').trimEnd();
}

/** The text with fenced code blanked out and its lines in place. */
export function withoutFences(text: string): string {
  if (!text.includes('```') && !text.includes('~~~')) return text;
  let fence: string | undefined;
  const lines = text.split('\n').map((line) => {
    const marker = /^\s*(`{3,}|~{3,})/.exec(line)?.[1];
    const inside = fence !== undefined;
    if (marker && (!fence || marker.startsWith(fence))) fence = inside ? undefined : marker;
    return inside || marker ? '' : line;
  });
  return lines.join('\n');
}

/** Whether text added at the end would be taken for code. */
export function hasOpenFence(text: string): boolean {
  return !withoutFences(`${text}\nend`).endsWith('end');
}

function fail(file: string, line: number, message: string, remedy: string): never {
  throw new KeelsonError({ file, line, message, remedy });
}

function fieldsOf(lines: string[], firstLine: number, file: string): Field[] {
  const fields: Field[] = [];
  const indent = /^[ \t]*/.exec(lines.find((line) => /^\s*[^\s#]/.test(line)) ?? '')?.[0] ?? '';
  for (const [index, indented] of lines.entries()) {
    const text = indented.startsWith(indent) ? indented.slice(indent.length) : indented;
    const line = firstLine + index;
    const [, key, value = ''] = /^["']?([\p{L}_$][\p{L}\d_.$ -]{0,80}?)["']?[ \t]*:(.*)$/u.exec(text) ?? [];
    const last = fields.at(-1);
    if (key !== undefined) {
      if (fields.some((field) => sameKey(field.key, key))) fail(file, line, `"${key}" is given twice.`, 'Keep one.');
      fields.push({ key, line, source: value });
    } else if (text.startsWith('#') || (!last && text.trim() === '')) continue;
    else if (last && /^([\s\]"'-]|$)/.test(text)) last.source += `\n${text}`;
    else
      fail(file, line, 'This frontmatter line is not "key: value".', 'Correct it, or close the frontmatter above it.');
  }
  return fields;
}

function sameKey(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

function headerOf(fields: readonly Field[], file: string): Header {
  const find = (key: string) => fields.find((field) => sameKey(field.key, key));
  const text = (key: string) => scalar(find(key)?.source ?? '') || undefined;
  return {
    text,
    flag(key) {
      const value = text(key);
      if (value === undefined || /^(true|yes|on|false|no|off)$/i.test(value))
        return value === undefined ? value : /^(t|y|on)/i.test(value);
      return fail(file, find(key)?.line ?? 1, `"${key}" is "${value}".`, 'Write true or false.');
    },
    list(key) {
      const field = find(key);
      const items = listItems(field?.source ?? '');
      return items ?? fail(file, field?.line ?? 1, `"${key}" has a bracket or quote that is not closed.`, 'Close it.');
    },
  };
}

// A comment needs a space after its `#`, which keeps "ticket #12" whole.
function withoutComments(source: string): string {
  return source.replace(/(^|\s)#(?=\s|$).*$/gm, '');
}

function scalar(source: string): string {
  const simple = /^\s*"([^"\\\s]+(?: [^"\\\s]+)*)"\s*$/.exec(source)?.[1];
  if (simple) return simple;
  if (/^\s*["'>|]/.test(source)) {
    const document = parseDocument(`value: ${source}`, { schema: 'failsafe' });
    if (document.errors.length === 0) return String(document.get('value')).replace(/\s+/g, ' ').trim();
  }
  const plain = withoutComments(source).replace(/\s+/g, ' ').trim();
  return /^(null|~)$/i.test(plain) ? '' : plain;
}

function listItems(source: string): string[] | undefined {
  const text = source.replace(/(^|\s)#[^"'\n]*$|^\s*#.*$/gm, '').trim();
  if (/^-\s/.test(text))
    return text.split(/^\s*-(?:\s|$)/m).flatMap((item) => splitGlobs(scalar(item)) ?? scalar(item));
  // A glob can start with a bracket too, as `[id]/page.tsx` does.
  if (text.startsWith('[') && text.endsWith(']')) return splitGlobs(text.slice(1, -1));
  if (/^(null|~)$/i.test(text)) return [];
  const items = splitGlobs(/^[>|]/.test(text) ? scalar(source) : text);
  return items?.length === 1 ? splitGlobs(scalar(source)) : items;
}

/** Splits at the commas and line ends that are outside quotes, braces and brackets. Undefined if one stays open. */
function splitGlobs(text: string): string[] | undefined {
  const items = [''];
  let depth = 0;
  for (const [token] of text.matchAll(/(?<=^|[,\s])(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')|\\.|[\s\S]/g)) {
    if (token === '{' || token === '[') depth += 1;
    if (token === '}' || token === ']') depth -= 1;
    if (token === '"') return undefined;
    if (depth === 0 && (token === ',' || token === '\n')) items.push('');
    else items[items.length - 1] += token;
  }
  return depth === 0
    ? items.map((item) => (/^\s*["']/.test(item) ? scalar(item) : item.trim())).filter(Boolean)
    : undefined;
}
