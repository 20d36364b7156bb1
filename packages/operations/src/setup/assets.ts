// How commands show the team's skills, commands, subagents, MCP servers and ignore lists.
import { count, groupBy, type Infer, layout, schema } from '@keelson/core';
import { advice } from '../advice.ts';
import { columns, section } from '../define.ts';

const { text, choice, list, table, object } = schema;

const WAYS = {
  source: 'source',
  copy: 'copy',
  skill: 'as skill',
  command: 'as command',
  guard: 'guard',
  rival: 'its own',
  excluded: 'left out',
  stays: '-',
  missing: 'MISSING',
} as const;
const NOUNS = { skill: 'skill', command: 'command', subagent: 'subagent', server: 'MCP server', ignore: 'ignore list' };

/** Past this many of one kind, those that reach the hosts in the same way share a row. */
const MAX_ROWS = 12;
const MAX_NAMES = 8;

export const assetsSchema = list(
  object({
    kind: choice(['skill', 'command', 'subagent', 'server', 'ignore']),
    name: text(),
    file: text('Its source.'),
    hosts: table(choice(['source', 'copy', 'skill', 'command', 'guard', 'rival', 'excluded', 'stays', 'missing'])),
    notes: list(object({ host: text(), message: advice() }), 'What was not carried, and why.'),
  }),
);

type Asset = Infer<typeof assetsSchema>[number];

/** A name from a team's or a preset's files, with nothing in it that cannot be seen. */
export const shown = (name: string): string => name.replace(/\p{C}/gu, '?');

function namesOf(assets: readonly Asset[], most: number): string {
  return [...groupBy(assets, ({ kind }) => kind)]
    .map(([kind, group]) => {
      const names = group.slice(0, most).map(({ name }) => shown(name));
      const more = group.length > most ? ` and ${group.length - most} more` : '';
      return `${NOUNS[kind]}${group.length > 1 ? 's' : ''} ${names.join(', ')}${more}`;
    })
    .join('; ');
}

export function assetTable(assets: readonly Asset[], hosts: readonly string[]): string[] {
  const cellsOf = (asset: Asset) => hosts.map((id) => WAYS[asset.hosts[id] ?? 'missing']);
  const byName = groupBy(assets, ({ kind, name }) => `${kind}:${name}`);
  const hasRival = ({ kind, name }: Asset) => (byName.get(`${kind}:${name}`)?.length ?? 0) > 1;
  const labelOf = (asset: Asset) =>
    shown(`${NOUNS[asset.kind]} ${asset.name}${hasRival(asset) ? ` (${asset.file.split('/', 1)})` : ''}`);
  const rows = [...groupBy(assets, ({ kind }) => kind)].flatMap(([kind, ofKind]) => {
    const groups = groupBy(ofKind, (asset) => (ofKind.length > MAX_ROWS ? cellsOf(asset).join() : asset));
    return [...groups.values()].flatMap(([first, ...others]) => {
      if (!first) return [];
      const label = others.length > 0 ? count(others.length + 1, NOUNS[kind]) : labelOf(first);
      return [[label, ...cellsOf(first)]];
    });
  });
  return section('Assets', rows.length > 0 ? columns([['', ...hosts], ...rows]) : []);
}

/** One entry for each reason, with the assets and the hosts that it holds for. */
function reasons(assets: readonly Asset[], isMissing: boolean, most: number): string[] {
  const entries = assets.flatMap((asset) => {
    const notes = asset.notes.filter(({ host }) => (asset.hosts[host] === 'missing') === isMissing);
    return [...groupBy(notes, ({ message }) => message)].map(([message, group]) => ({
      asset,
      reason: `${[...new Set(group.map(({ host }) => host))].sort().join(', ')}: ${shown(message)}`,
    }));
  });
  return [...groupBy(entries, ({ reason }) => reason)].map(
    ([reason, group]) =>
      `${namesOf(
        group.map(({ asset }) => asset),
        most,
      )}\n  ${reason}`,
  );
}

export const notCarried = (assets: readonly Asset[], most = MAX_NAMES): string[] =>
  section('Not carried', reasons(assets, true, most));

export function staying(assets: readonly Asset[]): string[] {
  const names = namesOf(
    assets.filter(({ hosts }) => Object.values(hosts).includes('stays')),
    MAX_NAMES,
  );
  const remedy = `Set "assets": { "carry": true } in ${layout.config} to give them to every host.`;
  return section('Staying with their own hosts', names ? [names, remedy] : []);
}

export const carriedInPart = (assets: readonly Asset[]): string[] =>
  section('Carried with a difference', reasons(assets, false, Number.POSITIVE_INFINITY));

/** What a host has only through Keelson. */
export function gainedBy(assets: readonly Asset[], host: string, most: number): string[] {
  const gained = assets.filter(({ hosts }) => ['copy', 'skill', 'command', 'guard'].includes(hosts[host] ?? ''));
  return gained.length > 0 ? [namesOf(gained, most).replace(/^./, (letter) => letter.toUpperCase())] : [];
}
