// Brings the index up to date with the files.
import { join } from 'node:path';
import { count, statOf } from '@keelson/core';
import type { Document, SearchIndex } from '@keelson/search';
import { quickHash } from './entry.ts';
import { confirmationKey, documentOf, listMemory, loadEntry, type StoredEntry, stampOf } from './files.ts';
import type { Memory } from './memory.ts';
import type { Watch } from './watch.ts';

type Index = SearchIndex<StoredEntry>;

/** What the store looked like when the index last matched it. */
interface Mark {
  digest: string;
  files: number;
  folders: Record<string, number>;
}

const BATCH = 1000;
// Smaller stores are quick to look at file by file, which is surer than any short cut.
const WATCHED_FROM = 300;
const GLANCED_FROM = 2000;

/** Zero for a folder that is not there yet. */
const changedAt = (root: string, folder: string): number => statOf(join(root, folder))?.mtimeMs ?? 0;
const markOf = (index: Index): Mark | undefined => JSON.parse(index.mark() ?? 'null') ?? undefined;

/** Whether a large store has had no file added, replaced or removed. A file that was edited in place does not show. */
export function looksCurrent(root: string, index: Index): boolean {
  const { files = 0, folders = {} } = markOf(index) ?? {};
  return files >= GLANCED_FROM && Object.entries(folders).every(([folder, time]) => changedAt(root, folder) === time);
}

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
  const { stamps, confirmations, digest } = listMemory(root, places, (folder) => {
    watch.add(folder);
    folders[folder] = changedAt(root, folder);
  });
  if (stamps.size < WATCHED_FROM) watch.reset();
  const mark = JSON.stringify({ digest, files: stamps.size, folders } satisfies Mark);
  if (index.mark() === mark) return;

  // A stamp also holds the key and the number of the entry's confirmations, so a new one makes it out of date.
  const stampWith = (file: string, key: string) =>
    `${stamps.get(file)} ${key} ${quickHash(confirmations.get(key)?.join() ?? '')}`;
  const known = index.stamps();
  const changed = [...stamps.keys()].filter(
    (file) => known.get(file) !== stampWith(file, known.get(file)?.split(' ')[1] ?? ''),
  );
  const gone = [...known.keys()].filter((file) => !stamps.has(file));
  if (gone.length > 0) index.update([], gone);

  // Each batch is kept as it is done, so an interrupted build carries on where it stopped.
  for (let start = 0; start < changed.length; start += BATCH) {
    const { parseEntry } = await import('./format.ts');
    if (changed.length > BATCH) progress(`Indexing memory: ${start} of ${count(changed.length, 'file')}`);
    const entries = changed
      .slice(start, start + BATCH)
      .flatMap((file) => loadEntry(root, file, confirmations, parseEntry) ?? []);
    index.update(entries.map((entry) => documentOf(entry, stampWith(entry.file, confirmationKey(entry.id)))));
  }
  index.setMark(mark);
}
