// Which hosts a project gets, and which it has to do without.
import { join } from 'node:path';
import { type Config, findExecutable, KeelsonError, type Problem, statOf } from '@keelson/core';
import { type Project, type ProjectOptions, rootOf } from './project.ts';

export const NO_ADAPTER = 'Its adapter is not installed.';

/** The ids of the adapters whose hosts have files in the project, or a command on PATH. */
export function detectHosts({ adapters, root: given, env = process.env }: ProjectOptions): string[] {
  const root = rootOf(given);
  return adapters
    .filter(
      ({ markers, executable }) =>
        markers.some((marker) => statOf(join(root, marker))) || findExecutable(executable, env),
    )
    .map(({ id }) => id);
}

export function absentHosts({ adapters }: Project, hosts: readonly string[]): string[] {
  return hosts.filter((id) => !adapters.some((adapter) => adapter.id === id));
}

function namedHosts({ adapters, knownHosts }: Project, named: readonly string[]): string[] {
  const installed = adapters.map(({ id }) => id);
  const ids = named.map((id) => id.toLowerCase());
  const missing = ids.find((id) => id !== 'all' && !installed.includes(id));
  if (missing === undefined) return ids.includes('all') ? installed : ids;
  const message = knownHosts.some(({ id }) => id === missing)
    ? `The adapter for "${missing}" is not installed.`
    : `There is no host "${missing}".`;
  throw new KeelsonError({ message, remedy: `Choose from ${installed.join(', ')}, or say all.` });
}

/** The project's present hosts, or else the detected ones. With no sign of any, all of them. */
function defaultHosts(project: Project, config: Config): string[] {
  const installed = project.adapters.map(({ id }) => id);
  const current = config.hosts.filter((id) => installed.includes(id));
  if (current.length > 0) return current;
  const detected = detectHosts(project);
  return detected.length > 0 ? detected : installed;
}

/** A host whose adapter is missing here always stays, since a teammate uses it. */
export function chooseHosts(project: Project, config: Config, named: readonly string[] | undefined): string[] {
  const chosen = named ? namedHosts(project, named) : defaultHosts(project, config);
  if (chosen.length === 0)
    throw new KeelsonError({
      message: 'There is no host to install for.',
      remedy: 'Give at least one adapter and host.',
    });
  return [...new Set([...chosen, ...absentHosts(project, config.hosts)])].sort();
}

/** Names the hosts that the project uses, or has files for, and that this Keelson does not write for. */
export function leftAlone({ root, adapters, knownHosts }: Project, hosts: readonly string[]): Problem[] {
  return knownHosts.flatMap(({ id, name, markers }) => {
    const files = markers.filter((marker) => statOf(join(root, marker)) && marker !== 'AGENTS.md');
    const isInstalled = adapters.some((adapter) => adapter.id === id);
    const isMissed = hosts.includes(id) ? !isInstalled : files.length > 0;
    if (!isMissed) return [];
    return {
      message: `The files of ${name} (${id}) were left alone${files.length > 0 ? `: ${files.join(', ')}` : ''}.`,
      remedy: isInstalled ? 'Add it to --hosts in `keelson init` to cover it.' : NO_ADAPTER,
    };
  });
}
