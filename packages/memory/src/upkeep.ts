// What keeps a memory in order: the decisions that wait for a person, and the cycle that needs none.
import { type Concepts, conceptsOf } from './concepts.ts';
import { type Consolidation, consolidate } from './consolidate.ts';
import { type Entry, titleOf } from './entry.ts';
import { type GateOptions, gateOf } from './gate.ts';
import { isRetired } from './marks.ts';
import { listEntries, type Memory } from './memory.ts';
import { type Merge, repairConcepts } from './repair.ts';
import { CONFIRMATIONS_FOR_A_RULE } from './verify.ts';

interface Named {
  id: string;
  title: string;
}

/** What needs a person's decision. */
export interface Review {
  notes: (Named & { path: string; reason: string })[];
  /** The private notes, in full, since approving one puts its text in git. */
  candidates: (Named & { path: string; reason: string; text: string })[];
  /** Pairs that seem to disagree. */
  contradictions: Named[][];
  ruleCandidates: (Named & { confirmations: number })[];
}

/** What the upkeep cycle did and found. */
export interface Maintenance {
  merges: Merge[];
  hubs: Awaited<ReturnType<Concepts['hubs']>>;
  consolidation: Consolidation;
  /** The open ones, oldest first. */
  assumptions: (Named & Pick<Entry, 'plan' | 'created'>)[];
}

const named = (entry: Entry): Named => ({ id: entry.id, title: titleOf(entry) });
const isOpen = (entry: Entry) => entry.status !== 'validated' && !isRetired(entry);

/** The waiting notes, the likely contradictions, and the records that could be rules. */
export async function reviewMemory(memory: Memory): Promise<Review> {
  const listed = await listEntries(memory, { groups: ['records', 'inbox'] });
  const entries = listed.filter((entry) => entry.place === 'inbox' || !isRetired(entry));
  const records = new Map(entries.filter(({ place }) => place === 'records').map((entry) => [entry.id, entry]));
  // Amending either side settles a contradiction.
  const opponentsOf = ({ contradicts = [], created = '' }: Entry) =>
    contradicts.flatMap((id) => records.get(id) ?? []).filter(({ history }) => (history?.at(-1)?.at ?? '') <= created);
  return {
    notes: entries
      .filter(({ place }) => place === 'inbox')
      .map((note) => ({ ...named(note), path: note.file, reason: note.waiting ?? 'It was put in the inbox by hand.' })),
    candidates: (await listEntries(memory, { groups: ['candidates'] })).map((note) => ({
      ...named(note),
      path: note.file,
      reason: note.waiting ?? '',
      text: note.body,
    })),
    contradictions: entries.flatMap((entry) => opponentsOf(entry).map((other) => [named(entry), named(other)])),
    ruleCandidates: [...records.values()]
      .filter(({ confirmed }) => confirmed.length >= CONFIRMATIONS_FOR_A_RULE)
      .map((entry) => ({ ...named(entry), confirmations: entry.confirmed.length })),
  };
}

/** Consolidates, and reports the hubs, open assumptions and spelling variants. With `apply`, those are merged. */
export async function maintainMemory(
  memory: Memory,
  { apply, signOff }: { apply?: boolean } & Partial<Pick<GateOptions, 'signOff'>> = {},
): Promise<Maintenance> {
  // An invalid config stops it before the first write.
  const gate = gateOf(memory, { signOff });
  return {
    merges: await repairConcepts(memory, { apply }),
    hubs: await conceptsOf(memory).hubs(5),
    consolidation: await consolidate(memory, gate),
    assumptions: (await listEntries(memory, { types: ['assumption'] }))
      .filter(isOpen)
      .reverse()
      .map((entry) => ({ ...named(entry), plan: entry.plan, created: entry.created })),
  };
}
