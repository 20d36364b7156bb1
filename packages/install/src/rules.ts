// Which host gets which text, and sharing one host's file with the others.
import { join, resolve } from 'node:path';
import { KeelsonError, landingPath, projectPath, requireConfig } from '@keelson/core';
import { explainRules, type HostReport } from '@keelson/rules';
import { applyRecoverably } from './apply.ts';
import { choiceOf, planProject, requireSound } from './plan.ts';
import { openProject, type ProjectOptions, requireHosts } from './project.ts';
import { recover } from './recover.ts';
import type { SyncResult } from './sync.ts';

/** What each of the project's hosts loads. Before `install`, every adapter's host counts as one. */
export async function explain(options: ProjectOptions): Promise<HostReport[]> {
  const project = await openProject(options);
  const config = requireConfig(project.root, project.env);
  const hosts = config.hosts.length > 0 ? config.hosts : project.adapters.map(({ id }) => id);
  return explainRules(choiceOf(project, { ...config, hosts }));
}

export interface ShareOptions extends ProjectOptions {
  /** An instruction file, relative to the project's root or absolute. */
  file: string;
  dryRun?: boolean;
}

export interface ShareResult extends SyncResult {
  /** As the config names it. */
  file: string;
  /** The hosts that did not get it before. */
  gained: string[];
}

/** Lists a file under `share` in the config and syncs, as one step. */
export async function share(options: ShareOptions): Promise<ShareResult> {
  const project = await openProject(options);
  const { root, env } = project;
  const recovered = await recover(project, options);
  const config = requireConfig(root, env);
  requireHosts(project, config);

  const { deliveries } = await planProject(project, config);
  const target = landingPath(resolve(root, options.file));
  const present = deliveries.filter(({ file }) => landingPath(join(root, file)) === target);
  const file = present[0]?.file;
  if (!file) {
    throw new KeelsonError({
      file: projectPath(root, target) ?? options.file,
      message: "This is not one of the project's instruction files.",
      remedy: `\`${project.command} rules list\` names them.`,
    });
  }
  const shared = [...new Set([...(config.share ?? []), file])].sort();
  const planned = await planProject(project, { ...config, share: shared }, { config: { share: shared } });
  requireSound(planned);
  if (!options.dryRun) planned.warnings.push(...applyRecoverably(project, 'sync', planned.changes));
  const gained = present.filter(({ how }) => how === 'withheld').map(({ host }) => host);
  return { ...planned, applied: !options.dryRun, file, gained, warnings: [...recovered, ...planned.warnings] };
}
