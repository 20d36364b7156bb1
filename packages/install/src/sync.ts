import { type Problem, requireConfig } from '@keelson/core';
import { applyRecoverably } from './apply.ts';
import { leftAlone, NO_ADAPTER } from './hosts.ts';
import { type ProjectPlan, planProject, requireSound } from './plan.ts';
import { openProject, type ProjectOptions, requireHosts } from './project.ts';
import { recover } from './recover.ts';

export interface SyncOptions extends ProjectOptions {
  /** Write nothing. Hand edits are then returned as `conflicts`, not thrown. */
  dryRun?: boolean;
  /** Move hand edits of generated text into the rules, or drop them. By default they stop the sync. */
  edits?: 'pull' | 'drop';
  /** Files to write in the same step, such as a new rule. Undefined deletes one. */
  writes?: Record<string, string | undefined>;
  /** Gives text for the root files to carry beside the rules. Empty text takes it out. */
  digest?(): string | Promise<string>;
  /** Asked when hand edits are in the way that could be pulled. Only true pulls them. */
  confirmPull?(conflicts: Problem[]): boolean | undefined | Promise<boolean | undefined>;
}

export interface SyncResult extends ProjectPlan {
  applied: boolean;
}

/** Brings every output up to date with its sources. Throws a KeelsonError, with nothing written, if it cannot. */
export async function sync(options: SyncOptions): Promise<SyncResult> {
  const project = await openProject(options);
  const recovered = await recover(project, options);
  const { dryRun, edits, writes } = options;
  const config = requireConfig(project.root, project.env);
  requireHosts(project, config);
  const digest = await options.digest?.();
  let planned = await planProject(project, config, { digest, writes, edits });

  const canPull = !dryRun && edits !== 'pull' && planned.conflicts.some(({ remedy }) => remedy?.includes('--pull'));
  if (canPull && (await options.confirmPull?.(planned.conflicts)))
    planned = await planProject(project, config, { digest, writes, edits: 'pull' });
  requireSound({ problems: planned.problems });
  if (!dryRun) {
    requireSound(planned);
    planned.warnings.push(...applyRecoverably(project, 'sync', planned.changes));
  }
  const unserved = leftAlone(project, config.hosts).filter(({ remedy }) => remedy === NO_ADAPTER);
  return { ...planned, applied: !dryRun, warnings: [...recovered, ...planned.warnings, ...unserved] };
}

/** Writes nothing. `ok` is false if an output is out of date or was edited by hand. */
export async function check(options: ProjectOptions): Promise<SyncResult & { ok: boolean }> {
  const result = await sync({ ...options, dryRun: true });
  return { ...result, ok: result.drift.length + result.conflicts.length === 0 };
}
