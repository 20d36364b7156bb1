import { KeelsonError, type Operation, type OperationContext, schemaErrors } from '@keelson/core';
import { operations } from './table.ts';
import validators from './table.ts?validators';

export { expandAlias } from './methods/aliases.ts';
export { withAdapters } from './setup/adapters.ts';
export { operations };

/** Checks `input` against the operation's schema, and runs it. */
export async function perform(operation: Operation, input: unknown, context: OperationContext): Promise<unknown> {
  const errors = schemaErrors(validators[operation.name], input);
  if (errors.length === 0) return operation.run(input as never, { operations, ...context });
  const remedy =
    context.caller === 'cli' ? `See \`${context.installation.command} ${operation.name} --help\`.` : undefined;
  const describe = ({ path: [key], message }: (typeof errors)[number]) => {
    const missing = /required property '(.+)'/.exec(message)?.[1];
    return missing
      ? `"${missing}" is missing.`
      : `${key ? `"${key}"` : 'The input'} ${message.replace('must NOT have fewer than 1 characters', 'is empty')}.`;
  };
  throw new KeelsonError({ message: errors.map(describe).join(' '), remedy });
}

/** A context whose shared values last until `close`. */
export function openContext(parts: Omit<OperationContext, 'shared' | 'now'>): OperationContext & { close(): void } {
  const values = new Map<string, object & { close?(): void }>();
  return {
    ...parts,
    now: () => new Date(),
    shared(name, make) {
      if (!values.has(name)) values.set(name, make());
      return values.get(name) as ReturnType<typeof make>;
    },
    close() {
      for (const value of values.values()) value.close?.();
    },
  };
}
