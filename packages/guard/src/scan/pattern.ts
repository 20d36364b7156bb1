// Builds a long regular expression from named parts. A part's own flags are ignored.

export type Part = RegExp | string;

const grouped = (part: Part) => `(?:${typeof part === 'string' ? part : part.source})`;

export const inOrder = (...parts: Part[]): string => parts.map(grouped).join('');

/** The first of the parts that matches. Their names are for the reader. */
export const anyOf = (parts: Record<string, Part> | Part[]): string => Object.values(parts).map(grouped).join('|');

export const captured = (...parts: Part[]): string => `(${inOrder(...parts)})`;

export const compile = (flags: string, ...parts: Part[]): RegExp => new RegExp(inOrder(...parts), flags);

/** The hook starts anew for every tool call, and most calls need none of the patterns. */
export function onFirstUse<Value>(build: () => Value): () => Value {
  let built: Value | undefined;
  return () => (built ??= build());
}
