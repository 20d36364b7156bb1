import { matchesBranch } from '../globs.ts';
import type { GitCall } from '../programs/git.ts';
import { hasUnknown, UNKNOWN_PIECES, unknown } from '../unknown.ts';
import { combined } from './commands.ts';
import { onGit, type Rule, type Scene } from './rule.ts';

interface Push {
  /** Undefined when the branch cannot be known. */
  branch: string | undefined;
  forced: boolean;
  deleted: boolean;
}

const branchName = (ref: string) => ref.replace(/^(refs\/)?heads\//, '');
const isProtected = (ref: string | undefined, { policy }: Scene) =>
  ref !== undefined && (ref === '*' || matchesBranch(policy.protectedBranches, branchName(ref)));

function refspecsOf({ operands, has }: GitCall): string[] {
  if (has('--all --mirror --branches')) return ['*'];
  if (operands.length > 1) return operands.slice(1);
  return has('--tags') ? ['refs/tags/*'] : ['HEAD'];
}

function targetOf(refspec: string, { facts }: Scene): string | undefined {
  // The label of an unknown piece can hold a colon of its own.
  const sides = refspec.replace(UNKNOWN_PIECES, unknown('')).replace(/^\+/, '').split(':');
  const target = branchName(sides.at(-1) ?? '');
  if (target === 'HEAD' || target === '@') return facts.branch();
  return hasUnknown(target) ? undefined : target;
}

/** The refs that a push would overwrite or delete. */
function riskyPushes(git: GitCall, scene: Scene): Push[] {
  const { verb, has } = git;
  if (verb !== 'push' || has('-n')) return [];
  return refspecsOf(git).flatMap((refspec) => {
    const forced = has('-f --force --mirror') || refspec.startsWith('+');
    const deleted = has('-d --delete --prune') || /^\+?:./.test(refspec);
    return forced || deleted || has('--force-with-lease')
      ? [{ branch: targetOf(refspec, scene), forced, deleted }]
      : [];
  });
}

function overwritesOthers({ forced, deleted, branch }: Push): boolean {
  const mayBeTag = branch === undefined || /^(refs\/tags\/|v\d)/.test(branch);
  return forced || (deleted && mayBeTag);
}

function losesBranch({ verb, operands, has }: GitCall, scene: Scene): boolean {
  const [first, second] = operands;
  if (verb === 'update-ref') return isProtected(first, scene) || (has('-d') && first === 'HEAD');
  if (verb !== 'branch' || has('-r --remotes')) return false;
  if (has('-D') || (has('-d --delete') && has('-f --force')))
    return operands.some((name) => hasUnknown(name) || isProtected(name, scene));
  const followsRemote = second?.endsWith(`/${first}`);
  if (has('-f --force') && isProtected(first, scene) && !followsRemote) return true;
  // Renaming `master` is how a new repository gets its `main`.
  return has('-M') && first !== 'master' && isProtected(second, scene);
}

function rewritesHistory({ verb, operands, has, values }: GitCall): boolean {
  if (verb === 'reflog') return ['expire', 'delete', 'drop'].includes(operands[0] ?? '') && !has('-n');
  if (verb === 'gc') return ['now', 'all'].includes(values('--prune')[0] ?? '');
  if (verb === 'prune') return !has('-n');
  if (verb === 'lfs') return operands[0] === 'migrate' && operands[1] === 'import';
  return (verb === 'filter-branch' || verb === 'filter-repo') && !has('--analyze --version');
}

const FORGE = { programs: ['gh', 'glab', 'hub', 'tea'], ignoreCase: true };

export const gitHistoryRules: Rule[] = [
  {
    id: 'git.force-push-protected',
    severity: 'critical',
    reason: 'It would rewrite or delete a protected branch that others build on.',
    safer: 'Push to a new branch and open a pull request, or use `git revert`.',
    stops: [
      'git push -f origin main',
      'git push origin +HEAD:refs/heads/release/2',
      'git push origin --delete master',
      'git push --mirror',
      'git push --force-with-lease origin main',
    ],
    passes: ['git push origin main', 'git push -n -f origin main'],
    matches: onGit((git, scene) => riskyPushes(git, scene).some(({ branch }) => isProtected(branch, scene))),
  },
  {
    id: 'git.force-push',
    severity: 'medium',
    reason: 'It overwrites whatever someone else has pushed there since you last fetched.',
    safer: 'Use `git push --force-with-lease`.',
    stops: ['git push --force', 'git push origin +feature/x', 'git push -f --tags'],
    passes: ['git push --force-with-lease', 'git push origin --delete feature/old'],
    matches: onGit((git, scene) => riskyPushes(git, scene).some(overwritesOthers)),
  },
  {
    id: 'git.delete-branch',
    severity: 'high',
    reason: 'It would delete or move a protected branch, or delete branches that are not named, merged or not.',
    safer: 'Use `git branch -d`, which refuses to lose commits.',
    stops: [
      'git branch -D main',
      'git branch -f master HEAD~3',
      'git branch | xargs git branch -D',
      'git update-ref -d refs/heads/main',
    ],
    passes: [
      'git branch -d feature/old',
      'git branch -D spike',
      'git branch -M main',
      'git branch --merged | xargs git branch -d',
    ],
    matches: onGit(losesBranch),
  },
  {
    id: 'git.rewrite-history',
    severity: 'high',
    reason: 'It rewrites all history, or destroys the copies that lost commits are recovered from.',
    safer: 'Do it in a fresh mirror clone, with the user.',
    stops: ['git filter-repo --path a --invert-paths', 'git reflog expire --expire=now --all', 'git gc --prune=now'],
    passes: ['git gc', 'git reflog', 'git filter-repo --analyze', 'git remote prune origin'],
    matches: onGit(rewritesHistory),
    commands: [
      { programs: ['bfg', 'git-filter-repo'], stops: ['bfg --delete-files x'] },
      { programs: ['java'], words: ['-jar *bfg*'], stops: ['java -jar bfg.jar --delete-files x'] },
    ],
  },
  {
    id: 'git.forge',
    severity: 'high',
    reason: 'It would delete or expose something on the code host, which a clone cannot bring back.',
    safer: 'Ask the user to do it.',
    commands: [
      {
        ...FORGE,
        verbs: [
          'delete',
          ...combined(
            ['repo ', 'project ', 'release ', 'secret ', 'variable ', 'issue ', 'gist ', 'ssh-key ', 'gpg-key '],
            ['delete*', 'remove', 'archive', 'transfer'],
          ),
        ],
        stops: ['gh repo delete team/app --yes', 'gh release delete v1.0.0'],
        passes: ['gh cache delete --all'],
      },
      {
        ...FORGE,
        verbs: ['api'],
        options: ['-X DELETE', '--method DELETE'],
        stops: ['gh api -X DELETE repos/team/app'],
        passes: ['gh api repos/team/app'],
      },
      { ...FORGE, options: ['--visibility public'], stops: ['gh repo edit --visibility public'] },
      {
        ...FORGE,
        verbs: ['pr merge'],
        options: ['--admin'],
        stops: ['gh pr merge 4 --admin'],
        passes: ['gh pr merge 4 --squash --delete-branch'],
      },
      { ...FORGE, verbs: ['repo sync'], options: ['--force'], stops: ['gh repo sync --force'] },
    ],
  },
];
