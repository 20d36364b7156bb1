// What is declared in the languages that have braces. Their declarations have much the same shapes.
import type { Language } from '../languages.ts';
import { codeOf, isGroup, type Piece, setOf, splitAfter } from '../pieces.ts';
import { extentOf, type Found, type Named, within } from './found.ts';

const KEYWORDS: [Named['kind'], ReadonlySet<string>][] = [
  ['function', setOf('function fn func fun def macro_rules')],
  ['type', setOf('class interface enum struct union trait record object protocol type namespace module mod')],
  ['value', setOf('const let var val static')],
  ['scope', setOf('impl extension')],
];
const STARTS_A_STATEMENT = setOf('if else for while do switch match try catch return throw new await import use using');
const JOINS_LINES = setOf('extends implements as satisfies else catch finally where');

const bodyOf = (statement: Piece[]) => statement.findLast((piece) => isGroup(piece, '{'))?.items;

/** The length of the decorator, annotation or attribute that starts at `start`. */
function decoratorAt(statement: Piece[], start: number): number {
  const [first, second] = [statement[start], statement[start + 1]];
  if (isGroup(first, '[') && second?.kind !== 'mark') return 1;
  if (codeOf(first) === '#' && isGroup(second, '[')) return 2;
  if (codeOf(first) !== '@' || codeOf(second) === 'interface') return 0;
  let end = start + 2;
  while (codeOf(statement[end]) === '.') end += 2;
  return end - start + Number(isGroup(statement[end], '('));
}

function afterDecorators(statement: Piece[], start = 0): number {
  let index = start;
  while (decoratorAt(statement, index) > 0) index += decoratorAt(statement, index);
  return index;
}

/** Whether a statement ends between two pieces. */
function isCut(piece: Piece, next: Piece, { declarations }: Language): boolean {
  const needsSemicolons = declarations === 'semicolons';
  if (codeOf(piece) === ';') return true;
  const startsAnew = next.kind === 'word' ? !JOINS_LINES.has(next.text) : ['@', '#', '*', '~', '['].includes(next.text);
  if (isGroup(piece, '{') && !needsSemicolons) return startsAnew;
  if (isGroup(piece, '{'))
    return next.startsLine === true && !JOINS_LINES.has(next.text) && !'.,;{'.includes(next.text);
  const isFinished =
    piece.kind === 'mark' ? ['>', '>>', '++', '--'].includes(piece.text) : !JOINS_LINES.has(piece.text);
  return !needsSemicolons && next.startsLine === true && isFinished && startsAnew;
}

function statementsOf(items: Piece[], language: Language, isList: boolean): Piece[][] {
  let [start, named, angles] = [0, afterDecorators(items), 0];
  return splitAfter(items, (piece, index) => {
    const next = items[index + 1];
    angles = Math.max(0, angles + angleStep(piece));
    const isDirective = codeOf(items[start]) === '#' && items[start + 1]?.kind === 'word';
    const isLabel = codeOf(piece) === ':' && index === start + 1 && language.declarations === 'semicolons';
    // Java's `NAME(1) { … },` is a constant of an enum.
    const isConstant = isGroup(items[index - 1], '{') && index - named <= 3;
    const isItem = (isList || isConstant) && codeOf(piece) === ',' && angles === 0;
    const ends = isDirective ? next?.startsLine : isLabel || isItem || (next && isCut(piece, next, language));
    if (!ends || index < named) return false;
    [start, named, angles] = [index + 1, afterDecorators(items, index + 1), 0];
    return true;
  });
}

function angleStep(piece: Piece): number {
  const text = codeOf(piece);
  return /^>+$/.test(text) ? -text.length : Number(text === '<');
}

/** A statement up to its body or value, without decorators and type arguments. */
function headOf(statement: Piece[]): Piece[] {
  const head: Piece[] = [];
  let angles = 0;
  for (const piece of statement.slice(afterDecorators(statement))) {
    const wasOutside = angles === 0;
    angles = Math.max(0, angles + angleStep(piece));
    if (!wasOutside || angles > 0) continue;
    head.push(piece);
    if (isGroup(piece, '{') || codeOf(piece) === '=') break;
  }
  return head;
}

/** The name that ends at `index`, with what qualifies it: `a.b`, `A::b` or `A.prototype.b`. */
function pathTo(head: Piece[], index: number): string {
  let start = index;
  while (['.', '::'].includes(codeOf(head[start - 1])) && head[start - 2]?.kind === 'word') start -= 2;
  const names = head.slice(start, index + 1).filter(({ kind }) => kind === 'word');
  return names
    .map(({ text }) => text)
    .filter((name) => !['prototype', 'module', 'exports'].includes(name))
    .join('.');
}

/** The type of `impl Trait for Type`, or of `impl Type`. */
function implementedType(rest: Piece[]): string | undefined {
  const end = rest.findIndex((piece) => ['where', ':'].includes(codeOf(piece)));
  return rest.slice(0, end < 0 ? undefined : end).findLast(({ kind }) => kind === 'word')?.text;
}

/** Go's `func (s *Server) Start()`. */
function methodOf([receiver, name]: Piece[]): string | undefined {
  const type = receiver?.items?.findLast(({ kind }) => kind === 'word');
  return type && name?.kind === 'word' ? `${type.text}.${name.text}` : undefined;
}

function byKeyword(head: Piece[]): Named | undefined {
  for (const [index, piece] of head.entries()) {
    const kind = KEYWORDS.find(([, keywords]) => keywords.has(codeOf(piece)))?.[0];
    if (
      !kind &&
      (piece.kind === 'mark' || (piece.kind === 'group' && codeOf(head[index - 1]) !== 'pub')) &&
      piece.text !== '@'
    )
      return undefined;
    if (!kind) continue;
    const rest = head.slice(index + 1).filter((after) => !['*', '!', 'mut', 'class'].includes(codeOf(after)));
    const name = nameAfter(kind, rest);
    if (name) return { name, kind };
  }
  return undefined;
}

/** What a keyword names. In `static int f()` and `struct A *f()`, it only starts a type. */
function nameAfter(kind: Named['kind'], rest: Piece[]): string | undefined {
  const [first, second] = rest;
  if (kind === 'scope') return implementedType(rest);
  if (kind === 'function' && isGroup(first, '(')) return methodOf(rest);
  if (first?.kind !== 'word') return undefined;
  if (kind === 'function') return pathTo(rest, codeOf(second) === '.' ? 2 : 0);
  if (kind === 'value') return ['=', ':', ';'].includes(codeOf(second)) ? first.text : undefined;
  const isReturnType = second?.kind === 'word' && second.text !== 'func' && isGroup(rest[2], '(');
  return isReturnType && !JOINS_LINES.has(second.text) ? undefined : first.text;
}

/** A method or a C function, which has no keyword, or else a field, a property or an assignment. */
function byShape(statement: Piece[], head: Piece[], isMember: boolean): Named | undefined {
  const stop = head.findIndex((piece) => isGroup(piece, '(') || ['=', ':'].includes(codeOf(piece)));
  const index = codeOf(head[stop - 1]) === '?' ? stop - 2 : stop - 1;
  if (head[index]?.kind !== 'word') return undefined;
  const name = (codeOf(head[index - 1]) === '~' ? '~' : '') + pathTo(head, index);
  if (!name) return undefined;
  if (head[stop]?.kind !== 'group') return statement.length > 2 ? { name, kind: 'value' } : undefined;
  return bodyOf(statement) || isMember ? { name, kind: 'function' } : undefined;
}

function nameOf(statement: Piece[], head: Piece[], language: Language, outer?: Named): Named | undefined {
  const alias = codeOf(head[0]) === 'typedef' && statement.at(-2)?.kind === 'word' && codeOf(statement.at(-2));
  if (alias) return { name: within(outer?.name ?? '', alias), kind: 'type' };
  const isLocal = outer?.kind === 'function';
  const named =
    byKeyword(head) ??
    (isLocal || language.declaresByKeyword ? undefined : byShape(statement, head, outer !== undefined));
  const holdsFunction = statement.some((piece) => ['=>', 'function', 'func'].includes(codeOf(piece)));
  const kind = named?.kind === 'value' && holdsFunction ? 'function' : named?.kind;
  if (!named || !kind || (isLocal && kind === 'value')) return undefined;
  return { name: within(outer?.name ?? '', named.name), kind };
}

export function bracedIn(items: Piece[], language: Language, outer?: Named): Found[] {
  const holdsMembers = outer !== undefined && outer.kind !== 'function';
  return statementsOf(items, language, outer?.kind === 'value').flatMap((statement) => {
    const head = headOf(statement);
    // A method may be called `catch` or `match`.
    if (STARTS_A_STATEMENT.has(codeOf(head[0])) && !(holdsMembers && isGroup(head[1], '('))) return [];
    const named = nameOf(statement, head, language, outer);
    if (!named) return outer ? [] : unnamedIn(statement, language);
    const body = bodyOf(statement);
    const inner = bracedIn(body ?? [], language, named);
    const isSignature = !body && named.kind === 'function';
    return named.kind === 'scope' ? inner : [{ ...named, ...extentOf(statement), isSignature }, ...inner];
  });
}

/** What is declared in `export default { … }`, `extern "C" { … }`, or Go's `type ( … )`. */
function unnamedIn(statement: Piece[], language: Language): Found[] {
  const [first, second] = statement;
  if (['type', 'var', 'const'].includes(codeOf(first)) && isGroup(second, '(')) {
    const listed = statementsOf(second?.items ?? [], language, false);
    return listed.map((pieces) => ({ name: codeOf(pieces[0]), kind: 'value', ...extentOf(pieces) }));
  }
  const isObject =
    statement.some((piece) => ['=', 'default'].includes(codeOf(piece))) &&
    !statement.some((piece) => codeOf(piece) === 'class');
  return bracedIn(bodyOf(statement) ?? [], language, { name: '', kind: isObject ? 'value' : 'scope' });
}

/** TypeScript's signatures without a body belong to the function of that name that follows them. */
export function withOverloads(found: Found[]): Found[] {
  const merged: Found[] = [];
  for (const declared of found) {
    const last = merged.at(-1);
    if (last?.name === declared.name && last.isSignature) merged[merged.length - 1] = { ...declared, at: last.at };
    else merged.push(declared);
  }
  return merged;
}
