// Syntax trees of TypeScript, JavaScript and Python. The grammars differ mostly in their names for things.
import { createRequire } from 'node:module';
import type { SgNode } from '@ast-grep/napi';

let parser: typeof import('@ast-grep/napi') | undefined;

export const hasGrammar = (file: string): boolean => /\.([cm]?[jt]sx?|py)$/.test(file);

function grammarOf(file: string): string {
  if (file.endsWith('.py')) return 'python';
  return /\.[cm]?ts$/.test(file) ? 'TypeScript' : 'Tsx';
}

export function treeOf(file: string, text: string): SgNode {
  if (!parser) {
    const load = createRequire(import.meta.url);
    parser = load('@ast-grep/napi') as typeof import('@ast-grep/napi');
    parser.registerDynamicLanguage({ python: load('@ast-grep/lang-python') });
  }
  return parser.parse(grammarOf(file), text).root();
}

/** The kinds of node that play each role, in any of the grammars. */
const ROLES = {
  name: ['identifier', 'this'],
  /** The `a` of `{ a }`. */
  shorthand: ['shorthand_property_identifier', 'shorthand_property_identifier_pattern'],
  member: ['member_expression', 'attribute'],
  subscript: ['subscript_expression', 'subscript'],
  pair: ['pair'],
  call: ['call_expression', 'new_expression', 'call'],
  return: ['return_statement'],
  function: [
    'function',
    'function_declaration',
    'function_expression',
    'function_definition',
    'generator_function',
    'generator_function_declaration',
    'arrow_function',
    'method_definition',
    'lambda',
  ],
  declaration: [
    'variable_declarator',
    'public_field_definition',
    'assignment',
    'for_statement',
    'for_in_statement',
    'for_in_clause',
  ],
  reassignment: ['assignment_expression', 'augmented_assignment_expression', 'augmented_assignment'],
};

type Role = keyof typeof ROLES;
const roleByKind = new Map(Object.entries(ROLES).flatMap(([role, kinds]) => kinds.map((kind) => [kind, role as Role])));

export const kindOf = (node: SgNode): string => String(node.kind());
export const roleOf = (node: SgNode): Role | undefined => roleByKind.get(kindOf(node));
export const lineOf = (node: SgNode): number => node.range().start.line + 1;
export const unquoted = (node: SgNode | undefined): string => node?.text().replace(/^["'`]|["'`]$/g, '') ?? '';

export function partsOf(node: SgNode | undefined): SgNode[] {
  return node?.children().filter((child) => child.isNamed() && kindOf(child) !== 'comment') ?? [];
}

/** The first of these fields that the node has. */
export function field(node: SgNode | undefined, ...names: string[]): SgNode | undefined {
  for (const name of names) {
    const found = node?.field(name as never) as SgNode | null | undefined;
    if (found) return found;
  }
  return undefined;
}
