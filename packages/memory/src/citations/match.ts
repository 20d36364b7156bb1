// Where a file holds the code of a citation.
import { quickHash } from '../entry.ts';
import type { Citation } from '../schemas.ts';
import { setOf } from './pieces.ts';
import { keyOf, readingsOf, spellingOf } from './readings.ts';
import { type Lines, type Source, type Span, squeeze } from './source.ts';
import { lastName } from './symbols.ts';
import { isContent, lineFinder, type Token, tokensOf } from './tokens.ts';

export type Cited = Pick<Citation, 'code' | 'symbol' | 'fingerprint'>;

export interface Match extends Lines {
  span?: Span;
  symbol?: string;
}

const EDGE_TOKENS = 3;
const CONTEXT_TOKENS = 12;
const CONTEXT_LINES = 3;
/** Putting cited text back into a file means reading all of it again. */
const MAX_PUT_BACK = 3;
const CLOSERS = setOf(') ] }');
const CONTINUES = setOf('. ?. ? : = + - * / % ** && || ?? | & ^ < > << == != === !== <= >= as in instanceof');

const shortHash = (text: string) => quickHash(text).slice(0, 7);
const isCode = ({ kind }: Token) => kind !== 'depth' && kind !== 'comment';
const isCloser = (token: Token) => token.kind === 'mark' && CLOSERS.has(token.text);

/** Up to `limit` tokens that `counts` accepts, going from `index` in one direction. */
function walk(tokens: Token[], index: number, direction: 1 | -1, limit: number, counts = isContent): Token[] {
  const found: Token[] = [];
  for (let at = index; tokens[at] && found.length < limit; at += direction)
    if (counts(tokens[at] as Token)) found.push(tokens[at] as Token);
  return found;
}

function neighbourHashes(tokens: Token[], { start, end }: Span, limit: number): string[] {
  return [walk(tokens, start - 1, -1, limit), walk(tokens, end, 1, limit)].map((side) => shortHash(spellingOf(side)));
}

/** Hashes of the lines before and after. */
export function linesAround(source: Source, { from, to }: Lines): string[] {
  const lines = source.lines();
  const side = (index: number, direction: 1 | -1) => {
    const found: string[] = [];
    for (let at = index; at in lines && found.length < CONTEXT_LINES; at += direction)
      if (lines[at]?.trim()) found.push(squeeze(lines[at] ?? ''));
    return direction > 0 ? found : found.reverse();
  };
  return [side(from - 2, -1), side(to, 1)].map((found) => shortHash(found.join('')));
}

/** Hashes of the tokens before and after, which outlast a formatter. */
export function tokensAround(source: Source, match: Match): string[] {
  return neighbourHashes(source.tokens(), match.span ?? source.spanOf(match), CONTEXT_TOKENS);
}

/** The code that comes before a span, and how many levels deeper than that the span is. */
function footingOf(tokens: Token[], { start }: Span): { base: string; step: string } {
  let step = 0;
  for (let at = start - 1; tokens[at] && !isCode(tokens[at] as Token); at -= 1)
    if (tokens[at]?.kind === 'depth') step += Number(tokens[at]?.text);
  return { base: shortHash(spellingOf(walk(tokens, start - 1, -1, CONTEXT_TOKENS, isCode))), step: String(step) };
}

/** A number that can be summed over a sliding window, to find the spans that are worth hashing. */
function weightOf({ text }: Token): number {
  let weight = 7;
  for (let index = 0; index < text.length; index += 1) weight = (weight * 31 + text.charCodeAt(index)) % 65521;
  return weight;
}

const totalWeight = (tokens: Token[]) => tokens.reduce((sum, token) => sum + weightOf(token), 0);

/**
 * What some lines are as tokens. Only the whole file can tell that: whether they start in a string, whether their
 * brackets are spare, and what a formatter may join them to. Undefined for lines that have no tokens.
 */
export function fingerprintOf(source: Source, lines: Lines): string | undefined {
  const [tokens, span] = [source.tokens(), source.spanOf(lines)];
  const own = tokens.slice(span.start, span.end);
  if (own.length === 0) return undefined;
  const { base, step } = footingOf(tokens, span);
  const edges = neighbourHashes(tokens, span, EDGE_TOKENS);
  return [own.length, totalWeight(own), quickHash(spellingOf(own)), ...edges, base, step].join('.');
}

function parseFingerprint(fingerprint: string) {
  const [length, weight, hash, before, after, base, step] = fingerprint.split('.');
  return { length: Number(length), weight: Number(weight), hash, edges: [before, after], base, step };
}

function startsLine(tokens: Token[], { start }: Span): boolean {
  return walk(tokens, start - 1, -1, 1)[0]?.line !== tokens[start]?.line;
}

/** Whether the code stops where the span does. Otherwise `return a` would be found in `return a + b`. */
function endsLine({ tokens, language }: Source, { end }: Span): boolean {
  const last = tokens()[end - 1] as Token;
  const isTrailing = (token: Token) => token.line === last.line && (isCloser(token) || token.kind === 'end');
  const [first] = walk(tokens(), end, 1, 1);
  const [next] = walk(tokens(), end, 1, 1, (token) => isContent(token) && !isTrailing(token));
  if (!first || !next) return true;
  if (next.line === last.line) return false;
  const endsInValue = last.kind === 'word' || last.kind === 'number' || last.kind === 'text' || isCloser(last);
  if (!endsInValue || first !== next || isCloser(next) || !isCode(next) || next.kind === 'text') return true;
  return !language.layOut && !CONTINUES.has(next.text);
}

function spansWithFingerprint(source: Source, fingerprint: string): Span[] {
  const { length, weight, hash, edges } = parseFingerprint(fingerprint);
  const tokens = source.tokens();
  const weights = tokens.map(weightOf);
  const spans: Span[] = [];
  let sum = 0;
  for (let end = 1; end <= tokens.length; end += 1) {
    const span = { start: end - length, end };
    sum += (weights[end - 1] ?? 0) - (weights[span.start - 1] ?? 0);
    if (sum !== weight || span.start < 0) continue;
    const own = tokens.slice(span.start, end);
    if (!own.some(isContent) || quickHash(spellingOf(own)) !== hash) continue;
    const [isStartKept, isEndKept] = neighbourHashes(tokens, span, EDGE_TOKENS).map(
      (edge, side) => edge === edges[side],
    );
    if ((isStartKept || startsLine(tokens, span)) && (isEndKept || endsLine(source, span))) spans.push(span);
  }
  return spans;
}

const isAt = (tokens: Token[], start: number, reading: Token[]) =>
  reading.every((token, index) => {
    const other = tokens[start + index];
    return other?.text === token.text && keyOf(other) === keyOf(token);
  });

function spansWithReading(source: Source, reading: Token[], code: string): Span[] {
  const lacksComma = code.trimEnd().endsWith(',') && reading.at(-1)?.text !== ',';
  const tokens = source.tokens();
  return tokens.flatMap((_, start) => {
    if (!isAt(tokens, start, reading)) return [];
    const span = { start, end: start + reading.length };
    // A last comma is spare in a list, but not at the end of a statement.
    const isBare =
      lacksComma && tokens[span.end]?.kind === 'end' && tokens[span.end]?.line === tokens[span.end - 1]?.line;
    return !isBare && startsLine(tokens, span) && endsLine(source, span) ? [span] : [];
  });
}

/** Whether no other code stands between a match's lines. An import that was added there may be sorted out of its span. */
function isUnbroken(source: Source, { from, to, span }: Lines & { span: Span }): boolean {
  const { start, end } = source.spanOf({ from: from + 1, to: to - 1 });
  const tokens = source.tokens();
  return start === end || ![...tokens.slice(start, span.start), ...tokens.slice(span.end, end)].some(isCode);
}

function matchAt(tokens: Token[], span: Span): Lines & { span: Span } {
  const lines = tokens.slice(span.start, span.end).flatMap((token) => (isContent(token) ? [token.line] : []));
  return { from: lines.reduce((a, b) => Math.min(a, b)), to: lines.reduce((a, b) => Math.max(a, b)), span };
}

/** The places that have the very same lines. This needs no tokens, so unchanged code is quick to find. */
export function exactMatches({ text }: Source, code: string): Match[] {
  const rows = code.split('\n');
  const own = rows.slice(
    rows.findIndex((row) => row.trim()),
    rows.findLastIndex((row) => row.trim()) + 1,
  );
  const [all, wanted] = [`\n${text}\n`, `\n${own.join('\n')}\n`];
  const lineAt = lineFinder(text);
  const found: Match[] = [];
  for (let at = own.length > 0 ? all.indexOf(wanted) : -1; at >= 0; at = all.indexOf(wanted, at + 1))
    found.push({ from: lineAt(at), to: lineAt(at) + own.length - 1 });
  return found;
}

/** Whether the file would mean the same with the cited text in place of these lines. */
function fitsBack({ lines, tokens, language }: Source, { from, to }: Lines, code: string): boolean {
  const restored = [...lines().slice(0, from - 1), code, ...lines().slice(to)].join('\n');
  return spellingOf(tokensOf(restored, language)) === spellingOf(tokens());
}

/** The places that have the same tokens, in other lines. */
function respelledMatches(source: Source, { code, fingerprint }: Cited): Match[] {
  const tokens = source.tokens();
  const loose = source.looselyHolding(code).map((lines) => ({ ...lines, span: source.spanOf(lines) }));
  const readings = fingerprint && loose.length === 0 ? [] : readingsOf(code, source.language);
  const isRead = ({ start, end }: Span) =>
    start === end || readings.some((reading) => reading.length === end - start && isAt(tokens, start, reading));
  const respaced = loose.filter(
    (match) => isRead(match.span) || (!fingerprint && loose.length <= MAX_PUT_BACK && fitsBack(source, match, code)),
  );
  const spans = fingerprint
    ? spansWithFingerprint(source, fingerprint)
    : readings.flatMap((reading) => spansWithReading(source, reading, code));
  const found = [
    ...respaced,
    ...spans.map((span) => matchAt(tokens, span)).filter((match) => isUnbroken(source, match)),
  ];
  if (!fingerprint) return found;
  // Code that follows what it did before, at another depth, has not moved. It has entered or left a block.
  const cited = parseFingerprint(fingerprint);
  return found.filter((match) => {
    const { base, step } = footingOf(tokens, match.span as Span);
    return base !== cited.base || step === cited.step;
  });
}

/** The symbol that a match is the whole of. One that has grown has changed, even though all its old lines are there. */
function asSymbol(source: Source, { span }: Match, symbol: string): Match[] {
  const declared = source.declarations().find((one) => {
    const own = lastName(one.name) === lastName(symbol) && source.spanOf(one);
    return own && own.start === span?.start && own.end === span.end;
  });
  return declared ? [{ from: declared.from, to: declared.to, symbol: declared.name, span }] : [];
}

export function matchesIn(source: Source, cited: Cited): Match[] {
  const exact = exactMatches(source, cited.code).map((lines) => ({ ...lines, span: source.spanOf(lines) }));
  const byStart = new Map<number, Match>();
  for (const match of [...exact, ...respelledMatches(source, cited)]) {
    const key = match.span?.end ? match.span.start : -match.from;
    if (!byStart.has(key)) byStart.set(key, match);
  }
  const { symbol } = cited;
  return [...byStart.values()].flatMap((match) => (symbol ? asSymbol(source, match, symbol) : match));
}
