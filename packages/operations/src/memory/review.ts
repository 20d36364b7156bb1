import { count, schema } from '@keelson/core';
import { CONFIRMATIONS_FOR_A_RULE, type Entry, listEntries, titleOf, verifyRecords } from '@keelson/memory';
import { define, lines, nothing, problemSection, problems, section } from '../define.ts';
import { personalReview, scope } from '../personal/scope.ts';
import { memoryOf } from './shared.ts';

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
  run: async (_, context) => ({ records: await verifyRecords(memoryOf(context)) }),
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
    notes: list(object({ id: text(), title: text(), path: text(), reason: text() }, { scope })),
    problems,
    contradictions: list(list(object({ id: text(), title: text() }))),
    ruleCandidates: list(object({ id: text(), title: text(), confirmations: integer() })),
  }),
  async run(_, context) {
    const entries = await listEntries(memoryOf(context), { groups: ['records', 'inbox'] });
    const records = new Map(entries.filter(({ place }) => place === 'records').map((entry) => [entry.id, entry]));
    const brief = (entry: Entry) => ({ id: entry.id, title: titleOf(entry) });
    // Amending either side settles a contradiction.
    const stillOpen = (entry: Entry) =>
      (entry.contradicts ?? [])
        .flatMap((other) => records.get(other) ?? [])
        .filter((other) => (other.history?.at(-1)?.at ?? '') <= (entry.created ?? ''));
    const personal = await personalReview(context);
    const own = entries
      .filter(({ place }) => place === 'inbox')
      .map((note) => ({
        ...brief(note),
        path: note.file,
        reason: note.waiting ?? 'It was put in the inbox by hand.',
      }));
    return {
      notes: [...own.map((note) => ({ ...note, scope: 'project' as const })), ...personal.notes],
      problems: personal.problems,
      contradictions: entries.flatMap((entry) => stillOpen(entry).map((other) => [brief(entry), brief(other)])),
      ruleCandidates: [...records.values()]
        .filter(({ confirmed }) => confirmed.length >= CONFIRMATIONS_FOR_A_RULE)
        .map((entry) => ({ ...brief(entry), confirmations: entry.confirmed.length })),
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
