import type { SgNode } from '@ast-grep/napi';

/** A node of ast-grep's. */
export type SyntaxNode = SgNode;

/** The grammar's name for this kind of node. */
export const kindOf = (node: SyntaxNode): string => String(node.kind());

/** The line that it starts on, from 1. */
export const lineOf = (node: SyntaxNode): number => node.range().start.line + 1;

/** The children, without punctuation and comments. */
export function partsOf(node: SyntaxNode | undefined): SyntaxNode[] {
  return node?.children().filter((child) => child.isNamed() && !kindOf(child).endsWith('comment')) ?? [];
}

/** The first of these fields that the node has. */
export function field(node: SyntaxNode | undefined, ...names: string[]): SyntaxNode | undefined {
  for (const name of names) {
    const found = node?.field(name as never) as SyntaxNode | null | undefined;
    if (found) return found;
  }
  return undefined;
}
