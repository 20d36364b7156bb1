// What the writer of a note is told about the records near it. These are guesses, so they change nothing.
import { seemsToContradict } from './contradiction.ts';
import { type Entry, titleOf } from './entry.ts';
import { likeness, sameTextKey, stemsOf } from './likeness.ts';
import { isRetired, type Marks, marksOf } from './marks.ts';
import type { Note } from './notes.ts';
import { isTwin, mayShareFiles } from './twins.ts';

/** The records that a note's writer should look at. */
export interface Warnings {
  contradicts: { id: string; title: string }[];
  /** The records that are most like it, if any are. They are all kept. */
  similar?: ({ id: string; title: string } & Marks)[];
  /** How to confirm or replace the first of them. */
  advice?: string;
}

const MIN_LIKENESS = 0.5;
const MOST_NAMED = 3;

const named = (entry: Entry) => ({ id: entry.id, title: titleOf(entry) });

function adviceOn({ id }: Note, { id: other, supersededBy: [newer] = [], status }: Entry): string {
  const retract = `\`keelson memory amend ${id} --as retract --reason`;
  if (newer)
    return `${newer} superseded this text. If it holds again, add it once more with \`--supersedes ${newer}\`. If not, run ${retract} outdated\`.`;
  if (status === 'invalidated')
    return `This text was invalidated: see \`keelson memory show ${other}\`. If that stands, run ${retract} invalidated\`.`;
  return `Both are kept. If yours replaces ${other}, add it once more with \`--supersedes ${other}\`. If they say the same, run \`keelson memory confirm ${other}\` and ${retract} duplicate\`.`;
}

/** `rivals` are named however they are worded. */
export function warningsFor(note: Note, neighbours: readonly Entry[], rivals: readonly Entry[]): Warnings {
  if (note.type === 'episode') return { contradicts: [] };
  const [words, key] = [stemsOf(note.body), sameTextKey(note.body)];
  const settled = [note.id, ...(note.supersedes ?? [])];
  // A retired record is worth naming only when its very text comes back, and not to whoever is replacing its successor.
  const isNews = (entry: Entry) =>
    !isRetired(entry) || (sameTextKey(entry.body) === key && !entry.supersededBy?.some((id) => settled.includes(id)));
  const similar = neighbours
    .filter(({ id, place, type }) => place === 'records' && type !== 'episode' && !settled.includes(id))
    .map((entry) => ({ entry, score: likeness(words, stemsOf(entry.body)) }))
    .filter(({ entry, score }) => score >= MIN_LIKENESS && isNews(entry) && !isTwin(entry, note))
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
  const contradicted = similar
    .filter((entry) => !isRetired(entry) && mayShareFiles(note, entry) && seemsToContradict(note.body, entry.body))
    .slice(0, MOST_NAMED);
  const ranked = [
    ...rivals.filter(({ id }) => id !== note.id),
    ...similar.filter(isRetired),
    ...contradicted,
    ...similar,
  ];
  const shown = [...new Map(ranked.map((entry) => [entry.id, entry])).values()].slice(0, MOST_NAMED);
  const [first] = shown;
  return {
    contradicts: contradicted.map(named),
    ...(first && {
      similar: shown.map((entry) => ({ ...named(entry), ...marksOf(entry) })),
      advice: adviceOn(note, first),
    }),
  };
}
