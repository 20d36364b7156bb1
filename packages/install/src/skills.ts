import { type CatalogEntry, findInCatalog, readCatalog } from '@keelson/content/skills';
import { requireConfig } from '@keelson/core';
import { applyRecoverably } from './apply.ts';
import { planProject, requireSound } from './plan.ts';
import { openProject, type ProjectOptions, requireHosts } from './project.ts';
import { recover } from './recover.ts';
import type { SyncResult } from './sync.ts';

export interface AddSkillsOptions extends ProjectOptions {
  /** Stock skills and specialists, with or without `keelson-`. */
  names: readonly string[];
  dryRun?: boolean;
}

export interface AddSkillsResult extends SyncResult {
  /** Those that the project did not have. */
  added: string[];
  /** Specialists that the added skills call on, and that the project still lacks. */
  suggested: string[];
}

/** Lists skills and specialists in the config and syncs, as one step. */
export async function addSkills(options: AddSkillsOptions): Promise<AddSkillsResult> {
  const project = await openProject(options);
  const recovered = await recover(project, options);
  const config = requireConfig(project.root, project.env);
  requireHosts(project, config);
  const catalog = readCatalog(project.root, config);
  const named = new Set(options.names.map((name) => findInCatalog(catalog, name)));
  const added = [...named].filter(({ installed }) => !installed);
  function extended(chosen: string[] | undefined, kind: CatalogEntry['kind']): string[] | undefined {
    const names = added.filter((entry) => entry.kind === kind).map(({ name }) => name);
    return names.length > 0 ? [...(chosen ?? []), ...names] : undefined;
  }
  const skills = extended(config.skills, 'skill');
  const specialists = extended(config.specialists, 'specialist');
  const planned = await planProject(
    project,
    { ...config, skills: skills ?? config.skills, specialists: specialists ?? config.specialists },
    { config: { skills, specialists } },
  );
  requireSound(planned);
  if (!options.dryRun) planned.warnings.push(...applyRecoverably(project, 'sync', planned.changes));

  const lacking = catalog.filter((entry) => entry.kind === 'specialist' && !entry.installed && !named.has(entry));
  return {
    ...planned,
    applied: !options.dryRun,
    added: added.map(({ name }) => name),
    suggested: lacking.map(({ name }) => name).filter((name) => added.some(({ body }) => body.includes(name))),
    warnings: [...recovered, ...planned.warnings],
  };
}
