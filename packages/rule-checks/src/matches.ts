// A check's matches in one text, with what is needed to know each again after a change.
import { clip } from '@keelson/core';
import type { RuleCheck } from '@keelson/rules/checks';
import { excuseIn } from './excuses.ts';
import type { Span } from './search.ts';

export interface Match {
  line: number;
  /** What matched, cut to one short line. */
  shown: string;
  /** Why a comment excuses it. */
  reason?: string;
  /** Two matches are the same if they share one of these. Empty where it would say too little. */
  marks: Record<Mark, string>;
}

/** `line`: with all else on its lines. `self`: wherever it stands. `start` and `end`: after an edit in or beside it. */
export type Mark = 'line' | 'self' | 'start' | 'end';

/** How far a mark looks, in characters, so that a minified file takes linear time. */
const REACH = 200;
/** The letters on each side that show a text to be where it was, however the lines are broken. */
const NEIGHBOURS = 16;

/** Formatters change spaces, quotes, commas and brackets, and leave these. */
const lettersOf = (text: string) => text.replace(/[^\p{L}\p{N}]+/gu, '');

function marksOf({ kind }: RuleCheck, text: string, { start, end }: Span): Match['marks'] {
  const match = text.slice(start, Math.min(end, start + 10 * REACH));
  const [before, after] = [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)];
  const head = lettersOf(before.slice(before.lastIndexOf('\n') + 1));
  const tail = match.endsWith('\n') ? '' : lettersOf(after.split('\n', 1)[0] ?? '');
  const self = `${lettersOf(match)}|`;
  const line = `${head}|${self}${tail}`;
  if (kind === 'code') {
    const opening = match.includes('\n') ? `${head}|${lettersOf(match.split('\n', 1)[0] ?? '')}` : '';
    return { line, self, start: opening, end: '' };
  }
  // Most matches of an expression are the same few letters, so only their neighbours tell them apart.
  const placed = `${lettersOf(before).slice(-NEIGHBOURS)}|${self}${lettersOf(after).slice(0, NEIGHBOURS)}`;
  return { line, self: placed, start: head && `${head}|${self}`, end: tail && self + tail };
}

/** The index of the line that holds an offset. */
function lineFinder(starts: readonly number[]): (offset: number) => number {
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  };
}

/** `rules` are all that an excuse could name. */
export function matchesAt(
  spans: readonly Span[],
  text: string,
  check: RuleCheck,
  rules: readonly RuleCheck[],
): Match[] {
  if (spans.length === 0) return [];
  const lines = text.split('\n');
  const starts = [0];
  for (const line of lines.slice(0, -1)) starts.push((starts.at(-1) ?? 0) + line.length + 1);
  const indexAt = lineFinder(starts);
  const excuseAt = (index: number) => excuseIn(lines[index] ?? '', check, rules);

  return spans.flatMap((span) => {
    const first = indexAt(span.start);
    const [own, above] = [excuseAt(first), excuseAt(first - 1)];
    // An excuse may use the words that the rule forbids.
    if (own && span.start >= (starts[first] ?? 0) + own.column) return [];
    const excuse = own ?? (above?.isAlone ? above : excuseAt(indexAt(Math.max(span.start, span.end - 1))));
    const shown = clip(text.slice(span.start, Math.min(span.end, span.start + REACH)), 80);
    return [{ line: first + 1, shown, reason: excuse?.reason, marks: marksOf(check, text, span) }];
  });
}
