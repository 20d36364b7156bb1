// A reviewer's copy of the project. It is a repository of its own, because a worktree would share the author's history.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Checkpoint, KEELSON_IDENTITY, layout, localFile, readText, writeAtomically } from '@keelson/core';
import { emptyTree, gitIn } from './repositories.ts';
import type { Job } from './schemas.ts';
import { openTrees } from './trees.ts';
import { storeOf, topOf, workplaceOf } from './worktree.ts';

export const RECORDS = `${layout.memory}/records`;

/** Where the author's handoffs, notes, journal and runs are kept, and what was read from commit messages. */
const NOTES = [
  `${layout.memory}/**`,
  `${layout.local}/**`,
  `${layout.runs}/**`,
  `${layout.proposals}/**`,
  layout.history,
];

const notes = (magic: string) => NOTES.map((glob) => `:(${magic})**/${glob}`);
/** Pathspecs for all that a review is about. */
export const REVIEWED = [':/', ...notes('top,glob,exclude')];

/** The tree before the change and after it. Both have no notes, and the records from before. */
function blindTrees(trees: ReturnType<typeof openTrees>, against: string, nothing: string): [string, string] {
  const [base, now] = [trees.expand(against), trees.look().tree];
  const before = trees.carry(base, base, nothing, [...notes('glob'), `:(glob,exclude)**/${RECORDS}/**`]);
  return [before, trees.carry(now, now, before, notes('glob'))];
}

/** Makes the copy, with one commit and the whole change uncommitted on top of it, and returns that commit. */
export function addBlindCopy({ root }: Checkpoint, job: Job, against: string): string {
  const [top, copy] = [topOf(root), job.worktree];
  const trees = openTrees(top, join(storeOf(job), 'source'));
  const [before, after] = blindTrees(trees, against, emptyTree(top));
  mkdirSync(copy, { recursive: true });
  const format = gitIn(top, ['rev-parse', '--show-object-format']);
  gitIn(copy, ['init', '-q', '--template=', '--initial-branch=review', `--object-format=${format}`]);
  trees.send([before, after], copy);
  const base = gitIn(copy, ['commit-tree', '--no-gpg-sign', '-m', 'Before the change', before], {
    env: KEELSON_IDENTITY,
  });
  gitIn(copy, ['update-ref', 'HEAD', base], { env: KEELSON_IDENTITY });
  // Large File Storage would ask a remote for its files.
  gitIn(copy, ['read-tree', '--reset', '-u', after], { env: { GIT_LFS_SKIP_SMUDGE: '1' } });
  gitIn(copy, ['reset', '-q', '--intent-to-add']);

  // The hooks of a worktree find the installed Keelson through the main checkout, which this copy does not have.
  const engine = readText(join(root, layout.local, 'engine'));
  if (engine) writeAtomically(localFile(workplaceOf(root, job), 'engine'), engine);
  return base;
}
