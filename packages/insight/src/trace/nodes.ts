// Syntax trees of TypeScript, JavaScript and Python. The grammars differ mostly in their names for things.
import { kindOf, type SyntaxNode } from '@keelson/syntax';

export const hasGrammar = (file: string): boolean => /\.([cm]?[jt]sx?|py)$/.test(file);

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

export const roleOf = (node: SyntaxNode): Role | undefined => roleByKind.get(kindOf(node));
export const unquoted = (node: SyntaxNode | undefined): string => node?.text().replace(/^["'`]|["'`]$/g, '') ?? '';
