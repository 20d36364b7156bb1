// Runs a prepared job to its end, and records what truly happened.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Checkpoint,
  clip,
  type Env,
  errorMessage,
  homeFolder,
  KeelsonError,
  layout,
  statOf,
  writeAtomically,
} from '@keelson/core';
import { tryLock } from '@keelson/core/lock';
import { redact, redactVariables } from '@keelson/guard/redact';
import { type Ran, runBounded, runOracle } from '@keelson/loop';
import type { Agent } from './agents.ts';
import { addBlindCopy } from './blind.ts';
import { diffUnderReview } from './diff.ts';
import { launchOf, listJobs, readJob, readSoundJob } from './jobs.ts';
import { type BridgeOptions, withProject } from './options.ts';
import { collectPatch, disregardChanges, watchFiles } from './patch.ts';
import { requireGuarded, requirePermitted, screenedFor } from './policy.ts';
import { promptFor, writes } from './prompt.ts';
import { commitOf, NO_REPOSITORY } from './repositories.ts';
import type { Job } from './schemas.ts';
import { runSetup } from './setup.ts';
import { jobFile, saveJob } from './state.ts';
import { addWorktree, removeWorktree, workplaceOf } from './worktree.ts';

const MAX_RUNNING = 16;
const MAX_ANSWER = 200_000;
const UNGUARDED = "The host did not run Keelson's hooks, so this job was unguarded. See `keelson doctor`.";

function failureOf(job: Job, ran: Ran, error: string | undefined): string | undefined {
  if (ran.fault) return ran.fault;
  if (ran.timedOut) return `It timed out after ${job.seconds} seconds.`;
  if (error) return clip(error, 600);
  if (ran.exitCode !== 0)
    return `It ${ran.exitCode === undefined ? 'was killed' : `exited ${ran.exitCode}`}. ${clip(ran.stderr.slice(-600), 600)}`.trim();
  if (job.patch) return undefined;
  if (writes(job.mode) && job.refusals?.length) return `It changed nothing, and was refused: ${job.refusals[0]}`;
  return job.answer ? undefined : 'It ended with no answer and no change.';
}

/** Who does a job, and where. */
interface Shift {
  where: Checkpoint;
  agent: Agent;
  cwd: string;
  env: Env;
  signal: AbortSignal;
}

/** A host tells its hooks the project's folder in a variable. Inherited, it would have them work on the user's own. */
function environmentIn({ root, env }: Checkpoint, cwd: string, { id }: Job): Env {
  const moved = Object.keys(env).filter((name) => env[name] === root && root !== homeFolder(env));
  return { ...env, ...Object.fromEntries(moved.map((name) => [name, cwd])), ...NO_REPOSITORY, KEELSON_JOB: id };
}

async function withWorktree(where: Checkpoint, job: Job): Promise<Job> {
  if (writes(job.mode) && job.base && statOf(job.worktree)) return job;
  if (job.patch && job.appliedTree !== job.tree)
    throw new KeelsonError({
      message: 'Its worktree is gone, and a new turn would replace its patch.',
      remedy: `First run \`keelson bridge apply ${job.id} --force\`.`,
    });
  // An earlier turn may have left part of a copy, or git's record of one.
  if (job.earlier) await removeWorktree(where, job);
  const base = job.against && !writes(job.mode) ? addBlindCopy(where, job, job.against) : await addWorktree(where, job);
  const fresh = disregardChanges({ ...job, base, isSetUp: undefined, notInPatch: undefined, appliedTree: undefined });
  return saveJob(where, { ...fresh, startTree: fresh.leftTree, tree: writes(job.mode) ? fresh.leftTree : undefined });
}

const maskedIn = (env: Env) => (text: string) => redact(redactVariables(text, env));
const logOf =
  ({ where, env }: Shift, { id }: Job) =>
  (output: string) =>
    writeAtomically(jobFile(where, id, 'output.log'), maskedIn(env)(output));

/** Once it has passed in a worktree, the set-up is not run there again. */
async function withSetup(shift: Shift, job: Job): Promise<Job> {
  if (!job.setup || job.isSetUp) return job;
  // What someone did by hand since the last turn is work, and must not be taken for the set-up's.
  const collected = job.earlier && writes(job.mode) ? collectPatch(shift.where, job) : job;
  const started = saveJob(shift.where, { ...collected, isSetUp: false });
  const reason = await runSetup(started, shift, logOf(shift, job));
  return saveJob(shift.where, { ...disregardChanges(started), isSetUp: !reason, reason });
}

/** Runs the worker, and returns the job with its answer. */
async function runWorker(shift: Shift, job: Job, prompt: string): Promise<{ answered: Job; ran: Ran; error?: string }> {
  const { where, agent, cwd, env, signal } = shift;
  const { args, env: hostEnv, files = {} } = launchOf(where, job, agent);
  for (const [name, text] of Object.entries(files)) writeAtomically(jobFile(where, job.id, `host/${name}`), text);
  const [masked, log] = [maskedIn(env), logOf(shift, job)];
  const finished = await runBounded([agent.path ?? agent.command, ...args], {
    cwd,
    env: { ...env, ...hostEnv },
    input: prompt,
    seconds: job.seconds,
    signal,
    mark: job.mark,
    watch: log,
  });
  log(finished.output);
  const { answer, session = job.session, error, refusals = [] } = agent.headless.read(finished);
  const answered = {
    ...job,
    session,
    answer: masked(answer).slice(-MAX_ANSWER),
    refusals: refusals.slice(0, 50).map((text) => clip(masked(text), 300)),
  };
  return { answered, ran: { ...finished, stderr: masked(finished.stderr) }, error: error && masked(error) };
}

/** A job that may write ends with a patch, and with whether the host ran the guard. */
async function runWriter(shift: Shift, job: Job, context: string): Promise<Job> {
  const { where, agent, cwd } = shift;
  const { answered, ran, error } = await runWorker(shift, job, promptFor(job, context));
  const ended = saveJob(where, collectPatch(where, answered, agent.headless.litter));
  if (agent.isHost) {
    ended.guarded = statOf(join(cwd, layout.local, 'sessions')) !== undefined;
    if (!ended.guarded) ended.warnings = [...ended.warnings, UNGUARDED];
  }
  return { ...ended, reason: failureOf(ended, ran, error) };
}

/** A job that may only read fails if its copy has changed. */
async function runReader(shift: Shift, job: Job, context: string): Promise<Job> {
  const [head, touchedFiles] = [commitOf(shift.cwd), watchFiles(job, shift.agent.headless.litter)];
  const diff = diffUnderReview(shift.where, job);
  const cut = diff.cut.length > 0 ? diff.cut : undefined;
  const { answered, ran, error } = await runWorker(shift, { ...job, cut }, promptFor(job, context, diff));
  const touched = [...touchedFiles(), ...(commitOf(shift.cwd) === head ? [] : ['HEAD'])];
  if (touched.length === 0) return { ...answered, reason: failureOf(answered, ran, error) };
  return { ...answered, reason: `It was to read only, and changed ${clip(touched.join(', '), 300)} in its copy.` };
}

async function work(where: Checkpoint, started: Job, agent: Agent, context: string, signal: AbortSignal): Promise<Job> {
  const { mode, oracle, oracleFolder: folder, mark, seconds } = started;
  const placed = await withWorktree(where, started);
  const cwd = workplaceOf(where.root, placed);
  const env = environmentIn(where, cwd, placed);
  const run = writes(mode) ? runWriter : runReader;
  const shift = { where, agent, cwd, env, signal };
  let job = await withSetup(shift, placed);
  if (!job.reason && !signal.aborted) job = await run(shift, job, context);
  if (!job.reason && !signal.aborted && oracle) {
    // The project's own guard has passed the oracle. The config in the worktree is the worker's to change.
    const verdict = await runOracle(oracle, { root: cwd, folder, env, signal, mark, seconds, screened: true });
    job = disregardChanges({ ...job, verdict });
  }
  if (signal.aborted) return { ...job, state: 'cancelled', reason: undefined };
  return { ...job, state: job.reason ? 'failed' : 'done' };
}

/** Runs a prepared job to its end, if the guard allows it. `context` is what the worker should know from memory. */
export async function runJob(
  given: Pick<BridgeOptions, 'root' | 'env' | 'caller' | 'signal'>,
  id: string,
  agent: Agent,
  context = '',
): Promise<Job> {
  const where = withProject(given);
  const prepared = await screenedFor(where, agent, readSoundJob(where, id));
  requirePermitted(where, prepared.mode);
  requireGuarded(where, prepared.mode, agent);
  const release = readJob(where, id).state === 'prepared' ? tryLock(jobFile(where, id, 'lock')) : undefined;
  if (!release)
    throw new KeelsonError(
      { message: `The job ${id} has been started already.`, remedy: 'Give it more to do with --resume and --task.' },
      'refused',
    );
  const cancelled = new AbortController();
  const signal = AbortSignal.any([cancelled.signal, ...(where.signal ? [where.signal] : [])]);
  const flag = jobFile(where, id, 'cancel');
  rmSync(flag, { force: true });
  const watcher = setInterval(() => statOf(flag) && cancelled.abort(), 100);
  try {
    const started = saveJob(where, {
      ...prepared,
      state: 'running',
      pid: process.pid,
      mark: crypto.randomUUID(),
    });
    const isCrowded = listJobs(where).filter(({ state }) => state === 'running').length > MAX_RUNNING;
    const attempt = isCrowded
      ? Promise.reject(new Error(`${MAX_RUNNING} jobs are running already.`))
      : work(where, started, agent, context, signal);
    const ended = await attempt.catch((error): Job => {
      const latest = readJob(where, id);
      return { ...(latest.damaged ? started : latest), state: 'failed', reason: errorMessage(error) };
    });
    if (!writes(ended.mode)) await removeWorktree(where, ended);
    return saveJob(where, { ...ended, finished: new Date().toISOString() });
  } finally {
    clearInterval(watcher);
    release();
  }
}
