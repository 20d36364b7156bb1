// The options that every function takes, and their defaults.
import { join, resolve } from 'node:path';
import {
  type Adapter,
  type Config,
  type Env,
  findRoot,
  type HostIdentity,
  KeelsonError,
  landingPath,
  layout,
  statOf,
} from '@keelson/core';

export interface ProjectOptions {
  /** The hosts that can be written for. */
  adapters: readonly Adapter[];
  /** The default is the project that holds the working directory. */
  root?: string;
  env?: Env;
  /** Every host whose files are to be spared and guarded. The default is those that the first adapter knows. */
  knownHosts?: readonly HostIdentity[];
  /** The command that advice names. */
  command?: string;
}

export type Project = Required<ProjectOptions>;

export function rootOf(given: string | undefined): string {
  if (given === undefined) return findRoot('.');
  if (statOf(given)?.isDirectory()) return landingPath(resolve(given));
  throw new KeelsonError({ file: given, message: 'There is no such folder.', remedy: 'Check the option "root".' });
}

export async function openProject(options: ProjectOptions): Promise<Project> {
  const { adapters, env = process.env, command = 'keelson' } = options;
  const knownHosts = options.knownHosts ?? (await adapters[0]?.knownHosts?.()) ?? [];
  return { root: rootOf(options.root), env, adapters, knownHosts, command };
}

export const NOT_SET_UP = { message: 'Keelson is not set up in this project.', remedy: 'Run `keelson init`.' };

export function isSetUp({ root }: Pick<ProjectOptions, 'root'> = {}): boolean {
  return statOf(join(rootOf(root), layout.manifest)) !== undefined;
}

export function requireHosts({ root, command }: Project, { hosts }: Config): void {
  if (hosts.length > 0) return;
  if (statOf(join(root, layout.vault))) {
    const remedy = `Run this in a project. To sync the vault's log, run \`${command} vault sync\`.`;
    throw new KeelsonError({ message: 'This is a personal vault, not a project.', remedy });
  }
  throw new KeelsonError({ ...NOT_SET_UP, remedy: `Run \`${command} init\`.` });
}
