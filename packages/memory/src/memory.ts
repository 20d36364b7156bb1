// A project's memory: its files, and the index that mirrors them.
import { mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { count, type Env, KeelsonError, localFile, userFolder } from '@keelson/core';
import { type ListOptions, openIndex, type SearchIndex } from '@keelson/search';
import { type Entry, type MemoryOptions, quickHash } from './entry.ts';
import { confirmationKey, documentOf, entryOf, listMemory, loadEntry, type StoredEntry } from './files.ts';

export interface Memory {
  root: string;
  env: Env;
  now(): Date;
  progress(message: string): void;
  /** Runs `work` on an index that is up to date with the files. A damaged index is rebuilt on the way. */
  read<Result>(work: (index: SearchIndex<StoredEntry>) => Result): Promise<Result>;
  close(): void;
}

const BATCH = 1000;

export function openMemory({
  root,
  env = process.env,
  now = () => new Date(),
  progress = () => {},
}: MemoryOptions): Memory {
  // The index goes in the project, or if that cannot be written in the user's cache, or else in memory.
  const places = [() => localFile(root, 'index.db'), () => cacheFile(root, env)].flatMap((place) => [
    place,
    () => cleared(place()),
  ]);
  let index: SearchIndex<StoredEntry> | undefined;
  let attempt = 0;
  const close = () => {
    index?.close();
    index = undefined;
  };
  return {
    root,
    env,
    now,
    progress,
    close,
    async read(work) {
      for (; ; attempt += 1) {
        try {
          index ??= openIndex(places[attempt]?.() ?? ':memory:');
          await refresh(root, index, progress);
          const result = work(index);
          attempt -= attempt % 2;
          return result;
        } catch (error) {
          if ((index && error instanceof KeelsonError) || attempt >= places.length) throw error;
          close();
        }
      }
    },
  };
}

function cacheFile(root: string, env: Env): string {
  const path = join(userFolder('cache', env), 'indexes', `${quickHash(root)}.db`);
  mkdirSync(dirname(path), { recursive: true });
  return path;
}

function cleared(path: string): string {
  for (const ending of ['', '-wal', '-shm']) rmSync(path + ending, { force: true });
  return path;
}

async function refresh(root: string, index: SearchIndex<StoredEntry>, progress: Memory['progress']): Promise<void> {
  const { stamps, confirmations, digest } = listMemory(root);
  if (index.mark() === digest) return;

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
  index.setMark(digest);
}

export async function listEntries(memory: Memory, options: ListOptions = {}): Promise<Entry[]> {
  return memory.read((index) =>
    index.list({ groups: ['records'], now: memory.now().getTime(), ...options }).map(entryOf),
  );
}

/** The record or note with this id. A record wins over a note, and a note over something archived. */
export async function findEntry(memory: Memory, id: string): Promise<Entry> {
  const rank = ({ place }: Entry) => (place === 'records' ? 0 : place === 'archive' ? 2 : 1);
  const [entry] = (await listEntries(memory, { id, groups: undefined })).sort((a, b) => rank(a) - rank(b));
  if (entry) return entry;
  throw new KeelsonError({
    message: `There is no record "${id}".`,
    remedy: 'Find its id with `keelson memory recall` or `keelson memory list`.',
  });
}
