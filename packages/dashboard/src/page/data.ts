// The snapshot that the page carries.
import { quoteWord } from '@keelson/guard/quote';
import type { Shown, Snapshot } from '../snapshot.ts';
import { commandLine } from '../summary.ts';

export const snapshot: Snapshot = JSON.parse(document.getElementById('snapshot')?.textContent ?? '');

export const vaultEntries: Shown[] = snapshot.private?.vault?.entries ?? [];

export const inPlace = (wanted: string): Shown[] => snapshot.entries.filter(({ place }) => place === wanted);

/** A command to copy. The id comes from a file, so it is quoted. */
export const command = (words: string, id?: string, ...options: string[]): string =>
  commandLine(snapshot, [words, ...(id === undefined ? [] : [quoteWord(id)]), ...options].join(' '));

/** The address of a view, or of one thing in it. */
export const address = (view: string, subject?: string): string =>
  subject === undefined ? `#${view}` : `#${view}/${new URLSearchParams({ is: subject })}`;
