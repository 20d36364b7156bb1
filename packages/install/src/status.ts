import type { AssetReport } from '@keelson/assets';
import { collecting, currentBranch, KeelsonError } from '@keelson/core';
import { type Preset, readPresets } from '@keelson/presets';
import type { SyncPlan } from '@keelson/rules';
import { examine, type Finding } from './diagnose.ts';
import type { HostState } from './host-states.ts';
import { withMemory } from './memory.ts';
import { isSetUp, openProject, type Project, type ProjectOptions } from './project.ts';

export interface Status {
  root: string;
  setUp: boolean;
  branch?: string;
  profile: string;
  /** `installed` says whether the host's adapter was given. */
  hosts: (HostState & { installed: boolean; gaps: string[] })[];
  /** What `diagnose` finds. */
  findings: Finding[];
  /** `sources` counts the instruction files that stay where the team keeps them. */
  rules: { count: number; sources: number; state: 'in sync' | 'out of date' | 'edited by hand' | 'invalid' };
  /** `untrusted` names the settings that are ignored until they are trusted. */
  guard: { level: string; floor?: string; untrusted: string[] };
  memory: { records: number; inbox: number; taskNotes: number };
  assets: AssetReport[];
  presets: Preset[];
}

function stateOf({ problems, conflicts, drift }: SyncPlan): Status['rules']['state'] {
  if (problems.length > 0) return 'invalid';
  if (conflicts.length > 0) return 'edited by hand';
  return drift.length > 0 ? 'out of date' : 'in sync';
}

async function memoryCounts(project: Project): Promise<Status['memory']> {
  const { currentTask } = await import('@keelson/memory');
  const taskPlaces = currentTask(project.root)?.places ?? [];
  return withMemory(project, (memory) =>
    memory.read((index) => {
      const countIn = (...groups: string[]) => index.count({ groups });
      return { records: countIn('records'), inbox: countIn('inbox', 'candidates'), taskNotes: countIn(...taskPlaces) };
    }),
  );
}

/** The hosts, rules, guard and memory of a project, at a glance. It changes no tracked file. */
export async function status(options: ProjectOptions): Promise<Status> {
  const project = await openProject(options);
  const { root, adapters } = project;
  const { config, problems, sensitive, plan, diagnosis } = await examine(project);
  // What keeps a plan from being made is among the findings.
  const planned = await plan().catch((error) => (error instanceof KeelsonError ? undefined : Promise.reject(error)));
  return {
    root,
    setUp: isSetUp(project),
    branch: currentBranch(root),
    profile: config.profile,
    hosts: diagnosis.hosts.map((host) => {
      const adapter = adapters.find(({ id }) => id === host.id);
      return { ...host, installed: adapter !== undefined, gaps: adapter?.gaps ?? [] };
    }),
    findings: diagnosis.findings,
    rules: {
      count: planned?.rules.length ?? 0,
      sources: new Set(planned?.deliveries.map(({ file }) => file)).size,
      state: planned && problems.length === 0 ? stateOf(planned) : 'invalid',
    },
    guard: {
      level: config.guard.level,
      floor: config.guard.floor,
      untrusted: sensitive.filter(({ trusted }) => !trusted).map(({ name }) => name),
    },
    memory: await memoryCounts(project),
    assets: planned?.assets ?? [],
    presets: collecting([], () => readPresets(root)) ?? [],
  };
}
