// Memory that arrives in the middle of a conversation.
import { estimateTokens } from '@keelson/core';
import { type Entry, type Memory, playbooksFor, type State, statesOf } from '@keelson/memory';
import { rankRecords } from './digest.ts';
import { budgeted, DATA_NOTICE, entryLine, labelled } from './lines.ts';

export interface ReminderOptions {
  /** Tokens. */
  budget: number;
  /** Marks a record as delivered in this conversation. False if it was already. */
  claim(id: string): boolean;
}

export function reminder(
  name: string,
  found: { entry: Entry; state: State }[],
  { budget, claim }: ReminderOptions,
  length?: number,
): string | undefined {
  const room = budgeted(budget - estimateTokens(labelled(name, [DATA_NOTICE])));
  const lines = found.flatMap(({ entry, state }) => {
    const line = entryLine(entry, state, length);
    return room.fits(line) && claim(entry.id) && room.add(line) ? [line] : [];
  });
  return lines.length > 0 ? labelled(name, [DATA_NOTICE, ...lines]) : undefined;
}

/** The records about some files. */
export async function fileContext(
  memory: Memory,
  files: readonly string[],
  options: ReminderOptions,
): Promise<string | undefined> {
  return reminder('memory', (await rankRecords(memory, files, true)).ranked, options);
}

/** The playbooks for an error in a command's output. */
export async function errorContext(
  memory: Memory,
  output: string,
  options: ReminderOptions,
): Promise<string | undefined> {
  const playbooks = await playbooksFor(memory, output);
  const states = statesOf(memory.root, playbooks);
  return reminder(
    'playbook',
    playbooks.map((entry, index) => ({ entry, state: states[index] ?? 'uncited' })),
    options,
    900,
  );
}
