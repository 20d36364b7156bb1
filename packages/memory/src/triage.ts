// A person's decisions on many waiting notes at once.
import { KeelsonError } from '@keelson/core';
import { archiveRecord } from './edit.ts';
import type { Entry } from './entry.ts';
import { type Admission, approveNotes } from './gate.ts';
import { listEntries, type Memory } from './memory.ts';
import { removeFile } from './write.ts';

/** Which notes to approve and which to drop, each by its id or by what follows the last hyphen in that. */
export interface Triage {
  approve?: readonly string[];
  drop?: readonly string[];
  /** What becomes of the notes that are not named. By default they go on waiting. */
  rest?: 'approve' | 'drop';
}

function noteNamed(waiting: readonly Entry[], name: string): Entry {
  const exact = waiting.find(({ id }) => id === name);
  const [only, ...others] = exact ? [exact] : waiting.filter(({ id }) => id.endsWith(`-${name}`));
  if (only && others.length === 0) return only;
  throw new KeelsonError({
    message: `${only ? 'More than one' : 'No'} waiting note is called "${name}", so nothing was decided.`,
    remedy: 'Give its id as `keelson memory review` shows it.',
  });
}

/** Takes waiting notes and candidates through the gate, or drops them. A note of the inbox is dropped into the archive. */
export async function triageNotes(
  memory: Memory,
  { approve = [], drop = [], rest }: Triage,
): Promise<{ approved: Admission[]; dropped: string[] }> {
  const waiting = await listEntries(memory, { groups: ['inbox', 'candidates'] });
  const approving = new Set(approve.map((name) => noteNamed(waiting, name)));
  const dropping = new Set(drop.map((name) => noteNamed(waiting, name)));
  const both = [...approving].find((note) => dropping.has(note));
  if (both) throw new KeelsonError({ message: `"${both.id}" is both approved and dropped.`, remedy: 'Name it once.' });
  for (const note of waiting.filter((each) => rest && !approving.has(each) && !dropping.has(each)))
    (rest === 'approve' ? approving : dropping).add(note);

  const ids = [...approving].map(({ id }) => id);
  const approved = ids.length > 0 ? await approveNotes(memory, ids) : [];
  for (const { id, place, file } of dropping) {
    if (place === 'candidates') removeFile(memory, file);
    else await archiveRecord(memory, id, 'It was dropped in review.');
  }
  return { approved, dropped: [...dropping].map(({ id }) => id) };
}
