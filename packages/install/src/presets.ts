// Adding, updating and removing a preset, each with the sync that follows from it.
import { applyChanges, type Change, KeelsonError, type Problem, requireConfig } from '@keelson/core';
import { type PresetPlan, planPreset, planRemoval } from '@keelson/presets';
import { isSetUp, openProject, type Project, type ProjectOptions } from './project.ts';
import { sync } from './sync.ts';

export interface PresetOptions<Plan> extends ProjectOptions {
  /** The default is the repository's name, or else the project's only preset. */
  name?: string;
  /** Drop the edits that were made to the copy. */
  force?: boolean;
  dryRun?: boolean;
  /** Asked before anything is written. Only false stops it. */
  confirm?(planned: Plan): boolean | undefined | Promise<boolean | undefined>;
}

export interface PresetOutcome {
  applied: boolean;
  /** To the copy and, once it is applied, to the hosts' files. */
  changes: Change[];
  warnings: Problem[];
}

function inverseOf({ before, after, executable, ...change }: Change): Change {
  return { ...change, before: after, after: before, executable: executable === undefined ? undefined : !executable };
}

/** Skills are read from the disk, so the copy has to be there before `sync` can plan. It goes again if that fails. */
async function applyAndSync(project: Project, changes: Change[]): Promise<PresetOutcome> {
  applyChanges(project.root, changes);
  if (!isSetUp(project))
    return { applied: true, changes, warnings: [{ message: 'No host has this yet.', remedy: 'Run `keelson init`.' }] };
  try {
    const synced = await sync(project);
    return { applied: true, changes: [...changes, ...synced.changes], warnings: synced.warnings };
  } catch (error) {
    if (error instanceof KeelsonError) applyChanges(project.root, changes.map(inverseOf).reverse());
    throw error;
  }
}

async function carryOut<Plan extends { changes: Change[] }>(
  project: Project,
  options: PresetOptions<Plan>,
  planned: Plan,
): Promise<Plan & PresetOutcome> {
  const isDeclined = options.dryRun || (planned.changes.length > 0 && (await options.confirm?.(planned)) === false);
  return {
    ...planned,
    ...(isDeclined ? { applied: false, warnings: [] } : await applyAndSync(project, planned.changes)),
  };
}

/** Copies the preset at `address`, `<git URL>[#ref]`, into the project. Without one it updates the preset `name`. */
export async function fetchPreset(
  options: PresetOptions<PresetPlan> & { address?: string; cwd?: string },
): Promise<PresetPlan & PresetOutcome> {
  const project = await openProject(options);
  // A faulty copy makes the config faulty, and is what `force` is there to mend.
  if (!options.force) requireConfig(project.root, project.env);
  return carryOut(project, options, await planPreset({ ...options, ...project }));
}

export async function removePreset(
  options: PresetOptions<{ name: string; changes: Change[] }>,
): Promise<PresetOutcome & { name: string }> {
  const project = await openProject(options);
  return carryOut(project, options, planRemoval({ ...options, ...project }));
}
