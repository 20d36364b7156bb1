// What a Python file declares.
import { codeOf, type Piece, splitAfter } from '../pieces.ts';
import { extentOf, type Found, type Named, within } from './found.ts';

function pythonName(statement: Piece[], outer?: Named): Named | undefined {
  const [first, second, third] = codeOf(statement[0]) === 'async' ? statement.slice(1) : statement;
  const scope = outer?.name ?? '';
  if (codeOf(first) === 'def') return { name: within(scope, codeOf(second)), kind: 'function' };
  if (codeOf(first) === 'class') return { name: within(scope, codeOf(second)), kind: 'type' };
  const isAssigned = first?.kind === 'word' && ['=', ':'].includes(codeOf(second)) && third !== undefined;
  return isAssigned && outer?.kind !== 'function' ? { name: within(scope, first.text), kind: 'value' } : undefined;
}

/** Python's statements, each with the depth of its block. */
function withDepths(items: Piece[]): { statement: Piece[]; depth: number }[] {
  const isLast = ({ kind }: Piece, index: number) =>
    kind === 'end' || kind === 'depth' || items[index + 1]?.kind === 'depth';
  let depth = 0;
  return splitAfter(items, isLast).flatMap((statement) => {
    if (statement[0]?.kind !== 'depth') return { statement, depth };
    depth += Number(statement[0].text);
    return [];
  });
}

export function indentedIn(items: Piece[]): Found[] {
  const found: Found[] = [];
  let open: { declared: Found; depth: number }[] = [];
  let decoratedAt: number | undefined;
  for (const { statement, depth } of withDepths(items)) {
    const { at, end } = extentOf(statement);
    open = open.filter((outer) => outer.depth < depth);
    for (const { declared } of open) declared.end = end;
    const named = pythonName(statement, open.at(-1)?.declared);
    if (named) {
      const declared = { ...named, at: decoratedAt ?? at, end };
      found.push(declared);
      open.push({ declared, depth });
    }
    decoratedAt = codeOf(statement[0]) === '@' ? (decoratedAt ?? at) : undefined;
  }
  return found;
}
