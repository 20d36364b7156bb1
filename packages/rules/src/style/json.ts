// JSON as Prettier and Biome leave it.
import type { HouseStyle } from './house-style.ts';
import { filled, fits } from './width.ts';

/** Where a value is printed: its line's indentation, and what else that line has before and after it. */
export interface Place {
  indent: string;
  before: string;
  after: string;
}

const isContainer = (value: unknown): value is object => typeof value === 'object' && value !== null;
const sizeOf = (value: unknown) => (isContainer(value) ? Object.keys(value).length : 0);

function membersOf(value: object): [label: string, value: unknown][] {
  return Object.entries(value).map(([key, member]) => [Array.isArray(value) ? '' : `${JSON.stringify(key)}: `, member]);
}

function plain(value: unknown): string {
  return typeof value === 'number' ? String(value).replace('e+', 'e') : JSON.stringify(value);
}

/** Prettier gives a line to each row of a table: a list of several lists, or objects, that each hold several things. */
function isTable(value: object): boolean {
  if (!Array.isArray(value) || value.length < 2) return false;
  return value.every((row) => sizeOf(row) > 1 && Array.isArray(row) === Array.isArray(value[0]));
}

/** The value on one line. Undefined if it must be spread, as an object must unless `joinsObjects`. */
export function oneLine(value: unknown, style: HouseStyle, joinsObjects: boolean): string | undefined {
  if (!isContainer(value) || sizeOf(value) === 0) return plain(value);
  const isList = Array.isArray(value);
  if (style.expand === 'always' || !(isList || joinsObjects)) return undefined;
  if (style.formatter === 'prettier' && isTable(value)) return undefined;
  const members: string[] = [];
  for (const [label, member] of membersOf(value)) {
    const text = oneLine(member, style, joinsObjects);
    if (text === undefined) return undefined;
    members.push(label + text);
  }
  const space = style.bracketSpacing ? ' ' : '';
  return isList ? `[${members.join(', ')}]` : `{${space}${members.join(', ')}${space}}`;
}

/** `value` must hold only what JSON can. */
export function printValue(value: unknown, style: HouseStyle, { indent, before, after }: Place): string {
  if (!isContainer(value) || sizeOf(value) === 0) return plain(value);
  const line = oneLine(value, style, style.expand === 'never');
  if (line !== undefined && fits(indent + before + line + after, style)) return line;

  const inner = indent + style.indent;
  const members = membersOf(value);
  const printed = members.map(([label, member], index) => {
    const comma = index < members.length - 1 || style.trailingCommas ? ',' : '';
    return label + printValue(member, style, { indent: inner, before: label, after: comma }) + comma;
  });
  const isList = Array.isArray(value);
  const isNumbers = isList && style.expand !== 'always' && value.every((item) => typeof item === 'number');
  const body = isNumbers ? filled(printed, inner, inner, style) : inner + printed.join(`\n${inner}`);
  return isList ? `[\n${body}\n${indent}]` : `{\n${body}\n${indent}}`;
}

/** What is left of a value once it has been through JSON, such as without its undefined members. */
export function asJson(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value) ?? 'null');
}

/** A whole file, with LF line endings. */
export function printJson(value: unknown, style: HouseStyle): string {
  return `${printValue(asJson(value), style, { indent: '', before: '', after: '' })}\n`;
}
