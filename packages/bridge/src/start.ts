// Starting a prepared job in this process.
import { KeelsonError } from '@keelson/core';
import { type Agent, trustedAgent } from './agents.ts';
import { briefingFor } from './briefing.ts';
import type { Bridge } from './options.ts';
import { requireGuarded, requirePermitted } from './policy.ts';
import type { Job } from './schemas.ts';
import { runJob } from './supervise.ts';

/** The job's agent, once it is known that this caller can have it run the job here. */
export function workerFor(bridge: Bridge, job: Job): Agent {
  const agent = trustedAgent(bridge, job.agent);
  requirePermitted(bridge, job.mode);
  if (!agent.path)
    throw new KeelsonError({
      message: `The command of ${agent.id}, ${agent.command}, is not installed.`,
      remedy: 'See `keelson bridge detect`.',
    });
  requireGuarded(bridge, job.mode, agent);
  return agent;
}

export async function runNow(bridge: Bridge, job: Job): Promise<Job> {
  const agent = workerFor(bridge, job);
  return runJob(bridge, job.id, agent, await briefingFor(bridge, job));
}
