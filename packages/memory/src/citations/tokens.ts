// A file as the tokens that carry its meaning. Two spellings of the same code give the same tokens.
import type { Language } from './languages.ts';
import { codeOf, type Piece, type Rewrite, setOf } from './pieces.ts';
import { indentedLines, readLines, unknownLines } from './rules/lines.ts';
import { scan } from './scan.ts';

export interface Token {
  kind: Piece['kind'];
  text: string;
  line: number;
}

/** A change of depth stands between lines, and belongs to neither. */
export const isContent = ({ kind }: Token) => kind !== 'depth';

/** Gives the number of the line that an offset is in. */
export function lineFinder(source: string): (at: number) => number {
  const starts = [0];
  for (let at = source.indexOf('\n'); at >= 0; at = source.indexOf('\n', at + 1)) starts.push(at + 1);
  // Offsets come nearly in order, so the search starts from the last answer.
  let line = 1;
  return (at) => {
    while (at < (starts[line - 1] ?? 0) && line > 1) line -= 1;
    while (at >= (starts[line] ?? Number.POSITIVE_INFINITY)) line += 1;
    return line;
  };
}

function plainNumber(written: string, { oneNumberType }: Language): string {
  const text = written.toLowerCase();
  const [, sign, whole, fraction, rest] = /^(-?)([\d_]*)\.([\d_]*)(.*)/.exec(text) ?? [];
  if (fraction === undefined) return text.startsWith('0x') ? text : text.replace('e+', 'e');
  const digits = fraction.replace(/(?<!0)0+$/, '');
  return `${sign}${whole || '0'}${digits || !oneNumberType ? '.' : ''}${digits}${rest?.replace('e+', 'e')}`;
}

/** A string's prefix and what it holds, whichever quotes it is in. */
function partsOf(text: string): { prefix: string; body: string; isClosed: boolean } {
  const [opener = '', letters = '', quote = ''] = /^(\w*)("""|'''|["'])/.exec(text) ?? [];
  const isClosed = text.length >= opener.length + quote.length && text.endsWith(quote);
  const written = text.slice(opener.length, isClosed ? -quote.length : undefined);
  const prefix = [...letters.toLowerCase().replace('u', '')].sort().join('');
  const plain = (sequence: string) =>
    /^\\["']/.test(sequence) ? sequence.slice(1) : sequence.slice(0, 2) + sequence.slice(2).toLowerCase();
  const body = prefix.includes('r') ? written : written.replace(/\\(?:x\w{2}|u\w{4}|U\w{8}|.)/g, plain);
  return { prefix, body, isClosed };
}

const COMMENT_START = /^\s*(?:\/[/*]+!?|#+|--|\*+)?\s*(?:[*#+•-]\s)?/;
const COMMENT_END = /(?<!\*)\*+\/$/;
const LOGICAL = setOf('&& || ??');

/** A formatter may move a comment past these: an operator to the line above, or the comment into spare parentheses. */
const passesComments = (piece: Piece) => piece.kind === 'end' || piece.kind === 'depth' || LOGICAL.has(codeOf(piece));

const linesOf = (text: string, first: number): Token[] =>
  text.split('\n').map((row, index) => ({ kind: 'text', text: row, line: first + index }));

const wordsOf = (comment: string, first: number): Token[] =>
  linesOf(comment, first).flatMap(({ text, line }) =>
    (text.replace(COMMENT_END, '').replace(COMMENT_START, '').match(/\S+/g) ?? []).map(
      (word): Token => ({ kind: 'comment', text: word, line }),
    ),
  );

function docstringTokens(text: string, first: number): Token[] {
  const { prefix, body, isClosed } = partsOf(text);
  const rows = linesOf(body, first);
  const read = indentedLines();
  const inner = rows.flatMap(({ text: row, line }) => {
    // The first line starts at the quotes, so its indentation says nothing of the others'.
    const found = (line === first ? indentedLines() : read)(row.trimEnd());
    return found.map(([kind, part]) => ({ kind, text: part, line }));
  });
  const closer: Token[] = isClosed ? [{ kind: 'mark', text: '"', line: first + rows.length - 1 }] : [];
  return [{ kind: 'mark', text: `${prefix}"`, line: first }, ...inner, ...closer];
}

/** A string has a token for each line, and a comment for each word, since a citation may hold only some of them. */
function spelled({ kind, text }: Piece, line: number, language: Language): Token[] {
  if (kind === 'comment') return wordsOf(text, line);
  if (kind === 'docstring') return docstringTokens(text, line);
  if (kind === 'number') return [{ kind, text: plainNumber(text, language), line }];
  if (kind === 'string' && language.anyQuotes) {
    const { prefix, body, isClosed } = partsOf(text);
    return linesOf(`${prefix}"${body}${isClosed ? '"' : ''}`, line);
  }
  if (kind === 'string' || kind === 'text') return linesOf(text, line);
  // The `>>` that closes two lists of type arguments may be wrapped between them.
  if (kind === 'mark' && text.startsWith('>>')) return [...text].map((mark) => ({ kind, text: mark, line }));
  return [{ kind, text, line }];
}

/** The pieces at every level, rewritten from the inside out. */
function rewritten(items: Piece[], rewrite: Rewrite, parent?: Piece): Piece[] {
  for (const piece of items) if (piece.items) piece.items = rewritten(piece.items, rewrite, piece);
  return rewrite(items, parent);
}

function piecesOf(source: string, { syntax, lines, layOut, rewrite }: Language): { items: Piece[]; comments: Piece[] } {
  const scanned = syntax && scan(source, syntax);
  if (!scanned) return { items: readLines(source, lines ?? unknownLines), comments: [] };
  const items = layOut?.(scanned.items, source) ?? scanned.items;
  return { items: rewrite ? rewritten(items, rewrite) : items, comments: scanned.comments };
}

export function tokensOf(source: string, language: Language): Token[] {
  const { items, comments } = piecesOf(source, language);
  const lineAt = lineFinder(source);
  const tokens: Token[] = [];
  let commentsDone = 0;

  function addLeaf(piece: Piece): void {
    for (const token of spelled(piece, lineAt(piece.at), language)) tokens.push(token);
  }

  function addCommentsBefore(at: number): void {
    for (let next = comments[commentsDone]; next && next.at < at; next = comments[commentsDone]) {
      addLeaf(next);
      commentsDone += 1;
    }
  }

  function add(piece: Piece): void {
    const { text, at, end, items: inner, closer } = piece;
    if (!passesComments(piece)) addCommentsBefore(at);
    addLeaf(inner ? { kind: 'mark', text, at, end } : piece);
    inner?.forEach(add);
    if (inner && closer) add({ kind: 'mark', text: closer, at: end - 1, end });
  }

  items.forEach(add);
  addCommentsBefore(source.length);
  return tokens;
}
