// From a request to a job that is prepared, running or ended.
import { KeelsonError } from '@keelson/core';
import { trustedAgent } from './agents.ts';
import { type BackgroundOptions, runInBackground } from './background.ts';
import { draftJob, readSoundJob } from './jobs.ts';
import { type Bridge, type BridgeOptions, withProject } from './options.ts';
import { requirePermitted, screenJob } from './policy.ts';
import { writes } from './prompt.ts';
import type { Job, Mode } from './schemas.ts';
import { setupFor } from './setup.ts';
import { runNow } from './start.ts';
import { saveJob } from './state.ts';

/** A new job needs `agent` and `task`. Otherwise give `resume` and `task`, or `job` alone. */
export interface DelegateOptions extends BridgeOptions, BackgroundOptions {
  /** An id, from `detectAgents`. */
  agent?: string;
  task?: string;
  /** The default is review-only. */
  mode?: Mode;
  /** What to run on the result: the name of a trusted oracle, or a command. */
  oracle?: string;
  /** A command that readies the worktree before the worker starts. The default is `bridge.setup`, and '' is none. */
  setup?: string;
  /** The time limit. The default is 3,600. */
  seconds?: number;
  /** Give the worker relevant records from the user's vault too. */
  personal?: boolean;
  /** The id of an ended job, to continue in the same worktree and conversation. */
  resume?: string;
  /** The id of a prepared job, to start as it is. */
  job?: string;
  /** `now`, the default, waits for the result. `background` returns at once, and `later` only prepares the job. */
  start?: 'now' | 'background' | 'later';
}

/** A resumed job keeps its oracle, which has passed the guard unless that job never ran. */
function oracleToScreen({ oracle, caller }: DelegateOptions, earlier?: Job): { oracle?: string; byName?: boolean } {
  if (oracle) return { oracle, byName: caller === 'mcp' };
  return earlier?.unscreened ? { oracle: earlier.oracle } : {};
}

async function prepare(options: Bridge & DelegateOptions): Promise<Job> {
  const earlier = options.resume ? readSoundJob(options, options.resume) : undefined;
  const { agent: id = earlier?.agent, mode = earlier?.mode ?? 'review-only', task, seconds, personal } = options;
  if (!id || !task)
    throw new KeelsonError({
      message: `--${id ? 'task' : 'agent'} is missing.`,
      remedy: 'See `keelson bridge run --help`.',
    });
  if (earlier && (id !== earlier.agent || writes(mode) !== writes(earlier.mode)))
    throw new KeelsonError({
      message: 'A resumed job keeps its agent, and whether it may write.',
      remedy: 'Start a new job.',
    });
  const agent = trustedAgent(options, id);
  requirePermitted(options, mode);
  const kept = { oracle: earlier?.oracle, oracleFolder: earlier?.oracleFolder };
  const setup = setupFor(options, { mode, oracle: options.oracle ?? kept.oracle, setup: options.setup }, earlier);
  const commands = await screenJob(options, [agent], { task, setup, ...oracleToScreen(options, earlier) });
  return saveJob(options, draftJob(options, agent, { mode, task, ...kept, ...commands, seconds, personal }, earlier));
}

/** Gives a task to another agent, in a worktree of its own, if the guard and the user's trust allow it. */
export async function delegate(options: DelegateOptions): Promise<Job> {
  const bridge = withProject(options);
  const job = options.job ? readSoundJob(bridge, options.job) : await prepare(bridge);
  if (options.start === 'later') return job;
  return options.start === 'background' ? runInBackground(bridge, job) : runNow(bridge, job);
}
