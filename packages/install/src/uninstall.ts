import { loadConfig, type Problem } from '@keelson/core';
import { planUninstall, type UninstallPlan } from '@keelson/rules';
import { applyRecoverably } from './apply.ts';
import { absentHosts, NO_ADAPTER } from './hosts.ts';
import { requireSound } from './plan.ts';
import { openProject, type ProjectOptions } from './project.ts';
import { recover } from './recover.ts';

export interface UninstallOptions extends ProjectOptions {
  /** Leave the compiled rules as plain files, instead of giving back the originals. */
  keepOutput?: boolean;
  dryRun?: boolean;
  /** Asked before anything is written. Only false stops it. */
  confirm?(planned: UninstallResult): boolean | undefined | Promise<boolean | undefined>;
}

export interface UninstallResult extends UninstallPlan {
  applied: boolean;
}

/** Without hooks nothing ages it out any more. */
async function journalLeft(root: string): Promise<Problem[]> {
  const { readJournal } = await import('@keelson/journal');
  if (readJournal({ root, all: true }).length === 0) return [];
  return [{ message: 'The private journal of conversations stays.', remedy: 'Run `keelson journal erase`.' }];
}

/** Removes what was generated for the given adapters' hosts, and gives back the files that were adopted. */
export async function uninstall(options: UninstallOptions): Promise<UninstallResult> {
  const project = await openProject(options);
  const recovered = await recover(project, options);
  const { root, env, knownHosts } = project;
  const { hosts } = loadConfig(root, env).config;
  const absent = absentHosts(project, hosts).filter((id) => knownHosts.some((host) => host.id === id));
  const planned = planUninstall({ root, keepOutput: options.keepOutput, absent });
  requireSound({ problems: planned.problems });
  const staying = absent.map((id) => ({ message: `The files of ${id} were left alone.`, remedy: NO_ADAPTER }));
  const result = {
    ...planned,
    applied: false,
    warnings: [...recovered, ...planned.warnings, ...staying, ...(await journalLeft(root))],
  };
  if (options.dryRun || (planned.changes.length > 0 && (await options.confirm?.(result)) === false)) return result;
  result.warnings.push(...applyRecoverably(project, 'uninstall', planned.changes));
  return { ...result, applied: true };
}
