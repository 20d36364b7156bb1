// Cuts a prompt into sentences, as people type them.
import { sentencesOf } from '@keelson/core';

const FILLERS = [
  ...['ok', 'okay', 'oh', 'ah', 'hey', 'yes', 'yeah', 'thanks', 'great', 'good', 'please', 'pls', 'just'],
  ...['also', 'and', 'but', 'so', 'btw', 'by the way', 'fyi', 'important', 'note(?=:)', 'p\\.?s', 'one more thing'],
];
const LEAD_IN = new RegExp(`^(?:(?:${FILLERS.join('|')})\\b(?!-\\w)[ ,:;!.–—-]*)*`, 'i');
const BULLET = /^(?:[-*•]|\d+[.)]) +/;
const BEFORE_SMALL_LETTER = /(?<=\w{2}[.!?])(?<!etc\.|\bvs\.) +/;
/** Where one sentence goes on into something to keep: "Add the flag, and remember that…". */
const NEW_CLAUSE =
  /(?:[,;]| [-–—]| and| but| also) +(?=(?:and |also |please )*(?:remember|from now on|going forward)[ ,:])/i;
/** A long line that stops in the middle of a sentence was wrapped. */
const WRAP = /(?<=^.{60,}[^.!?:\n])\n(?=\p{Ll})/gmu;
/** A line that ends in a colon, and under it a list or one line. */
const LIST = /^(.{1,200}:)\n((?:(?:[-*•]|\d+[.)]) .+(?:\n|$))+|.+)/gm;

export const withoutLeadIn = (sentence: string): string => sentence.trim().replace(BULLET, '').replace(LEAD_IN, '');

const isOpenQuote = (text: string): boolean => (text.match(/["“”`«»]/g)?.length ?? 0) % 2 === 1;

function clausesOf(sentence: string): string[] {
  const at = NEW_CLAUSE.exec(sentence);
  const start = sentence.slice(0, at?.index);
  return at && !isOpenQuote(start) ? [start, sentence.slice(at.index + at[0].length)] : [sentence];
}

/** Each without the words that only lead into it. Quotations stay whole. */
export function sentencesIn(line: string): string[] {
  const parts = sentencesOf(line).flatMap((sentence) => sentence.split(BEFORE_SMALL_LETTER));
  const sentences: string[] = [];
  for (const part of parts.flatMap(clausesOf)) {
    const isQuoted = isOpenQuote(sentences.at(-1) ?? '');
    sentences.push(isQuoted ? `${sentences.pop()} ${part.trim()}` : withoutLeadIn(part));
  }
  return sentences.filter(Boolean);
}

/** Joins wrapped lines, and repeats "Remember:" or "From now on:" for each item of the list under it. */
export function withWholeLines(text: string): string {
  return text.replace(WRAP, ' ').replace(LIST, (whole, head: string, items: string) => {
    const opening = sentencesIn(head).at(-1) ?? '';
    if (!/^(?:(?:\w+ ){0,4}remember|from now on|going forward)\b/i.test(opening)) return whole;
    const lead = /remember/i.test(opening) ? 'Remember:' : opening;
    const lines = items.split('\n').map((item) => item && `${lead} ${item.replace(BULLET, '')}`);
    return [head.slice(0, -opening.length), ...lines].join('\n');
  });
}
