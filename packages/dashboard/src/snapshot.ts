// What the page and the text summary are made from, and what both say about it.

export interface Shown {
  id: string;
  title: string;
  type: string;
  /** `records`, `inbox` or `tasks`. */
  place: string;
  stale: boolean;
  /** Why it no longer holds: `invalidated`, or `superseded by` some records. */
  retired?: string;
  body: string;
  file: string;
  date?: string;
  cites?: string[];
  tags?: string[];
  /** The keys of the concepts that it names. */
  links?: string[];
  /** Its task, or why it waits. */
  note?: string;
}

export interface Snapshot {
  project: string;
  branch?: string;
  at: string;
  /** The command that advice names. The default is `keelson`. */
  command?: string;
  profile: string;
  level: string;
  hosts: { name: string; evidence: string; asks: boolean; partial: string[]; gaps: string[]; ruleTokens: number }[];
  /** What every conversation pays, beside its host's rules. */
  tokens: { name: string; tokens: number }[];
  entries: Shown[];
  graph: {
    concepts: { name: string; key: string; documents: number }[];
    edges: { from: string; to: string; weight: number }[];
  };
  decisions: { at: string; host: string; decision: string; rule: string; part: string }[];
  work: { kind: string; title: string; state: string; detail: string }[];
}

export const commandLine = ({ command = 'keelson' }: Snapshot, words: string): string => `${command} ${words}`;

export const HOST_COLUMNS = ['Host', 'Guard', 'Memory', 'Stop hook', 'Adapter'];

export const hostRows = ({ hosts }: Snapshot): string[][] =>
  hosts.map(({ name, asks, partial, evidence }) => [
    name,
    asks ? 'asks or denies' : 'denies',
    ...['memory', 'stop'].map((feature) => (partial.includes(feature) ? 'in part' : 'yes')),
    evidence === 'run' ? 'tested on the real host' : 'from documentation',
  ]);

export function tokenRows({ hosts, tokens }: Snapshot): Snapshot['tokens'] {
  return hosts.length > 0
    ? [{ name: 'Always-on rules', tokens: Math.max(...hosts.map(({ ruleTokens }) => ruleTokens)) }, ...tokens]
    : [];
}

export function totalsOf({ entries, decisions, work }: Snapshot): { label: string; count: number; view: string }[] {
  const inPlace = (wanted: string) => entries.filter(({ place }) => place === wanted).length;
  return [
    { label: 'Records', count: inPlace('records'), view: 'memory' },
    { label: 'Stale', count: entries.filter(({ stale }) => stale).length, view: 'memory/stale' },
    { label: 'In the inbox', count: inPlace('inbox'), view: 'inbox' },
    { label: 'Task notes', count: inPlace('tasks'), view: 'tasks' },
    { label: 'Calls stopped', count: decisions.filter(({ decision }) => decision !== 'allow').length, view: 'guard' },
    {
      label: 'In progress',
      count: work.filter(({ state }) => state === 'running' || state === 'open').length,
      view: 'work',
    },
  ];
}
