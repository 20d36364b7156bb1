// The same memory commands, turned on the user's vault.
import { type Infer, type Operation, type OperationContext, schema } from '@keelson/core';
import type { Memory } from '@keelson/memory';
import type { Log } from '@keelson/vault';
import { memoryOf } from '../memory/open.ts';

export const scope = schema.choice(['project', 'personal']);

// Finding the vault takes much less than its whole library.
const locate = () => import('@keelson/vault/locate');

async function inVault(context: OperationContext): Promise<OperationContext> {
  return { ...context, root: (await locate()).requireVault(context) };
}

export const vaultMemory = async (context: OperationContext): Promise<Memory> => memoryOf(await inVault(context));

/** The vault's memory, if the user has a vault and is not in it already. Where it is asked for, there has to be one. */
export async function personalMemory(
  context: OperationContext,
  chosen?: Infer<typeof scope>,
): Promise<Memory | undefined> {
  if (chosen) return chosen === 'personal' ? vaultMemory(context) : undefined;
  const root = (await locate()).findVault(context);
  return root && root !== context.root ? memoryOf({ ...context, root }) : undefined;
}

export function scoped(operation: Operation): Operation {
  return {
    ...operation,
    input: { ...operation.input, properties: { ...operation.input.properties, scope } },
    async run(given, context) {
      const { scope: chosen, ...input } = given as { scope?: string };
      return operation.run(input as never, chosen === 'personal' ? await inVault(context) : context);
    },
  };
}

export async function logOf(context: OperationContext): Promise<Log> {
  const { openLog } = await import('@keelson/vault');
  const folder = (await locate()).requireVault(context);
  return context.shared(`log ${folder}`, () => openLog(folder));
}
