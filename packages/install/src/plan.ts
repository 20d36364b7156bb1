// The one plan behind install, sync, check and diagnose: rules, hook files, skills and specialists.
import { type Faults, readSkills, readSpecialists, skillFiles, specialistFiles } from '@keelson/content/skills';
import { type Config, KeelsonError, layout, loadConfig, type Problem } from '@keelson/core';
import { faultsWhenRun } from '@keelson/rule-checks';
import { planSync, type SyncOptions, type SyncPlan } from '@keelson/rules';
import manifest from '../package.json' with { type: 'json' };
import { hookFiles } from './hook-files.ts';
import { openProject, type Project, type ProjectOptions } from './project.ts';

/** The hosts and settings by which rules are routed. */
export function choiceOf({ root, adapters, knownHosts }: Project, { hosts, hostOptions, share, inPlace }: Config) {
  return { root, adapters, known: knownHosts, hosts, hostOptions, share, inPlace };
}

/** `config` is the one that will be in force afterwards. `more.config` holds the keys to write. */
export async function planProject(
  project: Project,
  config: Config,
  more: Partial<SyncOptions> = {},
): Promise<SyncPlan> {
  const { root, adapters, knownHosts } = project;
  const { hosts } = config;
  const everyHost = [...knownHosts, ...adapters];
  const knownIds = [...new Set(everyHost.map(({ id }) => id))];
  const unknown = hosts.find((id) => !knownIds.includes(id));
  if (unknown)
    throw new KeelsonError({
      file: layout.config,
      message: `There is no host "${unknown}".`,
      remedy: `Use any of ${knownIds.join(', ')}. A third-party adapter needs \`keelson trust\` first.`,
    });
  const served = adapters.filter(({ id }) => hosts.includes(id));
  const used = hosts.flatMap((id) => everyHost.findLast((host) => host.id === id) ?? []);
  const faults: Faults = { problems: [], warnings: [] };
  const contentFiles = [
    ...skillFiles(readSkills(root, config.skills, faults), used, served),
    ...specialistFiles(readSpecialists(root, config.specialists, faults), served),
  ];
  const planned = await planSync({
    ...choiceOf(project, config),
    knownHosts: knownIds,
    version: manifest.version,
    moreFiles: (routes, checks) => [
      ...hookFiles(
        served,
        (id) => routes.filter(({ host, via }) => host === id && via === 'hook').map(({ rule }) => rule),
        everyHost.flatMap((host) => host.hookFiles),
        checks,
      ),
      ...contentFiles,
    ],
    ...more,
  });
  const whenRun = await faultsWhenRun(planned.checks);
  const problems = [...planned.problems, ...faults.problems, ...whenRun.problems];
  // A fault is to be named in the file that the team has, and not in the rule that it would have become.
  if (problems.some(({ file }) => file && planned.adopted.some(({ rule }) => rule === file))) {
    const unmoved = await planProject(project, config, { ...more, adopt: false });
    if (unmoved.problems.length > 0) return unmoved;
  }
  return { ...planned, problems, warnings: [...planned.warnings, ...faults.warnings, ...whenRun.warnings] };
}

/** What `sync` would do. It writes nothing, and lists invalid settings and rules under `problems`. */
export async function plan(options: ProjectOptions): Promise<SyncPlan> {
  const project = await openProject(options);
  const { config, problems } = loadConfig(project.root, project.env);
  const planned = await planProject(project, config);
  return { ...planned, problems: [...problems, ...planned.problems] };
}

export function requireSound(
  { problems, conflicts = [] }: { problems: Problem[]; conflicts?: Problem[] },
  notes: Problem[] = [],
): void {
  const closing = { message: 'Nothing was written.' };
  if (problems.length > 0) throw new KeelsonError([...problems, ...conflicts, ...notes, closing]);
  if (conflicts.length > 0) throw new KeelsonError([...conflicts, closing], 'refused');
}
