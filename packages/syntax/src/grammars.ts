import { createRequire } from 'node:module';
import { extname } from 'node:path';
import type { SyntaxNode } from './nodes.ts';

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

let parser: typeof import('@ast-grep/napi') | undefined;

const grammarOf = (file: string) => GRAMMARS.find(({ extensions }) => extensions.includes(extname(file).toLowerCase()));

function loadParser(): NonNullable<typeof parser> {
  const load = createRequire(import.meta.url);
  const napi = load('@ast-grep/napi') as NonNullable<typeof parser>;
  napi.registerDynamicLanguage({
    python: load('@ast-grep/lang-python'),
    go: load('@ast-grep/lang-go'),
    rust: load('@ast-grep/lang-rust'),
    java: load('@ast-grep/lang-java'),
  });
  return napi;
}

/** Undefined for a file in a language that has no grammar here. */
export const languageOf = (file: string): Language | undefined => grammarOf(file)?.language;

/** The root of a file's tree. The name only chooses the grammar. */
export function treeOf(file: string, text: string): SyntaxNode {
  const grammar = grammarOf(file);
  if (!grammar) throw new Error(`There is no grammar for ${file}.`);
  parser ??= loadParser();
  return parser.parse(grammar.name, text).root();
}
