// What the tables of the five grammars are made from.
import { field, type Language, type SyntaxNode } from '@keelson/syntax';
import { type Kind, NOTHING, type Term, term } from './term.ts';

export interface Reader {
  language: Language;
  root: SyntaxNode;
  one(node: SyntaxNode | undefined): Term;
  /** The node's children. */
  all(node: SyntaxNode | undefined): Term[];
  /** The statements of a text that the grammar left unparsed at `node`. */
  apart(text: string, node: SyntaxNode): Term[];
}

export type Rule = (node: SyntaxNode, read: Reader) => Term;

/** Each key lists kinds of node, with spaces between them. */
export type Rules = Record<string, Rule>;

/** A term whose parts are these fields. `a|b` is whichever the node has. */
export const fields =
  (kind: Kind, ...names: string[]): Rule =>
  (node, read) =>
    term(
      kind,
      '',
      names.map((name) => read.one(field(node, ...name.split('|')))),
    );

export const children =
  (kind: Kind, text = ''): Rule =>
  (node, read) =>
    term(kind, text, read.all(node));

/** For a wrapper that does not change the value: brackets, a cast, a borrow. */
export const inner =
  (index: number): Rule =>
  (node, read) =>
    read.all(node).at(index) ?? NOTHING;

export const textOf = (node: SyntaxNode | undefined, ...names: string[]): string => field(node, ...names)?.text() ?? '';

export const oneOrList = (items: Term[]): Term => (items.length === 1 && items[0] ? items[0] : term('list', '', items));

export const callTo = (name: string, args: Term[]): Term => term('call', '', [term('name', name), ...args]);

/** Each step through a native tree is slow, so a body is read only when something looks inside it. */
export function lazily(kind: Kind, text: string, read: () => readonly Term[]): Term {
  let parts: readonly Term[] | undefined;
  return {
    kind,
    text,
    get parts() {
      parts ??= read();
      return parts;
    },
  };
}

const SAME_OPERATOR: Record<string, string> = {
  '===': '==',
  '!==': '!=',

  and: '&&',
  or: '||',
  not: '!',
};

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
};

/** Worked out, where its operands are written out. */
export function operation(written: string, operands: Term[]): Term {
  const operator = SAME_OPERATOR[written] ?? written;
  const [left = NOTHING, right] = operands;
  if (!right && (operator === '&' || operator === '*')) return left;
  if (!right && operator === '-' && left.kind === 'number') return term('number', String(-Number(left.text)));
  if (operator === '+' && left.kind === 'string' && right?.kind === 'string')
    return term('string', left.text + right.text);
  const result =
    left.kind === 'number' && right?.kind === 'number'
      ? ARITHMETIC[operator]?.(Number(left.text), Number(right.text))
      : undefined;
  return result === undefined ? term('operator', operator, operands) : term('number', String(result));
}
