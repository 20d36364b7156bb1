// Handing a job to a process that outlives its caller.
import { setTimeout as sleep } from 'node:timers/promises';
import { KeelsonError } from '@keelson/core';
import type { Agent } from './agents.ts';
import { cancelJob, readJob } from './jobs.ts';
import type { Bridge } from './options.ts';
import type { Job } from './schemas.ts';
import { workerFor } from './start.ts';
import type { Order } from './supervisor.ts';

export interface BackgroundOptions {
  /** For a host in the background: the URL of the module that exports its adapter, from `import.meta.resolve`. */
  adapterModule?: string;
  /** A program of the caller's own, with its arguments, that runs this prepared job to its end. */
  supervisor?(id: string): readonly string[];
}

const SUPERVISE = 'const [, url, order] = process.argv; await (await import(url)).supervise(JSON.parse(order));';

async function stockSupervisor(bridge: Bridge & BackgroundOptions, id: string, agent: Agent): Promise<string[]> {
  const { root, agents, adapterModule } = bridge;
  if (agent.isHost && !adapterModule)
    throw new KeelsonError({
      message: `A job in the background has to load the adapter of ${agent.id} for itself.`,
      remedy: 'Give its URL as "adapterModule".',
    });
  const { url } = await import('./supervisor.ts');
  // To import a bundle of one file would run the caller's whole program again.
  if (url === import.meta.url)
    throw new KeelsonError({
      message: 'The bridge is bundled into one file, so another process cannot load it.',
      remedy: 'Let the bundler split chunks, or give a "supervisor".',
    });
  const order: Order = { id, root, agents, adapterModule };
  return [process.execPath, '--input-type=module', '--eval', SUPERVISE, url, JSON.stringify(order)];
}

/** Returns once the other process has taken the job up. */
export async function runInBackground(bridge: Bridge & BackgroundOptions, job: Job): Promise<Job> {
  const agent = workerFor(bridge, job);
  const [program = '', ...args] = bridge.supervisor?.(job.id) ?? (await stockSupervisor(bridge, job.id, agent));
  const { execa } = await import('execa');
  if (bridge.signal?.aborted) return cancelJob(bridge, job.id);
  const supervisor = execa(program, args, {
    cwd: bridge.root,
    env: bridge.env,
    extendEnv: false,
    detached: true,
    stdio: 'ignore',
    reject: false,
  });
  supervisor.unref();
  let hasEnded = false;
  void supervisor.then(() => {
    hasEnded = true;
  });
  while (readJob(bridge, job.id).state === 'prepared') {
    if (hasEnded)
      throw new KeelsonError({
        message: 'The job did not start.',
        remedy: `Run \`keelson bridge run --job ${job.id} --run\` to see why.`,
      });
    await sleep(50);
  }
  return readJob(bridge, job.id);
}
