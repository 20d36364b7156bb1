// Whose work each change in a worktree is. `leftTree` is the worktree as it was last seen, and `tree` is the start with
// only the worker's changes, so what the set-up and the oracle leave behind never reaches the patch.
import { join } from 'node:path';
import { type Checkpoint, formatJson, globMatcher, localFile, readText, statOf, writeAtomically } from '@keelson/core';
import { ignoredIn, type Survey } from './repositories.ts';
import type { Job } from './schemas.ts';
import { isPrivateState, type Stranded, strandedIn } from './stranded.ts';
import { DIFF } from './trees.ts';
import { storeOf, treesOf } from './worktree.ts';

const MAX_NAMED = 200;

const excluding = (litter: readonly string[]) => ['.', ...litter.map((glob) => `:(exclude,glob)${glob}`)];
const byproductsFile = (job: Job) => join(storeOf(job), 'byproducts.json');

/** The paths of what is stranded, and was not left by a set-up, an oracle or the host. */
function strandedWork(job: Job, stranded: Stranded): string[] {
  const text = readText(byproductsFile(job), undefined, Number.POSITIVE_INFINITY);
  const byproducts: Stranded = new Map(text ? JSON.parse(text) : []);
  return [...stranded].flatMap(([path, stamp]) => (byproducts.get(path) === stamp ? [] : [path]));
}

function saveByproducts(job: Job, stranded: Stranded, work: readonly string[]): void {
  const isWork = new Set(work);
  writeAtomically(byproductsFile(job), formatJson([...stranded].filter(([path]) => !isWork.has(path))));
}

/** Takes the worktree as it is, and counts nothing since the last look as work. */
export function disregardChanges(job: Job): Job {
  const seen = treesOf(job).look();
  saveByproducts(job, strandedIn(job.worktree, seen), job.notInPatch ?? []);
  return { ...job, leftTree: seen.tree };
}

function repositoriesAmong(changed: string[], { repositories }: Survey): string[] {
  return repositories.filter((folder) => changed.some((path) => path.startsWith(`${folder}/`)));
}

/** Counts all changes since the last look as work, committed or not, and writes what is unapplied as one patch. */
export function collectPatch({ root }: Checkpoint, job: Job, litter: readonly string[] = []): Job {
  if (!job.base || !statOf(job.worktree)) return job;
  const { startTree = job.base, tree: earlier = startTree, leftTree = earlier, appliedTree = startTree } = job;
  const trees = treesOf(job);
  const seen = trees.look();
  const tree = trees.carry(earlier, leftTree, seen.tree, excluding(litter));
  const diff = (...options: string[]) => trees.git([...DIFF, ...options, appliedTree, tree, '--']);
  const patch = localFile(root, `jobs/${job.id}/changes.patch`);
  diff('-U3', '--binary', `--output=${patch}`);
  const stat = diff('--stat=100', `--stat-count=${MAX_NAMED}`) || undefined;

  const [stranded, isLitter] = [strandedIn(job.worktree, seen), globMatcher(litter)];
  const notInPatch = strandedWork(job, stranded).filter((path) => !isLitter(path));
  saveByproducts(job, stranded, notInPatch);
  const nested = repositoriesAmong(diff('--name-only', '-z').split('\0'), seen);
  return {
    ...job,
    ...{ patch: stat && patch, stat, tree, leftTree: seen.tree },
    notInPatch: notInPatch.length > 0 ? notInPatch : undefined,
    nested: nested.length > 0 ? nested : undefined,
  };
}

/** What a worktree has beside its patch. Someone may have carried on by hand in it. */
export function workBesidePatch(job: Job): string[] {
  if (!job.base || !statOf(job.worktree)) return [];
  const trees = treesOf(job);
  const seen = trees.look();
  const edited = trees.git(['diff-tree', '-r', '-z', '--name-only', job.leftTree ?? job.tree ?? job.base, seen.tree]);
  return [...edited.split('\0').filter(Boolean), ...strandedWork(job, strandedIn(job.worktree, seen))];
}

/** Returns a way to ask what a worker that should only read has touched since, ignored files included. */
export function watchFiles(job: Job, litter: readonly string[] = []): () => string[] {
  const trees = treesOf(job);
  const ignored = new Set(ignoredIn(job.worktree));
  const isLitter = globMatcher(litter);
  const isExpected = (path: string) => ignored.has(path) || isPrivateState(path) || isLitter(path.replace(/\/$/, ''));
  return () => {
    const range = [job.leftTree ?? 'HEAD', trees.look().tree, '--', ...excluding(litter)];
    const changed = trees.git(['diff-tree', '-r', '-z', '--name-only', ...range]).split('\0');
    return [...changed.filter(Boolean), ...ignoredIn(job.worktree).filter((path) => !isExpected(path))];
  };
}
