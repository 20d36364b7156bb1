import { collecting, readText } from '@keelson/core';
import { editorFor } from './entries.ts';

/** A host's JSON or TOML settings. Empty if the file is missing or cannot be parsed. */
export function readSettings(path: string): Record<string, unknown> {
  return Object(collecting([], () => editorFor(path).parse(readText(path, path, 64 * 1024 * 1024) ?? '', path)));
}
