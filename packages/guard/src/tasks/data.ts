// What a file of settings holds. Every number, date and truth value is kept as its text.

export type Data = string | Data[] | Table;
export type Table = Map<string, Data>;

export const tableOf = (data: Data | undefined): Table => (data instanceof Map ? data : new Map());
export const textOf = (data: Data | undefined): string | undefined => (typeof data === 'string' ? data : undefined);

export function listOf(data: Data | undefined): Data[] {
  if (data === undefined) return [];
  return Array.isArray(data) ? data : [data];
}

/** The text between quotes. Only double quotes have escapes. */
export function unquoted(written: string): string {
  const [quote = ''] = /^("""|'''|"|')/.exec(written) ?? [];
  const text = written.slice(quote.length, written.length - quote.length);
  if (!quote.startsWith('"')) return text;
  const escapes: Record<string, string> = { n: '\n', t: '\t', '"': '"', '\\': '\\' };
  return text.replace(
    /\\(\n\s*|.)/g,
    (whole, letter: string) => escapes[letter] ?? (letter.startsWith('\n') ? '' : whole),
  );
}
