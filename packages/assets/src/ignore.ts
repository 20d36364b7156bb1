// The team's ignore lists as one. Each host's own file gets the lines of the others, and the guard reads them all.
import { formatJson, layout } from '@keelson/core';
import { parseSettings } from '@keelson/rules';
import { type Asset, assetsOf, deliver, isCarried, type Source, withhold } from './asset.ts';
import { type Host, type Job, textOf, unlessFaulty } from './job.ts';

interface List extends Source {
  patterns: string[];
}

function readList(job: Job, file: string): List[] {
  const { own } = parseSettings(textOf(job, file) ?? '', file);
  const patterns = String(own)
    .split('\n')
    .filter((line) => line.trim() !== '' && !line.startsWith('#'));
  const readers = job.chosen.filter(({ ignore }) => ignore?.file && job.team.real(ignore.file) === job.team.real(file));
  return patterns.length > 0 ? [{ kind: 'ignore', name: file, file, patterns, readers, gist: () => file }] : [];
}

const hasExceptions = (patterns: readonly string[]) => patterns.some((line) => line.startsWith('!'));

/**
 * The last line that matches decides. So lists with exceptions go first and whole, where they can undo nothing in
 * another list.
 */
function linesFor(host: Host, assets: readonly Asset<List>[]): string[] {
  const own = new Set(assets.flatMap(({ sources: [list] }) => (list.readers.includes(host) ? list.patterns : [])));
  const others = assets
    .filter(({ wanted }) => wanted.includes(host))
    .map(({ sources: [list] }) => list.patterns)
    .filter((patterns) => patterns.some((line) => !own.has(line)));
  const plain = others.filter((patterns) => !hasExceptions(patterns)).flat();
  return [...others.filter(hasExceptions).flat(), ...new Set(plain.filter((line) => !own.has(line)))];
}

function giveLists(job: Job, host: Host, assets: Asset<List>[], guarded: Asset<List>[]): void {
  const named = host.ignore?.file;
  // A link may lead to .gitignore, where a line would do harm.
  const file = named && job.team.real(named) === named ? named : undefined;
  const value = linesFor(host, assets).join('\n');
  if (file && value) job.plan.settings.push({ file, path: ['keelson'], as: 'key', value, host: host.id });
  for (const asset of assets.filter(({ wanted }) => wanted.includes(host))) {
    if (file) deliver(asset, host, 'copy');
    else if (guarded.includes(asset)) deliver(asset, host, 'guard');
    else withhold(asset, host, 'It has no ignore file, and the guard enforces only a list that is for every host.');
  }
}

export function carryIgnoreLists(job: Job): void {
  const files = new Set([
    layout.ignore,
    ...job.hosts.flatMap(({ ignore }) => [ignore?.file ?? [], ignore?.others ?? []].flat()),
  ]);
  const assets = assetsOf(
    job,
    [...files].flatMap((file) => unlessFaulty(job, () => readList(job, file)) ?? []),
  );
  // The guard does not tell hosts apart.
  const guarded = assets.filter((asset) => asset.barred.length === 0 && isCarried(job, asset));

  for (const host of job.chosen) giveLists(job, host, assets, guarded);
  const text = formatJson({ version: 1, files: guarded.map(({ report }) => report.file) });
  if (guarded.length > 0) job.plan.files.push({ file: layout.ignored, text, hosts: [] });
}
