import type { Fields, HostSubagents, ToolLimits } from '@keelson/core';
import { type Asset, assetsOf, caution, deliver, note, type Source, withhold } from '../asset.ts';
import { printDocument } from '../document.ts';
import { addFile, type Host, isFree, type Job } from '../job.ts';
import type { OwnSubagent } from '../types.ts';
import { findSubagents, readsSubagent, type SubagentSource } from './find.ts';
import { beyond, limitsAmong } from './limits.ts';

type OwnSource = Source & Pick<OwnSubagent, 'files'>;
type Place = { file: string; fields: Fields };

/** Says how what the host will allow differs from the source. Its own reader is asked, so no table can be wrong. */
function compareLimits(
  job: Job,
  asset: Asset<SubagentSource>,
  host: Host,
  meant: ToolLimits | undefined,
  fields: Fields,
): void {
  const [{ limits, restrictions, leftOut }] = asset.sources;
  const allowed = host.subagents?.limitsOf(fields);
  const [gained, lost] = [beyond(allowed, meant), beyond(limits, allowed)];
  if (gained.length > 0) caution(job, asset, host, `Its limits are wider: it can also ${gained.join(', ')}.`);
  if (restrictions.length > 0)
    caution(job, asset, host, `Its limits are wider: it has no ${restrictions.join(' or ')}.`);
  if (lost.length > 0) note(asset, host, `It cannot ${lost.join(', ')}.`);
  if (asset.report.hosts[host.id] === 'source') return;
  const dropped = [...leftOut, ...(meant?.untranslated ?? [])];
  if (dropped.length > 0) note(asset, host, `It goes without ${dropped.join(', ')}.`);
}

/** A file in another host's folder will do if this host would come no closer to the limits by a file of its own. */
function borrowable(
  job: Job,
  host: Host,
  format: HostSubagents,
  limits: ToolLimits | undefined,
  places: Place[],
): Place | undefined {
  function differencesBy(fields: Fields): string[] {
    const allowed = format.limitsOf(fields);
    return [...beyond(allowed, limits), ...beyond(limits, allowed)];
  }
  const unavoidable = differencesBy(format.fieldsFor(limits) ?? {});
  return places.find(
    ({ file, fields }) =>
      readsSubagent(job, host, file, 'borrows') && differencesBy(fields).every((each) => unavoidable.includes(each)),
  );
}

function write(
  job: Job,
  asset: Asset<SubagentSource>,
  host: Host,
  format: HostSubagents,
  limits: ToolLimits | undefined,
): Place | undefined {
  const [{ name, description, body, file: source }] = asset.sources;
  const { folder = '', ending } = format.folders[0] ?? {};
  const file = `${job.team.real(folder) ?? folder}/${name}${ending}`;
  const fields = format.fieldsFor(limits);
  if (!fields) return void withhold(asset, host, 'It has none of the tools that the subagent is limited to.');
  if (format.names?.test(name) === false) return void withhold(asset, host, 'It takes no such name.');
  if (!isFree(job, file)) return void withhold(asset, host, `${file} is in the way.`);
  const text = printDocument(file, source, { name, description, ...fields }, body, format.bodyKey);
  addFile(job, { file, text, hosts: [host.id], carries: source });
  return { file, fields };
}

/** Some hosts read another's folder, whether or not Keelson carries anything there. */
function noteBorrowers(job: Job, asset: Asset, places: readonly Place[]): void {
  const { report, wanted } = asset;
  for (const host of job.chosen.filter((each) => !wanted.includes(each))) {
    if (!places.some(({ file }) => readsSubagent(job, host, file, 'borrows'))) continue;
    const way = report.hosts[host.id];
    if (way === 'excluded')
      caution(job, asset, host, 'It is not meant for this host, which reads its folder all the same.');
    if (way !== 'missing' && way !== 'stays') continue;
    report.notes = report.notes.filter((each) => each.host !== host.id);
    deliver(asset, host, 'source');
  }
}

function carry(job: Job, asset: Asset<SubagentSource>): void {
  const { sources, wanted } = asset;
  const limits = limitsAmong(sources.map((source) => source.limits));
  const places: Place[] = [...sources];
  const borrows = ({ subagents }: Host) => subagents?.borrows?.length ?? 0;
  for (const host of wanted.toSorted((a, b) => borrows(a) - borrows(b))) {
    const format = host.subagents;
    if (!format) withhold(asset, host, 'It has no subagents.');
    const place = format && (borrowable(job, host, format, limits, places) ?? write(job, asset, host, format, limits));
    if (!place) continue;
    deliver(asset, host, sources.some(({ file }) => file === place.file) ? 'source' : 'copy');
    places.push(place);
    compareLimits(job, asset, host, limits, place.fields);
  }
  noteBorrowers(job, asset, places);
}

function carryOwn(job: Job, asset: Asset, { file: carries, files }: OwnSource): void {
  for (const host of asset.wanted) {
    const file = files.find(({ hosts }) => hosts.includes(host.id));
    if (file) addFile(job, { ...file, carries });
    if (file || host.subagents) deliver(asset, host, 'copy');
    else withhold(asset, host, 'It has no subagents.');
  }
}

export function carrySubagents(job: Job): void {
  const own = (job.options.subagents ?? []).map(
    (subagent): OwnSource => ({ ...subagent, kind: 'subagent', readers: [], gist: () => subagent.file }),
  );
  for (const asset of assetsOf<OwnSource | SubagentSource>(job, [...own, ...findSubagents(job)])) {
    const [source] = asset.sources;
    if ('files' in source) carryOwn(job, asset, source);
    else carry(job, asset as Asset<SubagentSource>);
  }
}
