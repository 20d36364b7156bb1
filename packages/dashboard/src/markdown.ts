import { HOST_COLUMNS, hostRows, type Snapshot, tokenRows, totalsOf } from './snapshot.ts';

const MAX_ROWS = 10;
const plain = (text: unknown) => `${text}`.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|#&~]/g, '\\$&');

function table(title: string, head: string[], rows: unknown[][]): string[] {
  const line = (cells: unknown[]) => `| ${cells.map(plain).join(' | ')} |`;
  const more = rows.length > MAX_ROWS ? [`And ${rows.length - MAX_ROWS} more.`] : [];
  return rows.length === 0
    ? []
    : [`## ${title}`, [head, head.map(() => '---'), ...rows.slice(0, MAX_ROWS)].map(line).join('\n'), ...more];
}

/** The dashboard's summary as text. */
export function renderMarkdown(snapshot: Snapshot): string {
  const { project, branch, profile, level, entries, decisions, work } = snapshot;
  const totals = totalsOf(snapshot);
  return [
    `# Keelson: ${plain(project)}`,
    `${branch ? `Branch ${plain(branch)}, profile` : 'Profile'} ${profile}, guard ${level}.`,
    ...table(
      'Summary',
      totals.map(({ label }) => label),
      [totals.map(({ count }) => count)],
    ),
    ...table('What each host enforces', HOST_COLUMNS, hostRows(snapshot)),
    ...table(
      'Tokens added to a conversation',
      ['Part', 'Estimate'],
      tokenRows(snapshot).map(({ name, tokens }) => [name, tokens]),
    ),
    ...table(
      'Stale records',
      ['Record', 'Cites'],
      entries
        .filter(({ stale }) => stale)
        .map(({ title, retired, cites }) => [retired ? `${title} (${retired})` : title, cites?.join(', ')]),
    ),
    ...table(
      'Inbox',
      ['Note', 'Why it waits'],
      entries.filter(({ place }) => place === 'inbox').map(({ title, note }) => [title, note ?? '']),
    ),
    ...table(
      'Guard',
      ['Decision', 'Rule', 'Call'],
      decisions.map(({ decision, rule, part }) => [decision, rule, part]),
    ),
    ...table(
      'Loops, jobs and runs',
      ['Kind', 'State', 'Title'],
      work.map(({ kind, state, title }) => [kind, state, title]),
    ),
  ].join('\n\n');
}
