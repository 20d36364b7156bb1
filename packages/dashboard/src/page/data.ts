// The snapshot that the page carries.
import { commandLine, type Snapshot } from '../snapshot.ts';

export const snapshot: Snapshot = JSON.parse(document.getElementById('snapshot')?.textContent ?? '');

export const command = (words: string): string => commandLine(snapshot, words);
