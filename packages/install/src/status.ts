import type { AssetReport } from '@keelson/assets';
import { collecting, currentBranch, loadConfig } from '@keelson/core';
import { type Preset, readPresets } from '@keelson/presets';
import type { SyncPlan } from '@keelson/rules';
import { withMemory } from './memory.ts';
import { plan } from './plan.ts';
import { isSetUp, openProject, type Project, type ProjectOptions } from './project.ts';

export interface Status {
  root: string;
  setUp: boolean;
  branch?: string;
  profile: string;
  /** `installed` says whether the host's adapter was given. */
  hosts: { id: string; installed: boolean; gaps: string[] }[];
  rules: { count: number; state: 'in sync' | 'out of date' | 'edited by hand' | 'invalid' };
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
  const { root, env, adapters } = project;
  const { config, sensitive } = loadConfig(root, env);
  const planned = await plan(project);
  return {
    root,
    setUp: isSetUp(project),
    branch: currentBranch(root),
    profile: config.profile,
    hosts: config.hosts.map((id) => {
      const adapter = adapters.find((candidate) => candidate.id === id);
      return { id, installed: adapter !== undefined, gaps: adapter?.gaps ?? [] };
    }),
    rules: { count: planned.rules.length, state: stateOf(planned) },
    guard: {
      level: config.guard.level,
      floor: config.guard.floor,
      untrusted: sensitive.filter(({ trusted }) => !trusted).map(({ name }) => name),
    },
    memory: await memoryCounts(project),
    assets: planned.assets,
    presets: collecting([], () => readPresets(root)) ?? [],
  };
}
