import { collecting, readText } from '@keelson/core';
import { editorFor } from './entries.ts';

/** The value in JSON or TOML text, by the file's name. Throws, naming the line, if it is broken. */
export function parseSettings(text: string, file: string): Record<string, unknown> {
  return Object(editorFor(file).parse(text, file));
}

/** A host's JSON or TOML settings. Empty if the file is missing or cannot be parsed. */
export function readSettings(path: string): Record<string, unknown> {
  return collecting([], () => parseSettings(readText(path, path, 64 * 1024 * 1024) ?? '', path)) ?? {};
}
