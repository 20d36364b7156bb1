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

/** The items of `these` that are left when each of `those` has taken one with the same key. */
export function surplus<Item>(these: readonly Item[], those: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const counts = new Map<unknown, number>();
  for (const key of those.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return these.filter((item) => {
    const left = counts.get(keyOf(item)) ?? 0;
    counts.set(keyOf(item), left - 1);
    return left <= 0;
  });
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
