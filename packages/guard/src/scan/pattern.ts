// Builds a long regular expression from named parts. A part's own flags are ignored.

export type Part = RegExp | string;

const grouped = (part: Part) => `(?:${typeof part === 'string' ? part : part.source})`;

export const inOrder = (...parts: Part[]): string => parts.map(grouped).join('');

/** The first of the parts that matches. Their names are for the reader. */
export const anyOf = (parts: Record<string, Part> | Part[]): string => Object.values(parts).map(grouped).join('|');

export const captured = (...parts: Part[]): string => `(${inOrder(...parts)})`;

export const compile = (flags: string, ...parts: Part[]): RegExp => new RegExp(inOrder(...parts), flags);

/** Something costly, and the texts in lower case, parted by spaces, one of which is in all that it can match. */
export type Marked<Value> = readonly [marks: string, build: () => Value];

/** Gives those of the values that may match a text. Each is built when a text first has one of its marks. */
export function whereMarked<Value>(list: () => readonly Marked<Value>[]): (text: string) => Value[] {
  const rows = onFirstUse(() =>
    list().map(([marks, build]) => ({ marks: marks.split(' '), value: onFirstUse(build) })),
  );
  return (text) => {
    const lowerCase = text.toLowerCase();
    return rows().flatMap(({ marks, value }) => (marks.some((mark) => lowerCase.includes(mark)) ? [value()] : []));
  };
}

/** The hook starts anew for every tool call, and most calls need none of the patterns. */
export function onFirstUse<Value>(build: () => Value): () => Value {
  let built: Value | undefined;
  return () => (built ??= build());
}

/** A test for the space-separated words of `lines`. */
export function oneOf(...lines: string[]): (word: string) => boolean {
  const words = onFirstUse(() => new Set(lines.join(' ').split(' ')));
  return (word) => words().has(word);
}
