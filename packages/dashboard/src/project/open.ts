// The options that reading a project takes, and their defaults.
import { isAbsolute } from 'node:path';
import {
  type Adapter,
  type Config,
  describeProblem,
  type Env,
  type HostIdentity,
  homeFolder,
  KeelsonError,
  loadConfig,
  type Operation,
  type Problem,
  projectPath,
  statOf,
} from '@keelson/core';
import { type Memory, openMemory } from '@keelson/memory';

export interface SnapshotOptions {
  /** The default is the project that holds the working directory. */
  root?: string;
  env?: Env;
  /** A memory that is open already, and is left so. Its root and variables are then the ones used. */
  memory?: Memory;
  /** A host is shown if the project uses it and its adapter is here. */
  adapters?: readonly Adapter[];
  /** Every host whose files may be in the project. The default is those that the first adapter knows. */
  knownHosts?: readonly HostIdentity[];
  /** Keelson's commands. Without them, the tokens of the MCP tools are not estimated. */
  operations?: readonly Operation[];
  /** The command that advice names. The default is `keelson`. */
  command?: string;
  /** Adds the journal, the candidates from it, the undo timeline and the vault. The result must not be shared. */
  private?: boolean;
}

export interface Project extends Required<Omit<SnapshotOptions, 'operations'>> {
  operations: SnapshotOptions['operations'];
  config: Config;
}

export async function withProject<Result>(
  options: SnapshotOptions,
  work: (project: Project) => Promise<Result>,
): Promise<Result> {
  const { adapters = [], operations, command = 'keelson' } = options;
  const knownHosts = options.knownHosts ?? (await adapters[0]?.knownHosts?.()) ?? [];
  const memory = options.memory ?? openMemory({ root: options.root, env: options.env });
  try {
    const { root, env } = memory;
    if (!statOf(root)?.isDirectory()) throw new KeelsonError({ file: root, message: 'There is no such folder.' });
    const { config } = loadConfig(root, env);
    return await work({
      root,
      env,
      memory,
      adapters,
      knownHosts,
      operations,
      command,
      config,
      private: options.private ?? false,
    });
  } finally {
    if (!options.memory) memory.close();
  }
}

/** Keelson's own advice, with the command that the user has. Never for text that a person or an agent wrote. */
export function withCommand(advice: string, { command }: Project): string {
  return advice.replaceAll('`keelson ', () => `\`${command} `);
}

/** A page gets passed around, so it does not say where its writer keeps things. */
function shownPath(file: string, { root, env }: Project): string {
  if (!isAbsolute(file)) return file;
  const inHome = projectPath(homeFolder(env), file);
  return projectPath(root, file) ?? (inHome === undefined ? file : `~/${inHome}`);
}

export function shownProblem({ file, ...problem }: Problem, project: Project): string {
  return withCommand(describeProblem({ ...problem, file: file && shownPath(file, project) }), project);
}
