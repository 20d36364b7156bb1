// What is left of a file once a formatter's choices are taken out. Reformatting an output changes nothing in it.
import { fingerprint, parseJson, plainText } from '@keelson/core';
import { splitGenerated } from './frontmatter.ts';
import { changeProse } from './model/imports.ts';

const SPELLINGS: [pattern: RegExp, replacement: string][] = [
  // An escaped sign.
  [/\\(?=\W|_)/g, ''],
  // The signs of emphasis, which open before a word and close after one.
  [/(?<![\p{L}\d*_])_+(?=\S)|(?<=\S)_+(?![\p{L}\d*_])/gu, '*'],
  [/\*+/g, '*'],
  // A rule, or the line under a table's header.
  [/^[\s|:*-]{3,}$/g, '-'],
  // A bullet, or the number of an item.
  [/^[\s>]*([*+-])\s/g, '- '],
  [/^[\s>]*\d+[.)]\s/g, '1. '],
];

/** `text` has LF line endings. */
export function markdownGist(text: string): string {
  const respelled = changeProse(text, (prose) =>
    SPELLINGS.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), prose),
  );
  // Indentation counts in code. Elsewhere, lines may be wrapped and tables padded.
  return respelled
    .split(/(^[ \t]*(?:```|~~~)[\s\S]*?^[ \t]*(?:```|~~~))/m)
    .map((part, index) => (index % 2 === 0 ? part.replace(/\s*\|\s*/g, '|').replace(/\s+/g, ' ') : part).trim())
    .join('\n');
}

export const sameMarkdown = (one: string, other: string): boolean =>
  one === other || markdownGist(one) === markdownGist(other);

export function frontmatterGist(header: string): string {
  return header.replace(/^\s*- /gm, ',').replace(/,(?=\s*[\]}])|[\s"'\\]+/g, '');
}

/** A script has no gist but its bytes, which is how `doctor` verifies the runtime. */
export function gistOf(file: string, source: string): string {
  const text = plainText(source).trimEnd();
  if (/\.(jsonc?|prettierrc)$/.test(file)) {
    const { value, syntaxError } = parseJson(text, file);
    return syntaxError || /^\s*\/[/*]/m.test(text) ? text : JSON.stringify(value);
  }
  if (!/\.mdc?$/.test(file)) return text;
  const { raw = '', body = text } = splitGenerated(text) ?? {};
  return `${frontmatterGist(raw)}\n${markdownGist(body)}`;
}

export const gistHash = (file: string, text: string): string => fingerprint(gistOf(file, text), 8);
