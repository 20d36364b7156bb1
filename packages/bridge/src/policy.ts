// What has to hold before a job is prepared, and before it runs.
import { isDeepStrictEqual } from 'node:util';
import { KeelsonError, loadConfig, requireConfig } from '@keelson/core';
import { quoteWord } from '@keelson/guard/quote';
import { redactVariables } from '@keelson/guard/redact';
import { refuseCredentialIn } from '@keelson/loop';
import type { Agent } from './agents.ts';
import type { Bridge } from './options.ts';
import { writes } from './prompt.ts';
import type { Job, Mode } from './schemas.ts';
import { commandsIn } from './screen.ts';

export function refuse(message: string, remedy: string): never {
  throw new KeelsonError({ message, remedy }, 'refused');
}

export function requirePermitted({ root, env, caller }: Bridge, mode: Mode): void {
  if (writes(mode) && caller === 'mcp' && !requireConfig(root, env).bridge.mcpWrites)
    refuse('Write modes are off over MCP.', 'A person can set bridge.mcpWrites to true, and run `keelson trust`.');
}

/** A host may write only under the guard, and its worktree has the hooks only if the project has. */
export function requireGuarded({ root, env }: Bridge, mode: Mode, { id, isHost }: Agent): void {
  if (writes(mode) && isHost && !requireConfig(root, env).hosts.includes(id))
    refuse(
      `The guard is not installed for ${id} here, so it may not write.`,
      `Add ${id} to --hosts in \`keelson init\`.`,
    );
}

/** The words that the config chose. A host's further arguments are its adapter's. */
const wordsOf = ({ command, args = [] }: Agent) => [command, ...args];

/** The commands of a job, fit to run. */
type Screened = Pick<Job, 'oracle' | 'oracleFolder' | 'setup'>;

/** Throws unless the guard allows the task, each agent's command, the set-up and the oracle, which may be a name. */
export async function screenJob(
  { root, env }: Bridge,
  agents: readonly Agent[],
  { task, oracle, setup, byName }: { task: string; oracle?: string; setup?: string; byName?: boolean },
): Promise<Screened> {
  // Listing and following jobs does without the guard.
  const [{ scanText }, { openGuard }] = await Promise.all([import('@keelson/guard'), import('@keelson/guard-project')]);
  const credentialIn = (text: string) => scanText(text, '').find(({ kind }) => kind === 'credential');
  const secret = credentialIn(task);
  if (secret) refuse(`Line ${secret.line} of the task holds a credential.`, 'Take it out.');
  if (setup && (credentialIn(setup) || redactVariables(setup, env) !== setup))
    refuse('The set-up holds a credential.', 'Let the command read it from the environment.');
  if (oracle) await refuseCredentialIn(oracle, env);
  const guard = openGuard({ root, env, lookOnce: true });
  for (const command of commandsIn(task)) guard.requireAllowed('task', command, { isGuess: true });
  for (const agent of agents) guard.requireAllowed('command', wordsOf(agent).map(quoteWord).join(' '));
  if (setup) guard.requireAllowed('set-up', setup);
  if (!oracle) return { setup };
  const command = guard.oracle(oracle, { byName });
  return { setup, oracle: command, oracleFolder: loadConfig(root, env).config.oracleScopes?.[oracle]?.cwd };
}

/** The job, fit for `agent` to run. What passed the guard when the job was prepared is not judged again. */
export async function screenedFor(bridge: Bridge, agent: Agent, { unscreened, ...job }: Job): Promise<Job> {
  if (unscreened) return { ...job, ...(await screenJob(bridge, [agent], job)) };
  const judged = agent.isHost ? job.command.slice(0, 1) : job.command;
  if (!isDeepStrictEqual(judged, wordsOf(agent))) await screenJob(bridge, [agent], { task: job.task });
  return job;
}
