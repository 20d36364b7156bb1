// The words of a rule that a message quotes.
import { clip } from '@keelson/core';
import { withoutFences } from '../frontmatter.ts';

const MAX_LENGTH = 300;

const wordsOf = (text: string) => new Set(text.toLowerCase().match(/[\p{L}\d]{3,}/gu));

/** A short rule whole. Of a long one, the paragraph or item that has most words of the pattern, or else its start. */
export function quoteOf(body: string, pattern: string): string {
  const prose = withoutFences(body).replace(/^(#{1,6} |<!--).*$/gm, '');
  if (prose.length <= MAX_LENGTH) return clip(prose.trim() || body, MAX_LENGTH);
  const wanted = [...wordsOf(pattern.replace(/\\[a-z]|\$+[A-Z_]+/g, ' '))];
  let best = { part: prose, shared: 0 };
  for (const part of prose.split(/\n(?:[ \t]*\n|[ \t]*(?:[-*+]|\d+\.) )/)) {
    const words = wordsOf(part);
    const shared = wanted.filter((word) => words.has(word)).length;
    if (shared > best.shared) best = { part, shared };
  }
  return clip(best.part, MAX_LENGTH);
}
