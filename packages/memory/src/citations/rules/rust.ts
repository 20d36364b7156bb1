// What rustfmt may change.

import { codeOf, implied, isGroup, type Piece, type Rewrite, setOf, splitAfter } from '../pieces.ts';
import { sortedRuns } from './imports.ts';
import { operatorsOf, valueStarts, withoutSpareParentheses, withoutTrailingCommas } from './operators.ts';

const operators = operatorsOf({
  keywords: 'let',
  items: ': -> => return break if while match in for',
  postfix: '? !',
  rows: [
    ['right', '= += -= *= /= %= <<= >>= &= |= ^='],
    ['prefix', '| || move'],
    ['neither', '.. ..='],
    ['left', '||'],
    ['left', '&&'],
    ['neither', '== != < > <= >='],
    ['left', '|'],
    ['left', '^'],
    ['left', '&'],
    ['left', '<< >>'],
    ['left', '+ -'],
    ['left', '* / %'],
    ['left', 'as'],
    ['prefix', '- ! * & && mut dyn'],
  ],
});

const LEAVES = setOf('return break continue');
const IMPORTS = setOf('use mod extern');
const isBlock = (piece?: Piece) => isGroup(piece, '{');
const isSemicolon = (piece: Piece) => codeOf(piece) === ';';

/** A block's last semicolon decides its value, unless the statement leaves the block anyway or is a macro's rule. */
function withoutLastSemicolon(items: Piece[]): Piece[] {
  if (codeOf(items.at(-1)) !== ';') return items;
  const rest = items.slice(0, -1);
  const last = rest.slice(rest.findLastIndex(isSemicolon) + 1);
  const [first, second] = last;
  const leaves = [first, last[last.findLastIndex(isBlock) + 1]].some((piece) => LEAVES.has(codeOf(piece)));
  return leaves || codeOf(second) === '=>' ? rest : items;
}

/** The body of a closure or a match arm needs no braces around a single expression. */
function withoutSpareBraces(items: Piece[]): Piece[] {
  return items.flatMap((piece, index) => {
    const [before, next] = [codeOf(items[index - 1]), items[index + 1]];
    const isBody = isBlock(piece) && ['=>', '|', '||'].includes(before) && codeOf(next) !== '.';
    const inner = piece.items ?? [];
    if (!isBody || inner.length === 0 || inner.some(isSemicolon)) return piece;
    const last = inner.at(-1) as Piece;
    return before === '=>' && next && codeOf(next) !== ',' ? [...inner, implied('mark', ',', last)] : inner;
  });
}

/** Commas are optional after a block, and at the end of a `where` clause. */
function withoutSpareCommas(items: Piece[], parent?: Piece): Piece[] {
  const holdsArms = !parent || parent.text === '{';
  return items.filter((piece, index) => {
    if (codeOf(piece) !== ',' || !holdsArms) return true;
    const next = items[index + 1];
    return !isBlock(items[index - 1]) && !isBlock(next) && codeOf(next) !== ';';
  });
}

/** Sorts the names in `a::{c, b}`, and takes the braces off `a::{b}`. */
function withSortedNames(items: Piece[]): Piece[] {
  return items.flatMap((piece, index) => {
    const last = piece.items?.at(-1);
    if (!last || !isBlock(piece) || !['::', 'use'].includes(codeOf(items[index - 1]))) return piece;
    const listed = [...(piece.items ?? []), implied('mark', ',', last)];
    const names = splitAfter(listed, (item) => codeOf(item) === ',' || isBlock(item))
      .map((name) => name.filter((item) => codeOf(item) !== ','))
      .filter((name) => name.length > 0);
    const commas = sortedRuns(names).flatMap((name) => [...name, implied('mark', ',', name.at(-1) as Piece)]);
    return names.length === 1 && piece.closer ? names.flat() : { ...piece, items: commas };
  });
}

function isImport(statement: Piece[]): boolean {
  const keyword = statement.find((piece) => piece.kind === 'word' && piece.text !== 'pub');
  return IMPORTS.has(codeOf(keyword)) && codeOf(statement.at(-1)) === ';';
}

function withSortedImports(items: Piece[]): Piece[] {
  if (!items.some((piece) => IMPORTS.has(codeOf(piece)))) return items;
  const isInnerAttribute = (index: number) => codeOf(items[index - 2]) === '#' && codeOf(items[index - 1]) === '!';
  const endsItem = (piece: Piece, index: number) =>
    isSemicolon(piece) || isInnerAttribute(index) || (isBlock(piece) && codeOf(items[index + 1]) !== ';');
  return sortedRuns(splitAfter(items, endsItem), isImport).flat();
}

/** `vec!(a)` is `vec![a]`, and `extern fn` is `extern "C" fn`. */
function withUsualSpelling(items: Piece[]): Piece[] {
  return items.flatMap((piece, index) => {
    const before = codeOf(items[index - 1]);
    if (before === 'extern' && piece.text === '"C"') return [];
    const isVector = piece.kind === 'group' && before === '!' && codeOf(items[index - 2]) === 'vec';
    return isVector ? { ...piece, text: '[', closer: piece.closer && ']' } : piece;
  });
}

export const rewrite: Rewrite = (given, parent) => {
  const starts = valueStarts(given, operators);
  const mayBeTuple = (index: number) => starts[index] === true && isGroup(given[index], '(');
  const listed = withUsualSpelling(withoutTrailingCommas(given, mayBeTuple));
  // `(a.f)()` calls a field, and `a.f()` a method.
  const bare = withoutSpareParentheses(listed, parent, operators, (index) => isGroup(listed[index + 1], '('));
  const ended = isBlock(parent) ? withoutLastSemicolon(bare) : bare;
  return withSortedImports(withSortedNames(withoutSpareCommas(withoutSpareBraces(ended), parent)));
};
