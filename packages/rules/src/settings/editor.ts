export type KeyPath = readonly string[];

/** Edits one format of settings file in place. A number in a path is a place in a list. */
export interface Editor {
  /** The text of a file that holds nothing yet. */
  blank: string;
  /** Undefined for a file with no value in it. Throws, naming the line, for a broken one. */
  parse(text: string, file: string): unknown;
  /** Adds `value` to the object or list at `path`. `key` is absent for a list. */
  insert(text: string, path: KeyPath, key: string | undefined, value: unknown): string;
  remove(text: string, path: readonly (string | number)[]): string;
  /** The source of the container at `path`, where the format needs it to give an empty one back exactly. */
  sourceOf(text: string, path: KeyPath): string | undefined;
  restore(text: string, path: KeyPath, source: string): string;
  lineOf(text: string, path: KeyPath): number;
}
