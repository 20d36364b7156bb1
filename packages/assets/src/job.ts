// What the carriers of each kind of asset share.
import { type AssetFolder, collecting, decodeText, type HostAssets, type Problem } from '@keelson/core';
import type { GeneratedFile, TeamFiles } from '@keelson/rules';
import type { AssetOptions, AssetPlan } from './types.ts';

export interface Host extends HostAssets {
  id: string;
  name: string;
  /** Another tool that writes its files. */
  compiler?: string;
}

export interface Job {
  team: TeamFiles;
  options: AssetOptions;
  /** Every known host. One that the project did not choose still has sources. */
  hosts: Host[];
  chosen: Host[];
  plan: AssetPlan;
  /** The files that are planned, in lower case, as macOS and Windows compare them. */
  claimed: Set<string>;
  /** Warnings, by their text, with the files that they are about. */
  cautions: Map<string, string[]>;
  /** The keys of `options.hosts` that named an asset. */
  usedLimits: Set<string>;
}

export function startJob(team: TeamFiles, options: AssetOptions): Job {
  const known = team.hosts.map(({ identity: { id, name, assets, skillFolders }, context, isChosen, compiler }) => {
    const described = assets?.(context) ?? { skills: skillFolders && { folders: skillFolders } };
    return { host: { ...described, id, name, compiler }, isChosen };
  });
  return {
    team,
    options,
    hosts: known.map(({ host }) => host),
    chosen: known.filter(({ isChosen }) => isChosen).map(({ host }) => host),
    plan: { files: [], settings: [], assets: [], servers: [], isPersonal: false, problems: [], warnings: [] },
    claimed: new Set(options.reserved?.map((file) => (team.real(file) ?? file).toLowerCase())),
    cautions: new Map(),
    usedLimits: new Set(),
  };
}

export const isFree = ({ team, claimed }: Job, file: string): boolean =>
  !claimed.has(file.toLowerCase()) && !team.isTaken(file);

export function addFile({ plan, claimed }: Job, file: GeneratedFile): void {
  claimed.add(file.file.toLowerCase());
  plan.files.push(file);
}

export function textOf({ team }: Job, file: string): string | undefined {
  const content = team.read(file);
  return typeof content === 'object' ? decodeText(content, file) : content;
}

/** A host reads past a faulty file, so Keelson only warns. In the middle of a merge, it would drop every copy. */
export function unlessFaulty<Result>({ plan, options }: Job, work: () => Result): Result | undefined {
  const faults: Problem[] = [];
  const result = collecting(faults, work);
  for (const fault of options.carry ? faults : []) {
    if (fault.message.includes('merge conflict')) plan.problems.push(fault);
    else plan.warnings.push({ ...fault, message: `${fault.message} What it holds is not carried to other hosts.` });
  }
  return result;
}

/** The name that a file has in a folder of commands or subagents. Undefined if a host would not find it there. */
export function nameIn({ team }: Job, { folder, ending, nested }: AssetFolder, file: string): string | undefined {
  const prefix = `${team.real(folder)}/`;
  if (!file.startsWith(prefix) || !file.toLowerCase().endsWith(ending)) return undefined;
  const name = file.slice(prefix.length, -ending.length).normalize('NFC');
  const isHidden = /(^|\/)(\.|readme$|$)/i.test(name);
  return isHidden || (!nested && name.includes('/')) ? undefined : name;
}

/** The team's files in these folders, each once. */
export function filesIn<Place extends { folder: AssetFolder }>(job: Job, places: readonly Place[]) {
  const found = new Map<string, Place & { file: string; name: string }>();
  for (const place of places) {
    const real = job.team.real(place.folder.folder);
    for (const file of real ? job.team.under(real) : []) {
      const name = nameIn(job, place.folder, file);
      if (name !== undefined && !found.has(file)) found.set(file, { ...place, file, name });
    }
  }
  return [...found.values()];
}
