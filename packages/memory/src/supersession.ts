// Only the newer record's file names the older one, so two branches can supersede one record and still merge.
import type { Entry } from './entry.ts';

/** What one entry says that it supersedes. */
export interface Claim {
  id: string;
  supersedes: string[];
  /** False for a note, and for a record that is archived or invalidated. Its claim then has no force of its own. */
  stands: boolean;
}

export function claimOf({ id, supersedes = [], place, status }: Entry): Claim | undefined {
  if (supersedes.length === 0) return undefined;
  return { id, supersedes, stands: place === 'records' && status !== 'invalidated' };
}

/** What each standing record supersedes. A chain holds across a link that no longer stands. */
function replacedBy(claims: readonly Claim[]): Map<string, Set<string>> {
  const fallen = new Map(claims.filter(({ stands }) => !stands).map(({ id, supersedes }) => [id, supersedes]));
  const replaced = new Map<string, Set<string>>();
  for (const { id, supersedes } of claims.filter(({ stands }) => stands)) {
    const targets = new Set(supersedes);
    for (const target of targets) for (const older of fallen.get(target) ?? []) targets.add(older);
    targets.delete(id);
    replaced.set(id, targets);
  }
  return replaced;
}

/**
 * The ids that supersede each id. Records that only supersede each other, as a merge can leave them, all stay, so
 * every chain leads to a record that is current.
 */
export function successorsOf(claims: readonly Claim[]): Map<string, string[]> {
  const replaced = replacedBy(claims);
  const claimed = new Set([...replaced.values()].flatMap((targets) => [...targets]));
  const depths = new Map([...replaced.keys()].filter((id) => !claimed.has(id)).map((id) => [id, 0]));
  const successors = new Map<string, string[]>();
  // Breadth first from the current records: the map grows while it is walked.
  for (const [id, depth] of depths) {
    for (const target of replaced.get(id) ?? []) {
      if (!depths.has(target)) depths.set(target, depth + 1);
      if (depths.get(target) === depth + 1) successors.set(target, [...(successors.get(target) ?? []), id].sort());
    }
  }
  return successors;
}
