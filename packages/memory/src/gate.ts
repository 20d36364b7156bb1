// The one way in which a note becomes a record, whoever asks.
import { join } from 'node:path';
import { currentBranch, findCheckout, git, KeelsonError, layout, parseJson, plainText, readText } from '@keelson/core';
import { codeFinder, linesOf, type Place, pinCitation } from './citations.ts';
import { type Entry, titleOf } from './entry.ts';
import { entryOf } from './files.ts';
import { addsNothing, isNearDuplicate, seemsToContradict } from './likeness.ts';
import { findEntry, type Memory } from './memory.ts';
import type { Citation, Fields } from './schemas.ts';
import { saveConfirmation } from './verify.ts';
import { changeEntry, checkText, createEntry, exclusively, fileIn, newId, removeFile, stamp } from './write.ts';

export interface NoteInput
  extends Pick<
    Fields,
    'title' | 'type' | 'confidence' | 'tags' | 'paths' | 'author' | 'via' | 'thread' | 'error' | 'plan'
  > {
  text: string;
  cites?: readonly Place[];
}

export interface GateOptions {
  /** Whether the profile wants a person to approve each record. */
  signOff: boolean;
  /** A person has read the note and approves it. Only a stale citation can then hold it back. */
  approved?: boolean;
}

export interface Admission {
  id: string;
  path: string;
  outcome: 'recorded' | 'updated' | 'waiting';
  reason?: string;
  contradicts: { id: string; title: string }[];
}

/** A note that is in a file already, or is not yet. */
type Note = Entry | (Omit<Entry, 'file' | 'place'> & { file?: undefined });

const UNFINISHED =
  /(?:\/\/|#|\/\*|^\s*\*|--|<!--).*?\b(TODO|FIXME|XXX|HACK|WIP|BUG|broken|known issue|does(?:n't| not) work)\b/im;
const NEARBY_LINES = 2;

export async function draftNote(memory: Memory, { text, cites = [], ...fields }: NoteInput): Promise<Note> {
  const body = plainText(text)
    .replace(/^\s*\n/, '')
    .trimEnd();
  if (body === '') throw new KeelsonError({ message: 'There is nothing to remember.', remedy: 'Give the text.' });
  const finder = codeFinder(memory.root);
  const citations = cites.map((place) => pinCitation(memory.root, place, finder));
  await checkText({ text, ...fields, 'cited code': citations.map(({ code }) => code) });
  const type = fields.type ?? 'fact';
  const status = type === 'assumption' ? 'active' : undefined;
  const id = newId(titleOf({ title: fields.title, body }));
  return {
    ...fields,
    id,
    type,
    status,
    body,
    citations,
    created: stamp(memory),
    branch: currentBranch(memory.root),
    confirmed: [],
  };
}

export function storeNote(
  memory: Memory,
  folder: string,
  { body, confirmed: _, file: __, ...fields }: Note,
  more: Fields = {},
): Promise<string> {
  return createEntry(memory, folder, { ...fields, ...more }, body);
}

function whyNotAccepted(
  { root }: Memory,
  citations: readonly Citation[],
  places: readonly Place[],
): string | undefined {
  const squeeze = (text = '') => text.replace(/\s+/g, '');
  for (const [index, { file, from, to }] of places.entries()) {
    const mark = UNFINISHED.exec(
      linesOf(root, file)
        .slice(Math.max(0, from - 1 - NEARBY_LINES), to)
        .join('\n'),
    )?.[1];
    if (mark) return `The code at ${file}:${from} is marked "${mark}".`;
    const isCommitted =
      !findCheckout(root) || squeeze(git(root, ['show', `HEAD:./${file}`])).includes(squeeze(citations[index]?.code));
    if (!isCommitted) return `The code at ${file}:${from} is not committed yet.`;
  }
  const lastRun = parseJson(readText(join(root, layout.lastOracleRun)) ?? '', layout.lastOracleRun).value as
    | { green?: boolean; branch?: string }
    | undefined;
  return lastRun?.green === false && lastRun.branch === currentBranch(root)
    ? 'The last oracle run was red.'
    : undefined;
}

function whyWaiting(memory: Memory, note: Note, { signOff, approved }: GateOptions): string | undefined {
  const citations = note.citations ?? [];
  const places = codeFinder(memory.root).locate(citations);
  const stale = citations.find((_, index) => !places[index]);
  if (stale) return `The code at ${stale.file}:${stale.from} has changed since it was cited.`;
  if (approved) return undefined;
  if (note.type === 'assumption' && !note.plan)
    return 'An assumption needs a plan for finding out. Add one with `keelson memory edit --plan`.';
  const reason = whyNotAccepted(
    memory,
    citations,
    places.flatMap((place) => place ?? []),
  );
  return reason ?? (signOff ? 'The profile wants a person to approve it.' : undefined);
}

/** Takes a note through the gate. The caller holds the lock. */
export async function admit(memory: Memory, note: Note, options: GateOptions): Promise<Admission> {
  const query = `${note.title ?? ''} ${note.body}`;
  const similar = await memory.read((index) =>
    index.search(query, { groups: ['records', 'inbox'], limit: 20 }).map(({ document }) => entryOf(document)),
  );
  const others = similar.filter((entry) => entry.id !== note.id && !entry.problem);
  const isTwin = (entry: Entry) => isNearDuplicate(note.body, entry.body) && isSameSubject(note, entry);
  const records = others.filter(({ place }) => place === 'records');
  const contradicts = records
    .filter((entry) => !isTwin(entry) && seemsToContradict(note.body, entry.body))
    .slice(0, 3)
    .map((entry) => ({ id: entry.id, title: titleOf(entry) }));
  const waiting = whyWaiting(memory, note, options);
  const twin = waiting
    ? others.find(
        (entry) => entry.place === 'inbox' && !note.file && isTwin(entry) && addsNothing(note.body, entry.body),
      )
    : records.find(isTwin);

  if (twin && waiting) return { id: twin.id, path: twin.file, outcome: 'waiting', reason: waiting, contradicts };
  if (twin) {
    await absorb(memory, twin, note);
    if (note.file) removeFile(memory, note.file);
    return { id: twin.id, path: twin.file, outcome: 'updated', contradicts };
  }
  const folder = waiting ? memory.folders.inbox : memory.folders.records;
  const changes = { waiting, contradicts: contradicts.map(({ id }) => id), task: undefined };
  const to = note.file?.startsWith(`${folder}/`) ? undefined : note.file && fileIn(memory, folder, note);
  const path = note.file
    ? await changeEntry(memory, note, changes, { to })
    : await storeNote(memory, folder, note, changes);
  return { id: note.id, path, outcome: waiting ? 'waiting' : 'recorded', reason: waiting, contradicts };
}

/** The same words can be about two things, told apart by a title, a type, the files or the cited code. */
export function isSameSubject(one: Note, other: Note): boolean {
  const agree = (a: readonly string[] = [], b: readonly string[] = []) =>
    a.length === 0 || b.length === 0 || a.some((item) => b.includes(item));
  const files = ({ citations }: Note) => citations?.map(({ file }) => file);
  const titles = !one.title || !other.title || addsNothing(one.title, `${other.title} ${other.body}`);
  const types = one.type === other.type || [one.type, other.type].includes('fact');
  return titles && types && one.type !== 'episode' && agree(one.paths, other.paths) && agree(files(one), files(other));
}

/** Adds what a duplicate brings to the record, and drops nothing from it. Saying it again counts as confirming it. */
export async function absorb(memory: Memory, record: Entry, note: Note): Promise<void> {
  const union = (a: string[] = [], b: string[] = []) =>
    b.every((item) => a.includes(item)) ? undefined : [...new Set([...a, ...b])];
  const added = {
    tags: union(record.tags, note.tags),
    paths: union(record.paths, note.paths),
    title: record.title ? undefined : note.title,
  };
  const changes = Object.fromEntries(Object.entries(added).filter(([, value]) => value !== undefined));
  const body = addsNothing(note.body, record.body)
    ? undefined
    : addsNothing(record.body, note.body)
      ? note.body
      : `${record.body}\n\n${note.body}`;
  if (body || Object.keys(changes).length > 0)
    await changeEntry(memory, record, { ...changes, updated: stamp(memory) }, { body });
  await saveConfirmation(memory, record, note.citations?.length ? note.citations : undefined);
}

/** Remembers something: as a record if it passes the gate, and otherwise as a note in the inbox. */
export async function remember(memory: Memory, input: NoteInput, options: GateOptions): Promise<Admission> {
  const note = await draftNote(memory, input);
  return exclusively(memory, () => admit(memory, note, options));
}

/** A person's sign-off on a waiting note. */
export function approveNote(memory: Memory, id: string): Promise<Admission> {
  return exclusively(memory, async () => {
    const note = await findEntry(memory, id);
    if (note.place === 'records') throw new KeelsonError({ file: note.file, message: 'This is a record already.' });
    await checkText({ text: note.body });
    return admit(memory, note, { signOff: false, approved: true });
  });
}
