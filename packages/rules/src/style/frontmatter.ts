// Adapters write each frontmatter value as JSON, which is also YAML. This gives those values the formatter's layout.

import { isRecord } from '@keelson/core';
import { splitGenerated } from '../frontmatter.ts';
import type { HouseStyle } from './house-style.ts';
import { leniently } from './sources.ts';
import { filled, fits } from './width.ts';

const isPlain = (value: unknown) => typeof value !== 'object' || value === null;

/** Undefined for text that is not a JSON string, or a JSON list or object of plain values. */
function jsonValue(source: string): unknown {
  if (!/^["[{]/.test(source)) return undefined;
  const value: unknown = leniently(() => JSON.parse(source));
  return isPlain(value) || Object.values(Object(value)).every(isPlain) ? value : undefined;
}

function scalar(value: unknown, style: HouseStyle): string {
  const json = JSON.stringify(value);
  // Only double quotes have escapes.
  if (typeof value !== 'string' || /\\[^"]/.test(json) || style.frontmatterAsProse) return json;
  const isSingle = value.includes('"') || (style.singleQuote && !value.includes("'"));
  return isSingle ? `'${value.replaceAll("'", "''")}'` : json;
}

/** YAML reads a line break in a string as one space, so only a lone space can become one. */
function wrapped(text: string, lead: string, indent: string, style: HouseStyle): string {
  if (!style.wrapsProse) return lead + text;
  // Prettier lets the closing quote hang over the edge.
  const [quote, content] = [text.slice(0, 1), text.slice(1, -1)];
  return filled(content.split(/(?<=[^ ]) (?=[^ ])/), lead + quote, indent, style) + quote;
}

// YAML allows no tabs, so Prettier indents it with spaces whatever its options say.
const unitOf = (style: HouseStyle) => ' '.repeat(style.indentWidth);

function stringField(key: string, value: string, style: HouseStyle): string {
  const text = scalar(value, style);
  const line = `${key}: ${text}`;
  if (!style.wrapsProse || !value.includes(' ') || fits(line, style)) return line;
  return `${key}:\n${wrapped(text, unitOf(style), unitOf(style), style)}`;
}

function flowField(key: string, value: object, style: HouseStyle): string {
  const [open, close] = isRecord(value) ? '{}' : '[]';
  const members = Object.entries(value).map(([name, member]) =>
    isRecord(value) ? `${scalar(name, style)}: ${scalar(member, style)}` : scalar(member, style),
  );
  const space = isRecord(value) && style.bracketSpacing && members.length > 0 ? ' ' : '';
  const line = `${open}${space}${members.join(', ')}${space}${close}`;
  if (members.length === 0 || style.frontmatterAsProse || fits(`${key}: ${line}`, style)) return `${key}: ${line}`;
  const unit = unitOf(style);
  if (fits(unit + line, style)) return `${key}:\n${unit}${line}`;
  const body = members.map((member) => unit + unit + member).join(',\n');
  return `${key}:\n${unit}${open}\n${body}${style.trailingCommas ? ',' : ''}\n${unit}${close}`;
}

function listField(key: string, items: unknown[], style: HouseStyle): string {
  // To Markdown this is a list, which stands at the margin between blank lines. YAML allows both.
  if (style.frontmatterAsProse) return `${key}:\n\n${items.map((item) => `- ${scalar(item, style)}\n`).join('')}`;
  const unit = unitOf(style);
  const lines = items.map((item) => wrapped(scalar(item, style), `${unit}- `, `${unit}  `, style));
  return `${key}:\n${lines.join('\n')}`;
}

/** One key with the lines that belong to it. Any that is not in an adapter's form is a person's, and stays. */
function styledField(field: string, style: HouseStyle): string {
  const [first = '', ...rest] = field.split('\n');
  const [, key, source] = /^([\w-]+):(?: (.*))?$/.exec(first) ?? [];
  if (key === undefined) return field;
  if (source === undefined) {
    const items = rest.map((line) => jsonValue(/^ +- (".*)$/.exec(line)?.[1] ?? ''));
    return items.length > 0 && !items.includes(undefined) ? listField(key, items, style) : field;
  }
  const value = rest.length === 0 ? jsonValue(source) : undefined;
  if (value === undefined) return field;
  return typeof value === 'string' ? stringField(key, value, style) : flowField(key, Object(value), style);
}

/** `text` is a Markdown file with LF line endings. Its values and its body stay as they are. */
export function styledFrontmatter(text: string, style: HouseStyle): string {
  const parts = splitGenerated(text);
  if (!parts?.header) return text;
  const fields = parts.header.split(/\n(?=[^\s-])/);
  const header = fields.map((field) => styledField(field, style)).join('\n');
  if (!style.frontmatterAsProse) return `---\n${header}\n---\n${parts.body}`;
  // Without the blank lines, Biome takes the closing fence for the underline of a heading.
  return `---\n\n${header.replace(/^\n|\n$/g, '')}\n\n---\n${parts.body}`;
}
