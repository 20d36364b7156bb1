// Where the change under review begins.
// Git is asked, because isomorphic-git knows no revision such as `HEAD~2`, nor a linked worktree's history.
import { currentBranch, git, KeelsonError } from '@keelson/core';
import { REVIEWED } from './blind.ts';
import { commitOf, emptyTree, gitIn } from './repositories.ts';

const USUAL_TRUNKS = ['main', 'master', 'trunk', 'develop'];

const forkFrom = (root: string, revisions: string[]): string | undefined =>
  git(root, ['merge-base', '--end-of-options', 'HEAD', ...revisions])?.trim();

/** The default branch, here and on the remotes. Any of them may be behind the others. */
function trunkRefs(root: string): string[] {
  const listed = gitIn(root, ['for-each-ref', '--format=%(refname) %(symref)', 'refs/heads', 'refs/remotes']);
  const refs = listed.split('\n').map((line) => line.split(' '));
  const branchOf = (ref = '') => ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, '');
  const declared = refs.find(([ref]) => ref === 'refs/remotes/origin/HEAD') ?? refs.find(([, target]) => target);
  const configured = git(root, ['config', 'init.defaultBranch'])?.trim();
  const refsOf = (name?: string) => refs.flatMap(([ref = '']) => (name && branchOf(ref) === name ? [ref] : []));
  return [branchOf(declared?.[1]), ...USUAL_TRUNKS, configured].map(refsOf).find((found) => found.length > 0) ?? [];
}

/** On the default branch itself, what is not pushed is the change. Undefined if there is no such branch to compare with. */
function forkFromTrunk(root: string): string | undefined {
  const [refs, own] = [trunkRefs(root), `refs/heads/${currentBranch(root)}`];
  const others = refs.filter((ref) => ref !== own);
  if (others.length > 0) return forkFrom(root, others);
  return refs.length > 0 ? commitOf(root) : undefined;
}

function forkFromGiven(root: string, given: string): string {
  const base = forkFrom(root, [given]);
  if (base) return base;
  throw new KeelsonError({
    message: `Git knows no "${given}" that shares history with HEAD.`,
    remedy: 'Check --base.',
  });
}

const hasChanges = (root: string, base: string): boolean =>
  Boolean(
    gitIn(root, ['ls-files', '--others', '--exclude-standard', '--', ...REVIEWED]) ||
      gitIn(root, ['diff', '--name-only', '--no-relative', '--ignore-submodules=none', base, '--', ...REVIEWED]),
  );

/** The commit to compare with, and what that leaves out if the start of the branch could not be found. */
export function baseOf(root: string, given: string | undefined): { base: string; gap?: string } {
  const head = commitOf(root);
  const fork = given ? forkFromGiven(root, given) : forkFromTrunk(root);
  const base = fork ?? head ?? emptyTree(root);
  if (!hasChanges(root, base))
    throw new KeelsonError(
      { message: 'There are no changes to review.', remedy: 'Name an earlier commit with --base.' },
      'refused',
    );
  const gap = "The branch's commits, because no default branch shares history with it. Name its start with --base.";
  return fork || !head ? { base } : { base, gap };
}
