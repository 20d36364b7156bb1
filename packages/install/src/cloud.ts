import { KeelsonError, requireConfig } from '@keelson/core';
import { applyRecoverably } from './apply.ts';
import { planProject, requireSound } from './plan.ts';
import { openProject, type ProjectOptions, requireHosts } from './project.ts';
import { recover } from './recover.ts';
import type { SyncResult } from './sync.ts';

export interface CloudOptions extends ProjectOptions {
  /** A tarball or a git URL, in which `{version}` stands for Keelson's. Without one the agents read KEELSON_PACKAGE. */
  package?: string;
  dryRun?: boolean;
}

/** Puts `cloud` in the config and syncs, as one step. From then on, `sync` keeps the cloud agents' version pinned. */
export async function setUpCloud(options: CloudOptions): Promise<SyncResult & { hosts: string[]; package?: string }> {
  const project = await openProject(options);
  const recovered = await recover(project, options);
  const config = requireConfig(project.root, project.env);
  requireHosts(project, config);
  const hosts = project.adapters.filter(({ id, cloud }) => cloud && config.hosts.includes(id)).map(({ id }) => id);
  if (hosts.length === 0)
    throw new KeelsonError({
      message: "None of this project's hosts has a cloud agent that Keelson can set up.",
      remedy: 'Add one with `keelson init --hosts`.',
    });
  const cloud = { package: options.package ?? config.cloud?.package };
  const planned = await planProject(project, { ...config, cloud }, { config: { cloud } });
  requireSound(planned);
  if (!options.dryRun) planned.warnings.push(...applyRecoverably(project, 'sync', planned.changes));
  return { ...planned, ...cloud, hosts, applied: !options.dryRun, warnings: [...recovered, ...planned.warnings] };
}
