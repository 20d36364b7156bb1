// Hosts write frontmatter that is not YAML, such as `globs: *.ts` and `description: Paging: see #12`, and people
// copy the habit. So each key is read alone, and only a value that announces YAML syntax goes to the YAML parser.
import { type Header, KeelsonError, mergeConflict, plainText } from '@keelson/core';
import { splitFrontmatter } from '@keelson/core/text';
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
  const { header, raw, body, line, unclosed } = splitFrontmatter(text);
  if (unclosed) fail(file, line, 'This frontmatter is never closed.', 'End it with a line of three hyphens.');
  if (header === undefined) return { header: headerOf([], file), headerText: '', fields: [], body: trimBody(body) };

  const headerText = raw.endsWith('\n') ? raw : `${raw}\n`;
  if (headerText.length > MAX_HEADER_LENGTH) fail(file, line, 'This frontmatter is over 64 KB.', 'Shorten it.');
  const fields = fieldsOf(header.split('\n'), line + 1, file);
  return { header: headerOf(fields, file), headerText, fields, body: trimBody(body) };
}

/** Splits a file whose frontmatter is fenced exactly as Keelson writes it. Any other is undefined. */
export function splitGenerated(text: string): { header: string; raw: string; body: string } | undefined {
  const { header, raw, body } = splitFrontmatter(text);
  return header !== undefined && raw === `---\n${header}\n---\n` ? { header, raw, body } : undefined;
}

export function trimBody(text: string): string {
  return text.replace(/^\s*\n/, '').trimEnd();
}

/** The marker of the code fence that is open after `line`, given the one that was open before it. */
export function fenceAfter(line: string, open: string | undefined): string | undefined {
  const marker = /^\s*(`{3,}|~{3,})/.exec(line)?.[1];
  if (open === undefined) return marker;
  return marker?.startsWith(open) ? undefined : open;
}

/** The text with fenced code blanked out and its lines in place. */
export function withoutFences(text: string): string {
  if (!text.includes('```') && !text.includes('~~~')) return text;
  let fence: string | undefined;
  const lines = text.split('\n').map((line) => {
    const before = fence;
    fence = fenceAfter(line, before);
    return before || fence ? '' : line;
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

const KEY_AND_VALUE = /^["']?([\p{L}_$][\p{L}\d_.$ -]{0,80}?)["']?[ \t]*:(.*)$/u;
const CONTINUES_A_VALUE = /^([\s\]"'-]|$)/;

/** Some people indent the whole frontmatter. */
function unindented(lines: string[]): string[] {
  const indent = /^[ \t]*/.exec(lines.find((line) => /^\s*[^\s#]/.test(line)) ?? '')?.[0] ?? '';
  return lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
}

function fieldsOf(lines: string[], firstLine: number, file: string): Field[] {
  const fields: Field[] = [];
  for (const [index, text] of unindented(lines).entries()) {
    const line = firstLine + index;
    const last = fields.at(-1);
    if (text.startsWith('#') || (!last && text.trim() === '')) continue;
    const [, key, value = ''] = KEY_AND_VALUE.exec(text) ?? [];
    if (key !== undefined) {
      if (fields.some((field) => sameKey(field.key, key))) fail(file, line, `"${key}" is given twice.`, 'Keep one.');
      fields.push({ key, line, source: value });
    } else if (last && CONTINUES_A_VALUE.test(text)) last.source += `\n${text}`;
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
      if (value === undefined) return undefined;
      if (/^(true|yes|on)$/i.test(value)) return true;
      if (/^(false|no|off)$/i.test(value)) return false;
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
export function splitGlobs(text: string): string[] | undefined {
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
