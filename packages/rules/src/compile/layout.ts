// Which root files carry Keelson's block. Hosts read each other's files, and one file can switch another off, so every
// choice is tried against every host. There are only a handful of root files.
import type { Rule } from '@keelson/core';
import { hasOpenFence } from '../frontmatter.ts';
import type { Host } from '../model/hosts.ts';
import { bytesOf, isAtStart, type Load, limitedChains, loadsOf } from '../model/loads.ts';
import { changedView, type View } from '../model/view.ts';
import { type Gaps, gapsIn } from '../sources/gaps.ts';
import type { Survey } from '../survey.ts';
import { type Link, linkTo, linkToSources, withLink } from './linking.ts';

export interface Reading {
  /** The carriers that the host loads. */
  carriers: string[];
  /** Whether it gets the block's text more than once. */
  isTwice: boolean;
  link: Link | undefined;
}

export interface Layout {
  carriers: string[];
  readings: Map<Host, Reading>;
}

interface Demands {
  /** The links that give hosts the sources which they lack. */
  links: Map<Host, Link | undefined>;
  /** The size of the block, near enough. */
  bytes: number;
}

const STAND_IN = '\n(the block)\n';
const ANY_RULE: Rule = { name: 'keelson', file: '', body: '', when: 'always', paths: [] };

const hasOwnRuleFiles = ({ instructions }: Host) => instructions.ruleFile?.(ANY_RULE) !== undefined;

/** The hand-written files, with a block in each of `carriers`. */
export function withBlocks({ view }: Survey, carriers: readonly string[], block = STAND_IN): View {
  return changedView(view, (real, text) => (carriers.includes(real) ? (text ?? '') + block : text));
}

/** Root files with no hand-written text. By being there, they still decide which others a host reads. */
function emptiedRoots({ view, hosts, originals, manifest }: Survey): string[] {
  const moved = hosts.map(({ instructions }) => view.real(instructions.root)).filter((file) => file in originals.files);
  return [...new Set([...moved, ...Object.keys(manifest.blocks)])].filter((file) => view.read(file) === undefined);
}

function candidatesIn({ view, hosts, sources, originals, checkout, compilers }: Survey): string[] {
  const isThere = (file: string) => view.read(file) !== undefined || view.real(file) in originals.files;
  const roots = hosts.filter((host) => host.isChosen || isThere(host.instructions.root));
  const overrides = sources.filter(({ folder, forms }) => folder === '' && forms.some((form) => form.overrides));
  const names = [...roots.map(({ instructions }) => instructions.root), ...overrides.map(({ file }) => file)];
  const theirs = [
    ...sources.filter(({ generator }) => generator).map(({ file }) => file),
    ...names.filter((name) => compilers.some(({ writes }) => writes(name))),
  ].map(view.real);
  const files = [...new Set(names.map(view.real))].sort();
  const ignored = checkout.ignoredByTeam([...checkout.ignoredAmong(files)]);
  return files.filter(
    (file) =>
      !checkout.isPrivate(file) && !ignored.has(file) && !theirs.includes(file) && !hasOpenFence(view.read(file) ?? ''),
  );
}

function subsetsOf<T>([first, ...rest]: T[]): T[][] {
  return first === undefined ? [[]] : subsetsOf(rest).flatMap((subset) => [[first, ...subset], subset]);
}

function losesAny(before: Load[], after: Load[]): boolean {
  const key = ({ real, folder, when, isMerged }: Load) => `${when} ${folder} ${real} ${isMerged}`;
  const kept = new Set(after.map(key));
  return before.some((load) => !kept.has(key(load)));
}

/** Whether a block that is new in a file would be cut off, or would push what people wrote past the host's limit. */
function overflows({ view, manifest }: Survey, host: Host, loads: Load[], carriers: string[], bytes: number): boolean {
  const { limit } = host.instructions;
  if (!limit || limit.approximate) return false;
  const isNewCarrier = ({ real }: Load) => carriers.includes(real) && !manifest.blocks[real];
  return limitedChains(host.instructions, loads).some((chain) => {
    const own = bytesOf(view, chain);
    return own > 0 && own + bytes > limit.bytes && chain.some(isNewCarrier);
  });
}

function readingOf(survey: Survey, view: View, host: Host, carriers: string[], link: Link | undefined) {
  const loads = loadsOf(view, withLink(host, link));
  const read = loads.filter((load) => isAtStart(load) && carriers.includes(load.real));
  const distinct = (some: Load[]) => [...new Set(some.map(({ real }) => real))];
  const reading: Reading = {
    carriers: distinct(read),
    isTwice: distinct(read.filter(({ isMerged }) => !isMerged)).length > 1,
    link,
  };
  // A link to a file of nothing but the block brings nothing else, unless its name counts in other folders too.
  const pure = carriers.find((file) => survey.view.read(file) === undefined);
  if (!host.isChosen || read.length > 0 || !pure || hasOwnRuleFiles(host)) return { reading, loads };
  const wider = linkTo(survey, host, [...(link?.files ?? []), pure]);
  const linked = loadsOf(view, withLink(host, wider));
  const added = linked.filter((load) => !loads.some(({ file }) => file === load.file));
  const isSafe =
    added.some(({ real }) => real === pure) && added.every((load) => !isAtStart(load) || load.real === pure);
  if (!wider || !isSafe || added.some((load) => !isWelcomeInFolder(survey, load, loads))) return { reading, loads };
  return { reading: { carriers: [pure], isTwice: false, link: wider }, loads: linked };
}

function isWelcomeInFolder({ sources }: Survey, { folder, file }: Load, loads: Load[]): boolean {
  const isSource = sources.some((source) => source.file === file);
  return folder === '' || !isSource || !loads.some((load) => load.folder === folder);
}

/** What is wrong with a layout, the worst first. Layouts are compared by the first count in which they differ. */
function costsOf(survey: Survey, { carriers, readings }: Layout, owed: Set<Host>, { links }: Demands): number[] {
  const { view, manifest, originals, choice } = survey;
  const hosts = (test: (host: Host, reading: Reading) => boolean) =>
    [...readings].filter(([host, reading]) => test(host, reading)).length;
  const dropped = (files: string[]) => files.filter((file) => !carriers.includes(file)).length;
  const hasNoBlock = (host: Host) => readings.get(host)?.carriers.length === 0;
  const needsHook = (host: Host) => hasNoBlock(host) && !(host.isChosen && hasOwnRuleFiles(host));
  const isAllNew = (files: string[]) =>
    Object.keys(originals.files).length === 0 && files.every((file) => view.read(file) === undefined);
  const isInUse = (file: string) => manifest.blocks[file]?.hosts.some((id) => choice.hosts.includes(id));
  const lacksOwnRoot = (host: Host) => host.isChosen && !carriers.includes(view.real(host.instructions.root));

  return [
    hosts((host) => owed.has(host) && needsHook(host)),
    hosts((host) => host.isChosen && needsHook(host)),
    dropped(Object.keys(manifest.blocks).filter((file) => isInUse(file) || file in originals.files)),
    hosts((_, reading) => reading.isTwice && !isAllNew(reading.carriers)),
    hosts((host, { link }) => link !== links.get(host)),
    dropped(Object.keys(originals.files)),
    hosts((host) => host.isChosen && hasNoBlock(host)),
    choice.inPlace ? carriers.length : 0,
    hosts(lacksOwnRoot),
    carriers.length,
    hosts(hasNoBlock),
  ];
}

/** The hosts that loaded a root file whose text is now in the rules. */
function owedHosts({ view, hosts, originals }: Survey): Set<Host> {
  const before = changedView(view, (real, text) => text ?? originals.files[real]);
  const wasMoved = (load: Load) => isAtStart(load) && load.real in originals.files;
  const withoutRuleFiles = ({ instructions }: Host) => ({
    ...instructions,
    loads: instructions.loads.filter(({ when }) => !when),
  });
  return new Set(hosts.filter((host) => loadsOf(before, withoutRuleFiles(host)).some(wasMoved)));
}

function bestLayout(survey: Survey, baseline: View, candidates: string[], demands: Demands): Layout {
  const { hosts } = survey;
  const handWrittenLoads = (host: Host) =>
    loadsOf(baseline, withLink(host, demands.links.get(host))).filter(
      ({ file }) => survey.view.read(file) !== undefined,
    );
  const before = new Map(hosts.map((host) => [host, handWrittenLoads(host)]));

  function harmless(carriers: string[]): Layout[] {
    const view = withBlocks(survey, carriers);
    const readings = new Map<Host, Reading>();
    for (const host of hosts) {
      const { reading, loads } = readingOf(survey, view, host, carriers, demands.links.get(host));
      const harms = losesAny(before.get(host) ?? [], loads) || overflows(survey, host, loads, carriers, demands.bytes);
      if (harms || (reading.isTwice && host.isChosen)) return [];
      readings.set(host, reading);
    }
    return [{ carriers, readings }];
  }

  const owed = owedHosts(survey);
  const ranked = subsetsOf(candidates)
    .flatMap(harmless)
    .map((layout) => ({ layout, costs: costsOf(survey, layout, owed, demands) }))
    .sort((a, b) => a.costs.map((cost, index) => cost - (b.costs[index] ?? 0)).find(Boolean) ?? 0);
  // A layout with no carrier harms nobody, so there is always one.
  return ranked[0]?.layout as Layout;
}

/** The layout, and what each host lacks under it. `bytes` is the size of the block, near enough. */
export function chooseLayout(
  survey: Survey,
  rules: readonly Rule[],
  bytes: number,
): Layout & { gaps: Map<Host, Gaps> } {
  function choose(emptied: string[], candidates: string[]): Layout & { gaps: Map<Host, Gaps> } {
    const baseline = { ...survey, view: withBlocks(survey, emptied) };
    const gaps = gapsIn(baseline, rules);
    const chosen = [...gaps].filter(([host]) => host.isChosen);
    const links = new Map(chosen.map(([host, lacking]) => [host, linkToSources(baseline, host, lacking)]));
    const layout = bestLayout(survey, baseline.view, candidates, { links, bytes });
    const dropped = emptied.filter((file) => !layout.carriers.includes(file));
    const isKept = (file: string) => !dropped.includes(file);
    // A root file that goes may switch a fallback on, which fills gaps by itself.
    if (dropped.length > 0) return choose(emptied.filter(isKept), candidates.filter(isKept));
    // A root file that comes may be one that a source imports. The next sync will find it there, and has to agree.
    const added = layout.carriers.filter((file) => survey.view.read(file) === undefined && !emptied.includes(file));
    return added.length > 0 ? choose([...emptied, ...added], candidates) : { ...layout, gaps };
  }
  return choose(emptiedRoots(survey), candidatesIn(survey));
}
