import { count, schema } from '@keelson/core';
import { advice } from '../advice.ts';
import { define, lines, nothing, problemSection, problems, section } from '../define.ts';
import { scope } from '../personal/scope.ts';
import { opened } from './open.ts';

const { text, integer, choice, list, object } = schema;

export const memoryVerify = define({
  name: 'memory verify',
  description: 'Check every citation against the code, and show what changed. It exits 1 if any is stale.',
  examples: ['memory verify'],
  readOnly: true,
  toolset: 'memory',
  input: nothing,
  output: object({
    records: list(
      object({
        id: text(),
        title: text(),
        path: text(),
        state: choice(['fresh', 'stale', 'uncited']),
        changes: list(object({ file: text(), from: integer(), to: integer(), diff: text() })),
      }),
    ),
  }),
  async run(_, context) {
    const { verifyRecords, memory } = await opened(context);
    return { records: await verifyRecords(memory) };
  },
  failed: ({ records }) => records.some((record) => record.state === 'stale'),
  render({ records }) {
    const stale = records.filter((record) => record.state === 'stale');
    return lines(
      ['fresh', 'stale', 'uncited']
        .map((name) => `${records.filter((record) => record.state === name).length} ${name}`)
        .join(', '),
      ...stale.map((record) =>
        section(
          `${record.id}: ${record.title}`,
          record.changes.map(({ file, from, to, diff }) => `${file}:${from}-${to}\n${diff}`),
        ),
      ),
      stale.length > 0 &&
        '\nIf a record still holds, run `keelson memory confirm <id>`. If not, `keelson memory amend <id>`.',
    );
  },
});

export const memoryReview = define({
  name: 'memory review',
  description: 'Show what needs a decision: waiting notes, likely contradictions, and records that could be rules.',
  examples: ['memory review'],
  readOnly: true,
  toolset: 'memory',
  input: nothing,
  output: object({
    notes: list(object({ id: text(), title: text(), path: text(), reason: advice() }, { scope })),
    problems,
    contradictions: list(list(object({ id: text(), title: text() }))),
    ruleCandidates: list(object({ id: text(), title: text(), confirmations: integer() })),
  }),
  async run(_, context) {
    const { reviewMemory, memory } = await opened(context);
    const { notes, ...records } = await reviewMemory(memory);
    // Most people have no vault, and are spared loading its library.
    const { findVault } = await import('@keelson/vault/locate');
    const personal = findVault(context) ? await (await import('@keelson/vault')).reviewVault(context) : undefined;
    return {
      notes: [
        ...notes.map((note) => ({ ...note, scope: 'project' as const })),
        ...(personal?.notes ?? []).map((note) => ({ ...note, scope: 'personal' as const })),
      ],
      problems: personal?.problems ?? [],
      ...records,
    };
  },
  render: ({ notes, contradictions, ruleCandidates, problems: unreadable }) =>
    lines(
      `${count(notes.length, 'note')} in the inbox.`,
      section(
        'Waiting: `keelson memory approve <id>` or `keelson memory archive <id>`',
        notes.map(
          (note) => `${note.id}${note.scope === 'personal' ? ' [personal]' : ''}: ${note.title}\n  ${note.reason}`,
        ),
      ),
      problemSection('Not readable', unreadable),
      section(
        'Likely contradictions: `keelson memory amend <id>`',
        contradictions.map((pair) => pair.map((side) => `${side.id}: ${side.title}`).join('\n  against ')),
      ),
      section(
        'Confirmed often enough to be rules: `keelson memory promote <id>`',
        ruleCandidates.map((record) => `${record.id}: ${record.title}`),
      ),
    ),
});
