// What `init`, `sync`, `status` and `doctor` share: one plan, from the config and the installed adapters.
import { join } from 'node:path';
import {
  applyChanges,
  type Change,
  type Config,
  type Infer,
  KeelsonError,
  layout,
  type OperationContext,
  type Problem,
  schema,
  statOf,
} from '@keelson/core';
import type { SyncOptions, SyncPlan } from '@keelson/rules';
import { columns } from '../define.ts';

const { text, choice, list, object } = schema;

export const changesSchema = list(object({ path: text(), action: choice(['create', 'update', 'delete']) }));
type Changes = Infer<typeof changesSchema>;

export function summarise(changes: readonly Change[]): Changes {
  return changes.map(({ path, before, after }) => ({
    path,
    action: before === undefined ? 'create' : after === undefined ? 'delete' : 'update',
  }));
}

/** One line for each file, except that many in one folder share a line. */
export function changeLines(changes: Changes): string[] {
  const groups = new Map<string, Changes>();
  for (const change of changes) {
    const key = `${change.action} ${change.path.replace(/(?<=\/skills\/).*|[^/]*$/, '')}`;
    groups.set(key, [...(groups.get(key) ?? []), change]);
  }
  const rows = [...groups].flatMap(([key, group]) => {
    const isCrowded = group.length > 5 && key.endsWith('/');
    return isCrowded
      ? [[group[0]?.action ?? '', `${key.slice(7)} (${group.length} files)`]]
      : group.map(({ action, path }) => [action, path]);
  });
  return columns(rows);
}

export function isSetUp({ root }: OperationContext): boolean {
  return statOf(join(root, layout.manifest)) !== undefined;
}

export function requireHosts({ installation }: OperationContext, { hosts }: Config): void {
  if (hosts.length === 0)
    throw new KeelsonError({
      message: 'Keelson is not set up in this project.',
      remedy: `Run \`${installation.command} init\`.`,
    });
}

export function absentHosts({ installation }: OperationContext, hosts: readonly string[]): string[] {
  return hosts.filter((id) => !installation.adapters.some((adapter) => adapter.id === id));
}

/** Names the hosts that the project uses, or has files for, and that this Keelson does not write for. */
export function leftAlone({ root, installation }: OperationContext, hosts: readonly string[]): Problem[] {
  const served = installation.adapters.filter(({ id }) => hosts.includes(id));
  return installation.knownHosts.flatMap(({ id, name, markers }) => {
    const files = markers.filter((marker) => statOf(join(root, marker)) && marker !== 'AGENTS.md');
    if (served.some((adapter) => adapter.id === id) || (files.length === 0 && !hosts.includes(id))) return [];
    const isInstalled = installation.adapters.some((adapter) => adapter.id === id);
    const message = `The files of ${name} (${id}) were left alone${files.length > 0 ? `: ${files.join(', ')}` : ''}.`;
    return [
      {
        message,
        remedy: isInstalled ? 'Add it to --hosts in `keelson init` to cover it.' : 'Its adapter is not installed.',
      },
    ];
  });
}

export async function plan(
  context: OperationContext,
  config: Config,
  more: Partial<SyncOptions> = {},
): Promise<SyncPlan> {
  const [{ planSync }, { hookFiles }, content] = await Promise.all([
    import('@keelson/rules'),
    import('@keelson/hooks'),
    import('@keelson/content'),
  ]);
  const { adapters, knownHosts } = context.installation;
  const hosts = more.hosts ?? config.hosts;
  const known = [...new Set([...knownHosts, ...adapters].map(({ id }) => id))];
  const unknown = hosts.find((id) => !known.includes(id));
  if (unknown)
    throw new KeelsonError({
      file: layout.config,
      message: `There is no host "${unknown}".`,
      remedy: `Use any of ${known.join(', ')}. A third-party adapter needs \`keelson trust\` first.`,
    });
  const served = adapters.filter(({ id }) => hosts.includes(id));
  const used = hosts.flatMap((id) => [...adapters, ...knownHosts].find((host) => host.id === id) ?? []);
  const faults = { problems: [], warnings: [] };
  const contentFiles = [
    ...content.skillFiles(content.readSkills(context.root, config.skills, faults), used, served),
    ...content.specialistFiles(content.readSpecialists(context.root, config.specialists, faults), served),
  ];
  const planned = await planSync({
    root: context.root,
    adapters,
    hosts,
    hostOptions: config.hostOptions,
    knownHosts: known,
    moreFiles: (routes) => [
      ...hookFiles(
        served,
        (id) => routes.filter(({ host, via }) => host === id && via === 'hook').map(({ rule }) => rule),
        guardedFiles(context),
      ),
      ...contentFiles,
    ],
    ...more,
  });
  return {
    ...planned,
    problems: [...planned.problems, ...faults.problems],
    warnings: [...planned.warnings, ...faults.warnings],
  };
}

export function guardedFiles({ installation }: OperationContext): string[] {
  return [...installation.knownHosts, ...installation.adapters].flatMap(({ hookFiles }) => hookFiles);
}

export function requireSound(
  { problems, conflicts }: Pick<SyncPlan, 'problems' | 'conflicts'>,
  notes: Problem[] = [],
): void {
  const closing = { message: 'Nothing was written.' };
  if (problems.length > 0) throw new KeelsonError([...problems, ...conflicts, ...notes, closing]);
  if (conflicts.length > 0) throw new KeelsonError([...conflicts, closing], 'refused');
}

export function applyPlan({ root }: OperationContext, planned: SyncPlan): Changes {
  requireSound(planned);
  applyChanges(root, planned.changes);
  return summarise(planned.changes);
}
