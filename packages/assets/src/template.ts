import type { Syntax } from '@keelson/core';

/** Text, and the placeholders in it. */
export type Template<Placeholder> = (string | Placeholder)[];

const MAX_LINE = 500;

function lineAround(text: string, index: number): string {
  const [before, after] = [text.slice(Math.max(0, index - MAX_LINE), index), text.slice(index, index + MAX_LINE)];
  return before.slice(before.lastIndexOf('\n') + 1) + after.split('\n', 1).join('');
}

/** Earlier rows of `syntax` win. */
export function parseTemplate<Placeholder extends object>(
  text: string,
  syntax: Syntax<Placeholder>,
): Template<Placeholder> {
  function split(part: string, { pattern, read }: Syntax<Placeholder>[number]): Template<Placeholder> {
    const parts: Template<Placeholder> = [];
    let from = 0;
    for (const match of part.matchAll(pattern)) {
      const placeholder = read(match.slice(1), { text, line: lineAround(part, match.index) });
      if (placeholder === undefined) continue;
      parts.push(part.slice(from, match.index), placeholder);
      from = match.index + match[0].length;
    }
    return [...parts, part.slice(from)].filter((each) => each !== '');
  }
  return syntax.reduce<Template<Placeholder>>(
    (parts, row) => parts.flatMap((part) => (typeof part === 'string' ? split(part, row) : part)),
    [text],
  );
}
