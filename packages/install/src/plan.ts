// The one plan behind install, sync, check and diagnose: rules, hook files and assets.
import type { AssetPlan, AssetReport } from '@keelson/assets';
import { type Config, KeelsonError, layout, loadConfig, type Problem, type SensitiveSetting } from '@keelson/core';
import { presetFaults } from '@keelson/presets';
import { faultsWhenRun } from '@keelson/rule-checks';
import { planSync, type SyncOptions, type SyncPlan } from '@keelson/rules';
import manifest from '../package.json' with { type: 'json' };
import { planContent } from './assets.ts';
import { type CloudOutputs, planCloud } from './cloud-plan.ts';
import { hookFiles } from './hook-files.ts';
import { openProject, type Project, type ProjectOptions } from './project.ts';

/** The hosts and settings by which rules are routed. */
export function choiceOf({ root, adapters, knownHosts }: Project, { hosts, hostOptions, share, inPlace }: Config) {
  return { root, adapters, known: knownHosts, hosts, hostOptions, share, inPlace };
}

export interface ProjectPlan extends SyncPlan {
  /** How each skill, command, subagent, MCP server and ignore list of the team's reaches each host. */
  assets: AssetReport[];
  /** The MCP servers that it takes trust to give to another host. */
  servers: SensitiveSetting[];
  cloudSteps: CloudOutputs['steps'];
}

function requireKnown(hosts: readonly string[], knownIds: string[]): void {
  const unknown = hosts.find((id) => !knownIds.includes(id));
  if (unknown)
    throw new KeelsonError({
      file: layout.config,
      message: `There is no host "${unknown}".`,
      remedy: `Use any of ${knownIds.join(', ')}. A third-party adapter needs \`keelson trust\` first.`,
    });
}

async function planOutputs(project: Project, config: Config, more: Partial<SyncOptions>, asRecorded: boolean) {
  const { adapters, knownHosts } = project;
  const everyHost = [...knownHosts, ...adapters];
  const knownIds = [...new Set(everyHost.map(({ id }) => id))];
  requireKnown(config.hosts, knownIds);
  const served = adapters.filter(({ id }) => config.hosts.includes(id));
  let content: AssetPlan | undefined;
  let cloud: CloudOutputs | undefined;
  const planned = await planSync({
    ...choiceOf(project, config),
    knownHosts: knownIds,
    version: manifest.version,
    moreFiles: (routes, checks) =>
      hookFiles(
        served,
        (id) => routes.filter(({ host, via }) => host === id && via === 'hook').map(({ rule }) => rule),
        everyHost.flatMap((host) => host.hookFiles),
        checks,
      ),
    // `init` makes several attempts at a plan, which differ only in the rules.
    moreOutputs(team) {
      content ??= planContent(project, config, team, asRecorded);
      cloud ??= planCloud(served, config, team);
      return { files: [...content.files, ...cloud.files], settings: [...content.settings, ...cloud.settings] };
    },
    ...more,
  });
  return { planned, content, cloudSteps: cloud?.steps ?? [] };
}

/** `config` is the one that will be in force afterwards. `more.config` holds the keys to write. */
export async function planProject(
  project: Project,
  config: Config,
  more: Partial<SyncOptions> = {},
): Promise<ProjectPlan> {
  const { planned, content, cloudSteps } = await planOutputs(project, config, more, false);
  const { assets = [], servers = [] } = content ?? {};
  const whenRun = await faultsWhenRun(planned.checks);
  const presets = presetFaults(project.root);
  const problems = [...presets.problems, ...planned.problems, ...(content?.problems ?? []), ...whenRun.problems];
  // A fault is to be named in the file that the team has, and not in the rule that it would have become.
  if (problems.some(({ file }) => file && planned.adopted.some(({ rule }) => rule === file))) {
    const unmoved = await planProject(project, config, { ...more, adopt: false });
    if (unmoved.problems.length > 0) return unmoved;
  }
  // Whether the project is out of date does not depend on who asks.
  const { drift } = content?.isPersonal ? (await planOutputs(project, config, more, true)).planned : planned;
  const warnings = [...presets.warnings, ...planned.warnings, ...(content?.warnings ?? []), ...whenRun.warnings];
  return {
    ...planned,
    drift,
    assets,
    servers,
    cloudSteps,
    problems,
    warnings,
    conflicts: [...presets.edits, ...planned.conflicts],
  };
}

/** What `sync` would do. It writes nothing, and lists invalid settings and rules under `problems`. */
export async function plan(options: ProjectOptions): Promise<ProjectPlan> {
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
