// The same memory commands, turned on the user's vault.
import { clip, type Operation, type OperationContext, type Problem, schema } from '@keelson/core';
import { listEntries, type Memory, titleOf } from '@keelson/memory';
import type { Log } from '@keelson/vault';
import { findVault, requireVault } from '@keelson/vault/locate';
import { memoryOf } from '../memory/shared.ts';

export const scope = schema.choice(['project', 'personal']);
export const inVault = (context: OperationContext): OperationContext => ({ ...context, root: requireVault(context) });

/** The vault's memory, if the user has a vault and is not in it already. */
export function personalMemory(context: OperationContext): Memory | undefined {
  const root = findVault(context);
  return root && root !== context.root ? memoryOf({ ...context, root }) : undefined;
}

export function scoped(operation: Operation): Operation {
  return {
    ...operation,
    input: { ...operation.input, properties: { ...operation.input.properties, scope } },
    run(given, context) {
      const { scope: chosen, ...input } = given as { scope?: string };
      return operation.run(input as never, chosen === 'personal' ? inVault(context) : context);
    },
  };
}

export async function logOf(context: OperationContext): Promise<Log> {
  const [{ openLog }, folder] = [await import('@keelson/vault'), requireVault(context)];
  return context.shared(`log ${folder}`, () => openLog(folder));
}

/** What waits in the vault: captures, the mobile inbox's among them, and the notes of its inbox. */
export async function personalReview(context: OperationContext): Promise<{
  notes: { id: string; title: string; path: string; reason: string; scope: 'personal' }[];
  problems: Problem[];
}> {
  const [folder, memory] = [findVault(context), personalMemory(context)];
  if (!folder) return { notes: [], problems: [] };
  const log = await logOf(context);
  const problems = (await import('@keelson/vault')).pickUp(folder, log);
  const captures = log.waiting().map(({ capture: { id, data }, draft }) => ({
    id,
    title: clip(`${draft?.data.text ?? data.text}`, 200),
    path: `${data.file ?? ''}`,
    reason: `${draft ? `Drafted for ${draft.data.destination}.` : 'Tidy it with `keelson draft`.'} A person can \`keelson vault approve\` or \`keelson vault discard\` it.`,
  }));
  const inbox = memory ? await listEntries(memory, { groups: ['inbox'] }) : [];
  const notes = inbox.map((note) => ({
    id: note.id,
    title: titleOf(note),
    path: note.file,
    reason: note.approved ? 'It waits for `keelson vault curate`.' : 'Add --scope personal to approve or archive it.',
  }));
  return { notes: [...captures, ...notes].map((note) => ({ ...note, scope: 'personal' })), problems };
}
