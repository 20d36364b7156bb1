// Code that a record should not rest on yet.
import { findCheckout } from '@keelson/core';
import { languageOf } from './citations/languages.ts';
import { type Cited, matchesIn } from './citations/match.ts';
import { sourceOf } from './citations/source.ts';
import { linesOf, type Place } from './citations.ts';
import { committedFiles } from './commits.ts';

const COMMENT_START = /\/\/|#|\/\*|^\s*\*|--/;
const UNFINISHED_MARK = /\b(TODO|FIXME|XXX|HACK|WIP|BUG|broken|known issue|does(?:n't| not) work)\b/;
const UNFINISHED = new RegExp(`(?:${COMMENT_START.source}).*?${UNFINISHED_MARK.source}`, 'im');
const NEARBY_LINES = 2;

export async function whyCodeIsUnsettled(root: string, cited: readonly (Place & Cited)[]) {
  const committed = findCheckout(root) && committedFiles(root);
  for (const citation of cited) {
    const { file, from, to } = citation;
    const nearby = linesOf(root, file).slice(Math.max(0, from - 1 - NEARBY_LINES), to);
    const mark = UNFINISHED.exec(nearby.join('\n'))?.[1];
    if (mark) return `The code at ${file}:${from} is marked "${mark}".`;
    if (committed && matchesIn(sourceOf((await committed(file)) ?? '', languageOf(file)), citation).length === 0)
      return `The code at ${file}:${from} is not committed yet.`;
  }
  return undefined;
}
