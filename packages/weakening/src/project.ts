import { join } from 'node:path';
import { collecting, listFiles, plainText, readText } from '@keelson/core';

/** What a change is read against. */
export interface WeakeningOptions {
  /** The commands whose scripts count as checks. */
  oracles?: readonly string[];
  /** The project's files. With `read`, it lets a value that the source hard-codes be looked for in the tests. */
  listFiles?(): readonly string[];
  /** The text of a file that the change has not touched. */
  read?(path: string): string | undefined;
}

/** The options that give the reader the rest of the project at `root`. */
export function restOfProject(root: string): Pick<WeakeningOptions, 'listFiles' | 'read'> {
  let files: string[] | undefined;
  return {
    listFiles: () => (files ??= listFiles(root)),
    read(path) {
      const text = collecting([], () => readText(join(root, path)));
      return text && plainText(text);
    },
  };
}
