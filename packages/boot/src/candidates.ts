// The part of the boot context that nobody has checked yet.
import { listEntries, type Memory } from '@keelson/memory';
import { budgeted, entryLine } from './lines.ts';

const MAX_CANDIDATES = 12;
const HEADING = 'Kept in this checkout, and not reviewed yet, the latest first:';

/** What the person said to keep comes first, since a playbook also arrives with its error. */
export async function candidateLines(
  memory: Memory,
  tokens: number,
  characters: number,
  since?: number,
): Promise<{ lines: string[]; ids: string[]; omitted: number }> {
  const all = await listEntries(memory, { groups: ['candidates'], since });
  const isSaid = (type: string) => Number(type === 'preference');
  const first = all.sort((a, b) => isSaid(b.type) - isSaid(a.type)).slice(0, MAX_CANDIDATES);
  const room = budgeted(tokens, characters);
  room.add(HEADING);
  const ids = first.filter((entry) => room.add(entryLine(entry, 'unchecked', 500))).map(({ id }) => id);
  return { lines: ids.length > 0 ? room.lines : [], ids, omitted: all.length - ids.length };
}
