// What is stored of a job.
import { join } from 'node:path';
import {
  type Checkpoint,
  collecting,
  findCheckout,
  landingPath,
  layout,
  localFile,
  parseJson,
  readSigned,
  readText,
  statOf,
  writeSigned,
} from '@keelson/core';
import { tryLock } from '@keelson/core/lock';
import { isRepository } from './repositories.ts';
import type { Job } from './schemas.ts';
import { worktreesOf } from './worktree.ts';

export const jobFile = ({ root }: Checkpoint, id: string, name: string): string =>
  localFile(root, `jobs/${id}/${name}`);

export function saveJob(where: Checkpoint, job: Job): Job {
  writeSigned(where, `jobs/${job.id}/job.json`, job);
  return job;
}

function isWorktreeOf(root: string, folder: string): boolean {
  const [ours, its] = [root, folder].map((start) => findCheckout(start)?.common);
  return Boolean(ours && its && isRepository(folder) && landingPath(ours) === landingPath(its));
}

function isHeld(lock: string): boolean {
  if (!statOf(lock)) return false;
  const release = tryLock(lock);
  release?.();
  return !release;
}

/** Nothing is taken from the damaged file, which could have come from anywhere. The id says where the work lies. */
function damagedJob(where: Checkpoint, id: string, folder: string): Job {
  const [worktree, patch] = [join(worktreesOf(where), id), join(folder, 'changes.patch')];
  const isOurs = isWorktreeOf(where.root, worktree);
  const reason = [
    `Its state, ${layout.local}/jobs/${id}/job.json, is damaged.`,
    isOurs && `Its files are kept in ${worktree}.`,
    statOf(patch)?.size && `Read ${patch}, and take it with \`git apply\`.`,
    `\`keelson bridge cleanup ${id} --force\` removes the job.`,
  ];
  return {
    ...{ version: 1, id, agent: 'unknown', mode: 'implementation-worktree', task: '', command: [], seconds: 0 },
    state: isHeld(join(folder, 'lock')) ? 'running' : 'failed',
    damaged: true,
    reason: reason.filter(Boolean).join(' '),
    created: (statOf(folder)?.mtime ?? new Date()).toISOString(),
    worktree: isOurs ? worktree : '',
    branch: isOurs ? `keelson/${id}` : undefined,
    warnings: [],
  };
}

/** Undefined if there is no such job, or if it came with a copy of the project. */
export function storedJob(where: Checkpoint, id: string): Job | undefined {
  const folder = join(where.root, layout.local, 'jobs', id);
  if (!/^[\w-]+$/.test(id) || !statOf(folder)?.isDirectory()) return undefined;
  const file = join(folder, 'job.json');
  const text = collecting([], () => readText(file, file, Number.POSITIVE_INFINITY));
  const job = text ? readSigned<Job>(where, `jobs/${id}/job.json`) : undefined;
  if (job) return job;
  const { value, syntaxError } = parseJson(text ?? '', file);
  const isBroken = statOf(file) !== undefined && (!value || syntaxError !== undefined);
  // A state that is missing or wrongly signed is this user's own only if its worktree is.
  const isDamaged = isBroken || isWorktreeOf(where.root, join(worktreesOf(where), id));
  return isDamaged ? damagedJob(where, id, folder) : undefined;
}
