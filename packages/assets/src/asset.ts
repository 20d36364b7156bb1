// From the files that hosts have to assets: which of them are one, which conflict, and who still needs each.
import { addToGroup, groupBy, layout, slug } from '@keelson/core';
import type { Host, Job } from './job.ts';
import type { AssetKind, AssetReport, AssetWay } from './types.ts';

/** One place where the team keeps an asset. */
export interface Source {
  kind: AssetKind;
  name: string;
  file: string;
  /** The chosen hosts that read it there. */
  readers: Host[];
  /** From its frontmatter. */
  hosts?: string[];
  /** What it says, whatever its format. Sources with one name and one gist are one asset. */
  gist(): string;
  /** Why no other host can have it. */
  obstacle?: string;
}

export interface Asset<Kind extends Source = Source> {
  sources: [Kind, ...Kind[]];
  report: AssetReport;
  /** The hosts that are to get it, and do not have it yet. */
  wanted: Host[];
  /** The hosts that should not see it. */
  barred: Host[];
}

const MAX_NAME_LENGTH = 64;

export const keyOf = (name: string): string => slug(name, MAX_NAME_LENGTH);

/** Text with no trace of how it was wrapped. */
export const wordsOf = (text: string): string => text.replace(/\s+/g, ' ').trim();

const isOwn = ({ file }: Source) => file.startsWith(`${layout.state}/`);

/** Only assets of one rank conflict so that none is carried. A command often just starts the skill of its name. */
function rankOf({ sources }: Asset): number {
  if (sources.some(isOwn)) return 2;
  return sources[0].kind === 'command' ? 0 : 1;
}

export function note({ report }: Asset, host: Host, message: string): void {
  report.notes.push({ host: host.id, message });
}

/** A note that every `sync` repeats. */
export function caution(job: Job, asset: Asset, host: Host, message: string): void {
  note(asset, host, message);
  addToGroup(job.cautions, `In ${host.name}: ${message}`, asset.report.file);
}

export function deliver({ report }: Asset, host: Host, way: AssetWay): void {
  report.hosts[host.id] = way;
}

export function withhold(asset: Asset, host: Host, reason: string): void {
  deliver(asset, host, 'missing');
  note(asset, host, reason);
}

/** Undefined for every host. The config has the last word. */
function audienceOf(job: Job, sources: readonly Source[]): string[] | undefined {
  const limits = job.options.hosts ?? {};
  const keys = sources.flatMap(({ kind, name, file }) => [file, file.replace(/\/skill\.md$/i, ''), `${kind}:${name}`]);
  const used = Object.keys(limits).filter((key) => keys.some((other) => other.toLowerCase() === key.toLowerCase()));
  for (const key of used) job.usedLimits.add(key);
  const named = used.length > 0 ? used.flatMap((key) => limits[key] ?? []) : sources.find(({ hosts }) => hosts)?.hosts;
  const audience = named?.map((id) => id.toLowerCase());
  for (const id of audience?.filter((each) => !job.hosts.some((host) => host.id === each)) ?? []) {
    const remedy = `Use any of ${job.hosts.map((host) => host.id).join(', ')}.`;
    const file = used.length > 0 ? layout.config : sources[0]?.file;
    job.plan.warnings.push({ file, message: `There is no host "${id}".`, remedy });
  }
  return audience;
}

interface Variant<Kind extends Source> extends Asset<Kind> {
  audience: string[] | undefined;
}

const isFor = ({ audience }: Variant<Source>, host: Host) => audience?.includes(host.id) ?? true;
const isRead = ({ sources }: Asset, host: Host) => sources.some(({ readers }) => readers.includes(host));

/** The assets in hosts' own folders are carried only where the project wants that. */
export const isCarried = ({ options }: Job, { sources }: Asset): boolean => options.carry || sources.some(isOwn);

function obstacleFor({ sources }: Asset, host: Host): string | undefined {
  const obstacle = sources.find((source) => source.obstacle)?.obstacle;
  return obstacle ?? (sources.some(isOwn) ? undefined : host.compiler && `${host.compiler} writes this host's files.`);
}

/** Undefined for a host that has nothing of this name, and is meant to get this. */
function settledWay(variant: Variant<Source>, offered: Variant<Source>[], host: Host): AssetWay | undefined {
  if (isRead(variant, host)) return 'source';
  if (!isFor(variant, host)) return 'excluded';
  return offered.some((rival) => isRead(rival, host) || rankOf(rival) > rankOf(variant)) ? 'rival' : undefined;
}

function route(job: Job, variant: Variant<Source>, rivals: Variant<Source>[], host: Host): void {
  const offered = rivals.filter((rival) => isFor(rival, host));
  const way = settledWay(variant, offered, host);
  if (way === 'rival' || !isFor(variant, host)) variant.barred.push(host);
  const peer = offered.find((rival) => rankOf(rival) === rankOf(variant));
  const obstacle = peer ? `It conflicts with ${peer.report.file}.` : obstacleFor(variant, host);
  if (way) deliver(variant, host, way);
  else if (!isCarried(job, variant)) deliver(variant, host, 'stays');
  else if (obstacle) withhold(variant, host, obstacle);
  else variant.wanted.push(host);
}

function reportConflict(job: Job, variants: Variant<Source>[]): void {
  // To limit one is to say that the two are meant to differ.
  const [first, ...others] = variants.filter(({ audience }) => !audience).map(({ report }) => report);
  if (!first || others.length === 0) return;
  job.plan.warnings.push({
    file: first.file,
    message: `Conflict: the ${first.kind} "${first.name}" differs from the one of that name in ${others.map(({ file }) => file).join(' and ')}.`,
    remedy: `Make them the same, rename one, or limit one to its hosts under "assets" in ${layout.config}.`,
  });
}

function variantsOf<Kind extends Source>(job: Job, named: Kind[]): Variant<Kind>[] {
  // Comparing two skills reads all of their files, so a lone source is never asked.
  const groups = named.length === 1 ? [named] : [...groupBy(named, (source) => source.gist()).values()];
  return (groups as Asset<Kind>['sources'][]).map((sources) => {
    const [{ kind, name, file }] = sources;
    const report = { kind, name, file, hosts: {}, notes: [] };
    return { sources, report, wanted: [], barred: [], audience: audienceOf(job, sources) };
  });
}

/** Adds each asset to the plan's reports. It is left to the caller to deliver it to those that want it. */
export function assetsOf<Kind extends Source>(job: Job, sources: readonly Kind[]): Asset<Kind>[] {
  const byName = groupBy(sources, ({ name }) => keyOf(name) || name);
  return [...byName.keys()].sort().flatMap((name) => {
    const variants = variantsOf(job, byName.get(name) ?? []);
    for (const variant of variants) {
      const rivals = variants.filter((other) => other !== variant);
      for (const host of job.chosen) route(job, variant, rivals, host);
      job.plan.assets.push(variant.report);
    }
    if (variants.some((variant) => isCarried(job, variant))) reportConflict(job, variants);
    return variants;
  });
}
