// Runs a prepared job to its end, and records what truly happened.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Checkpoint,
  clip,
  errorMessage,
  git,
  KeelsonError,
  layout,
  snapshotTree,
  statOf,
  writeAtomically,
} from '@keelson/core';
import { tryLock } from '@keelson/core/lock';
import { redact } from '@keelson/guard/redact';
import { type Ran, runBounded, runOracle } from '@keelson/loop';
import type { Agent } from './agents.ts';
import { jobFile, launchOf, listJobs, readJob, saveJob } from './jobs.ts';
import { promptFor, writes } from './prompt.ts';
import type { Job } from './schemas.ts';
import { addWorktree, collectPatch, diffUnderReview, removeWorktree, touchedFiles, workplaceOf } from './worktree.ts';

const MAX_RUNNING = 16;
const MAX_ANSWER = 200_000;

function failureOf(job: Job, ran: Ran, error: string | undefined): string | undefined {
  if (ran.fault) return ran.fault;
  if (ran.timedOut) return `It timed out after ${job.seconds} seconds.`;
  if (error) return clip(redact(error), 600);
  if (ran.exitCode !== 0)
    return `It ${ran.exitCode === undefined ? 'was killed' : `exited ${ran.exitCode}`}. ${clip(redact(ran.stderr.slice(-600)), 600)}`.trim();
  if (job.patch) return undefined;
  if (writes(job.mode) && job.refusals?.length) return `It changed nothing, and was refused: ${job.refusals[0]}`;
  return job.answer ? undefined : 'It ended with no answer and no change.';
}

async function work(where: Checkpoint, started: Job, agent: Agent, context: string, signal: AbortSignal): Promise<Job> {
  const { id, mode, mark, seconds } = started;
  const isWriting = writes(mode);
  // Once a patch is applied, the next one has to start from it.
  const kept = isWriting && statOf(started.worktree) && (started.appliedTree ?? started.base);
  let job = saveJob(where, { ...started, base: kept || (await addWorktree(where, started)), leftTree: undefined });
  const cwd = workplaceOf(where.root, job);
  const { args, env: hostEnv, files = {} } = launchOf(where, job, agent);
  for (const [name, text] of Object.entries(files)) writeAtomically(jobFile(where, id, `host/${name}`), text);
  const env = { ...where.env, KEELSON_JOB: id };
  const headOf = () => git(cwd, ['rev-parse', 'HEAD']);
  const head = headOf();
  const log = (output: string) => writeAtomically(jobFile(where, id, 'output.log'), redact(output));
  const input = promptFor(job, context, isWriting ? '' : diffUnderReview(job));

  const ran = await runBounded([agent.path ?? agent.command, ...args], {
    cwd,
    env: { ...env, ...hostEnv },
    input,
    seconds,
    signal,
    mark,
    watch: log,
  });
  log(ran.output);
  const { answer, session = job.session, error, refusals = [] } = agent.headless.read(ran);
  job = {
    ...job,
    session,
    answer: redact(answer.slice(-MAX_ANSWER)),
    refusals: refusals.slice(0, 50).map((text) => clip(redact(text), 300)),
  };
  if (isWriting) job = { ...job, ...collectPatch(where, job, agent.headless.litter) };
  if (isWriting && agent.isHost) {
    job.guarded = statOf(join(cwd, layout.local, 'sessions')) !== undefined;
    if (!job.guarded)
      job.warnings = [
        ...job.warnings,
        "The host did not run Keelson's hooks, so this job was unguarded. See `keelson doctor`.",
      ];
  }
  const touched = isWriting
    ? []
    : [...touchedFiles(job, agent.headless.litter), ...(headOf() === head ? [] : ['HEAD'])];
  const reason =
    touched.length > 0
      ? `It was to read only, and changed ${clip(touched.join(', '), 300)} in its copy.`
      : failureOf(job, ran, error);
  if (!reason && job.oracle) job.verdict = await runOracle(job.oracle, { root: cwd, env, signal, mark, seconds });
  return signal.aborted ? { ...job, state: 'cancelled' } : { ...job, state: reason ? 'failed' : 'done', reason };
}

/** `context` is what the worker should know from memory. */
export async function runJob(where: Checkpoint, id: string, agent: Agent, context = ''): Promise<Job> {
  const release = readJob(where, id).state === 'prepared' ? tryLock(jobFile(where, id, 'lock')) : undefined;
  if (!release)
    throw new KeelsonError(
      { message: `The job ${id} has been started already.`, remedy: 'Give it more to do with --resume and --task.' },
      'refused',
    );
  const cancelled = new AbortController();
  const flag = jobFile(where, id, 'cancel');
  rmSync(flag, { force: true });
  const watcher = setInterval(() => statOf(flag) && cancelled.abort(), 100);
  try {
    const started = saveJob(where, {
      ...readJob(where, id),
      state: 'running',
      pid: process.pid,
      mark: crypto.randomUUID(),
    });
    const isCrowded = listJobs(where).filter(({ state }) => state === 'running').length > MAX_RUNNING;
    const attempt = isCrowded
      ? Promise.reject(new Error(`${MAX_RUNNING} jobs are running already.`))
      : work(where, started, agent, context, cancelled.signal);
    const ended = await attempt.catch(
      (error): Job => ({ ...readJob(where, id), state: 'failed', reason: errorMessage(error) }),
    );
    if (!writes(ended.mode)) await removeWorktree(where, ended);
    const leftTree = statOf(ended.worktree) && snapshotTree(ended.worktree);
    return saveJob(where, { ...ended, leftTree, finished: new Date().toISOString() });
  } finally {
    clearInterval(watcher);
    release();
  }
}
