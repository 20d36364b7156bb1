// A file's tests, and what surrounds them.
import type { Language } from '@keelson/syntax';
import type { Term } from '../terms/term.ts';
import type { Mark } from './marks.ts';
import type { Table } from './tables.ts';

/** A file, class, module or `describe`. */
export interface Scope {
  name: string;
  outer?: Scope;
  /** Its helpers and constants. */
  definitions: Map<string, Term>;
  /** Statements and hooks that run before each of its tests. */
  setUp: Term[];
  marks: Mark[];
  tables: Table[];
}

export interface Test {
  name: string;
  /** Where it is declared. */
  whole: Term;
  /** Its function. */
  code: Term;
  scope: Scope;
  marks: Mark[];
  tables: Table[];
  suite: Suite;
}

export interface Suite {
  path: string;
  language: Language;
  text: string;
  tests: Test[];
  /** The functions that no runner collects. */
  helpers: Test[];
  scopes: Scope[];
  imports: string[];
}

export function openScope(suite: Suite, name: string, outer?: Scope, given: Partial<Scope> = {}): Scope {
  const scope = { name, outer, definitions: new Map(), setUp: [], marks: [], tables: [], ...given };
  suite.scopes.push(scope);
  return scope;
}

/** From the file inwards. */
export const scopesOf = (scope: Scope | undefined): Scope[] => (scope ? [...scopesOf(scope.outer), scope] : []);

export const marksOf = (test: Test): Mark[] => [...scopesOf(test.scope).flatMap(({ marks }) => marks), ...test.marks];

export const fullName = (test: Test): string => [...scopesOf(test.scope).map(({ name }) => name), test.name].join('\n');
