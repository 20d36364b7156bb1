// Python's statements and blocks, and what black may change in them.

import {
  codeOf,
  implied,
  indentOf,
  indentTracker,
  isGroup,
  type Piece,
  type Rewrite,
  setOf,
  splitAfter,
} from '../pieces.ts';
import {
  operatorsOf,
  valueStarts,
  withoutLastComma,
  withoutSpareParentheses,
  withoutTrailingCommas,
} from './operators.ts';

// The `in` of a loop and the `if` of a statement bind more loosely than the operators of those names.
const LOOP_IN = 'in(loop)';
const STATEMENT_IF = 'if(statement)';
const ASSIGNMENTS = '= += -= *= /= //= %= **= <<= >>= &= |= ^= @=';

const operators = operatorsOf({
  keywords: `${ASSIGNMENTS} return del import with for while elif yield from -> ${LOOP_IN} ${STATEMENT_IF}`,
  items: ': assert except raise as',
  rows: [
    ['neither', ':='],
    ['prefix', 'lambda'],
    ['right', 'if else'],
    ['left', 'or'],
    ['left', 'and'],
    ['prefix', 'not'],
    ['neither', '< > <= >= == != in is not-in is-not'],
    ['left', '|'],
    ['left', '^'],
    ['left', '&'],
    ['left', '<< >>'],
    ['left', '+ -'],
    ['left', '* / // % @'],
    ['prefix', '+ - ~'],
    ['right', '**'],
    ['prefix', 'await'],
  ],
});

const TWO_WORDS = setOf('not-in is-not');
const OPENS_A_BLOCK = setOf('if elif else for while try except finally with def class async');

/** A line's statements. The body of `if a: b` comes as if it had a line of its own. */
function withEnds(line: Piece[]): Piece[] {
  const statements = (pieces: Piece[]) =>
    splitAfter(pieces, (piece) => codeOf(piece) === ';').flatMap((statement) => {
      const own = statement.filter((piece) => codeOf(piece) !== ';');
      const last = own.at(-1);
      if (!last) return [];
      if (own.length === 1 && last.kind === 'string') last.kind = 'docstring';
      return codeOf(last) === ':' ? own : [...own, implied('end', ';', last)];
    });
  const colon = OPENS_A_BLOCK.has(codeOf(line[0])) ? line.findIndex((piece) => codeOf(piece) === ':') : -1;
  const [header, body] = [line.slice(0, colon + 1), line.slice(colon + 1)];
  const last = header.at(-1);
  return last && body.length > 0 ? [...header, implied('depth', '1', last), ...statements(body)] : statements(line);
}

/** Turns line breaks and indentation into pieces. */
export function layOut(items: Piece[], source: string): Piece[] {
  const stepTo = indentTracker();
  let last: Piece | undefined;
  let inlineDepth = 0;
  return splitAfter(items, (_, index) => items[index + 1]?.startsLine === true).flatMap((line) => {
    const at = line[0]?.at ?? 0;
    const step = stepTo(indentOf(source.slice(source.lastIndexOf('\n', at) + 1, at))) - inlineDepth;
    const pieces = withEnds(line);
    const depth = last && step !== 0 ? [implied('depth', String(step), last)] : [];
    inlineDepth = pieces.some(({ kind }) => kind === 'depth') ? 1 : 0;
    last = line.at(-1);
    return [...depth, ...pieces];
  });
}

/** Gives each operator one name: `is not` is one operator, and `in` and `if` are two each. */
function withPlainKeywords(items: Piece[], parent?: Piece): Piece[] {
  const pairAt = (index: number) => `${codeOf(items[index])}-${codeOf(items[index + 1])}`;
  let isInTarget = false;
  return items.flatMap((piece, index) => {
    const text = codeOf(piece);
    if (TWO_WORDS.has(pairAt(index - 1))) return [];
    if (TWO_WORDS.has(pairAt(index))) return { ...piece, text: pairAt(index) };
    const endsTarget = isInTarget && text === 'in';
    isInTarget = text === 'for' || (isInTarget && !endsTarget);
    if (endsTarget) return { ...piece, text: LOOP_IN };
    const startsStatement = !parent && ['end', 'depth'].includes(items[index - 1]?.kind ?? 'end');
    return text === 'if' && startsStatement ? { ...piece, text: STATEMENT_IF } : piece;
  });
}

/** `class A():` is `class A:`. */
const withoutEmptyBases = (items: Piece[]) =>
  items.filter((piece, index) => !isGroup(piece, '(') || piece.items?.length || codeOf(items[index - 2]) !== 'class');

/** `a, b, = c, d,` has two spare commas, and `a, = b,` has none. */
function withoutBareTrailingCommas(items: Piece[]): Piece[] {
  const endsList = (piece: Piece) => piece.kind === 'end' || ['=', ':', LOOP_IN].includes(codeOf(piece));
  return splitAfter(items, endsList).flatMap((list) => {
    const end = list.slice(-1).filter(endsList);
    return [...withoutLastComma(list.slice(0, list.length - end.length), true), ...end];
  });
}

export const rewrite: Rewrite = (given, parent) => {
  const named = withPlainKeywords(withoutEmptyBases(given), parent);
  const starts = valueStarts(named, operators);
  // `(a,)` and `x[a,]` hold a tuple. `f(a,)`, `[a,]` and `import (a,)` do not.
  const mayBeTuple = (index: number) =>
    named[index]?.text === (starts[index] ? '(' : '[') && !['import', 'with'].includes(codeOf(named[index - 1]));
  const items = withoutSpareParentheses(withoutTrailingCommas(named, mayBeTuple), parent, operators);
  return parent ? items : withoutBareTrailingCommas(items);
};
