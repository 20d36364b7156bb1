// Whoever finds a superseded record is also given what took its place, however that is worded.
import type { Filter, Hit, SearchIndex } from '@keelson/search';
import type { StoredEntry } from './files.ts';

export interface RankedHit extends Hit<StoredEntry> {
  /** How many records have come after it, directly or not. */
  behind?: number;
}

/** The hits and their successors that pass the filter. Each of those scores at least as high as what it supersedes. */
export function withSuccessors(index: SearchIndex<StoredEntry>, hits: RankedHit[], filter: Filter): RankedHit[] {
  const all = new Set(hits);
  const records = new Map(
    hits.filter(({ document }) => document.group === 'records').map((hit) => [hit.document.id, hit]),
  );
  function hitFor(id: string): RankedHit | undefined {
    if (records.has(id)) return records.get(id);
    const [document] = index.list({ id, groups: ['records'] });
    if (!document) return undefined;
    const hit = { document, score: 0, parts: {} };
    records.set(id, hit);
    if (index.count({ ...filter, id, groups: ['records'] }) > 0) all.add(hit);
    return hit;
  }
  for (const hit of all) {
    const later = new Set(hit.document.data?.supersededBy);
    for (const id of later) {
      const newer = hitFor(id);
      if (newer && newer.score < hit.score)
        Object.assign(newer, { score: hit.score, parts: { superseded: hit.score } });
      for (const next of newer?.document.data?.supersededBy ?? []) later.add(next);
    }
    hit.behind = later.size;
  }
  return [...all];
}
