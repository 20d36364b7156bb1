// The patterns of grep, sed and awk as JavaScript's. They are untrusted, so they are only ever run under `inTime`.
import { onFirstUse } from '../scan/pattern.ts';
import type { Facts } from '../types.ts';

export type Dialect = 'basic' | 'extended' | 'fixed';

const CLASSES: Record<string, string> = {
  alpha: 'A-Za-z',
  alnum: 'A-Za-z0-9',
  digit: '0-9',
  xdigit: '0-9A-Fa-f',
  upper: 'A-Z',
  lower: 'a-z',
  space: '\\s',
  blank: ' \\t',
  punct: '!-/:-@\\[-`{-~',
  graph: '!-~',
  print: ' -~',
};
/** All the patterns of one command line share this. */
const TIME_LIMIT_MS = 250;

const literally = (text: string) => text.replace(/[^\w\s]/g, '\\$&');

/** In a basic expression these are operators only after a backslash. */
const fromBasic = (pattern: string) =>
  pattern.replace(/\\.|[(){}|+?]/g, (piece) => {
    if (piece.length === 1) return `\\${piece}`;
    return /[(){}|+?]/.test(piece) ? piece.slice(1) : piece;
  });

export function sourceOf(pattern: string, dialect: Dialect): string {
  if (dialect === 'fixed') return literally(pattern);
  const source = (dialect === 'basic' ? fromBasic(pattern) : pattern)
    .replace(/\[:(\w+):\]/g, (whole, name: string) => CLASSES[name] ?? whole)
    .replace(/\\[<>]/g, '\\b')
    .replace(/\(\?[imsx]+\)|\\K/g, '')
    .replaceAll('(?P<', '(?<');
  try {
    return new RegExp(source).source;
  } catch {
    // The tool will most likely refuse it too.
    return literally(pattern);
  }
}

const vm = () => process.getBuiltinModule('node:vm');
const context = onFirstUse(() => vm().createContext());
const spent = new WeakMap<Facts, number>();

/** The result of `work`, or undefined if it fails or the time for this command line has run out. */
export function inTime<Result>(facts: Facts, work: () => Result): Result | undefined {
  const before = spent.get(facts) ?? 0;
  if (before >= TIME_LIMIT_MS) return undefined;
  const start = performance.now();
  try {
    const timeout = Math.ceil(TIME_LIMIT_MS - before);
    return vm().runInContext('work()', Object.assign(context(), { work }), { timeout });
  } catch {
    return undefined;
  } finally {
    spent.set(facts, before + performance.now() - start);
  }
}
