import type { Snapshot } from './snapshot.ts';
import { HOST_COLUMNS, hostRows, tokenRows, totalsOf } from './summary.ts';

const MAX_ROWS = 10;
const plain = (text: unknown) => `${text}`.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|#&~]/g, '\\$&');
const timeOf = (at: string) => `${at.slice(0, 16).replace('T', ' ')} UTC`;

function table(title: string, head: string[], rows: unknown[][], most = MAX_ROWS): string[] {
  const line = (cells: unknown[]) => `| ${cells.map(plain).join(' | ')} |`;
  const more = rows.length > most ? [`And ${rows.length - most} more.`] : [];
  return rows.length === 0
    ? []
    : [`## ${title}`, [head, head.map(() => '---'), ...rows.slice(0, most)].map(line).join('\n'), ...more];
}

function setUpTables(snapshot: Snapshot): string[] {
  const { hosts, findings = [], presets = [] } = snapshot;
  return [
    ...table('Hosts', HOST_COLUMNS, hostRows(snapshot, timeOf), hosts.length),
    ...table(
      'Steps that are needed',
      ['Host', 'Step'],
      hosts.flatMap(({ name, advice }) => (advice ? [[name, advice]] : [])),
      hosts.length,
    ),
    ...table(
      'What doctor finds',
      ['Level', 'Finding'],
      findings.map(({ level, text }) => [level, text]),
    ),
    ...table(
      'Presets',
      ['Preset', 'Source', 'Commit'],
      presets.map(({ name, source, commit }) => [name, source, commit.slice(0, 12)]),
    ),
    ...table(
      'Tokens added to a conversation',
      ['Part', 'Estimate'],
      tokenRows(snapshot).map(({ name, tokens }) => [name, tokens]),
    ),
  ];
}

function memoryTables({ entries, contradictions = [], handoffs = [] }: Snapshot): string[] {
  return [
    ...table(
      'Stale records',
      ['Record', 'Code that changed'],
      entries
        .filter(({ stale, place }) => stale && place === 'records')
        .map(({ title, retired, changes, cites = [] }) => [
          retired ? `${title} (${retired})` : title,
          (changes?.map(({ cite }) => cite) ?? cites).join(', '),
        ]),
    ),
    ...table(
      'Inbox',
      ['Note', 'Why it waits'],
      entries.filter(({ place }) => place === 'inbox').map(({ title, note }) => [title, note ?? '']),
    ),
    ...table(
      'Likely contradictions',
      ['This', 'Against'],
      contradictions.map((pair) => pair.map(({ title }) => title)),
    ),
    ...table(
      'Handoffs',
      ['Task', 'Written'],
      handoffs.map(({ task, written }) => [task, timeOf(written)]),
    ),
  ];
}

/** The dashboard's summary as text. It leaves out the private parts of a snapshot. */
export function renderMarkdown(snapshot: Snapshot): string {
  const { project, branch, profile, level, decisions, verdict, work } = snapshot;
  const totals = totalsOf(snapshot);
  return [
    `# Keelson: ${plain(project)}`,
    `${branch ? `Branch ${plain(branch)}, profile` : 'Profile'} ${profile}, guard level ${level}.`,
    ...(verdict ? [`The last verdict on done, of ${timeOf(verdict.at)}: ${verdict.state}.`] : []),
    ...table(
      'Summary',
      totals.map(({ label }) => label),
      [totals.map(({ count }) => count)],
    ),
    ...setUpTables(snapshot),
    ...memoryTables(snapshot),
    ...table(
      'Guard',
      ['Decision', 'Rule', 'Call'],
      decisions.map(({ decision, note, rule, part }) => [note ?? decision, rule, part]),
    ),
    ...table(
      'Loops, jobs and runs',
      ['Kind', 'State', 'Title'],
      work.map(({ kind, state, title }) => [kind, state, title]),
    ),
  ].join('\n\n');
}
