// What the page and the text summary both say about a snapshot.
import type { ShownHost, Snapshot } from './snapshot.ts';

export const commandLine = ({ command = 'keelson' }: Snapshot, words: string): string => `${command} ${words}`;

export const HOST_COLUMNS = ['Host', 'State', 'Hook last fired', 'Guard', 'Memory', 'Stop hook'];

/** What an adapter can do counts only where the host is known to work. */
function enforcedBy({ state, asks, partial }: ShownHost): string[] {
  if (state === 'off') return ['no', 'no', 'no'];
  if (state !== 'working') return ['unproven', 'unproven', 'unproven'];
  const extent = (feature: string) => (partial.includes(feature) ? 'in part' : 'yes');
  return [asks ? 'asks or denies' : 'denies', extent('memory'), extent('stop')];
}

export function hostRows({ hosts }: Snapshot, timeOf: (at: string) => string): string[][] {
  return hosts.map((host) => [
    host.name,
    host.state ?? 'not checked',
    host.lastFired ? timeOf(host.lastFired) : 'never',
    ...enforcedBy(host),
  ]);
}

export function tokenRows({ hosts, tokens }: Snapshot): Snapshot['tokens'] {
  return hosts.length > 0
    ? [{ name: 'Always-on rules', tokens: Math.max(...hosts.map(({ ruleTokens }) => ruleTokens)) }, ...tokens]
    : [];
}

export function totalsOf(snapshot: Snapshot): { label: string; count: number; view: string }[] {
  const { entries, counts, contradictions = [], decisions, work } = snapshot;
  const inPlace = (wanted: string) => entries.filter(({ place }) => place === wanted);
  return [
    { label: 'Records', count: counts?.records ?? inPlace('records').length, view: 'memory' },
    { label: 'Stale', count: inPlace('records').filter(({ stale }) => stale).length, view: 'memory/stale' },
    { label: 'In the inbox', count: counts?.inbox ?? inPlace('inbox').length, view: 'inbox' },
    { label: 'Contradictions', count: contradictions.length, view: 'inbox' },
    { label: 'Task notes', count: counts?.taskNotes ?? inPlace('tasks').length, view: 'tasks' },
    { label: 'Calls stopped', count: decisions.filter(({ decision }) => decision !== 'allow').length, view: 'guard' },
    {
      label: 'In progress',
      count: work.filter(({ state }) => state === 'running' || state === 'open').length,
      view: 'work',
    },
  ];
}
