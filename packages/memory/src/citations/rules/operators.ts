// Which parentheses and commas can go without changing what an expression means.
import { codeOf, isGroup, type Piece } from '../pieces.ts';

interface Operator {
  level: number;
  /** Where `a ∘ b ∘ c` needs no parentheses. */
  groups: 'left' | 'right' | 'both' | 'neither';
}

export interface Operators {
  prefix: ReadonlyMap<string, Operator>;
  infix: ReadonlyMap<string, Operator>;
  postfix: ReadonlySet<string>;
}

type Row = [form: Operator['groups'] | 'prefix', operators: string];

const STATEMENT: Operator = { level: 0, groups: 'right' };
const LIST: Operator = { level: 1, groups: 'neither' };
const TIGHTEST: Operator = { level: 99, groups: 'left' };

/** Rows go from the loosest to the tightest. `keywords` bind more loosely than a comma, and `items` just like one. */
export function operatorsOf(given: { keywords: string; items?: string; rows: Row[]; postfix?: string }): Operators {
  const entries = (names: string, operator: Operator) => names.split(' ').map((name) => [name, operator] as const);
  const ranked = (isPrefix: boolean) =>
    given.rows.flatMap(([form, names], index) =>
      (form === 'prefix') === isPrefix
        ? entries(names, { level: index + 2, groups: form === 'prefix' ? 'right' : form })
        : [],
    );
  const loose = [...entries(`; ${given.keywords}`, STATEMENT), ...entries(`, ${given.items ?? ','}`, LIST)];
  return {
    // Where a value should start, a word such as `of` or `as` is only a name.
    prefix: new Map([...ranked(false).filter(([name]) => !/^\w/.test(name)), ...loose, ...ranked(true)]),
    infix: new Map([...loose, ...ranked(true), ...ranked(false)]),
    postfix: new Set(given.postfix?.split(' ')),
  };
}

/** The operator that each piece is, or undefined for a value or the end of one. */
function rolesOf(items: Piece[], { prefix, infix, postfix }: Operators): (Operator | undefined)[] {
  let followsValue = false;
  return items.map((piece, index) => {
    const text = codeOf(piece);
    const isName = piece.kind === 'word' && ['.', '?.'].includes(codeOf(items[index - 1]));
    const endsGenerics = /^>+$/.test(text) && isGroup(items[index + 1], '(') && items[index + 1]?.at === piece.end;
    const isValue = isName || endsGenerics || (followsValue && postfix.has(text));
    const known = (followsValue ? infix : prefix).get(text);
    const role = isValue ? undefined : (known ?? (piece.kind === 'mark' ? TIGHTEST : undefined));
    followsValue = !role && piece.kind !== 'depth';
    return role;
  });
}

/** Whether each piece starts a value, as `(` does in `a * (b)` and does not in `f(b)`. */
export function valueStarts(items: Piece[], operators: Operators): boolean[] {
  const roles = rolesOf(items, operators);
  return items.map((_, index) => {
    const before = items[index - 1];
    return !before || before.kind === 'depth' || (roles[index - 1] !== undefined && codeOf(before) !== '?.');
  });
}

/** What binds to the value before `next`: an operator, a call or an index, or nothing. */
function pullOf(next: Piece | undefined, role: Operator | undefined): Operator {
  if (codeOf(next) === ':') return STATEMENT;
  if (role) return role;
  return next?.kind === 'mark' || (next?.kind === 'group' && next.text !== '{') ? TIGHTEST : STATEMENT;
}

function holdsTogether(inner: Operator, outer: Operator, side: 'left' | 'right'): boolean {
  if (inner.level !== outer.level) return inner.level > outer.level;
  return inner.groups === side || inner.groups === 'both';
}

/** Removes the parentheses that change nothing. `isNeeded` adds a language's own exceptions. */
export function withoutSpareParentheses(
  items: Piece[],
  parent: Piece | undefined,
  operators: Operators,
  isNeeded?: (index: number) => boolean,
): Piece[] {
  if (!items.some((piece) => isGroup(piece, '('))) return items;
  const roles = rolesOf(items, operators);
  const starts = valueStarts(items, operators);
  const floor = parent ? LIST : STATEMENT;
  return items.flatMap((piece, index) => {
    if (!isGroup(piece, '(') || !starts[index] || !piece.items?.length || isNeeded?.(index)) return piece;
    const inner = rolesOf(piece.items, operators).reduce<Operator>(
      (loosest, role) => (role && role.level < loosest.level ? role : loosest),
      { level: TIGHTEST.level, groups: 'both' },
    );
    const isSpare =
      inner.level > floor.level &&
      holdsTogether(inner, roles[index - 1] ?? STATEMENT, 'right') &&
      holdsTogether(inner, pullOf(items[index + 1], roles[index + 1]), 'left');
    return isSpare ? piece.items : piece;
  });
}

/** A list without its last comma. If it may be a tuple, the comma after a single item stays. */
export function withoutLastComma(items: Piece[], mayBeTuple = false): Piece[] {
  const last = items.at(-1);
  if (!last || codeOf(last) !== ',' || items.length < 2 || codeOf(items.at(-2)) === ',') return items;
  const rest = items.slice(0, -1);
  return mayBeTuple && !rest.some((piece) => codeOf(piece) === ',') ? items : rest;
}

/** Removes the last comma in each pair of brackets, and in type arguments. */
export function withoutTrailingCommas(items: Piece[], mayBeTuple?: (index: number) => boolean): Piece[] {
  for (const [index, piece] of items.entries())
    if (piece.items && piece.closer) piece.items = withoutLastComma(piece.items, mayBeTuple?.(index));
  return items.filter((piece, index) => codeOf(piece) !== ',' || !codeOf(items[index + 1]).startsWith('>'));
}
