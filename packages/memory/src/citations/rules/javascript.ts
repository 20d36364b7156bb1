// What Prettier may change in JavaScript, TypeScript and JSX.

import { codeOf, implied, isGroup, type Piece, type Rewrite, setOf } from '../pieces.ts';
import { operatorsOf, withoutSpareParentheses, withoutTrailingCommas } from './operators.ts';

const operators = operatorsOf({
  keywords: 'return throw case default else do',
  postfix: '++ -- !',
  rows: [
    ['prefix', 'yield'],
    ['right', '= += -= *= /= %= **= <<= >>= >>>= &= |= ^= &&= ||= ??= => ? : ... of extends'],
    ['both', '??'],
    ['both', '||'],
    ['both', '&&'],
    ['left', '|'],
    ['left', '^'],
    ['left', '&'],
    ['left', '== != === !=='],
    ['left', '< > <= >= in instanceof as satisfies'],
    ['left', '<< >> >>>'],
    ['left', '+ -'],
    ['left', '* / %'],
    ['right', '**'],
    ['prefix', '! ~ + - ++ -- typeof keyof void delete await'],
    ['left', '?.'],
  ],
});

const ENDS_AT_A_LINE_BREAK = setOf('return break continue yield');
const MAY_CONTINUE = setOf('( [ ` + - * ++ --');
const BEFORE_A_TYPE = setOf('= : => < , ? as extends satisfies');
const HAS_A_CONDITION = setOf('if for while with');
const isName = (text: string) => /^(?:[A-Za-z_$][\w$]*|[1-9]\d*)$/.test(text);

/** In JSX, white space with a line break counts only between words, and `{' '}` is a space. */
function tidyElement(items: Piece[]): Piece[] {
  const isWord = (piece?: Piece) => piece?.kind === 'text' && !/^[ \t\n]/.test(piece.text);
  const spaced = items.flatMap((piece, index): Piece[] => {
    const [only, ...more] = (isGroup(piece, '{') && piece.items) || [];
    const isExplicit = only?.kind === 'string' && only.text.slice(1, -1) === ' ' && more.length === 0;
    if (!isExplicit && (piece.kind !== 'text' || isWord(piece))) return [piece];
    const counts = !piece.text.includes('\n') || (isWord(items[index - 1]) && isWord(items[index + 1]));
    return counts ? [{ ...piece, kind: 'text', text: ' ', items: undefined }] : [];
  });
  return spaced.filter(({ text }, index) => text !== ' ' || spaced[index - 1]?.text !== ' ');
}

/** Whether the member of an object or a type starts here: `name:` or `name?:`. */
function startsMember(items: Piece[], index: number): boolean {
  const name = codeOf(items[index]) === 'readonly' ? index + 1 : index;
  return codeOf(items[codeOf(items[name + 1]) === '?' ? name + 2 : name + 1]) === ':';
}

function withBareKeys(items: Piece[]): Piece[] {
  return items.map((piece, index) => {
    const name = piece.kind === 'string' ? piece.text.slice(1, -1) : '';
    const before = items[index - 1];
    const isFirst = !before || [',', ';'].includes(codeOf(before)) || (piece.startsLine && before.kind !== 'mark');
    const isKey = isFirst && isName(name) && startsMember(items, index);
    return isKey ? { ...piece, kind: 'word', text: name } : piece;
  });
}

/** Writes out what the grammar implies: the end of a bare `return`, and the `()` of `new Thing`. */
function withImplied(items: Piece[]): Piece[] {
  let isConstructing = false;
  return items.flatMap((piece, index) => {
    const [text, next] = [codeOf(piece), items[index + 1]];
    const isKeyword = codeOf(items[index - 1]) !== '.';
    const isCutOff = isKeyword && ENDS_AT_A_LINE_BREAK.has(text);
    if (next?.startsLine && (isCutOff || ['++', '--'].includes(codeOf(next))))
      return [piece, implied('mark', ';', piece)];
    const endsClassName = isConstructing && piece.kind === 'word' && codeOf(next) !== '.';
    isConstructing = (isKeyword && text === 'new' && next?.kind === 'word') || (isConstructing && !endsClassName);
    if (!endsClassName || isGroup(next, '(') || codeOf(next) === '<') return piece;
    return [piece, { ...implied('group', '(', piece), items: [], closer: ')' }];
  });
}

/** A semicolon counts only where the code would run on without it, or where it is the whole body of a loop or an `if`. */
function isSpareSemicolon(items: Piece[], index: number): boolean {
  const [before, next] = [items[index - 1], items[index + 1]];
  if (isGroup(before, '(') && HAS_A_CONDITION.has(codeOf(items[index - 2])))
    return codeOf(items[index - 3]) === '.' || codeOf(items[index - 4]) === 'do';
  if (!before || !next || codeOf(next) === ';' || isGroup(before, '{')) return true;
  return (
    !ENDS_AT_A_LINE_BREAK.has(codeOf(before)) && !MAY_CONTINUE.has(next.kind === 'group' ? next.text : codeOf(next))
  );
}

/** Parentheses around a lone parameter, or around a type where no rule of expressions applies. */
function isSpareByPosition(items: Piece[], index: number): boolean {
  const [before, { items: inner = [], end }, next] = [items[index - 1], items[index] as Piece, items[index + 1]];
  if (codeOf(next) === '=>') return inner.length === 1;
  const isTypeArgument = codeOf(before) === '<' && codeOf(next).startsWith('>') && next?.at === end;
  const isTypeOfName =
    codeOf(inner[0]) === 'typeof' && inner.slice(2).every((piece, at) => at % 2 === 1 || piece.text === '.');
  return isTypeArgument || (isTypeOfName && isGroup(next, '[') && before?.kind !== 'word');
}

function withoutParentheses(items: Piece[], parent?: Piece): Piece[] {
  const bare = items.flatMap((piece, index) => {
    const before = codeOf(items[index - 1]);
    if (before === 'function' && codeOf(piece) === '*') return { ...piece, kind: 'word' as const, text: 'generator*' };
    if (!isGroup(piece, '(')) return piece;
    if (isSpareByPosition(items, index)) return piece.items ?? [];
    // `() => ({})` returns an object, and `() => {}` nothing, so a second arrow stands for those parentheses.
    return before === '=>' && isGroup(piece.items?.[0], '{')
      ? [{ ...piece, kind: 'mark' as const, text: '=>', items: undefined }, piece]
      : piece;
  });
  return withoutSpareParentheses(bare, parent, operators);
}

/** The `|` before the first member of a union. */
const isLeadingBar = (items: Piece[], index: number) =>
  codeOf(items[index]) === '|' && (index === 0 || BEFORE_A_TYPE.has(codeOf(items[index - 1])));

export const rewrite: Rewrite = (given, parent) => {
  if (parent?.text === '`') return given;
  if (parent?.text === '<') return tidyElement(given);
  const listed = withoutTrailingCommas(given).filter((_, index, all) => !isLeadingBar(all, index));
  const items = withoutParentheses(withImplied(listed), parent);
  if (parent && parent.text !== '{') return items;
  return withBareKeys(items).flatMap((piece, index) => {
    if (codeOf(piece) === ';')
      return isSpareSemicolon(items, index) ? [] : implied('end', ';', items[index - 1] ?? piece);
    // The members of a type may have commas, semicolons or nothing between them.
    return codeOf(piece) === ',' && startsMember(items, index + 1) && !items[index + 1]?.items ? [] : piece;
  });
};
