// The one way in which a note becomes a record, whoever asks.
import { join } from 'node:path';
import { currentBranch, KeelsonError, layout, newerFormat, parseJson, readText, requireConfig } from '@keelson/core';
import { codeFinder } from './citations.ts';
import { type Entry, titleOf } from './entry.ts';
import { entryOf } from './files.ts';
import { addsNothing, isNearDuplicate, seemsToContradict } from './likeness.ts';
import { findEntry, type Memory } from './memory.ts';
import { draftNote, type Note, type NoteInput, storeNote } from './notes.ts';
import type { Fields } from './schemas.ts';
import { whyCodeIsUnsettled } from './unsettled.ts';
import { saveConfirmation } from './verify.ts';
import { changeEntry, checkText, exclusively, fileIn, removeFile, stamp } from './write.ts';

/** What the gate asks of a note. */
export interface GateOptions {
  /** Whether a person has to approve each record. Where it is left out, the project's profile decides. */
  signOff: boolean;
  /** A person has read the note and approves it. Only a stale citation can then hold it back. */
  approved?: boolean;
}

/** What the gate did with a note. */
export interface Admission {
  id: string;
  path: string;
  outcome: 'recorded' | 'updated' | 'waiting';
  reason?: string;
  contradicts: { id: string; title: string }[];
}

const MAX_CONTRADICTIONS = 3;

/** Fills in the profile's sign-off. An invalid config is an error, since the part that is lost may be the profile. */
export function gateOf({ root, env }: Memory, { signOff, approved }: Partial<GateOptions> = {}): GateOptions {
  return { signOff: signOff ?? requireConfig(root, env).signOff, approved };
}

function wasOracleRed(root: string): boolean {
  const { value } = parseJson(readText(join(root, layout.lastOracleRun)) ?? '', layout.lastOracleRun);
  const lastRun = value as { version?: number; green?: boolean; branch?: string } | undefined;
  const newer = newerFormat(layout.lastOracleRun, lastRun?.version, 1);
  if (newer) throw new KeelsonError(newer);
  return lastRun?.green === false && lastRun.branch === currentBranch(root);
}

async function whyWaiting({ root }: Memory, note: Note, gate: GateOptions): Promise<string | undefined> {
  const citations = note.citations ?? [];
  const places = codeFinder(root).locate(citations);
  const stale = citations.find((_, index) => !places[index]);
  if (stale) return `The code at ${stale.file}:${stale.from} has changed since it was cited.`;
  if (gate.approved) return undefined;
  if (note.type === 'assumption' && !note.plan)
    return 'An assumption needs a plan for finding out. Add one with `keelson memory edit --plan`.';
  const located = citations.map((citation, index) => ({ ...citation, ...places[index] }));
  const unsettled = await whyCodeIsUnsettled(root, located);
  if (unsettled) return unsettled;
  if (wasOracleRed(root)) return 'The last oracle run was red.';
  return gate.signOff ? 'The profile wants a person to approve it.' : undefined;
}

/** The sound records and waiting notes that are most like a note. */
async function neighboursOf(memory: Memory, note: Note): Promise<{ records: Entry[]; inbox: Entry[] }> {
  const query = `${note.title ?? ''} ${note.body}`;
  const hits = await memory.read((index) => index.search(query, { groups: ['records', 'inbox'], limit: 20 }));
  const others = hits.map(({ document }) => entryOf(document)).filter(({ id, problem }) => id !== note.id && !problem);
  return {
    records: others.filter(({ place }) => place === 'records'),
    inbox: others.filter(({ place }) => place === 'inbox'),
  };
}

/** Writes a note into a folder, or moves its file there. Returns the file. */
function fileNote(memory: Memory, folder: string, note: Note, changes: Fields): Promise<string> {
  if (note.file === undefined) return storeNote(memory, folder, note, changes);
  const to = note.file.startsWith(`${folder}/`) ? undefined : fileIn(memory, folder, note);
  return changeEntry(memory, note, changes, { to });
}

/** Takes a note through the gate. The caller holds the lock. */
export async function admit(memory: Memory, note: Note, gate: GateOptions): Promise<Admission> {
  const { records, inbox } = await neighboursOf(memory, note);
  const isTwin = (entry: Entry) => isNearDuplicate(note.body, entry.body) && isSameSubject(note, entry);
  const contradicts = records
    .filter((entry) => !isTwin(entry) && seemsToContradict(note.body, entry.body))
    .slice(0, MAX_CONTRADICTIONS)
    .map((entry) => ({ id: entry.id, title: titleOf(entry) }));
  const waiting = await whyWaiting(memory, note, gate);
  const changes = { waiting, contradicts: contradicts.map(({ id }) => id), task: undefined };

  if (waiting) {
    // A new note that only repeats one in the inbox does not wait twice.
    const twin = note.file ? undefined : inbox.find((entry) => isTwin(entry) && addsNothing(note.body, entry.body));
    const path = twin?.file ?? (await fileNote(memory, memory.folders.inbox, note, changes));
    return { id: (twin ?? note).id, path, outcome: 'waiting', reason: waiting, contradicts };
  }
  const twin = records.find(isTwin);
  if (!twin) {
    const path = await fileNote(memory, memory.folders.records, note, changes);
    return { id: note.id, path, outcome: 'recorded', contradicts };
  }
  await absorb(memory, twin, note);
  if (note.file) removeFile(memory, note.file);
  return { id: twin.id, path: twin.file, outcome: 'updated', contradicts };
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

/** A text that says all that both do. Undefined if the record's own does. */
function mergedBody(recorded: string, noted: string): string | undefined {
  if (addsNothing(noted, recorded)) return undefined;
  return addsNothing(recorded, noted) ? noted : `${recorded}\n\n${noted}`;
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
  const body = mergedBody(record.body, note.body);
  if (body || Object.keys(changes).length > 0)
    await changeEntry(memory, record, { ...changes, updated: stamp(memory) }, { body });
  await saveConfirmation(memory, record, note.citations?.length ? note.citations : undefined);
}

/** Remembers something: as a record if it passes the gate, and otherwise as a note in the inbox. */
export async function remember(memory: Memory, input: NoteInput, options?: Partial<GateOptions>): Promise<Admission> {
  const gate = gateOf(memory, options);
  const note = await draftNote(memory, input);
  return exclusively(memory, () => admit(memory, note, gate));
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

/** A person's sign-off on several notes. If an id is unknown, none is approved. */
export async function approveNotes(memory: Memory, ids: readonly string[]): Promise<Admission[]> {
  for (const id of ids) await findEntry(memory, id);
  const admissions: Admission[] = [];
  for (const id of ids) admissions.push(await approveNote(memory, id));
  return admissions;
}
