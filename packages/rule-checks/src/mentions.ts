// Where a project's scripts and documents name a command that a `command` check would deny.
import { clip } from '@keelson/core';
import { judgeCommand } from '@keelson/guard';

const MAX_LINE = 2000;

export function mentionsOf(command: string, text: string): { line: number; shown: string }[] {
  const program = /^[^\s*]*/.exec(command)?.[0] ?? '';
  if (!text.includes(program)) return [];
  const policy = { rules: [{ id: 'tried', command, pattern: '' }] };
  const isDenied = (words: string) => judgeCommand(words, { policy }).findings.some(({ rule }) => rule === 'tried');
  return text.split('\n').flatMap((line, index) => {
    if (line.length > MAX_LINE || !line.includes(program)) return [];
    // A command runs from its program to the end of the quotation that it is in.
    const starts = [...line.matchAll(/[\w.*-]+/g)].filter(([word]) => word.startsWith(program));
    const found = starts
      .map(({ index: start }) =>
        line
          .slice(start)
          .split(/["'`()<>\\]/, 1)
          .join(),
      )
      .find(isDenied);
    return found ? [{ line: index + 1, shown: clip(found, 80) }] : [];
  });
}
