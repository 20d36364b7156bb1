// The part that Keelson's hook runtime is built from.
import { candidatesIn } from './candidates.ts';
import type { JournalEntry } from './format.ts';
import type { Conversing } from './keep.ts';
import { readConversation } from './read.ts';
import { pathOf } from './store.ts';

export { keepSteps } from './keep.ts';

/** Whether an entry that was just kept gives a candidate: it has something to keep, or it ends a failure. */
export function isLesson(where: Conversing, { kind, keep, error, at }: JournalEntry): boolean {
  if (kind !== 'command' || error !== undefined) return keep !== undefined;
  const conversation = readConversation({ ...where, path: pathOf(where.root, where) });
  return candidatesIn(conversation).some(({ created }) => created === at);
}
