import type { HouseStyle } from '../style/house-style.ts';

export type KeyPath = readonly string[];

/** How a container was laid out before an edit, for `restore`. */
export interface Layout {
  path: KeyPath;
  was: string;
}

export interface Insertion {
  text: string;
  /** The containers that had to be laid out anew to make room. */
  moved: Layout[];
}

/** Edits one format of settings file in place. A number in a path is a place in a list. */
export interface Editor {
  /** The text of a file that holds nothing yet. */
  blank: string;
  /** Undefined for a file with no value in it. Throws, naming the line, for a broken one. */
  parse(text: string, file: string): unknown;
  /** Adds `value` to the object or list at `path`. `key` is absent for a list. */
  insert(text: string, path: KeyPath, key: string | undefined, value: unknown, style: HouseStyle): Insertion;
  remove(text: string, path: readonly (string | number)[]): string;
  /** Lays out a list that has become shorter, as the project's formatter would. */
  tidy(text: string, path: KeyPath, style: HouseStyle): string;
  /** The layout of the container at `path`, where the format needs it to give an empty one back exactly. */
  layoutOf(text: string, path: KeyPath): string | undefined;
  /** Gives a container its earlier layout, if what it holds has the same shape again. */
  restore(text: string, layout: Layout): string;
  /** The first part of `path` whose key is there twice, in a format that puts up with that. */
  repeatedKey(text: string, path: KeyPath): KeyPath | undefined;
  lineOf(text: string, path: KeyPath): number;
}

export const startsWith = (path: readonly (string | number)[], start: readonly (string | number)[]) =>
  start.every((key, index) => key === path[index]);
