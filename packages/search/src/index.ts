export type { Document, Filter, Hit } from './document.ts';
export { type ListOptions, openIndex, type SearchIndex } from './search-index.ts';
export { snippetOf, termsOf } from './words.ts';
