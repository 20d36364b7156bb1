import { baseName, inProject, isGlob, resolvePath } from '../paths.ts';
import { isOutput } from '../places.ts';
import type { GitCall } from '../programs/git.ts';
import type { Facts } from '../types.ts';
import { onGit, type Rule, type Scene } from './rule.ts';
import { holdsUncommittedWork } from './work.ts';

/** Whether these paths hold uncommitted work. In another repository, or for unknown paths, they may. */
function touchesWork({ call }: GitCall, pathspecs: string[], facts: Facts, states: string[]): boolean {
  return pathspecs.some((pathspec) => {
    const spelled = pathspec.replace(/^:\/|^:\(top\)/, `${facts.root}/`).replace(/^\*(?=\.)/, '**/*');
    const path = resolvePath(spelled, call.scope);
    return (
      call.scope.elsewhere !== undefined ||
      inProject(path, facts) === undefined ||
      holdsUncommittedWork(path, facts, states)
    );
  });
}

/** Whether it runs in a folder that `mktemp` made earlier on the line. */
function inScratch({ call: { scope } }: GitCall, facts: Facts): boolean {
  const inTempFolder = facts.tempFolders.some((folder) => scope.cwd.startsWith(`${folder}/`));
  return inTempFolder && inProject(scope.cwd, facts) === undefined && baseName(scope.cwd) === 'made.tmp';
}

function resetsHard(git: GitCall, { facts }: Scene): boolean {
  const { verb, has } = git;
  // Git takes any abbreviation of an option that is not ambiguous.
  const resets =
    (verb === 'reset' && has('--hard --har --ha --merge')) || (verb === 'read-tree' && has('--reset') && has('-u'));
  return resets && !inScratch(git, facts);
}

/** The paths whose changes a command would overwrite. */
function overwrittenPaths({ verb, operands, afterDashes, has, call: { scope } }: GitCall, facts: Facts): string[] {
  if (has('-p --patch --ours --theirs')) return [];
  if (verb === 'restore') return has('-W --worktree') || !has('-S --staged') ? operands : [];
  if (!['checkout', 'switch', 'checkout-index'].includes(verb)) return [];
  if (afterDashes.length > 0) return afterDashes;
  if (has('-f --force --discard-changes')) return [inProject(scope.cwd, facts) === undefined ? '.' : facts.root];
  if (verb !== 'checkout' || has('-b -B --orphan')) return [];
  const exists = (operand: string) => !isGlob(operand) && facts.kindOf(resolvePath(operand, scope)) !== undefined;
  return operands.filter((operand) => operand === '.' || operand.includes('*') || exists(operand));
}

function cleansWork(git: GitCall, { facts }: Scene): boolean {
  const { verb, operands, has, call } = git;
  if (verb !== 'clean' || has('-n -i --interactive') || inScratch(git, facts)) return false;
  const paths = operands.length > 0 ? operands : ['.'];
  if (has('-x -X')) return !paths.every((path) => isOutput(inProject(resolvePath(path, call.scope), facts) ?? ''));
  return touchesWork(git, paths, facts, ['untracked']);
}

function forcesCheckoutAway({ verb, operands: [action, path], has }: GitCall): boolean {
  const removes = (verb === 'worktree' && action === 'remove') || (verb === 'submodule' && action === 'deinit');
  return removes && has('-f --force') && !path?.startsWith('/tmp/');
}

export const gitWorktreeRules: Rule[] = [
  {
    id: 'git.reset-hard',
    severity: 'high',
    risksWork: true,
    reason: 'It throws away every uncommitted change, and any commits that it moves past.',
    safer: 'Use `git stash -u` first, or `git reset --keep`, which refuses to lose changes.',
    stops: ['git reset --hard', 'git -C src reset -q --hard HEAD~1', 'git read-tree -u --reset HEAD'],
    passes: ['git reset --soft HEAD~1', 'git reset HEAD src/app.ts', 'git reset --keep main'],
    matches: onGit(resetsHard),
  },
  {
    id: 'git.discard-changes',
    severity: 'high',
    risksWork: true,
    reason: 'It overwrites uncommitted changes.',
    safer: 'Use `git stash push -- <paths>`, which can be undone.',
    stops: [
      'git checkout -- .',
      'git restore src/app.ts',
      'git checkout main src',
      'git switch -f main',
      'git restore -SW .',
    ],
    passes: [
      'git restore --staged .',
      'git checkout main',
      'git checkout -- docs/old.md',
      'git checkout --ours src/app.ts',
      'git checkout -b src',
    ],
    matches: onGit((git, { facts }) => touchesWork(git, overwrittenPaths(git, facts), facts, ['modified', 'staged'])),
  },
  {
    id: 'git.clean',
    severity: 'high',
    risksWork: true,
    reason: 'It deletes untracked files, and with -x or -X ignored ones such as `.env`. Git cannot bring them back.',
    safer: 'See what would go with `git clean -n`, and delete those by name.',
    stops: ['git clean -fd', 'git clean -xdf docs', 'git clean -fX'],
    passes: ['git clean -nxd', 'git clean -fdx dist', 'git clean -fd docs'],
    matches: onGit(cleansWork),
  },
  {
    id: 'git.drop-stash',
    severity: 'medium',
    reason: 'A stash is often the only copy of some work.',
    safer: 'Use `git stash pop`, or keep it with `git stash branch <name>`.',
    stops: ['git stash clear', 'git stash drop stash@{1}'],
    passes: ['git stash pop', 'git stash push -m clear'],
    matches: onGit(({ verb, operands }) => verb === 'stash' && /^(clear|drop)$/.test(operands[0] ?? '')),
  },
  {
    id: 'git.remove-worktree',
    severity: 'high',
    reason: 'With --force it deletes a checkout even if that has uncommitted work.',
    safer: 'Leave out --force, and git will refuse if anything would be lost.',
    stops: ['git worktree remove --force ../hotfix', 'git submodule deinit -f --all'],
    passes: ['git worktree remove ../hotfix', 'git worktree prune'],
    matches: onGit(forcesCheckoutAway),
  },
];
