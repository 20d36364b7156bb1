// What gofmt may change.

import { codeOf, implied, isGroup, type Piece, type Rewrite, setOf, splitAfter } from '../pieces.ts';
import { sortedRuns } from './imports.ts';
import { operatorsOf, withoutSpareParentheses, withoutTrailingCommas } from './operators.ts';

const operators = operatorsOf({
  keywords: '= := += -= *= /= %= <<= >>= &= |= ^= &^= return if for switch case range go defer',
  items: ':',
  postfix: '++ --',
  rows: [
    ['left', '||'],
    ['left', '&&'],
    ['left', '== != < <= > >='],
    ['left', '+ - | ^'],
    ['left', '* / % << >> & &^'],
    ['prefix', '+ - ! ^ * & <-'],
  ],
});

const NEEDS_MORE = setOf('case chan const defer else for func go goto if import map range select switch type var');

function endsStatement(piece: Piece, next: Piece | undefined): boolean {
  if (piece.items && !piece.closer) return false;
  if (codeOf(next) === ';' || (next && !next.startsLine)) return false;
  return piece.kind === 'mark' ? operators.postfix.has(piece.text) : !NEEDS_MORE.has(codeOf(piece));
}

/** Go ends a statement at a semicolon, and at a line break after anything that can end one. */
function withEnds(items: Piece[]): Piece[] {
  return items.flatMap((piece, index) => {
    if (codeOf(piece) === ';') return { ...piece, kind: 'end' };
    return endsStatement(piece, items[index + 1]) ? [piece, implied('end', ';', piece)] : piece;
  });
}

function sortedImports(items: Piece[]): Piece[] {
  const last = items.at(-1);
  const statements = last && splitAfter([...items, implied('end', ';', last)], ({ kind }) => kind === 'end');
  return sortedRuns(statements ?? []).flat();
}

export const rewrite: Rewrite = (given, parent) => {
  const items = withEnds(withoutTrailingCommas(given));
  if (parent?.closer && items.at(-1)?.kind === 'end') items.pop();
  for (const [index, piece] of items.entries())
    if (isGroup(piece, '(') && codeOf(items[index - 1]) === 'import') piece.items = sortedImports(piece.items ?? []);
  return withoutSpareParentheses(items, parent, operators);
};
