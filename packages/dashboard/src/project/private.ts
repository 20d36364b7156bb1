// What is its owner's alone: the undo timeline, the journal and the vault.
import { openCheckpoints } from '@keelson/checkpoints';
import { readJournal } from '@keelson/journal';
import { openPersonalMemory, reviewVault } from '@keelson/vault';
import type { PrivateParts } from '../snapshot.ts';
import { entriesOf } from './memory.ts';
import { type Project, withCommand } from './open.ts';

async function vaultOf(project: Project): Promise<PrivateParts['vault']> {
  const { root, env } = project;
  const memory = openPersonalMemory({ root, env });
  if (!memory) return undefined;
  try {
    const { notes } = await reviewVault({ root, env });
    return {
      entries: (await entriesOf(project, memory)).filter(({ place }) => place === 'records'),
      waiting: notes.map(({ id, title, reason }) => ({ id, title, reason: withCommand(reason, project) })),
    };
  } finally {
    memory.close();
  }
}

export async function privatePartsOf(project: Project): Promise<PrivateParts> {
  const { root, env } = project;
  const { steps, skipped } = openCheckpoints({ root, env }).timeline();
  return {
    timeline: steps,
    notKept: skipped.map(({ path, reason }) => ({ path, reason })),
    journal: readJournal({ root, all: true }).map(({ host, at, branch, summary }) => ({ host, at, branch, summary })),
    vault: await vaultOf(project),
  };
}
