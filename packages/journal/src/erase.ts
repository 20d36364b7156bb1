import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { layout, writablePath } from '@keelson/core';
import { eraseCandidates, type Memory } from '@keelson/memory';
import { FOLDER, journalFiles } from './store.ts';

/** The hooks' marks of what a conversation was told. They name candidates, whose ids are their first words. */
const DELIVERY_MARKS = `${layout.local}/sessions`;

/** Erases the journal, and the candidates that came of it and have not been approved. Returns how many there were. */
export async function eraseJournal(memory: Memory): Promise<{ conversations: number; candidates: number }> {
  const { root } = memory;
  const conversations = journalFiles(root).length;
  // A link could lead to a folder that is not Keelson's.
  for (const folder of [FOLDER, DELIVERY_MARKS].filter((each) => writablePath(root, each) === each))
    rmSync(join(root, folder), { recursive: true, force: true });
  return { conversations, candidates: await eraseCandidates(memory, 'journal') };
}
