// What `doctor` and `status` both say of a checkout.
import { describeProblem, type Infer, type OperationContext, schema } from '@keelson/core';
import type { Finding } from '@keelson/install';
import { advice } from '../advice.ts';
import { columns } from '../define.ts';
import { memoryOf } from '../memory/open.ts';

const { text, integer, choice, object } = schema;

export const finding = object(
  { level: choice(['error', 'warning', 'fixed']), check: text(), message: advice() },
  { file: text(), line: integer(), remedy: advice() },
);

export const hostFields = { id: text(), name: text(), state: choice(['working', 'needs a step', 'off']) };
export const hostDetails = {
  reason: advice('Why it is not working.'),
  step: advice('What a person has to do.'),
  file: text('The file in which the cause lies.'),
  lastFired: text('When its hook last ran in this checkout.'),
};
export const hostState = object(hostFields, hostDetails);

export function hostLines(hosts: readonly Infer<typeof hostState>[]): string[] {
  const heads = columns(
    hosts.map(({ id, state, lastFired }) => [
      id,
      state,
      lastFired ? `last fired ${lastFired.slice(0, 16).replace('T', ' ')} UTC` : 'never fired',
    ]),
  );
  return hosts.map(({ file, reason, step }, index) =>
    reason ? `${heads[index]}\n  ${describeProblem({ file, message: reason, remedy: step })}` : `${heads[index]}`,
  );
}

/** What is wrong with a vault beyond its config, index and records. A project has none of it. */
export async function vaultFindings(context: OperationContext): Promise<Finding[]> {
  if (!(await import('@keelson/memory')).isVault(context.root)) return [];
  return (await import('@keelson/vault')).diagnoseVault(await memoryOf(context));
}
