/** One value in a settings file. A list gives one for each item, all with the same path. */
export interface Entry {
  path: string[];
  value: string;
}

/** An entry or a command's flag, with the tool that it is for. */
export interface Setting extends Entry {
  tool: string;
  /** Where it was read, if that is a settings file. */
  file?: string;
}

/** Tools spell one option as `fail_under`, `--fail-under` and `failUnder`. A one-letter flag keeps its dash and case. */
export const plainKey = (key: string): string => (/^-\w$/.test(key) ? key : key.toLowerCase().replace(/[-_]/g, ''));

/** Tests a word against a list of them, which is written with spaces. */
export function oneOf(list: string): (word?: string) => boolean {
  const words = new Set(list.trim().split(/\s+/));
  return (word = '') => words.has(word);
}
