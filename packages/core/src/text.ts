// Text, JSON, frontmatter and globs, as people really write them.
export { type Frontmatter, splitFrontmatter } from './text/frontmatter.ts';
export { globMatcher, globPattern, scopeMatcher } from './text/globs.ts';
export {
  formatJson,
  isRecord,
  type JsonPath,
  mergeConflict,
  newerFormat,
  parseJson,
  parseStored,
  schemaErrors,
} from './text/json.ts';
export { anySign, type Sign, type SignTable } from './text/signs.ts';
export { positionsDisagree, sentencesOf, stanceOf } from './text/stance.ts';
export {
  clip,
  count,
  decodeText,
  estimateTokens,
  fingerprint,
  flagName,
  lineAt,
  lineEndingOf,
  plainText,
  slug,
} from './text/strings.ts';
