// The memory folder and the open runs as the index sees them: every file with a stamp that changes when the file does.
import { lstatSync, readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  addToGroup,
  collecting,
  errorCode,
  layout,
  listFolder,
  once,
  type Problem,
  parseStored,
  readText,
  statOf,
} from '@keelson/core';
import type { Document } from '@keelson/search';
import {
  CANDIDATES_FOLDER,
  type Entry,
  type Folders,
  isBookkeeping,
  MAX_BODY_BYTES,
  quickHash,
  RUNS,
} from './entry.ts';
import { isRetired } from './marks.ts';
import { spokenNamesOf } from './names.ts';
import type { Confirmation } from './schemas.ts';
import validators from './schemas.ts?validators';

export interface Listing {
  files: number;
  /** They are needed only if the digest has changed. */
  stamps(): Map<string, string>;
  /** Confirmation files, by the key of their record's id. */
  confirmations: Map<string, string[]>;
  digest: string;
}

export type StoredEntry = Omit<Entry, 'body'>;

const CONFIDENCE = { low: 0.5, medium: 1, high: 1.6 };
/** Low enough to come after knowledge of any age, even when that is stale. */
const BOOKKEEPING_WEIGHT = 0.0001;

export const confirmationKey = (id: string): string => quickHash(id);

const changedAt = ({ ctimeMs, mtimeMs }: Stats) => Math.round(Math.max(ctimeMs, mtimeMs) * 1000);
const stampFrom = (changed: number, size: number): string => `${changed}:${size}`;
export const stampOf = (stats: Stats): string => stampFrom(changedAt(stats), stats.size);

export const isEntryFile = (file: string) =>
  /\.md$/i.test(file) && !/\/(tasks\/[^/]+\/handoff|archive\/summary)\.md$/.test(file);

/** As `isEntryFile`, by name alone where that is enough, since it is asked of every file at every start. */
function entryTestIn(folder: string, { top, records }: Folders): (name: string) => boolean {
  if (folder === top) return () => false;
  return folder === records
    ? (name) => name.slice(-3).toLowerCase() === '.md'
    : (name) => isEntryFile(`${folder}/${name}`);
}

const CLOSED_RUNS = `${layout.runs}/closed`;
export const isRunFile = (file: string) => file.startsWith(`${layout.runs}/`);

function openRunNames(root: string): string[] {
  const folder = join(root, layout.runs);
  if (!statOf(folder) || lstatSync(folder).isSymbolicLink()) return [];
  const names = listFolder(folder).flatMap((item) =>
    item.isFile() && /^[\w-]+\.json$/.test(item.name) ? item.name : [],
  );
  // A merge can leave a run in both folders, and then it is closed.
  return names.filter((name) => !statOf(join(root, CLOSED_RUNS, name)));
}

/** Links are left out: a cloned repository could point one at a private file. */
function eachIn(folder: string, take: (name: string, stats: Stats) => void): void {
  for (const name of readdirSync(folder)) {
    const stats = name.startsWith('.') ? undefined : lstatSync(`${folder}/${name}`, { throwIfNoEntry: false });
    if (stats && !stats.isSymbolicLink()) take(name, stats);
  }
}

export function listMemory(root: string, folders: Folders, entering: (folder: string) => void): Listing {
  let found: { folder: string; name: string; changed: number; size: number }[] = [];
  const confirmations = new Map<string, string[]>();
  const filled = new Set<string>();
  let [sum, mixed] = [0, 0];
  function addEntry(folder: string, name: string, stats: Stats): void {
    const [changed, { size }] = [changedAt(stats), stats];
    found.push({ folder, name, changed, size });
    filled.add(folder);
    sum = (sum + (changed % 1e12) + size) % 1e15;
    const pathLength = folder.length + 1 + name.length;
    mixed = (Math.imul(mixed, 31) + (changed % 1e9) + pathLength + folder.charCodeAt(folder.length - 1)) | 0;
  }
  function visit(folder: string): void {
    entering(folder);
    const isEntry = entryTestIn(folder, folders);
    eachIn(`${root}/${folder}`, (name, stats) => {
      if (stats.isDirectory()) visit(`${folder}/${name}`);
      else if (folder === folders.confirmations)
        addToGroup(confirmations, name.split('-', 1)[0] ?? '', `${folder}/${name}`);
      else if (isEntry(name)) addEntry(folder, name, stats);
    });
  }
  whileChanging(() => {
    for (const top of [folders.top, CANDIDATES_FOLDER]) {
      const path = join(root, top);
      if (statOf(path) && (top === folders.top || !lstatSync(path).isSymbolicLink())) visit(top);
      else entering(top);
    }
    for (const folder of [layout.runs, CLOSED_RUNS]) entering(folder);
    for (const name of openRunNames(root)) addEntry(layout.runs, name, statSync(join(root, layout.runs, name)));
  });
  return {
    files: found.length,
    stamps: once(
      () => new Map(found.map(({ folder, name, changed, size }) => [`${folder}/${name}`, stampFrom(changed, size)])),
    ),
    confirmations,
    digest: `${found.length} ${sum} ${mixed} ${quickHash([...filled].join())} ${quickHash([...confirmations.values()].join())}`,
  };

  // Another process may remove a task's folder in the middle of the walk.
  function whileChanging(walk: () => void, attempts = 3): void {
    try {
      walk();
    } catch (error) {
      if (errorCode(error) !== 'ENOENT' || attempts === 0) throw error;
      found = [];
      confirmations.clear();
      whileChanging(walk, attempts - 1);
    }
  }
}

type Parse = (source: string, file: string) => Entry;

/** The entry in a file with its confirmations applied, or undefined if the file has gone. */
export function loadEntry(
  root: string,
  file: string,
  confirmations: Listing['confirmations'],
  parse: Parse,
): Entry | undefined {
  const problems: Problem[] = [];
  const text = collecting(problems, () => readText(join(root, file), file, 4 * MAX_BODY_BYTES));
  if (text === undefined && problems.length === 0) return undefined;
  const entry = parse(text ?? readFileSync(join(root, file)).subarray(0, MAX_BODY_BYTES).toString(), file);

  const read = (path: string) =>
    collecting(problems, () =>
      parseStored<Confirmation>(readText(join(root, path), path) ?? '', path, validators.confirmation),
    );
  const events = (confirmations.get(confirmationKey(entry.id)) ?? []).flatMap((path) => read(path) ?? []);
  return { ...withConfirmations(entry, events), problem: entry.problem ?? problems[0] };
}

/** An entry as its own file has it, with the times and the citations of those `events` that confirm it. */
export function withConfirmations(entry: Entry, events: readonly Confirmation[]): Entry {
  const own = quickHash(JSON.stringify(entry.citations ?? []));
  const inOrder = events.filter(({ id }) => id === entry.id).sort((a, b) => a.at.localeCompare(b.at));
  const pinned = inOrder.findLast(({ citations, replaces }) => citations && replaces === own)?.citations;
  return { ...entry, confirmed: inOrder.map(({ at }) => at), ...(pinned && { citations: pinned }) };
}

function weightOf(entry: StoredEntry): number {
  // What has no weight is never delivered unasked.
  if (isRetired(entry) || entry.open) return 0;
  if (isBookkeeping(entry)) return BOOKKEEPING_WEIGHT;
  return CONFIDENCE[entry.confidence ?? 'medium'] * (1 + Math.min(entry.confirmed.length, 10) / 10);
}

/** An entry as an index holds it. */
export function documentOf({ body, ...entry }: Entry, stamp: string): Document<StoredEntry> {
  const { id, title, type, tags, author, place, thread, position, confirmed, created, updated } = entry;
  const times = [created, updated, confirmed.at(-1)].flatMap((time) => (time ? [Date.parse(time)] : []));
  const changed = Number.parseFloat(stamp) / 1000;
  return {
    source: entry.file,
    stamp,
    id,
    title,
    aliases: spokenNamesOf(entry),
    body: [body, entry.error, entry.plan].filter(Boolean).join('\n'),
    type,
    tags,
    author,
    group: place,
    paths: [...(entry.paths ?? []), ...(entry.citations ?? []).map(({ file }) => file)],
    created: created ? Date.parse(created) : changed,
    refreshed: times.length > 0 ? Math.max(...times) : changed,
    weight: weightOf(entry),
    thread: thread ?? (place.startsWith('tasks/') ? place : undefined),
    position,
    linked: place === 'records' || place === RUNS,
    data: entry,
  };
}

export function entryOf({ data, body }: Document<StoredEntry>): Entry {
  const entry = data as StoredEntry;
  const added = [entry.error, entry.plan].filter(Boolean).join('\n').length;
  return { ...entry, body: added > 0 ? body.slice(0, Math.max(0, body.length - added - 1)) : body };
}
