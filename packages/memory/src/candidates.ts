// Private notes that nobody asked for. They are delivered in this checkout, and reach git only through the gate.
import { localFile, slug } from '@keelson/core';
import { CANDIDATES_FOLDER, quickHash } from './entry.ts';
import type { Memory } from './memory.ts';
import { draftNote, type NoteInput, storeNote } from './notes.ts';

/** Keeps a private candidate, and returns its file. */
export async function addCandidate(memory: Memory, input: NoteInput): Promise<string> {
  const id = `${slug(input.text, 40)}-${quickHash(input.text).slice(-6)}`;
  localFile(memory.root, 'candidates');
  return storeNote(memory, CANDIDATES_FOLDER, { ...(await draftNote(memory, input)), id });
}
