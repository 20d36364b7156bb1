import { join } from 'node:path';
import { layout, type Profile, parseJson, readText, requireConfig, signingKey, trustSetting } from '@keelson/core';
import type { SyncPlan } from '@keelson/rules';
import { applyRecoverably } from './apply.ts';
import { chooseHosts, leftAlone } from './hosts.ts';
import { planProject, requireSound } from './plan.ts';
import { openProject, type ProjectOptions } from './project.ts';
import { recover } from './recover.ts';

interface Choices {
  profile?: Profile;
  /** The command that runs the tests. It becomes the trusted oracle "test". */
  oracle?: string;
}

export interface InstallOptions extends ProjectOptions, Choices {
  /** Host ids, or `['all']`. The default is the project's present hosts, or else the detected ones. */
  hosts?: readonly string[];
  /** With false, existing instruction files stay as they are and only gain a marked block. */
  adopt?: boolean;
  dryRun?: boolean;
  /** Asked in a project that has no config yet, for the choices that were not given. */
  suggest?(): Choices | Promise<Choices>;
  /** Asked before anything is written. Only false stops it. */
  confirm?(planned: InstallResult): boolean | undefined | Promise<boolean | undefined>;
}

export interface InstallResult extends SyncPlan {
  applied: boolean;
  hosts: string[];
  /** What a person still has to do in each host. */
  nextSteps: { host: string; step: string }[];
}

/** Sets Keelson up, or changes its hosts or profile. Throws a KeelsonError, with nothing written, if it cannot. */
export async function install(options: InstallOptions): Promise<InstallResult> {
  const project = await openProject(options);
  const recovered = await recover(project, options);
  const { root, env, adapters } = project;
  const config = requireConfig(root, env);
  const hosts = chooseHosts(project, config, options.hosts);
  const stored = readText(join(root, layout.config));
  const isNew = stored === undefined;
  const suggested = isNew ? await options.suggest?.() : undefined;
  const { profile = suggested?.profile, oracle = suggested?.oracle, adopt = true } = options;
  const { oracles } = Object(parseJson(stored ?? '', layout.config).value);
  const settings = {
    version: isNew ? 1 : undefined,
    profile: profile ?? (isNew ? config.profile : undefined),
    hosts,
    oracles: oracle ? { ...oracles, test: oracle } : undefined,
  };
  const planned = await planProject(project, { ...config, hosts }, { adopt, config: settings });

  const ready = planned.adopted.map(({ file }) => file);
  requireSound(planned, [
    ...planned.warnings,
    ...(ready.length > 0 ? [{ message: `Ready to adopt once that is mended: ${ready.join(', ')}.` }] : []),
  ]);
  const result: InstallResult = {
    ...planned,
    applied: false,
    hosts,
    warnings: [...recovered, ...planned.warnings, ...leftAlone(project, hosts)],
    nextSteps: adapters
      .filter(({ id }) => hosts.includes(id))
      .flatMap(({ id, nextSteps }) => nextSteps.map((step) => ({ host: id, step }))),
  };
  if (options.dryRun || (planned.changes.length > 0 && (await options.confirm?.(result)) === false)) return result;
  result.warnings.push(...applyRecoverably(project, 'init', planned.changes));
  signingKey(env);
  if (oracle) trustSetting(root, env, 'oracles.test', oracle);
  return { ...result, applied: true };
}
