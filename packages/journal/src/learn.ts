import { join } from 'node:path';
import { localFile, readText, writeAtomically } from '@keelson/core';
import { type Memory, offerCandidates } from '@keelson/memory';
import { candidatesIn } from './candidates.ts';
import { readConversation } from './read.ts';
import { isJournalOn } from './setting.ts';
import { FOLDER, journalFiles, removeExpired } from './store.ts';

const LEARNED_UP_TO = 'learned';

/** Makes candidates of what the journal has gained since the last time, and returns their ids. */
export async function learnFromJournal(memory: Memory): Promise<string[]> {
  const { root, env } = memory;
  const upTo = Number(readText(join(root, FOLDER, LEARNED_UP_TO)) ?? 0);
  const all = journalFiles(root);
  // A file's time is coarse, so the newest is always read again.
  const files = all.filter(({ changed }) => !(changed < upTo));
  const [newest] = files;
  if (!newest) return [];
  removeExpired(all);
  if (!isJournalOn(root, env)) return [];
  const found = files.reverse().map(readConversation).flatMap(candidatesIn);
  const added = await offerCandidates(memory, found, 'journal');
  if (newest.changed !== upTo) writeAtomically(localFile(root, `journal/${LEARNED_UP_TO}`), `${newest.changed}`, 0o600);
  return added.map(({ id }) => id);
}
