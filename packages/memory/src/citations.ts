// A citation holds while its code exists somewhere in the project, however it is formatted.
import { count, KeelsonError } from '@keelson/core';
import { codeFinder, type Occurrence, surroundingsOf } from './citations/finder.ts';
import { fingerprintOf, linesAround } from './citations/match.ts';
import { linesOf, type Place } from './citations/places.ts';
import type { Citation } from './schemas.ts';

export { codeFinder } from './citations/finder.ts';
export { linesOf, type Place, parsePlace } from './citations/places.ts';

export type Freshness = 'fresh' | 'stale' | 'uncited';

const MAX_LINES = 400;

function citedLines(root: string, { file, from, to }: Place): string {
  const lines = linesOf(root, file);
  const code = lines.slice(from - 1, to).join('\n');
  function refuse(message: string, remedy: string): never {
    throw new KeelsonError({ file, line: Math.max(1, from), message, remedy });
  }
  if (from < 1 || to < from || to > lines.length)
    refuse(`Lines ${from}-${to} are not in this file, which has ${count(lines.length, 'line')}.`, 'Correct the range.');
  if (to - from >= MAX_LINES)
    refuse(`A citation may have ${MAX_LINES} lines at most.`, 'Cite the lines that the record is about.');
  if (code.trim() === '') refuse('These lines are blank.', 'Cite the lines that the record is about.');
  return code;
}

/** The surroundings of one copy, without those that another has too. */
function ownSurroundings(own: Occurrence, all: Occurrence[]): string[] {
  const others = all.filter((other) => other !== own).map(surroundingsOf);
  return surroundingsOf(own).map((hash, side) => (others.some((other) => other[side] === hash) ? '-' : hash));
}

export function pinCitation(root: string, place: Place, finder = codeFinder(root)): Citation {
  const { file, from, to, symbol } = place;
  const code = citedLines(root, place);
  const source = finder.load(file);
  const fingerprint = fingerprintOf(source, place);
  const citation = { file, from, to, ...(symbol && { symbol }), code, ...(fingerprint && { fingerprint }) };
  const found = finder.everywhere(citation);
  const own = found.find((occurrence) => occurrence.file === file && occurrence.from >= from && occurrence.to <= to);
  if (own && found.length > 1) return { ...citation, copies: found.length, around: ownSurroundings(own, found) };
  // While the lines around a symbol stay, it cannot have grown.
  return symbol ? { ...citation, around: linesAround(source, place) } : citation;
}

/** The state of each entry, with one search of the project for all of them. */
export function freshnessOf(root: string, entries: readonly { citations?: Citation[] }[]): Freshness[] {
  const places = codeFinder(root).locate(entries.flatMap(({ citations = [] }) => citations));
  return entries.map(({ citations = [] }) => freshnessAt(places.splice(0, citations.length)));
}

/** The state of an entry whose citations were located at `places`. */
export function freshnessAt(places: readonly (Place | undefined)[]): Freshness {
  if (places.length === 0) return 'uncited';
  return places.every(Boolean) ? 'fresh' : 'stale';
}
