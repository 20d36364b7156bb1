// Fills the gaps between hosts from the team's own files, by the thinnest means that each host has.
import type { Host } from '../model/hosts.ts';
import { importedFiles } from '../model/imports.ts';
import { loadsOf } from '../model/loads.ts';
import type { Source } from '../sources/discover.ts';
import type { Gaps } from '../sources/gaps.ts';
import { deliver, isAskedFor, type Job } from './job.ts';
import { withLink } from './linking.ts';
import type { Delivery, Item } from './outputs.ts';

type Way = Pick<Delivery, 'how' | 'reason'>;

const WAYS = { file: 'copy', hook: 'hook', pointer: 'pointer', root: 'copy', omitted: 'withheld' } as const;

/** The way that needs no copy and no pointer, if there is one. `hook` is for a host that loads it only at launch. */
function directWay({ layout }: Job, host: Host, source: Source, { native, wanted, withheld }: Gaps): Way | undefined {
  if (native.includes(source)) return { how: wanted.includes(source) ? 'hook' : 'native' };
  if (!wanted.includes(source)) {
    const reason = withheld.find((each) => each.source === source)?.reason;
    return { how: reason ? 'withheld' : 'equivalent', reason };
  }
  const { file, folder } = source;
  const link = layout.readings.get(host)?.link;
  const form = link?.loads.find(({ glob, nested }) => file === (nested && folder ? `${folder}/${glob}` : glob));
  if (!link || !form) return undefined;
  return { how: folder && form.nested === 'launch' ? 'hook' : link.means };
}

export function routeSource(job: Job, source: Source, gaps: Map<Host, Gaps>): void {
  const { chosen, outputs } = job;
  const { file, folder, name, body, when, paths, description } = source;
  const item: Item = { kind: 'source', file, name, body, when, paths, description };
  const record = (host: string, way: Way) => outputs.deliveries.push({ file, host, when, paths, ...way });
  const gapsOf = (host: Host) => gaps.get(host) as Gaps;
  const lacks = (host: Host) => gapsOf(host).wanted.includes(source) && !gapsOf(host).native.includes(source);

  const others: Host[] = [];
  for (const host of chosen) {
    const way = directWay(job, host, source, gapsOf(host));
    if (way) record(host.id, way);
    else others.push(host);
    if (way?.how === 'hook')
      outputs.routes.push({ rule: { ...item, unlessStartedIn: folder }, host: host.id, via: 'hook' });
  }

  // A copy is one more file to review and to keep up to date, so the hook comes first where it can do the job.
  const takesCopy = ({ instructions }: Host) =>
    when === 'always' || (when === 'paths' && instructions.hookDelivers !== undefined);
  for (const route of deliver(job, item, others, { waiting: others.filter(takesCopy), mayReach: lacks })) {
    record(route.host, { how: WAYS[route.via] });
    outputs.routes.push(route);
  }
  if (source.forms.some(({ imports }) => imports) && !isAskedFor(item)) routeImports(job, item, chosen.filter(lacks));
}

/** A host that gains a file and expands no imports would otherwise miss most of a file that is mostly imports. */
function routeImports({ survey, layout, outputs }: Job, item: Item, gainers: Host[]): void {
  const { view, sources } = survey;
  const isSource = (file: string) => sources.some((source) => view.real(source.file) === view.real(file));
  const imports = importedFiles(view, item.file).filter((file) => !isSource(file));
  for (const host of imports.length > 0 ? gainers : []) {
    const loaded = loadsOf(view, withLink(host, layout.readings.get(host)?.link)).map(({ real }) => real);
    const isRouted = (file: string) =>
      outputs.routes.some(
        (route) => route.host === host.id && route.rule.file === file && route.rule.when === 'always',
      );
    for (const file of imports.filter((path) => !loaded.includes(view.real(path)) && !isRouted(path))) {
      const rule = { ...item, file, name: file, body: view.read(file) ?? '' };
      outputs.routes.push({ rule, host: host.id, via: 'hook' });
    }
  }
}
