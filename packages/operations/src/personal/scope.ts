// The same memory commands, turned on the user's vault.
import { type Infer, type Operation, type OperationContext, schema } from '@keelson/core';
import type { Memory } from '@keelson/memory';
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

/** The vault's memory as a search wants it. Where it is asked for by name, there has to be one. */
export function personalMemoryFor(context: OperationContext, chosen?: Infer<typeof scope>): Memory | undefined {
  if (chosen === 'personal') return memoryOf(inVault(context));
  return chosen ? undefined : personalMemory(context);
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
