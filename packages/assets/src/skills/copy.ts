// Puts a skill into the fewest folders that reach the hosts that lack it. Most hosts read several, so it tries them all.
import { type Asset, caution, deliver, note, withhold } from '../asset.ts';
import { addFile, type Host, isFree, type Job } from '../job.ts';
import type { SkillFile } from '../types.ts';
import { foldersOf } from './find.ts';

interface Copy {
  /** As hosts list it. */
  name: string;
  /** The name of its own folder. */
  folder: string;
  wanted: Host[];
  /** Keep it from the hosts that would let the model start it. */
  manualOnly: boolean;
  filesFor(readers: Host[]): SkillFile[];
}

/** The subsets of a list, in the order of its items. */
function subsetsOf<Item>(items: readonly Item[]): Item[][] {
  const subsets: Item[][] = [[]];
  for (const item of items) subsets.push(...subsets.map((subset) => [...subset, item]));
  return subsets;
}

function isLower(one: number[], other: number[]): boolean {
  const place = one.findIndex((value, index) => value !== other[index]);
  return place >= 0 && (one[place] ?? 0) < (other[place] ?? 0);
}

const hasAlready = ({ report }: Asset, host: Host) =>
  ['source', 'copy', 'command'].includes(report.hosts[host.id] ?? '');

/** A command and a skill of one name are two entries, even in a host that merges skills. */
function listsTwice(asset: Asset, host: Host, copies: number): boolean {
  const has = hasAlready(asset, host);
  if (has && asset.report.kind === 'command') return copies > 0;
  return host.skills?.listsCopies === true && copies + Number(has) > 1;
}

/** Has a host that sees a skill keep it from the model. False if it cannot. */
function hideSkill({ plan }: Job, host: Host, name: string): boolean {
  const edit = host.skills?.hide?.(name);
  if (edit) plan.settings.push({ ...edit, host: host.id });
  return edit !== undefined;
}

function bestFolders(job: Job, asset: Asset, copy: Copy, wanted: Host[], barred: Host[]): Map<string, Host[]> {
  const paths = copy.filesFor(job.chosen).map(({ file }) => file);
  const candidates = [
    ...new Set(wanted.flatMap(({ skills }) => skills?.folders ?? []).flatMap((folder) => job.team.real(folder) ?? [])),
  ]
    .filter((folder) => paths.every((path) => isFree(job, `${folder}/${copy.folder}/${path}`)))
    .map((folder): [string, Host[]] => [folder, job.chosen.filter((host) => foldersOf(job, host).includes(folder))]);
  let best = { folders: [] as typeof candidates, cost: [Number.POSITIVE_INFINITY] };
  for (const folders of subsetsOf(candidates)) {
    const copiesFor = (host: Host) => folders.filter(([, readers]) => readers.includes(host)).length;
    const cost = [
      wanted.filter((host) => copiesFor(host) === 0).length,
      barred.filter((host) => copiesFor(host) > 0).length,
      job.chosen.filter((host) => listsTwice(asset, host, copiesFor(host))).length,
      folders.length,
    ];
    if (isLower(cost, best.cost)) best = { folders, cost };
  }
  return new Map(best.folders);
}

function whyUnfit({ skills }: Host, { manualOnly }: Copy): string | undefined {
  if (!skills) return 'It has no skills.';
  return manualOnly && !skills.manual ? 'Only a person may start it, and this host would let the model.' : undefined;
}

/** Returns the hosts that can see a copy. */
export function copySkill(job: Job, asset: Asset, copy: Copy): Host[] {
  const unfit = job.chosen.filter((host) => whyUnfit(host, copy));
  const wanted = copy.wanted.filter((host) => !unfit.includes(host));
  const folders = bestFolders(job, asset, copy, wanted, [...asset.barred, ...unfit]);
  for (const [folder, readers] of folders) {
    const hosts = readers.filter((host) => wanted.includes(host)).map(({ id }) => id);
    for (const file of copy.filesFor(readers))
      addFile(job, { ...file, file: `${folder}/${copy.folder}/${file.file}`, hosts, carries: asset.report.file });
  }
  const copiesFor = (host: Host) => [...folders.values()].filter((readers) => readers.includes(host)).length;
  for (const host of job.chosen.filter((each) => listsTwice(asset, each, copiesFor(each))))
    note(asset, host, 'It is listed twice, as this host also reads a folder that another one needs.');
  const way = asset.report.kind === 'skill' ? 'copy' : 'skill';
  for (const host of copy.wanted) {
    if (wanted.includes(host) && copiesFor(host) > 0) deliver(asset, host, way);
    else withhold(asset, host, whyUnfit(host, copy) ?? 'Other files are in the way in each of its folders.');
  }
  return job.chosen.filter((host) => copiesFor(host) > 0);
}

/** Keeps a skill from the model in those of `seeing` that should not offer it, or says that it cannot. */
export function restrict(
  job: Job,
  asset: Asset,
  { name, manualOnly }: Pick<Copy, 'name' | 'manualOnly'>,
  seeing: Host[],
): void {
  for (const host of seeing) {
    // To hide it by name would hide the rival too.
    if (asset.report.hosts[host.id] === 'rival') caution(job, asset, host, 'It sees this beside its own of that name.');
    else if (asset.barred.includes(host)) {
      if (hideSkill(job, host, name)) deliver(asset, host, 'excluded');
      else caution(job, asset, host, 'It is not meant for this host, which reads its folder all the same.');
    } else if (manualOnly && !host.skills?.manual && !hideSkill(job, host, name))
      caution(job, asset, host, 'The model may start it too, as this host reads its folder and has no way to be told.');
  }
}
