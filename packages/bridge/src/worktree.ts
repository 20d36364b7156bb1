// Each job's own copy of the project.
// All of this is git's work: isomorphic-git cannot make a worktree, and misreads the status and history of one.
import { cpSync, lstatSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import {
  type Checkpoint,
  findCheckout,
  git,
  KEELSON_IDENTITY,
  KeelsonError,
  landingPath,
  localFile,
  snapshotTree,
  userFolder,
} from '@keelson/core';
import { withLock } from '@keelson/core/lock';
import { writes } from './prompt.ts';
import { commitOf, decoded, gitIn, listIn, survey } from './repositories.ts';
import type { Job } from './schemas.ts';
import { openTrees, type Trees } from './trees.ts';

/** An untracked file over this size is copied, because a commit would leave it in the user's `.git`. */
const MAX_COMMITTED_BYTES = 256 * 1024;

export const worktreesOf = ({ env }: Checkpoint): string => landingPath(join(userFolder('cache', env), 'worktrees'));
/** What Keelson knows of a worktree lies beside it. */
export const storeOf = ({ worktree }: Job): string => `${worktree}.trees`;
export const treesOf = (job: Job): Trees => openTrees(job.worktree, storeOf(job));

export function topOf(root: string): string {
  const top = findCheckout(root)?.top;
  if (top) return top;
  throw new KeelsonError({
    message: 'A job needs a git repository, to make its worktree from.',
    remedy: 'Run `git init`.',
  });
}

/** The project root inside a job's worktree. */
export const workplaceOf = (root: string, { worktree }: Job): string => join(worktree, relative(topOf(root), root));

// Git reads every worktree's files while it adds or removes one, so two at once can trip each other.
const inTurn = <Result>(root: string, work: () => Result) => withLock(localFile(root, 'jobs/worktrees.lock'), work);

/** A commit with the uncommitted changes, apart from the untracked paths in `except`. */
function commitAll(top: string, head: string | undefined, except: string[]): string {
  const tree = snapshotTree(top, except);
  if (!tree)
    throw new KeelsonError({
      file: top,
      message: 'Git could not read the files here.',
      remedy: 'See what `git status` says.',
    });
  if (head && gitIn(top, ['rev-parse', `${head}^{tree}`]) === tree) return head;
  const commit = ['commit-tree', '--no-gpg-sign', '-m', 'Uncommitted changes', tree, ...(head ? ['-p', head] : [])];
  return gitIn(top, commit, { env: KEELSON_IDENTITY });
}

/** A repository with the same history and no files yet. It borrows the objects, and has no remote to push to. */
function cloneEmpty(from: string, to: string): void {
  const clone = ['clone', '-q', '--shared', '--no-checkout', '--template=', '--origin=origin', '--', from, to];
  gitIn(from, ['-c', 'protocol.file.allow=always', ...clone]);
  gitIn(to, ['remote', 'remove', 'origin']);
  if (commitOf(to)) gitIn(to, ['read-tree', 'HEAD']);
}

/** Copies what a commit does not hold: the nested repositories as the user has them, and the `large` files. */
function copyTheRest(top: string, worktree: string, large: string[]): void {
  const { files, repositories } = survey(top);
  for (const path of repositories) cloneEmpty(join(top, path), join(worktree, path));
  const nested = files.map(decoded).filter((file) => repositories.some((path) => file.startsWith(`${path}/`)));
  for (const file of [...large, ...nested]) cpSync(join(top, file), join(worktree, file), { verbatimSymlinks: true });
}

/** Makes the worktree, with the files as the user has them, and returns the commit that it starts from. */
export async function addWorktree({ root }: Checkpoint, job: Job): Promise<string> {
  const top = topOf(root);
  const head = commitOf(top);
  const untracked = listIn(top, ['ls-files', '-z', '--others', '--exclude-standard']);
  const repositories = untracked.filter((path) => path.endsWith('/'));
  const sizeOf = (path: string) => lstatSync(join(top, path), { throwIfNoEntry: false })?.size ?? 0;
  const large = untracked.filter((path) => !path.endsWith('/') && sizeOf(path) > MAX_COMMITTED_BYTES);
  const base = commitAll(top, head, [...repositories.map((path) => path.slice(0, -1)), ...large]);
  await inTurn(root, () => {
    mkdirSync(dirname(job.worktree), { recursive: true });
    gitIn(top, ['worktree', 'add', '-q', ...(job.branch ? ['-B', job.branch] : ['--detach']), job.worktree, base]);
  });
  // A reviewer should find the changes as their author has them: uncommitted.
  if (!writes(job.mode) && head) gitIn(job.worktree, ['reset', '-q', '--no-recurse-submodules', head]);
  copyTheRest(top, job.worktree, large);
  return base;
}

export function removeWorktree({ root }: Checkpoint, job: Job): Promise<void> {
  return inTurn(root, () => {
    git(root, ['worktree', 'remove', '--force', '--force', job.worktree]);
    for (const folder of [job.worktree, storeOf(job)]) rmSync(folder, { recursive: true, force: true });
    if (job.branch) git(root, ['branch', '-D', job.branch]);
  });
}
