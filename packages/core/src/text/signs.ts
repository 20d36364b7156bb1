/** One thing to look for in a text. A test checks each example against its own row. */
export interface Sign {
  name: string;
  /** Written without flags: those of its table apply. */
  pattern: RegExp;
  examples: string[];
}

/** Named patterns that are looked for together. */
export interface SignTable {
  flags: string;
  signs: Sign[];
  /** Near misses, which no row may match. */
  except: string[];
}

/** The table as one pattern, so that a text is read once. */
export function anySign({ signs, flags }: SignTable): RegExp {
  return new RegExp(signs.map(({ pattern }) => pattern.source).join('|'), flags);
}
