// What source text is cut into, and what every language's rules ask about the pieces.

export interface Piece {
  /** `text` is part of a string, `end` ends a statement, and `depth` is a change of indentation, by a number of levels. */
  kind: 'word' | 'number' | 'string' | 'docstring' | 'text' | 'mark' | 'comment' | 'end' | 'depth' | 'group';
  /** For a group, what opens it. */
  text: string;
  at: number;
  end: number;
  startsLine?: boolean;
  items?: Piece[];
  /** What closes a group. Cited lines may stop before it. */
  closer?: string;
}

/** Rewrites one level of a file into the one spelling that stands for all that mean the same. */
export type Rewrite = (items: Piece[], parent?: Piece) => Piece[];

export const setOf = (words: string): ReadonlySet<string> => new Set(words.split(' '));

/** A piece that the source implies, right after another. */
export const implied = (kind: Piece['kind'], text: string, { end }: Piece): Piece => ({ kind, text, at: end - 1, end });

export const isGroup = (piece: Piece | undefined, opener: string) => piece?.kind === 'group' && piece.text === opener;

/** The text of a word, a mark or a statement's end, so that no string or comment is taken for one. */
export function codeOf(piece: Piece | undefined): string {
  return piece?.kind === 'word' || piece?.kind === 'mark' || piece?.kind === 'end' ? piece.text : '';
}

/** Cuts a list after each piece that `isLast` accepts. */
export function splitAfter(items: Piece[], isLast: (piece: Piece, index: number) => boolean): Piece[][] {
  const parts: Piece[][] = [[]];
  for (const [index, piece] of items.entries()) {
    parts.at(-1)?.push(piece);
    if (isLast(piece, index)) parts.push([]);
  }
  return parts.filter((part) => part.length > 0);
}

/** Follows indentation from line to line, and tells by how many levels each one goes in or out. */
export function indentTracker(): (column: number) => number {
  const open: number[] = [];
  return (column) => {
    const before = open.length || 1;
    while ((open.at(-1) ?? -1) > column) open.pop();
    if (open.at(-1) !== column) open.push(column);
    return open.length - before;
  };
}

const TAB_WIDTH = 8;

export function indentOf(line: string): number {
  let column = 0;
  for (const character of line) {
    if (character === '\t') column += TAB_WIDTH - (column % TAB_WIDTH);
    else if (character === ' ') column += 1;
    else break;
  }
  return column;
}
