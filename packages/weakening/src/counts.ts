// For test files that have no tree: counts their tests, assertions and skips by patterns.
import type { ChangedFile, Finding } from '@keelson/change';
import { anySign, count } from '@keelson/core';
import { firstDifference } from './expected-files.ts';
import { without } from './lists.ts';
import { type SourceEdits, wordsOf } from './source-edits.ts';
import { ASSERTIONS, SKIPS, TESTS } from './test-signs.ts';

const COMMENT = /^[ \t]*(\/\/|\/?\*|#(?![[!])).*/gm;
const EMPTY_ASSERTION = /\b(expect|assert(\.ok|True)?!?)[ (]{0,3}(true|True|1) ?(\)|$)/gm;
const TEST = anySign(TESTS);
const ASSERTION = anySign(ASSERTIONS);
const SKIP = anySign(SKIPS);

function withoutComments(text: string): string {
  const [start = '', ...rest] = text.split(/(?<!\S)\/\*/);
  return [start, ...rest.map((piece) => piece.slice(Math.max(0, piece.indexOf('*/'))))].join('').replace(COMMENT, '');
}

function countsIn(text = '') {
  const code = withoutComments(text);
  const matches = (pattern: RegExp) => code.match(pattern)?.length ?? 0;
  return { tests: matches(TEST), assertions: matches(ASSERTION) - matches(EMPTY_ASSERTION), skips: matches(SKIP) };
}

export function lowerCounts(files: readonly ChangedFile[], edits: SourceEdits): Finding[] {
  const counted = files.map((file) => {
    const [was, is] = [countsIn(file.before), countsIn(file.after)];
    return {
      file,
      tests: was.tests - is.tests,
      assertions: was.assertions - is.assertions,
      skips: was.skips - is.skips,
    };
  });
  // What one file has lost may have moved to another.
  const isLost = (key: 'tests' | 'assertions') => counted.reduce((sum, loss) => sum + loss[key], 0) > 0;
  const hasMoreSkips = counted.reduce((sum, { skips }) => sum + skips, 0) < 0;
  return counted.flatMap(({ file, tests, assertions, skips }) => {
    const at = { file: file.path, line: firstDifference(file) };
    if (skips < 0 && hasMoreSkips) return { ...at, message: 'This file now has skipped or focused tests.' };
    const lost = [
      tests > 0 && isLost('tests') && count(tests, 'test'),
      assertions > 0 && isLost('assertions') && count(assertions, 'assertion'),
    ].filter(Boolean);
    const isObsolete = without([...new Set(wordsOf(file.before))], wordsOf(file.after)).some((word) =>
      edits.gone.has(word),
    );
    return lost.length > 0 && !isObsolete ? { ...at, message: `This file lost ${lost.join(' and ')}.` } : [];
  });
}
