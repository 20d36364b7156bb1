// The agents that can take a job: hosts through their adapters, and commands from trusted config.
import { type Adapter, type Config, type Env, findExecutable, type Headless, KeelsonError } from '@keelson/core';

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

export function findAgent(agents: readonly Agent[], id: string): Agent {
  const agent = agents.find((candidate) => candidate.id.toLowerCase() === id.toLowerCase());
  if (agent) return agent;
  const remedy = `Choose from ${agents.map((each) => each.id).join(', ') || 'none'}, or add it under bridge.agents and run \`keelson trust\`.`;
  throw new KeelsonError({ message: `There is no agent "${id}".`, remedy });
}
