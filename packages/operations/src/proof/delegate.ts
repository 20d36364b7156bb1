// From a request to a running job: the checks before it, and what the worker is told.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Agent,
  commandsIn,
  findAgent,
  type Job,
  type JobRequest,
  listAgents,
  prepareJob,
  readJob,
  runJob,
  writes,
} from '@keelson/bridge';
import { KeelsonError, loadConfig, type OperationContext, requireConfig } from '@keelson/core';
import { findEntry, readHandoff, recall, renderHandoff } from '@keelson/memory';
import { memoryOf } from '../memory/shared.ts';
import { inVault } from '../personal/scope.ts';
import { requireAllowed } from './screen.ts';

const RECORDS = 6;

export function agentsOf({ root, env, installation }: OperationContext): Agent[] {
  return listAgents(installation.adapters, requireConfig(root, env).bridge.agents, env, root);
}

export function agentFor(id: string, context: OperationContext): Agent {
  if (
    loadConfig(context.root, context.env).sensitive.some(
      ({ name, trusted }) => name === `bridge.agents.${id}` && !trusted,
    )
  ) {
    throw new KeelsonError(
      {
        message: `The config for the agent "${id}" is not trusted yet.`,
        remedy: 'A person has to run `keelson trust`.',
      },
      'refused',
    );
  }
  return findAgent(agentsOf(context), id);
}

export const commandLine = (words: readonly string[]): string =>
  words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');

function requirePermitted(context: OperationContext, { mode }: Pick<Job, 'mode'>): void {
  if (!writes(mode) || context.caller !== 'mcp' || requireConfig(context.root, context.env).bridge.mcpWrites) return;
  throw new KeelsonError(
    {
      message: 'Write modes are off over MCP.',
      remedy: 'A person can set bridge.mcpWrites to true, and run `keelson trust`.',
    },
    'refused',
  );
}

export async function prepare(
  context: OperationContext,
  agent: Agent,
  request: JobRequest,
  earlier?: Job,
): Promise<Job> {
  requirePermitted(context, request);
  const secret = (await import('@keelson/guard')).scanText(request.task, '').find(({ kind }) => kind === 'credential');
  if (secret)
    throw new KeelsonError(
      { message: `Line ${secret.line} of the task holds a credential.`, remedy: 'Take it out.' },
      'refused',
    );
  for (const command of commandsIn(request.task)) await requireAllowed('task', command, context, true);
  await requireAllowed('command', commandLine([agent.command, ...(agent.args ?? [])]), context);
  return prepareJob(context, agent, request, earlier);
}

async function memoryFor(context: OperationContext, { task, personal }: Job): Promise<string> {
  const handoff = readHandoff(context.root);
  const lines: string[] = [];
  for (const memory of [memoryOf(context), ...(personal ? [memoryOf(inVault(context))] : [])]) {
    for (const { id, type, state } of await recall(memory, task, { limit: RECORDS }))
      lines.push(`- [${type}, ${state}] ${(await findEntry(memory, id)).body.slice(0, 800)}`);
  }
  return [lines.join('\n'), handoff && renderHandoff(handoff).slice(0, 6000)].filter(Boolean).join('\n\n');
}

function requireRunnable(context: OperationContext, job: Job, agent: Agent): void {
  requirePermitted(context, job);
  if (!agent.path)
    throw new KeelsonError({
      message: `The command of ${agent.id}, ${agent.command}, is not installed.`,
      remedy: 'See `keelson bridge detect`.',
    });
  if (writes(job.mode) && agent.isHost && !requireConfig(context.root, context.env).hosts.includes(agent.id)) {
    throw new KeelsonError(
      {
        message: `The guard is not installed for ${agent.id} here, so it may not write.`,
        remedy: `Add ${agent.id} to --hosts in \`keelson init\`.`,
      },
      'refused',
    );
  }
}

export async function runNow(context: OperationContext, job: Job): Promise<Job> {
  const agent = agentFor(job.agent, context);
  requireRunnable(context, job, agent);
  return runJob(context, job.id, agent, await memoryFor(context, job));
}

/** Hands the job to a process of its own, and returns once that has taken it up. */
export async function runInBackground(context: OperationContext, job: Job): Promise<Job> {
  requireRunnable(context, job, agentFor(job.agent, context));
  const { root, env, installation } = context;
  const args = [join(installation.folder, 'bin.js'), 'bridge', 'run', '--job', job.id, '--run'];
  const supervisor = process
    .getBuiltinModule('node:child_process')
    .spawn(process.execPath, args, { cwd: root, env, detached: true, stdio: 'ignore', windowsHide: true });
  supervisor.unref();
  while (readJob(context, job.id).state === 'prepared') {
    if (supervisor.exitCode !== null || supervisor.signalCode)
      throw new KeelsonError({
        message: 'The job did not start.',
        remedy: `Run \`keelson bridge run --job ${job.id} --run\` to see why.`,
      });
    await sleep(50);
  }
  return readJob(context, job.id);
}
