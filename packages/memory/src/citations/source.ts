// A file's text, and the views of it that take time to make. Each is made when it is first needed.
import { plainText } from '@keelson/core';
import type { Language } from './languages.ts';
import { type Declaration, declarationsOf } from './symbols.ts';
import { type Token, tokensOf } from './tokens.ts';

export interface Lines {
  from: number;
  to: number;
}

/** Tokens from `start` up to, and not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

export interface Source {
  language: Language;
  text: string;
  lines(): string[];
  tokens(): Token[];
  declarations(): Declaration[];
  /** The tokens on some lines. Imports are sorted, so there it may take in their neighbours. */
  spanOf(lines: Lines): Span;
  /** The whole lines that hold `code`, if white space is left aside. */
  looselyHolding(code: string): Lines[];
}

export const squeeze = (text: string) => text.replace(/\s+/g, '');

function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

function spansByLine(tokens: Token[]): Map<number, Span> {
  const spans = new Map<number, Span>();
  for (const [index, { kind, line }] of tokens.entries())
    if (kind !== 'depth') spans.set(line, { start: spans.get(line)?.start ?? index, end: index + 1 });
  return spans;
}

/** The text without its white space, and the lines that start and end at each offset in it. */
function squeezedOf(lines: string[]) {
  const squeezed = { text: '', starts: new Map<number, number>(), ends: new Map<number, number>() };
  for (const [index, line] of lines.map(squeeze).entries()) {
    if (line === '') continue;
    squeezed.starts.set(squeezed.text.length, index + 1);
    squeezed.text += line;
    squeezed.ends.set(squeezed.text.length, index + 1);
  }
  return squeezed;
}

export function sourceOf(written: string, language: Language): Source {
  const text = plainText(written);
  const lines = lazy(() => text.split('\n'));
  const tokens = lazy(() => tokensOf(text, language));
  const spans = lazy(() => spansByLine(tokens()));
  const squeezed = lazy(() => squeezedOf(lines()));
  return {
    language,
    text,
    lines,
    tokens,
    declarations: lazy(() => declarationsOf(text, language)),
    spanOf({ from, to }) {
      let [start, end] = [tokens().length, 0];
      for (let line = from; line <= to; line += 1) {
        start = Math.min(start, spans().get(line)?.start ?? start);
        end = Math.max(end, spans().get(line)?.end ?? end);
      }
      return { start: Math.min(start, end), end };
    },
    looselyHolding(code) {
      const { text: all, starts, ends } = squeezed();
      const wanted = squeeze(code);
      const found: Lines[] = [];
      for (let at = wanted ? all.indexOf(wanted) : -1; at >= 0; at = all.indexOf(wanted, at + 1)) {
        const [from, to] = [starts.get(at), ends.get(at + wanted.length)];
        if (from && to) found.push({ from, to });
      }
      return found;
    },
  };
}
