// The layout of JSON that shares a line: how a formatter would change it, and how to change it back.
import { lineEndingOf } from '@keelson/core';
import { getNodeValue, type Node } from 'jsonc-parser';
import type { HouseStyle } from '../style/house-style.ts';
import { oneLine, printValue } from '../style/json.ts';
import { endOf, indentAt, leadAt, sourceAt, splice } from './members.ts';

const WORD = /"(?:[^"\\]|\\.)*"|\/\/.*|\/\*[\s\S]*?\*\/|[\w.+-]+/g;

export const isBare = (source: string) => /^[[{]\s*[\]}]$/.test(source);

/** Whether `node` is on one line just as the formatter puts it there, so that printing it anew loses nothing. */
export function isFormattedLine(text: string, node: Node, style: HouseStyle): boolean {
  const source = sourceAt(text, node);
  return !source.includes('\n') && source === oneLine(getNodeValue(node), style, true);
}

/** `text` with `value` in the place of `node`. */
export function reprinted(text: string, node: Node, value: unknown, style: HouseStyle): string {
  const indent = indentAt(text, node.offset);
  const before = leadAt(text, node.offset).slice(indent.length);
  const after = text[endOf(node)] === ',' ? ',' : '';
  const printed = printValue(value, style, { indent, before, after });
  return splice(text, node.offset, endOf(node), printed.replaceAll('\n', lineEndingOf(text)));
}

/** The brackets and spacing alone. It is kept in a committed file, and the settings may be private. */
export const outlineOf = (source: string) => source.replace(WORD, '_');

const shapeOf = (source: string) => outlineOf(source).replace(/\s+|,(?=\s*[\]}])/g, '');

/** `source` in the spacing of `outline`. As it is, if it has another shape or a comment. */
export function inOutline(source: string, outline: string): string {
  const words = source.match(WORD) ?? [];
  if (shapeOf(source) !== shapeOf(outline) || words.some((word) => word.startsWith('/'))) return source;
  return outline.replace(WORD, () => words.shift() ?? '');
}
