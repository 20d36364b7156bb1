// A job's life outside its run: preparing, listing, cancelling, applying and cleaning up.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Checkpoint,
  clip,
  collecting,
  errorMessage,
  git,
  KeelsonError,
  landingPath,
  layout,
  listFolder,
  localFile,
  projectPath,
  readText,
  slug,
} from '@keelson/core';
import { tryLock } from '@keelson/core/lock';
import { killMarked, type Where } from '@keelson/loop';
import type { Agent } from './agents.ts';
import { applyWhole } from './apply.ts';
import { withProject } from './options.ts';
import { collectPatch, disregardChanges, workBesidePatch } from './patch.ts';
import { writes } from './prompt.ts';
import type { Job } from './schemas.ts';
import { lackOfSetup, setupFor } from './setup.ts';
import { jobFile, saveJob, storedJob } from './state.ts';
import { removeWorktree, topOf, workplaceOf, worktreesOf } from './worktree.ts';

/** What a job is to do, and within how many seconds. */
export type JobRequest = Pick<Job, 'mode' | 'task' | 'oracle' | 'setup' | 'against' | 'personal'> & {
  seconds?: number;
};

export function launchOf(where: Checkpoint, job: Job, { headless }: Agent): ReturnType<Agent['headless']['launch']> {
  const scratch = jobFile(where, job.id, 'host');
  return headless.launch({
    root: where.root,
    env: where.env,
    write: writes(job.mode),
    session: job.session,
    cwd: workplaceOf(where.root, job),
    scratch,
  });
}

/** With `earlier`, it is that job's next turn, in the same worktree and conversation. */
export function draftJob(
  where: Checkpoint,
  agent: Agent,
  request: JobRequest & Pick<Job, 'oracleFolder'>,
  earlier?: Job,
): Job {
  // Some hosts clear the environment of an MCP server, so a worker is known by its folder too.
  if (where.env.KEELSON_JOB || projectPath(worktreesOf(where), landingPath(where.root)) !== undefined) {
    throw new KeelsonError(
      { message: 'A worker cannot start further jobs.', remedy: 'Do the task yourself, or say what is left.' },
      'refused',
    );
  }
  if (earlier?.state === 'running')
    throw new KeelsonError(
      { message: `The job ${earlier.id} is still running.`, remedy: 'Wait for it, or cancel it.' },
      'refused',
    );
  topOf(where.root);
  const id = earlier?.id ?? `${slug(agent.id, 20).replace(/[^\w-]/g, '') || 'job'}-${crypto.randomUUID().slice(0, 8)}`;
  const { session, base, patch, stat, notInPatch, nested, startTree, tree, leftTree, appliedTree } = earlier ?? {};
  const job: Job = {
    version: 1,
    id,
    agent: agent.id,
    against: earlier?.against,
    ...request,
    state: 'prepared',
    created: new Date().toISOString(),
    command: [],
    seconds: request.seconds ?? 3600,
    worktree: earlier?.worktree ?? join(worktreesOf(where), id),
    branch: writes(request.mode) ? `keelson/${id}` : undefined,
    warnings: [
      ...(agent.isHost ? [] : [`${agent.id} is a plain command, so Keelson cannot guard what it runs.`]),
      ...lackOfSetup(where, request),
    ],
    isSetUp: earlier?.setup === request.setup ? earlier?.isSetUp : undefined,
    earlier: earlier && `${earlier.task}\n\nThe answer was:\n\n${earlier.answer?.slice(-8000) ?? 'none'}`,
    ...{ session, base, patch, stat, notInPatch, nested, startTree, tree, leftTree, appliedTree },
  };
  return { ...job, command: [agent.command, ...launchOf(where, job, agent).args] };
}

/** Describes a job, or the next turn of an `earlier` one, and runs nothing. The guard judges it when it starts. */
export function prepareJob(given: Where, agent: Agent, request: JobRequest, earlier?: Job): Job {
  const where = withProject(given);
  const setup = setupFor({ root: where.root, env: where.env }, request, earlier);
  return saveJob(where, { ...draftJob(where, agent, { ...request, setup }, earlier), unscreened: true });
}

/** A running job's supervisor holds its lock, so a free lock means that it died. */
function settled(where: Checkpoint, job: Job): Job {
  const release = job.state === 'running' && !job.damaged ? tryLock(jobFile(where, job.id, 'lock')) : undefined;
  if (!release) return job;
  try {
    const latest = storedJob(where, job.id) ?? job;
    if (latest.state !== 'running') return latest;
    if (latest.mark) killMarked(latest.mark);
    const takeStock = (dead: Job) => (dead.isSetUp === false ? disregardChanges(dead) : collectPatch(where, dead));
    return saveJob(where, {
      ...latest,
      // If git cannot read the worktree, cleanup says so and keeps it.
      ...(writes(job.mode) && collecting([], () => takeStock(latest))),
      state: 'failed',
      reason: 'Its process died before it finished.',
    });
  } finally {
    release();
  }
}

/** A job that this user started in this folder, as it is now. One whose state cannot be read is marked `damaged`. */
export function readJob(given: Where, id: string): Job {
  const where = withProject(given);
  const job = storedJob(where, id);
  if (job) return settled(where, job);
  throw new KeelsonError({
    message: `There is no job "${id}" that you started here.`,
    remedy: 'See `keelson bridge list`.',
  });
}

/** As `readJob`, for a caller that goes on to act on what the state says. */
export function readSoundJob(where: Checkpoint, id: string): Job {
  const job = readJob(where, id);
  if (job.damaged) throw new KeelsonError({ message: `The job ${id} cannot be used. ${job.reason}` }, 'refused');
  return job;
}

/** What a job's worker has printed so far, with secrets masked. */
export function readJobLog(given: Where, id: string): string {
  const where = withProject(given);
  return readText(join(where.root, layout.local, 'jobs', readJob(where, id).id, 'output.log')) ?? '';
}

/** The jobs that this user started in this folder, newest first. */
export function listJobs(given: Where = {}): Job[] {
  const where = withProject(given);
  return listFolder(join(where.root, layout.local, 'jobs'))
    .flatMap(({ name }) => storedJob(where, name) ?? [])
    .map((job) => settled(where, job))
    .sort((a, b) => b.created.localeCompare(a.created));
}

/** Asks the supervisor to stop its worker. No process id is signalled, so none that was reused can be hit. */
export async function cancelJob(given: Where, id: string): Promise<Job> {
  const where = withProject(given);
  const job = readJob(where, id);
  if (job.state === 'prepared') return saveJob(where, { ...job, state: 'cancelled' });
  if (job.state === 'running') writeFileSync(jobFile(where, id, 'cancel'), '');
  for (let waited = 0; waited < 300 && readJob(where, id).state === 'running'; waited += 1) await sleep(100);
  return readJob(where, id);
}

/** Applies the patch to the working tree, whole or not at all. */
export function applyJob(given: Where, id: string, force = false): Job {
  const where = withProject(given);
  const job = readSoundJob(where, id);
  function refuse(message: string, remedy?: string): never {
    throw new KeelsonError({ message, remedy }, 'refused');
  }
  if (job.state === 'running' || !job.patch) refuse(`The job ${id} is ${job.state}, and has no patch.`);
  if (job.appliedTree === job.tree) refuse(`The job ${id} was applied already.`);
  const flaw =
    job.state !== 'done' ? `The job is ${job.state}.` : job.verdict?.green === false && 'Its oracle was red.';
  if (flaw && !force) refuse(flaw, `Read ${job.patch}, and add --force to apply it anyway.`);
  return applyWhole(topOf(where.root), job.patch, () => saveJob(where, { ...job, appliedTree: job.tree }));
}

function whyKept(where: Checkpoint, job: Job, force: boolean): string | undefined {
  if (job.state === 'running') return 'It is still running. Cancel it first.';
  if (force || !writes(job.mode)) return undefined;
  if (job.damaged) return job.reason;
  const isApplied =
    !job.patch ||
    job.appliedTree === job.tree ||
    git(topOf(where.root), ['apply', '--reverse', '--check', job.patch]) !== undefined;
  if (!isApplied) return 'It has work that was not applied. Add --force to discard that.';
  try {
    const only = clip(workBesidePatch(job).join(', '), 300);
    return only ? `Only ${job.worktree} has ${only}. Copy what you need, and add --force.` : undefined;
  } catch (error) {
    return `Its worktree may have work, and could not be read. ${errorMessage(error)} Add --force to discard it.`;
  }
}

/** Removes ended jobs, by default all, with their worktrees and branches. Unapplied work stays unless `force`. */
export async function cleanUpJobs(
  given: Where = {},
  ids?: readonly string[],
  force = false,
): Promise<{ removed: string[]; kept: { id: string; reason: string }[] }> {
  const where = withProject(given);
  const result: Awaited<ReturnType<typeof cleanUpJobs>> = { removed: [], kept: [] };
  for (const job of ids?.map((id) => readJob(where, id)) ?? listJobs(where)) {
    const reason = whyKept(where, job, force);
    if (reason) result.kept.push({ id: job.id, reason });
    else {
      if (job.worktree) await removeWorktree(where, job);
      rmSync(localFile(where.root, `jobs/${job.id}`), { recursive: true, force: true });
      result.removed.push(job.id);
    }
  }
  return result;
}
