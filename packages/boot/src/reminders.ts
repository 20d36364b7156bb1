// Memory that arrives in the middle of a conversation.
import { estimateTokens, loadConfig } from '@keelson/core';
import { type Entry, type Memory, playbooksFor, type State, statesOf } from '@keelson/memory';
import { rankRecords } from './digest.ts';
import { budgeted, DATA_NOTICE, entryLine, labelled } from './lines.ts';

/** How much room a reminder has, and what the conversation has had already. */
export interface ReminderOptions {
  /** Tokens. The default is `budgets.touch` in the config. */
  budget: number;
  /** Marks a record as delivered in this conversation. False if it was already. By default none was. */
  claim(id: string): boolean;
}

function reminder(
  { root, env }: Memory,
  name: string,
  found: { entry: Entry; state: State }[],
  { budget = loadConfig(root, env).config.budgets.touch, claim = () => true }: Partial<ReminderOptions> = {},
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
  options?: Partial<ReminderOptions>,
): Promise<string | undefined> {
  return reminder(memory, 'memory', (await rankRecords(memory, files, true)).ranked, options);
}

/** The playbooks for an error in a command's output. */
export async function errorContext(
  memory: Memory,
  output: string,
  options?: Partial<ReminderOptions>,
): Promise<string | undefined> {
  return reminder(memory, 'playbook', withStates(memory, await playbooksFor(memory, output)), options, 900);
}

const MAX_CONCEPTS = 3;

/** The records about the concepts that a prompt or a brief names. */
export async function conceptContext(
  memory: Memory,
  text: string,
  options?: Partial<ReminderOptions>,
): Promise<string | undefined> {
  const found = await memory.read(({ graph }) =>
    graph
      .namedIn(text)
      .slice(0, MAX_CONCEPTS)
      .map(({ name }) => graph.documents(name, 3)),
  );
  // Each concept's own record comes before any record that only links to one.
  const documents = [
    ...found.flatMap(({ titled }) => titled ?? []),
    ...[0, 1, 2].flatMap((place) => found.flatMap(({ linking }) => linking[place] ?? [])),
  ];
  const entries = documents.filter(({ weight }) => weight !== 0).map(({ data, body }) => ({ ...data, body }) as Entry);
  return reminder(memory, 'memory', withStates(memory, entries), options);
}

function withStates({ root }: Memory, entries: Entry[]): { entry: Entry; state: State }[] {
  const states = statesOf(root, entries);
  return entries.map((entry, index) => ({ entry, state: states[index] ?? 'uncited' }));
}
