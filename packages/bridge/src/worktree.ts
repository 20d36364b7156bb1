// Each job's own copy of the project, and the patch that comes out of it.
// All of this is git's work: isomorphic-git cannot make a worktree, and misreads the status and history of one.
import { mkdirSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import {
  type Checkpoint,
  findCheckout,
  git,
  gitList,
  globMatcher,
  KEELSON_IDENTITY,
  KeelsonError,
  layout,
  localFile,
  requireGit,
  snapshotTree,
  statOf,
} from '@keelson/core';
import { withLock } from '@keelson/core/lock';
import { writes } from './prompt.ts';
import type { Job } from './schemas.ts';

// The user's own settings must not change what a patch looks like.
const DIFF = [
  'diff',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--no-relative',
  '--src-prefix=a/',
  '--dst-prefix=b/',
  '-M',
  '-U3',
];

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

function treeOf(folder: string): string {
  const tree = snapshotTree(folder);
  if (tree) return tree;
  throw new KeelsonError({
    file: folder,
    message: 'Git could not read the files here.',
    remedy: 'See what `git status` says.',
  });
}

/** Makes the worktree, with the uncommitted changes in it, and returns the commit that holds them. */
export function addWorktree({ root }: Checkpoint, job: Job): Promise<string> {
  const top = topOf(root);
  const head = git(top, ['rev-parse', '--verify', '-q', 'HEAD'])?.trim();
  const tree = treeOf(top);
  const isClean = head && requireGit(top, ['rev-parse', 'HEAD^{tree}']) === tree;
  const base = isClean
    ? head
    : requireGit(
        top,
        ['commit-tree', '--no-gpg-sign', '-m', 'Uncommitted changes', tree, ...(head ? ['-p', head] : [])],
        { env: KEELSON_IDENTITY },
      );
  return inTurn(root, () => {
    mkdirSync(dirname(job.worktree), { recursive: true });
    const noHooks = ['-c', `core.hooksPath=${join(job.worktree, '.no-hooks')}`];
    requireGit(
      top,
      [...noHooks, 'worktree', 'add', '-q', ...(job.branch ? ['-B', job.branch] : ['--detach']), job.worktree, base],
      { timeout: 600_000 },
    );
    // A reviewer should find the changes as their author has them: uncommitted.
    if (!writes(job.mode) && head) requireGit(job.worktree, ['reset', '-q', head]);
    return base;
  });
}

export function removeWorktree({ root }: Checkpoint, { worktree, branch }: Job): Promise<void> {
  return inTurn(root, () => {
    git(root, ['worktree', 'remove', '--force', '--force', worktree]);
    rmSync(worktree, { recursive: true, force: true });
    if (branch) git(root, ['branch', '-D', branch]);
  });
}

export function diffUnderReview({ worktree, against = 'HEAD', base = 'HEAD' }: Job): string {
  return git(worktree, [...DIFF, against, base, '--']) ?? '';
}

const excluding = (litter: readonly string[]) => ['--', '.', ...litter.map((glob) => `:(exclude,glob)${glob}`)];

/** What a worker that should only read has touched, ignored files included. */
export function touchedFiles({ worktree, base = 'HEAD' }: Job, litter: readonly string[] = []): string[] {
  const changed = gitList(worktree, ['diff', '--name-only', '-z', base, treeOf(worktree), ...excluding(litter)]) ?? [];
  const ignored = gitList(worktree, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard']) ?? [];
  const isExpected = globMatcher([`**/${layout.local}/**`, ...litter]);
  return [...changed, ...ignored.filter((file) => !isExpected(file))];
}

/** Writes all that the worker did, committed or not, as one patch. */
export function collectPatch(
  { root }: Checkpoint,
  { id, worktree, base }: Job,
  litter: readonly string[] = [],
): Pick<Job, 'patch' | 'stat' | 'tree'> {
  if (!base || !statOf(worktree)) return {};
  const tree = treeOf(worktree);
  const patch = localFile(root, `jobs/${id}/changes.patch`);
  requireGit(worktree, [...DIFF, '--binary', `--output=${patch}`, base, tree, ...excluding(litter)]);
  const stat = git(worktree, [
    ...DIFF.slice(0, -1),
    '--stat=100',
    '--stat-count=200',
    base,
    tree,
    ...excluding(litter),
  ])?.trimEnd();
  return { patch: stat ? patch : undefined, stat: stat || undefined, tree };
}
