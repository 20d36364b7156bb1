// The agents that can take a job: hosts through their adapters, and commands from trusted config.
import {
  type Adapter,
  type Config,
  type Env,
  findExecutable,
  type Headless,
  KeelsonError,
  loadConfig,
  requireConfig,
} from '@keelson/core';
import { type Bridge, type BridgeOptions, withProject } from './options.ts';

/** A host or a plain command that can take a job. */
export interface Agent {
  id: string;
  command: string;
  /** From the config. */
  args?: string[];
  /** Where the command is, if it is installed. */
  path?: string;
  headless: Headless;
  /** False for a plain command, of which Keelson knows no hook and no read-only setting. */
  isHost: boolean;
}

/** The agents of these adapters and settings. `detectAgents` reads the settings from the trusted config. */
export function listAgents(
  adapters: readonly Adapter[],
  configured: Config['bridge']['agents'],
  env: Env,
  root: string,
): Agent[] {
  const hosts = new Map(adapters.map((adapter) => [adapter.id, adapter]));
  const ids = new Set([...adapters.filter(({ headless }) => headless).map(({ id }) => id), ...Object.keys(configured)]);
  return [...ids].map((id) => {
    const { command = hosts.get(id)?.executable ?? id, args } = (Object.hasOwn(configured, id) && configured[id]) || {};
    // A command alone says where the host is. With arguments it is a program of its own.
    const own = args ? undefined : hosts.get(id)?.headless;
    const plain: Headless = { launch: () => ({ args: args ?? [] }), read: ({ stdout }) => ({ answer: stdout.trim() }) };
    const path = findExecutable(command, env, /[\\/]/.test(command) ? [root] : []);
    return { id, command, args, path, headless: own ?? plain, isHost: own !== undefined };
  });
}

/** The agent with this id, in any letter case. */
export function findAgent(agents: readonly Agent[], id: string): Agent {
  const agent = agents.find((candidate) => candidate.id.toLowerCase() === id.toLowerCase());
  if (agent) return agent;
  const remedy = `Choose from ${agents.map((each) => each.id).join(', ') || 'none'}, or add it under bridge.agents and run \`keelson trust\`.`;
  throw new KeelsonError({ message: `There is no agent "${id}".`, remedy });
}

/** The agents that can take a job in a project. One that is installed has a `path`. */
export function detectAgents(options: BridgeOptions = {}): Agent[] {
  const { root, env, adapters = [], agents } = withProject(options);
  return listAgents(adapters, { ...requireConfig(root, env).bridge.agents, ...agents }, env, root);
}

/** Settings that are not trusted are left out of the config, so this says why, and never falls back on the host. */
export function trustedAgent(bridge: Bridge, id: string): Agent {
  const { root, env, agents = {} } = bridge;
  const setting = loadConfig(root, env).sensitive.find(({ name }) => name === `bridge.agents.${id}`);
  if (setting && !setting.trusted && !Object.hasOwn(agents, id))
    throw new KeelsonError(
      {
        message: `The config for the agent "${id}" is not trusted yet.`,
        remedy: 'A person has to run `keelson trust`.',
      },
      'refused',
    );
  return findAgent(detectAgents(bridge), id);
}
