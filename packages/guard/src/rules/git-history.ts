import { matchesBranch } from '../globs.ts';
import type { GitCall } from '../programs/git.ts';
import { hasUnknown } from '../unknown.ts';
import { ANY, either, onCommands, onGit, type Rule, type Scene } from './rule.ts';

interface Push {
  /** Undefined when the branch cannot be known. */
  branch: string | undefined;
  forced: boolean;
  leased: boolean;
  deleted: boolean;
}

const branchName = (ref: string) => ref.replace(/^(refs\/)?heads\//, '');
const isProtected = (ref: string | undefined, { policy }: Scene) =>
  ref !== undefined && (ref === '*' || matchesBranch(policy.protectedBranches, branchName(ref)));

function pushes({ verb, operands, has }: GitCall, { facts }: Scene): Push[] {
  if (verb !== 'push' || has('-n')) return [];
  const leased = has('--force-with-lease');
  const refspecs = has('--all --mirror --branches')
    ? ['*']
    : operands.length > 1
      ? operands.slice(1)
      : has('--tags')
        ? ['refs/tags/*']
        : ['HEAD'];
  return refspecs.flatMap((refspec) => {
    const forced = has('-f --force --mirror') || refspec.startsWith('+');
    const deleted = has('-d --delete --prune') || /^\+?:./.test(refspec);
    if (!forced && !leased && !deleted) return [];
    const target = branchName(refspec.replace(/^\+/, '').split(':').at(-1) ?? '');
    return [
      {
        branch: /^(HEAD|@)$/.test(target) ? facts.branch() : hasUnknown(target) ? undefined : target,
        forced,
        leased,
        deleted,
      },
    ];
  });
}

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
    matches: onGit((git, scene) => pushes(git, scene).some(({ branch }) => isProtected(branch, scene))),
  },
  {
    id: 'git.force-push',
    severity: 'medium',
    reason: 'It overwrites whatever someone else has pushed there since you last fetched.',
    safer: 'Use `git push --force-with-lease`.',
    stops: ['git push --force', 'git push origin +feature/x', 'git push -f --tags'],
    passes: ['git push --force-with-lease', 'git push origin --delete feature/old'],
    matches: onGit((git, scene) =>
      pushes(git, scene).some(
        ({ forced, deleted, branch }) =>
          forced || (deleted && (branch === undefined || /^(refs\/tags\/|v\d)/.test(branch))),
      ),
    ),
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
    matches: onGit(({ verb, operands, has }, scene) => {
      if (verb === 'update-ref') return isProtected(operands[0], scene) || (has('-d') && operands[0] === 'HEAD');
      if (verb !== 'branch' || has('-r --remotes')) return false;
      const forced = has('-D') || (has('-d --delete') && has('-f --force'));
      if (forced) return operands.some((name) => hasUnknown(name) || isProtected(name, scene));
      return (
        (has('-f --force') && isProtected(operands[0], scene) && !operands[1]?.endsWith(`/${operands[0]}`)) ||
        (has('-M') && operands.length > 1 && operands[0] !== 'master' && isProtected(operands[1], scene))
      );
    }),
  },
  {
    id: 'git.rewrite-history',
    severity: 'high',
    reason: 'It rewrites all history, or destroys the copies that lost commits are recovered from.',
    safer: 'Do it in a fresh mirror clone, with the user.',
    stops: [
      'git filter-repo --path a --invert-paths',
      'git reflog expire --expire=now --all',
      'git gc --prune=now',
      'java -jar bfg.jar --delete-files x',
    ],
    passes: ['git gc', 'git reflog', 'git filter-repo --analyze', 'git remote prune origin'],
    matches: either(
      onGit(({ verb, operands, has, values }) => {
        if (verb === 'reflog') return /^(expire|delete|drop)$/.test(operands[0] ?? '') && !has('-n');
        if (verb === 'gc') return /^(now|all)$/.test(values('--prune')[0] ?? '');
        return (
          (/^filter-(branch|repo)$/.test(verb) && !has('--analyze --version')) ||
          (verb === 'prune' && !has('-n')) ||
          (verb === 'lfs' && operands.join(' ').startsWith('migrate import'))
        );
      }),
      onCommands({ 'bfg git-filter-repo': ANY, java: / -jar \S*bfg/ }),
    ),
  },
  {
    id: 'git.forge',
    severity: 'high',
    reason: 'It would delete or expose something on the code host, which a clone cannot bring back.',
    safer: 'Ask the user to do it.',
    stops: [
      'gh repo delete team/app --yes',
      'gh api -X DELETE repos/team/app',
      'gh release delete v1.0.0',
      'gh repo edit --visibility public',
    ],
    passes: ['gh pr merge 4 --squash --delete-branch', 'gh api repos/team/app', 'gh cache delete --all'],
    matches: onCommands({
      'gh glab hub tea':
        /^ (repo|project|release|secret|variable|issue|gist|ssh-key|gpg-key) (delete\S*|remove|archive|transfer) |^ delete |^ api .*(-X ?|--method[ =])delete | --visibility[ =]public |^ (pr merge .*--admin|repo sync .*--force) /i,
    }),
  },
];
