// When two entries are one, and how the record takes in all that its twin has.
import { codeFinder } from './citations.ts';
import type { Entry } from './entry.ts';
import { sameTextKey } from './likeness.ts';
import { isRetired } from './marks.ts';
import type { Memory } from './memory.ts';
import type { Note } from './notes.ts';
import { type Citation, confidences, type Fields } from './schemas.ts';
import { saveConfirmation } from './verify.ts';
import { changeEntry, stamp } from './write.ts';

/** An entry has room for one of each, so two that differ in any are both kept. */
const SINGLE_FIELDS = ['title', 'error', 'plan', 'author'] as const;
const LIST_FIELDS = ['tags', 'paths', 'supersedes'] as const;

const overlap = (one: readonly string[] = [], other: readonly string[] = []) =>
  one.length === 0 || other.length === 0 || one.some((item) => other.includes(item));
const citedFiles = ({ citations }: Note) => citations?.map(({ file }) => file);

/** The same words about other files are another claim. */
export const mayShareFiles = (one: Note, other: Note): boolean =>
  overlap(one.paths, other.paths) && overlap(citedFiles(one), citedFiles(other));

/** `fact` is what an entry is when nobody says. An episode can happen twice, and a guess does not weaken a fact. */
function typesAgree(kept: Note, note: Note): boolean {
  if (kept.type === 'episode' || note.type === 'episode') return false;
  return kept.type === note.type || note.type === 'fact' || (kept.type === 'fact' && note.type !== 'assumption');
}

/** Whether `note` is the same text on the same subject, so that `kept` can stand for both. */
export function isTwin(kept: Note, note: Note): boolean {
  const agreeOn = (field: (typeof SINGLE_FIELDS)[number]) =>
    !kept[field] || !note[field] || sameTextKey(kept[field]) === sameTextKey(note[field]);
  return (
    !isRetired(kept) &&
    !isRetired(note) &&
    !note.supersedes?.includes(kept.id) &&
    typesAgree(kept, note) &&
    mayShareFiles(kept, note) &&
    SINGLE_FIELDS.every(agreeOn) &&
    sameTextKey(kept.body) === sameTextKey(note.body)
  );
}

/** The fields of `kept` that have to change for it to hold all that `note` does. */
function additions(kept: Entry, note: Note): Fields {
  const added: Fields = {};
  for (const field of SINGLE_FIELDS) if (note[field] && !kept[field]) added[field] = note[field];
  for (const field of LIST_FIELDS) {
    const union = new Set([...(kept[field] ?? []), ...(note[field] ?? [])]);
    if (union.size > new Set(kept[field]).size) added[field] = [...union];
  }
  if (kept.type === 'fact' && note.type !== 'fact') added.type = note.type;
  const rank = ({ confidence }: Note) => (confidence ? confidences.indexOf(confidence) : -1);
  if (rank(note) > rank(kept)) added.confidence = note.confidence;
  return added;
}

/** The citations of both. A stale one gives way to a new one in its file, as when a record is confirmed. */
function citationsOfBoth({ root }: Memory, { citations: old = [] }: Entry, note: Note): Citation[] | undefined {
  const isKnown = ({ file, code }: Citation) => old.some((other) => other.file === file && other.code === code);
  const added = (note.citations ?? []).filter((citation) => !isKnown(citation));
  if (added.length === 0) return undefined;
  const places = codeFinder(root).locate(old);
  return [...old.filter(({ file }, index) => places[index] || !added.some((other) => other.file === file)), ...added];
}

/** Adds what a twin brings to a record or a waiting note, and returns it as it is then. */
export async function absorb(memory: Memory, kept: Entry, note: Note): Promise<Entry> {
  const citations = citationsOfBoth(memory, kept, note);
  const isRecord = kept.place === 'records';
  // A record's new citations go into its confirmation, which leaves its file alone.
  const changes = { ...additions(kept, note), ...(citations && !isRecord && { citations }) };
  if (Object.keys(changes).length > 0) await changeEntry(memory, kept, { ...changes, updated: stamp(memory) });
  // Saying it again confirms it, unless that was only to name what it supersedes.
  if (isRecord && (citations || !changes.supersedes)) await saveConfirmation(memory, kept, citations);
  return { ...kept, ...changes, citations: citations ?? kept.citations };
}
