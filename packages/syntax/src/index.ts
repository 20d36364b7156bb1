export { type Language, languageOf, treeOf } from './grammars.ts';
export { field, kindOf, lineOf, partsOf, type SyntaxNode } from './nodes.ts';
