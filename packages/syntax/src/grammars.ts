import { extname } from 'node:path';
import { KeelsonError } from '@keelson/core';
import type { SyntaxNode } from './nodes.ts';
import { parserFor } from './parsers.ts';

/** TypeScript counts as JavaScript: their trees have the same kinds of node. */
export type Language = 'javascript' | 'python' | 'go' | 'rust' | 'java';

const GRAMMARS: { name: string; language: Language; extensions: string[] }[] = [
  { name: 'TypeScript', language: 'javascript', extensions: ['.ts', '.mts', '.cts'] },
  { name: 'Tsx', language: 'javascript', extensions: ['.tsx', '.js', '.jsx', '.mjs', '.cjs'] },
  { name: 'python', language: 'python', extensions: ['.py', '.pyi'] },
  { name: 'go', language: 'go', extensions: ['.go'] },
  { name: 'rust', language: 'rust', extensions: ['.rs'] },
  { name: 'java', language: 'java', extensions: ['.java'] },
];

const grammarOf = (file: string) => GRAMMARS.find(({ extensions }) => extensions.includes(extname(file).toLowerCase()));

/** Undefined for a file in a language that has no grammar here. */
export const languageOf = (file: string): Language | undefined => grammarOf(file)?.language;

/** The root of a file's tree. The name only chooses the grammar. A `KeelsonError` says why none can be loaded. */
export function treeOf(file: string, text: string): SyntaxNode {
  const grammar = grammarOf(file);
  if (!grammar) throw new KeelsonError({ file, message: 'There is no grammar for this kind of file.' });
  return parserFor(grammar.name).parse(grammar.name, text).root();
}
