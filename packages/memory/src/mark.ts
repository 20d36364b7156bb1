// What the store looked like when the index last matched it.
import { join } from 'node:path';
import { statOf } from '@keelson/core';
import type { SearchIndex } from '@keelson/search';

export interface Mark {
  version: number;
  digest: string;
  files: number;
  folders: Record<string, number>;
}

/** Raised whenever an unchanged file would give another document. */
export const DOCUMENT_VERSION = 3;
/** Smaller stores are quick to look at file by file, which is surer than any short cut. */
const GLANCED_FROM = 2000;

/** Zero for a folder that is not there yet. */
export const changedAt = (root: string, folder: string): number => statOf(join(root, folder))?.mtimeMs ?? 0;

export const markOf = (index: Pick<SearchIndex, 'mark'>): Mark | undefined =>
  JSON.parse(index.mark() ?? 'null') ?? undefined;

/** Whether a large store has had no file added, replaced or removed. A file that was edited in place does not show. */
export function looksUnchanged(root: string, mark: Mark | undefined): boolean {
  if (mark?.version !== DOCUMENT_VERSION || mark.files < GLANCED_FROM) return false;
  return Object.entries(mark.folders).every(([folder, time]) => changedAt(root, folder) === time);
}
