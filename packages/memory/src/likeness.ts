import { plainText } from '@keelson/core';
import { termsOf } from '@keelson/search';

const LAID_OUT = /^(?:[ \t]+\S|```|~~~)|\t/m;
const QUOTED_OR_SPACE = /(`[^`]*`|"[^"]*"|(?<![\p{L}\p{N}])'[^']*')|\s+/gu;
const OPENING_WORD = /^(?:\p{Lu}\p{Ll}+|A)(?=[ ,]|['’]\p{Ll}|$)/u;
const FULL_STOP = /(?<=[\p{L}\p{M}\p{N}%)\]`"'”’])[.。]$/u;

/**
 * Equal for two texts that are the same. Only what cannot carry meaning is left out: how prose is spaced and wrapped,
 * the capital that opens it and the full stop that ends it. `-v` is not `-V`, and `save!` is not `save`.
 */
export function sameTextKey(text: string): string {
  const lines = plainText(text).normalize('NFC').split('\n');
  const trimmed = lines
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd();
  // In code, tables and nested lists the layout is part of what is said.
  if (trimmed.includes('\n') && LAID_OUT.test(trimmed)) return trimmed;
  return trimmed
    .trimStart()
    .replace(QUOTED_OR_SPACE, (_, quoted = ' ') => quoted)
    .replace(FULL_STOP, '')
    .replace(OPENING_WORD, (word) => word.toLowerCase());
}

const stem = (term: string) => (/\d/.test(term) ? term : term.replace(/(?<=...)(ing|ed|es|e|s)$/, ''));

/** The words that carry a text's meaning, without their endings. */
export const stemsOf = (text: string): Set<string> => new Set(termsOf(text).map(stem));

/** How much of their words two texts share, from 0 to 1. It is a guess, so it may warn but never merge. */
export function likeness(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  const shared = [...one].filter((word) => other.has(word)).length;
  return shared && (2 * shared) / (one.size + other.size);
}
