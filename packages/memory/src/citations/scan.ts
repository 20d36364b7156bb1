// Cuts source text into pieces, nested by their brackets. Any text will do, since cited lines are seldom a whole program.
import { codeOf, type Piece, setOf } from './pieces.ts';

/** How a language is written. Each pattern is sticky, and they are tried in order. */
export interface Syntax {
  patterns: [Piece['kind'], RegExp][];
  /** JavaScript's regular expressions and templates. */
  script?: boolean;
  jsx?: boolean;
  /** Whether a block comment may hold another. */
  nests?: boolean;
}

interface Scanner {
  source: string;
  syntax: Syntax;
  at: number;
  depth: number;
  comments: Piece[];
}

const MAX_DEPTH = 200;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };
const SPACE = /(?:[ \t\r\f\v]+|\\\n)+/y;
const REGULAR_EXPRESSION = /\/(?![*/])(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\]?)*\/?\w*/y;
const TEMPLATE_TEXT = /(?:[^`\\$]+|\\[\s\S]?|\$(?!\{))+/y;
// `<T,>`, `<T extends U>` and `<T>(` start a generic function.
const ELEMENT = /<(?=[A-Za-z_$>])(?!\w+\s*(?:,|=|extends\s)|[A-Z](?:[A-Z]\w*)?>\()/y;
const ATTRIBUTE_VALUE = /"[^"]*"?|'[^']*'?/y;
const TAG_PART = /[\w$.:-]+|\/>|\S/y;
const CLOSING_TAG = /<\/[^<>]*>?/y;
const CHILD_TEXT = /[^<{ \t\n]+/y;
const CHILD_SPACE = /[ \t\n]+/y;
const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/y;
const COMMENT_EDGE = /\/\*|\*\//g;
const BEFORE_A_VALUE = setOf('return typeof case default in of void delete throw yield await else do');

function take(scanner: Scanner, kind: Piece['kind'], pattern: RegExp): Piece | undefined {
  const { source, at } = scanner;
  pattern.lastIndex = at;
  if (!pattern.test(source)) return undefined;
  scanner.at = pattern.lastIndex;
  return { kind, text: source.slice(at, scanner.at), at, end: scanner.at };
}

function group(scanner: Scanner, opener: string, read: (scanner: Scanner) => Piece[], closer: string): Piece {
  if (scanner.depth >= MAX_DEPTH) throw new RangeError('Brackets are nested too deeply.');
  const { at } = scanner;
  scanner.at += opener.length;
  scanner.depth += 1;
  const items = read(scanner);
  scanner.depth -= 1;
  const isClosed = scanner.source.startsWith(closer, scanner.at);
  if (isClosed) scanner.at += closer.length;
  return { kind: 'group', text: opener, at, end: scanner.at, items, closer: isClosed ? closer : undefined };
}

function readTemplate(scanner: Scanner): Piece[] {
  const items: Piece[] = [];
  while (scanner.at < scanner.source.length && scanner.source[scanner.at] !== '`')
    items.push(take(scanner, 'text', TEMPLATE_TEXT) ?? group(scanner, '${', readCode, '}'));
  return items;
}

function readAttributes(scanner: Scanner): Piece[] {
  const items: Piece[] = [];
  while (!['>', '/>'].includes(codeOf(items.at(-1)))) {
    take(scanner, 'text', CHILD_SPACE);
    const piece =
      scanner.source[scanner.at] === '{'
        ? group(scanner, '{', readCode, '}')
        : (take(scanner, 'comment', COMMENT) ??
          take(scanner, 'string', ATTRIBUTE_VALUE) ??
          take(scanner, 'word', TAG_PART));
    if (!piece) break;
    (piece.kind === 'comment' ? scanner.comments : items).push(piece);
  }
  return items;
}

function readChild(scanner: Scanner): Piece | undefined {
  if (scanner.source[scanner.at] === '{') return group(scanner, '{', readCode, '}');
  if (scanner.source[scanner.at] === '<') return group(scanner, '<', readElement, '');
  return take(scanner, 'text', CHILD_SPACE) ?? take(scanner, 'text', CHILD_TEXT);
}

function readElement(scanner: Scanner): Piece[] {
  const items = readAttributes(scanner);
  if (codeOf(items.at(-1)) !== '>') return items;
  for (;;) {
    const closing = take(scanner, 'word', CLOSING_TAG);
    if (closing) return [...items, { ...closing, text: closing.text.replace(/\s+/g, '') }];
    const child = readChild(scanner);
    if (!child) return items;
    items.push(child);
  }
}

function readRegularExpression(scanner: Scanner): Piece | undefined {
  const piece = take(scanner, 'text', REGULAR_EXPRESSION);
  return piece && { ...piece, text: piece.text.replace(/(?<=\/)[a-z]+$/, (flags) => [...flags].sort().join('')) };
}

function readScriptLiteral(scanner: Scanner, items: Piece[]): Piece | undefined {
  const character = scanner.source[scanner.at];
  if (character === '`') return group(scanner, '`', readTemplate, '`');
  if (character !== '/' && character !== '<') return undefined;
  const last = items.at(-1);
  const isPostfix = ['++', '--', '!'].includes(codeOf(last)) && scanner.at > (last?.end ?? 0);
  const wantsValue = !last || (last.kind === 'mark' ? !isPostfix : BEFORE_A_VALUE.has(codeOf(last)));
  if (!wantsValue) return undefined;
  if (character === '/') return readRegularExpression(scanner);
  ELEMENT.lastIndex = scanner.at;
  return scanner.syntax.jsx && ELEMENT.test(scanner.source) ? group(scanner, '<', readElement, '') : undefined;
}

function readNestedComment(scanner: Scanner): Piece {
  const { source, at } = scanner;
  let depth = 0;
  COMMENT_EDGE.lastIndex = at;
  do {
    const edge = COMMENT_EDGE.exec(source)?.[0];
    depth = edge ? depth + (edge === '/*' ? 1 : -1) : 0;
  } while (depth > 0);
  scanner.at = COMMENT_EDGE.lastIndex || source.length;
  return { kind: 'comment', text: source.slice(at, scanner.at), at, end: scanner.at };
}

function readPiece(scanner: Scanner, items: Piece[]): Piece {
  const { source, syntax, at } = scanner;
  const character = source[at] as string;
  const closer = CLOSERS[character];
  if (closer) return group(scanner, character, readCode, closer);
  if (syntax.nests && source.startsWith('/*', at)) return readNestedComment(scanner);
  const literal = syntax.script && readScriptLiteral(scanner, items);
  if (literal) return literal;
  for (const [kind, pattern] of syntax.patterns) {
    const piece = take(scanner, kind, pattern);
    if (piece) return piece;
  }
  scanner.at += 1;
  return { kind: 'mark', text: character, at, end: scanner.at };
}

function readCode(scanner: Scanner): Piece[] {
  const items: Piece[] = [];
  let startsLine = false;
  for (;;) {
    SPACE.lastIndex = scanner.at;
    if (SPACE.test(scanner.source)) scanner.at = SPACE.lastIndex;
    const character = scanner.source[scanner.at];
    if (character === undefined || (scanner.depth > 0 && ')]}'.includes(character))) return items;
    if (character === '\n') {
      startsLine = true;
      scanner.at += 1;
      continue;
    }
    const piece = readPiece(scanner, items);
    if (piece.kind === 'comment') scanner.comments.push(piece);
    else {
      piece.startsLine = startsLine;
      startsLine = false;
      items.push(piece);
    }
  }
}

/** Undefined for text that is nested too deeply to be code. */
export function scan(source: string, syntax: Syntax): { items: Piece[]; comments: Piece[] } | undefined {
  const scanner: Scanner = { source, syntax, at: 0, depth: 0, comments: [] };
  try {
    return { items: readCode(scanner), comments: scanner.comments };
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
