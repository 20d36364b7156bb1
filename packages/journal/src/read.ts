import { objectIn } from '@keelson/core/codec';
import type { JournalEntry } from './format.ts';
import validators from './format.ts?validators';
import { isExpired, type JournalFile, linesOf, type Speaker } from './store.ts';

export interface Conversation extends Speaker {
  entries: JournalEntry[];
}

/** A line that was cut off, or that a newer Keelson wrote, is passed over. */
export function readConversation({ host, session, path }: Omit<JournalFile, 'changed'>): Conversation {
  const isEntry = (line: object): line is JournalEntry =>
    validators.journal?.(line) === true && (line as JournalEntry).version === 1;
  const entries = linesOf(path).map(objectIn).filter(isEntry);
  return { host, session, entries: entries.filter((entry) => !isExpired(entry)) };
}
