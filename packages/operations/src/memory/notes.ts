// The inputs and outputs that the commands on notes and records have in common.
import { type Infer, type OperationContext, schema } from '@keelson/core';
import type { NoteInput } from '@keelson/memory';
import { confidences, recordTypes } from '@keelson/memory/data';
import { advice } from '../advice.ts';
import { lines, section } from '../define.ts';
import { placesOf } from './open.ts';

const { text, filled, choice, list, object } = schema;

export const id = filled();
export const cite = list(
  filled(),
  'Code that backs it, as FILE:FROM-TO. The record goes stale when that code changes.',
);

export const noteFields = {
  title: filled('The default is the first line.'),
  type: choice(recordTypes),
  tag: list(filled(), 'Words to filter by.'),
  path: list(filled(), 'Globs of the files that it is about.'),
  cite,
};

export const recordFields = {
  ...noteFields,
  confidence: choice(confidences),
  error: filled('For a playbook: text of the error that it cures.'),
  plan: filled('For an assumption: how to find out.'),
};

export const noteInput = object(
  { text: filled('One self-contained statement. [[WikiLinks]] name concepts.') },
  recordFields,
);

export async function noteOf(
  { tag, path, cite: cites, ...fields }: Infer<typeof noteInput>,
  context: OperationContext,
): Promise<NoteInput> {
  return { ...fields, tags: tag, paths: path, cites: await placesOf(context, cites), via: context.caller };
}

export const admission = object(
  {
    id: text(),
    path: text(),
    outcome: choice(['recorded', 'updated', 'waiting']),
    contradicts: list(object({ id: text(), title: text() })),
  },
  { reason: advice('Why it waits in the inbox.') },
);

export function describeAdmission({ id: name, outcome, reason, contradicts }: Infer<typeof admission>): string {
  const result = {
    recorded: `Recorded ${name}.`,
    updated: `Updated ${name}, which already said this.`,
    waiting: `${name} waits in the inbox. ${reason}`,
  }[outcome];
  return lines(
    result,
    section(
      'It may contradict these. Amend whichever is wrong',
      contradicts.map((other) => `${other.id}: ${other.title}`),
    ).slice(1),
  );
}

export const changed = object({ id: text(), path: text(), checksum: text() });
