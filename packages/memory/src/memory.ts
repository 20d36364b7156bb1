// A project's memory: its files, and the index that mirrors them.

import { chmodSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Env, findRoot, KeelsonError, localFile, statOf, userFolder } from '@keelson/core';
import { type ListOptions, openIndex, type SearchIndex } from '@keelson/search';
import { type Entry, type Folders, foldersOf, hasState, isVault, type MemoryOptions, quickHash } from './entry.ts';
import { entryOf, type StoredEntry } from './files.ts';
import { looksUnchanged, markOf } from './mark.ts';
import { ambiguous, claimantsOf } from './names.ts';
import { isCurrent, refresh } from './refresh.ts';
import { watchFolders } from './watch.ts';

type Work<Result> = (index: SearchIndex<StoredEntry>) => Result;

/** An open memory, which the other functions take. */
export interface Memory {
  root: string;
  folders: Folders;
  env: Env;
  now(): Date;
  progress(message: string): void;
  /** Runs `work` on an index that is up to date with the files. A damaged index is rebuilt on the way. */
  read<Result>(work: (index: SearchIndex<StoredEntry>) => Result): Promise<Awaited<Result>>;
  close(): void;
}

/** Trust is kept by a project's real path, and git is found by walking up from an absolute one. */
function rootOf(given: string | undefined): string {
  if (given === undefined) return findRoot('.');
  return statOf(given) ? realpathSync.native(given) : resolve(given);
}

/** Opens a project's memory, or a vault's. Nothing is read until it is asked. Close it when you are done. */
export function openMemory(options: MemoryOptions = {}): Memory {
  const root = rootOf(options.root);
  const { env = process.env, now = () => new Date(), progress = () => {}, hurried, visible = isVault(root) } = options;
  // The index goes in the project, or if that cannot be written in the user's cache, or else in memory.
  const places = [() => localFile(root, 'index.db'), () => cacheFile(root, env)].flatMap((place) => [
    place,
    () => cleared(place()),
  ]);
  let index: SearchIndex<StoredEntry> | undefined;
  let attempt = 0;
  let isStarted = false;
  const folders = foldersOf({ visible });
  const watch = watchFolders(root);
  const close = () => {
    watch.reset();
    index?.close();
    index = undefined;
  };

  async function ask<Result>(work: Work<Result>): Promise<Awaited<Result>> {
    // Until something is written there is no place for the index, and it is kept in memory.
    if (!isStarted && hasState(root)) {
      close();
      isStarted = true;
    }
    const hasChanged = !index || (await watch.hasChanged());
    index ??= openPrivately(isStarted ? places[attempt]?.() : undefined);
    const glanced = hurried && glance(root, index, work);
    if (glanced) return await glanced.result;
    if (hasChanged) await refresh({ root, folders, progress }, index, watch);
    const result = await work(index);
    // A place that worked once it was cleared is not cleared again.
    attempt -= attempt % 2;
    return result;
  }

  async function askUntilAnswered<Result>(work: Work<Result>): Promise<Awaited<Result>> {
    for (; ; attempt += 1) {
      try {
        return await ask(work);
      } catch (error) {
        if ((index && error instanceof KeelsonError) || attempt >= places.length) throw error;
        close();
      }
    }
  }

  let queue: Promise<unknown> = Promise.resolve();
  return {
    root,
    folders,
    env,
    now,
    progress,
    close,
    read(work) {
      // One at a time, so that no question sees an index that another is still filling.
      const answer = queue.then(() => askUntilAnswered(work));
      queue = answer.catch(() => {});
      return answer;
    },
  };
}

/** The answer from the index as it is, if the folders and the files that it lists are unchanged. */
function glance<Result>(root: string, index: SearchIndex<StoredEntry>, work: Work<Result>) {
  if (!looksUnchanged(root, markOf(index))) return undefined;
  let holds = true;
  const list: typeof index.list = (options) => {
    const documents = index.list(options);
    holds &&= documents.every((document) => isCurrent(root, document));
    return documents;
  };
  const result = work({ ...index, list });
  return holds ? { result } : undefined;
}

function cacheFile(root: string, env: Env): string {
  const path = join(userFolder('cache', env), 'indexes', `${quickHash(root)}.db`);
  mkdirSync(dirname(path), { recursive: true });
  return path;
}

const databaseFiles = (path: string): string[] => ['', '-wal', '-shm'].map((ending) => path + ending);

/** The index holds the text of private candidates too. With no path it is kept in memory. */
function openPrivately(path: string | undefined): SearchIndex<StoredEntry> {
  const index = openIndex<StoredEntry>(path ?? ':memory:');
  try {
    for (const file of path ? databaseFiles(path) : []) chmodSync(file, 0o600);
  } catch {
    // Some file systems have no permissions to set.
  }
  return index;
}

/** Deletes the index, in which SQLite leaves text that was removed. The next question makes a new one. */
export function eraseIndex(memory: Memory): void {
  memory.close();
  cleared(localFile(memory.root, 'index.db'));
}

function cleared(path: string): string {
  for (const file of databaseFiles(path)) rmSync(file, { force: true });
  return path;
}

/** Records, newest first. `groups` chooses other places, and `groups: undefined` all but `candidates` and `runs`. */
export async function listEntries(memory: Memory, options: ListOptions = {}): Promise<Entry[]> {
  const entries = await memory.read((index) =>
    index.list({ groups: ['records'], now: memory.now().getTime(), ...options }).map(entryOf),
  );
  if (options.groups) return entries;
  return entries.filter(({ id, place, open }) => place !== 'candidates' && (!open || id === options.id));
}

/**
 * The record or note with this id, or else with this title, alias, file name or end of a path. A record wins over a note,
 * and a note over something archived. A name that two have an equal claim to is an error.
 */
export async function findEntry(memory: Memory, id: string): Promise<Entry> {
  const claimants = await memory.read((index) => claimantsOf(index, id));
  if (claimants.length > 1) throw ambiguous(id, claimants);
  if (claimants[0]) return entryOf(claimants[0]);
  throw new KeelsonError({
    message: `There is no record "${id}".`,
    remedy: 'Find its id with `keelson memory recall` or `keelson memory list`.',
  });
}

/** The ids of entries by any of their names, to be stored. An id that two files share would mean both, and is an error. */
export async function idsOf(memory: Memory, names: readonly string[]): Promise<string[]> {
  const ids = new Set<string>();
  for (const name of names) {
    const { id, file } = await findEntry(memory, name);
    if ((await memory.read((index) => claimantsOf(index, id))).length > 1) {
      const remedy = 'Give it an `id` of its own in its frontmatter.';
      throw new KeelsonError({ file, message: `Another record has the id "${id}" too.`, remedy });
    }
    ids.add(id);
  }
  return [...ids];
}
