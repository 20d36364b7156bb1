// What waits for the owner of a vault.
import { clip, type Problem } from '@keelson/core';
import { listEntries, type MemoryOptions, titleOf } from '@keelson/memory';
import { pickUp } from './capture.ts';
import { findVault, openPersonalMemory, type VaultOptions } from './locate.ts';
import { type Log, withLog } from './log.ts';

interface Waiting {
  id: string;
  title: string;
  path: string;
  reason: string;
}

type Options = VaultOptions & Pick<MemoryOptions, 'progress'>;

function capturesIn(log: Log): Waiting[] {
  return log.waiting().map(({ capture: { id, data }, draft }) => {
    const standing = draft ? `Drafted for ${draft.data.destination}.` : 'Tidy it with `keelson draft`.';
    return {
      id,
      title: clip(`${draft?.data.text ?? data.text}`, 200),
      path: `${data.file ?? ''}`,
      reason: `${standing} A person can \`keelson vault approve\` or \`keelson vault discard\` it.`,
    };
  });
}

async function inboxNotes(options?: Options): Promise<Waiting[]> {
  const memory = openPersonalMemory(options);
  if (!memory) return [];
  const notes = await listEntries(memory, { groups: ['inbox'] }).finally(memory.close);
  return notes.map((note) => ({
    id: note.id,
    title: titleOf(note),
    path: note.file,
    reason: note.approved ? 'It waits for `keelson vault curate`.' : 'Add --scope personal to approve or archive it.',
  }));
}

/** What waits in the vault, if there is one: captures, the mobile inbox's among them, and the notes of its inbox. */
export async function reviewVault(options?: Options): Promise<{ notes: Waiting[]; problems: Problem[] }> {
  const vault = findVault(options);
  if (!vault) return { notes: [], problems: [] };
  return withLog(vault, async (log) => {
    const problems = pickUp(vault, log);
    return { notes: [...capturesIn(log), ...(await inboxNotes(options))], problems };
  });
}
