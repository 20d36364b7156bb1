// One small tree for every language, without what only formatting decides.
import { lineOf, type SyntaxNode } from '@keelson/syntax';

/** The comment on each kind gives its `text` and its `parts`. */
export type Kind =
  | 'name' // the name
  | 'string' // its value
  | 'number' // its value
  | 'constant' // true, false, null or undefined
  | 'member' // the member's name; [owner]
  | 'call' // [callee, ...arguments]
  | 'operator' // the operator; one or two operands
  | 'list' // its type, if one is written; the items of an array, tuple or record
  | 'pair' // [key, value]
  | 'function' // its name; [parameters, body]
  | 'class' // its name; [bases, body]. Rust's modules too
  | 'block' // statements
  | 'if' // [condition, then, else]
  | 'loop' // [variable, items, body]
  | 'try' // [body, ...catches and finally]
  | 'catch' // [types, body]
  | 'with' // [managers, body]
  | 'assign' // the operator; [target, value]
  | 'return' // [value]
  | 'throw' // [value]
  | 'await' // [value]
  | 'import' // its source text
  | 'other'; // the grammar's own kind; its children

export interface Place {
  file: string;
  node: SyntaxNode;
  /** Lines to add, for text that was parsed apart from its file. */
  offset: number;
}

export interface Term {
  kind: Kind;
  text: string;
  readonly parts: readonly Term[];
  /** Decorators, annotations and attributes. */
  tags?: Term[];
  place?: Place;
}

export const term = (kind: Kind, text = '', parts: readonly Term[] = []): Term => ({ kind, text, parts });

export const NOTHING = term('constant', 'undefined');
export const NULL = term('constant', 'null');

export const part = (whole: Term, index: number): Term => whole.parts[index] ?? NOTHING;
export const argumentsOf = (call: Term): Term[] => (call.kind === 'call' ? call.parts.slice(1) : []);
export const statementsOf = (body: Term): readonly Term[] => (body.kind === 'block' ? body.parts : [body]);
export const sourceOf = ({ place }: Term): string => place?.node.text() ?? '';
export const isLiteral = ({ kind }: Term): boolean => kind === 'string' || kind === 'number' || kind === 'constant';

export const positionOf = ({ place }: Term): { file: string; line: number } | undefined =>
  place && { file: place.file, line: lineOf(place.node) + place.offset };

/** The last name in `a.b.c` or `a.b.c()`. */
export function nameOf(of: Term): string {
  if (of.kind === 'call') return nameOf(part(of, 0));
  return of.kind === 'name' || of.kind === 'member' ? of.text : '';
}

export interface Link {
  name: string;
  /** Undefined where it is not called. */
  args?: Term[];
}

/** `a.b(1).c` as a, b(1) and c. */
export function linksOf(chain: Term): Link[] {
  if (chain.kind === 'await') return linksOf(part(chain, 0));
  if (chain.kind === 'member') return [...linksOf(part(chain, 0)), { name: chain.text }];
  if (chain.kind !== 'call') return [{ name: chain.kind === 'name' ? chain.text : '' }];
  const links = linksOf(part(chain, 0));
  const last = links.at(-1);
  const args = argumentsOf(chain);
  return last && !last.args ? links.with(-1, { ...last, args }) : [...links, { name: '', args }];
}

/** `a.b(1).c` as "a.b.c". */
export const pathOf = (chain: Term): string =>
  linksOf(chain)
    .flatMap(({ name }) => name || [])
    .join('.');

/** The value of a record's field, or of a named argument. */
export function fieldOf(items: readonly Term[], ...names: string[]): Term | undefined {
  return items.find((item) => item.kind === 'pair' && names.includes(part(item, 0).text))?.parts[1];
}

/** It and all that it holds, outermost first. */
export function within(whole: Term, found: Term[] = []): Term[] {
  found.push(whole);
  for (const inner of whole.parts) within(inner, found);
  return found;
}

const shown = new WeakMap<Term, string>();

function write({ kind, text }: Term, parts: string[]): string {
  const [first = '', ...rest] = parts;
  switch (kind) {
    case 'string':
      return JSON.stringify(text);
    case 'member':
      return `${first}.${text}`;
    case 'call':
      return `${first}(${rest.join(', ')})`;
    case 'operator':
      return rest.length > 0 ? parts.join(` ${text} `) : `${text}(${first})`;
    case 'list':
      return `[${parts.join(', ')}]`;
    case 'pair':
      return parts.join(': ');
    case 'function':
      return `() => ${rest.join('')}`;
    case 'block':
    case 'await':
    case 'return':
      return parts.join('; ');
    default:
      return parts.length > 0 ? `${text || kind}(${parts.join(', ')})` : text;
  }
}

/** The same text for the same code, however it was laid out. */
export function show(of: Term): string {
  const text = shown.get(of) ?? write(of, of.parts.map(show));
  shown.set(of, text);
  return text;
}

/** The same text for code that differs only in its values. */
export const shapeOf = (of: Term): string => (isLiteral(of) ? '_' : write(of, of.parts.map(shapeOf)));
