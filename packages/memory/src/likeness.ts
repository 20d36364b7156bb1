import { plainText, positionsDisagree, sentencesOf, stanceOf } from '@keelson/core';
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
const stemsOf = (text: string) =>
  new Set(
    termsOf(text)
      .map(stem)
      .filter((term) => !/^(always|must|please|use|us)$/.test(term)),
  );
const stancesOf = (text: string) => text.split('\n').flatMap(sentencesOf).slice(0, 200).map(stanceOf);

/** Whether two texts say the same thing. One that swaps a name, a number or a "not" says something else. */
export function isNearDuplicate(one: string, other: string): boolean {
  const [a, b] = [stemsOf(one), stemsOf(other)];
  const shared = [...a].filter((term) => b.has(term)).length;
  const [onlyA, onlyB] = [a.size - shared, b.size - shared];
  const likeness = shared / (shared + onlyA + onlyB);
  if (shared === 0) return one.trim() === other.trim();
  if (likeness < (onlyA > 0 && onlyB > 0 ? 0.92 : 0.7)) return false;
  const positions = (text: string) =>
    stancesOf(text)
      .map(({ position }) => position.trim())
      .filter(Boolean)
      .sort()
      .join(' ');
  const codes = (text: string) =>
    text
      .match(/\w*\d\w*/g)
      ?.sort()
      .join(' ')
      .toLowerCase();
  return positions(one) === positions(other) && codes(one) === codes(other);
}

/** Whether `text` has no word that `other` lacks. */
export function addsNothing(text: string, other: string): boolean {
  const known = stemsOf(other);
  return [...stemsOf(text)].every((term) => known.has(term));
}

export function seemsToContradict(one: string, other: string): boolean {
  const theirs = stancesOf(other).map(({ topic, position }) => ({ words: new Set(termsOf(topic)), position }));
  return stancesOf(one).some(({ topic, position }) => {
    const words = termsOf(topic);
    return theirs.some((stance) => {
      const shared = words.filter((word) => stance.words.has(word)).length;
      const isSameTopic = shared >= 2 && shared / (words.length + stance.words.size - shared) >= 0.75;
      return isSameTopic && positionsDisagree(position, stance.position);
    });
  });
}

/** Gives a text's rarest words among `texts`. Near duplicates share one, which spares comparing every pair. */
export function likenessKeys(texts: readonly string[]): (text: string) => string[] {
  const counts = new Map<string, number>();
  for (const text of texts) for (const term of stemsOf(text)) counts.set(term, (counts.get(term) ?? 0) + 1);
  const countOf = (term: string) => counts.get(term) ?? 0;
  return (text) => {
    const terms = [...stemsOf(text)].sort((a, b) => countOf(a) - countOf(b) || (a < b ? -1 : 1));
    return terms.slice(0, Math.min(8, Math.floor(terms.length * 0.3) + 1));
  };
}
