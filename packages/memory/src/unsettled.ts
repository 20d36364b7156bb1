// Code that a record should not rest on yet.
import { findCheckout } from '@keelson/core';
import { linesOf, type Place, squeeze } from './citations.ts';
import { committedFiles } from './commits.ts';
import type { Citation } from './schemas.ts';

const COMMENT_START = /\/\/|#|\/\*|^\s*\*|--/;
const UNFINISHED_MARK = /\b(TODO|FIXME|XXX|HACK|WIP|BUG|broken|known issue|does(?:n't| not) work)\b/;
const UNFINISHED = new RegExp(`(?:${COMMENT_START.source}).*?${UNFINISHED_MARK.source}`, 'im');
const NEARBY_LINES = 2;

export async function whyCodeIsUnsettled(root: string, cited: readonly (Place & Pick<Citation, 'code'>)[]) {
  const committed = findCheckout(root) && committedFiles(root);
  for (const { file, from, to, code } of cited) {
    const nearby = linesOf(root, file).slice(Math.max(0, from - 1 - NEARBY_LINES), to);
    const mark = UNFINISHED.exec(nearby.join('\n'))?.[1];
    if (mark) return `The code at ${file}:${from} is marked "${mark}".`;
    if (committed && !squeeze((await committed(file)) ?? '').includes(squeeze(code)))
      return `The code at ${file}:${from} is not committed yet.`;
  }
  return undefined;
}
