import type { Field, Gate, Run, Thought } from './schemas.ts';

/** The first step that is not passed yet. */
export const currentStep = ({ steps }: Run): Run['steps'][number] | undefined => steps.find(({ passed }) => !passed);

/** The fields that a gate wants in the answer. */
export const fieldsOf = (gate: Gate | undefined): (Field & { name: string })[] =>
  Object.entries(gate?.answer ?? {}).map(([name, field]) => ({
    name,
    ...(typeof field === 'string' ? { about: field } : field),
  }));

/** The field of the answer that an entry of `changed` stands for. Undefined for a glob. */
export const fieldNamedBy = (entry: string): string | undefined => /^\{([^{},]+)\}$/.exec(entry)?.[1];

/** A thought's number, with its agent, revision and branch. */
export function thoughtHeading({ number, agent, revises, branch, from }: Thought): string {
  const marks = [
    agent,
    revises && `revises ${revises}`,
    branch && `branch ${branch}${from ? ` from ${from}` : ''}`,
  ].filter(Boolean);
  return `Thought ${number}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`;
}
