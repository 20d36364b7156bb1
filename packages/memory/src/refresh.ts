// Brings the index up to date with the files.
import { join } from 'node:path';
import { count, statOf } from '@keelson/core';
import type { Document, SearchIndex } from '@keelson/search';
import { type Entry, quickHash } from './entry.ts';
import {
  confirmationKey,
  documentOf,
  isRunFile,
  type Listing,
  listMemory,
  loadEntry,
  type StoredEntry,
  stampOf,
} from './files.ts';
import { changedAt, DOCUMENT_VERSION, type Mark } from './mark.ts';
import type { Memory } from './memory.ts';
import { type Claim, claimOf, successorsOf } from './supersession.ts';
import type { Watch } from './watch.ts';

type Index = SearchIndex<StoredEntry>;

const BATCH = 1000;
/** Smaller stores are quick to look at file by file, which is surer than a watch. */
const WATCHED_FROM = 300;

export function isCurrent(root: string, { source, stamp }: Document): boolean {
  const stats = statOf(join(root, source));
  return stats !== undefined && stamp.startsWith(`${stampOf(stats)} `);
}

export async function refresh(
  { root, folders: places, progress }: Pick<Memory, 'root' | 'folders' | 'progress'>,
  index: Index,
  watch: Watch,
): Promise<void> {
  const folders: Mark['folders'] = {};
  watch.reset();
  const listing = listMemory(root, places, (folder) => {
    watch.add(folder);
    folders[folder] = changedAt(root, folder);
  });
  const { files, digest } = listing;
  if (files < WATCHED_FROM) watch.reset();
  const mark = JSON.stringify({ version: DOCUMENT_VERSION, digest, files, folders } satisfies Mark);
  if (index.mark() === mark) return;

  const known = index.stamps();
  const gone = [...known.keys()].filter((file) => !listing.stamps().has(file));
  if (gone.length > 0) index.update([], gone);
  for (const file of gone) known.delete(file);

  const successors = successorsIn(known);
  await reindex({ root, progress, index, listing, known }, successors);
  // What was just read may supersede a record whose own file has not changed, or no longer do so.
  const latest = successorsIn(known);
  if (JSON.stringify([...latest]) !== JSON.stringify([...successors]))
    await reindex({ root, progress, index, listing, known }, latest);
  index.setMark(mark);
}

/** By the key of the superseded id. */
type Successors = Map<string, string[]>;

/**
 * A stamp holds all that a document depends on: its file, the key of its id, and its confirmations and successors by
 * that key. After a line break comes its claim, if it has one, so that all claims can be had without opening a file.
 */
function stampFor({ stamps, confirmations }: Listing, successors: Successors, file: string, key: string): string {
  const others = [DOCUMENT_VERSION, confirmations.get(key), successors.get(key)].join(';');
  return `${stamps().get(file)} ${key} ${quickHash(others)}\n`;
}

function successorsIn(known: Map<string, string>): Successors {
  const claims = [...known.values()].flatMap((stamp): Claim | [] => JSON.parse(stamp.split('\n')[1] || '[]'));
  return new Map([...successorsOf(claims)].map(([id, newer]) => [confirmationKey(id), newer]));
}

interface Round extends Pick<Memory, 'root' | 'progress'> {
  index: Index;
  listing: Listing;
  /** The stamps in the index, which are kept up to date with it. */
  known: Map<string, string>;
}

async function reindex({ root, progress, index, listing, known }: Round, successors: Successors): Promise<void> {
  const changed = [...listing.stamps().keys()].filter((file) => {
    const stamp = known.get(file) ?? '';
    return !stamp.startsWith(stampFor(listing, successors, file, stamp.split(' ', 2)[1] ?? ''));
  });
  // Each batch is kept as it is done, so an interrupted build carries on where it stopped.
  for (let start = 0; start < changed.length; start += BATCH) {
    if (changed.length > BATCH) progress(`Indexing memory: ${start} of ${count(changed.length, 'file')}`);
    const files = changed.slice(start, start + BATCH);
    const documents = (await entriesIn(root, files, listing)).map((entry) => {
      const key = confirmationKey(entry.id);
      const stamp = stampFor(listing, successors, entry.file, key) + (JSON.stringify(claimOf(entry)) ?? '');
      return documentOf({ ...entry, supersededBy: successors.get(key) }, stamp);
    });
    // A run that is now closed or damaged gives no document, and its old one has to go.
    index.update(documents, files.filter(isRunFile));
    for (const { source, stamp } of documents) known.set(source, stamp);
  }
}

/** Each reader is loaded only for a file of its kind, so a new thought does not cost a hook the YAML parser. */
async function entriesIn(root: string, files: readonly string[], { confirmations }: Listing): Promise<Entry[]> {
  const [runs, notes] = [files.filter(isRunFile), files.filter((file) => !isRunFile(file))];
  const entries: (Entry | undefined)[] = [];
  if (runs.length > 0) {
    const { loadRun } = await import('./run-entry.ts');
    entries.push(...runs.map((file) => loadRun(root, file)));
  }
  if (notes.length > 0) {
    const { parseEntry } = await import('./format.ts');
    entries.push(...notes.map((file) => loadEntry(root, file, confirmations, parseEntry)));
  }
  return entries.filter((entry) => entry !== undefined);
}
