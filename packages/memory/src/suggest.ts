// What Keelson infers is never a record until a person has approved it.

import { listEntries, type Memory } from './memory.ts';
import { draftNote, type NoteInput, storeNote } from './notes.ts';
import { exclusively } from './write.ts';

/** Something that was inferred. */
export interface Suggestion extends NoteInput {
  /** The same for the same inference, so that it is offered once. */
  id: string;
  created?: string;
}

/** Puts a note in the inbox. False if memory has an entry with its id already. */
export async function suggestNote(memory: Memory, { id, created, ...input }: Suggestion): Promise<boolean> {
  const note = await draftNote(memory, { ...input, confidence: input.confidence ?? 'low', via: 'inferred' });
  return exclusively(memory, async () => {
    if ((await listEntries(memory, { id, groups: undefined })).length > 0) return false;
    await storeNote(
      memory,
      memory.folders.inbox,
      { ...note, id, created: created ?? note.created },
      { waiting: 'It was inferred, and nobody has checked it.' },
    );
    return true;
  });
}
