import { byName, type Call, type Named } from '../effects.ts';
import { matchesBranch } from '../globs.ts';
import { EVERY_TAG, type GitCall } from '../programs/git.ts';
import { hasUnknown, UNKNOWN_PIECES, unknown } from '../unknown.ts';
import { combined } from './commands.ts';
import { branchOf, type GitStep, hasScratchStore, onGitStep, pushesToScratch } from './repositories.ts';
import type { Matcher, Rule, Scene } from './rule.ts';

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

function targetOf(refspec: string, git: GitStep, scene: Scene): string | undefined {
  // The label of an unknown piece can hold a colon of its own.
  const sides = refspec.replace(UNKNOWN_PIECES, unknown('')).replace(/^\+/, '').split(':');
  const target = branchName(sides.at(-1) ?? '');
  if (target === 'HEAD' || target === '@') return branchOf(git, scene);
  return hasUnknown(target) ? undefined : target;
}

/** The refs that a push would overwrite or delete. */
function riskyPushes(git: GitStep, scene: Scene): Push[] {
  const { verb, has } = git;
  if (verb !== 'push' || has('-n')) return [];
  const pushes = refspecsOf(git).flatMap((refspec) => {
    const forced = has('-f --force --mirror') || refspec.startsWith('+');
    const deleted = has('-d --delete --prune') || /^\+?:./.test(refspec);
    return forced || deleted || has('--force-with-lease')
      ? [{ branch: targetOf(refspec, git, scene), forced, deleted }]
      : [];
  });
  return pushes.length > 0 && pushesToScratch(git, scene) ? [] : pushes;
}

function overwritesOthers({ forced, deleted, branch }: Push): boolean {
  const mayBeTag = branch === undefined || /^(refs\/tags\/|v\d)/.test(branch);
  return forced || (deleted && mayBeTag);
}

/** `checkout -B` and `switch -C` move a branch that is there, as `branch -f` does. */
function resetsBranch(git: GitStep, scene: Scene): boolean {
  const [name] = git.values('-B -C --force-create');
  const start = git.operands[git.verb === 'worktree' ? 2 : 0];
  if (!isProtected(name, scene) || start?.endsWith(`/${name}`)) return false;
  return start !== undefined || branchOf(git, scene) !== name;
}

function fetchesOverBranch({ operands, has }: GitCall, scene: Scene): boolean {
  return operands.slice(1).some((refspec) => {
    const [source = '', target] = refspec.replace(/^\+/, '').split(':').map(branchName);
    return (has('-f --force') || refspec.startsWith('+')) && source !== target && isProtected(target, scene);
  });
}

const deletesListedRefs = ({ args, pipedTo = [] }: Call) =>
  args.some((arg) => /^(--format=)?delete /.test(arg)) &&
  !args.some((arg) => /^refs\/(original|remotes|pull)/.test(arg)) &&
  pipedTo.some((next) => next.args.includes('update-ref'));

function forcesBranch({ operands, has }: GitCall, scene: Scene): boolean {
  const [first, second] = operands;
  if (has('-r --remotes')) return false;
  if (has('-D') || (has('-d --delete') && has('-f --force')))
    return operands.some((name) => hasUnknown(name) || isProtected(name, scene));
  const followsRemote = second?.endsWith(`/${first}`);
  if (has('-f --force') && isProtected(first, scene) && !followsRemote) return true;
  // Renaming `master` is how a new repository gets its `main`.
  return has('-M -C') && first !== 'master' && isProtected(second, scene);
}

type GitTest = (git: GitStep, scene: Scene) => boolean;

const LOSES_BRANCH = byName<GitTest>({
  branch: forcesBranch,
  'checkout switch worktree': resetsBranch,
  fetch: fetchesOverBranch,
  tag: ({ operands, has }) => has('-d --delete') && operands.includes(EVERY_TAG),
  'for-each-ref': ({ call }) => deletesListedRefs(call),
  'update-ref': ({ operands: [ref = ''], has }, scene) =>
    isProtected(ref, scene) || (has('-d') && (ref === 'HEAD' || hasUnknown(ref))),
});

function expiresAtOnce({ values, settings }: GitCall): boolean {
  const configured = settings.filter((setting) => /^gc\..*expire/i.test(setting));
  const expiries = [...values('--prune --unpack-unreachable --cruft-expiration'), ...configured];
  return expiries.some((expiry) => /(^|=)(now|all)$/.test(expiry));
}

function rewritesLargeFiles({ operands: [action, direction = ''], has }: GitCall): boolean {
  if (action === 'prune') return has('-f --force');
  return action === 'migrate' && /^(import|export)$/.test(direction) && !has('--no-rewrite');
}

const REWRITES_HISTORY = byName<GitTest>({
  reflog: ({ operands: [action = ''], has }) => ['expire', 'delete', 'drop'].includes(action) && !has('-n'),
  'gc repack': expiresAtOnce,
  prune: ({ has }) => !has('-n'),
  lfs: rewritesLargeFiles,
  annex: ({ operands: [action = ''], has }) => action.startsWith('drop') && has('-f --force'),
  'filter-branch filter-repo obliterate': ({ has }) => !has('--analyze --version'),
});

const outsideScratch = (tests: Named<GitTest>): Matcher =>
  onGitStep((git, scene) => tests.get(git.verb)?.(git, scene) === true && !hasScratchStore(git, scene));

/** What a code host's API deletes that is made again in a moment, such as one label on one issue. */
const SMALL_THINGS = [
  /\/(issues|pulls|merge_requests)\/[^/]+\/(labels|assignees|requested_reviewers|lock)\b/,
  /\/(actions\/caches|reactions|award_emoji|subscription)\b/,
  /\/(comments|notes|actions\/artifacts)\/\d+$/,
  /^\/?(user\/(starred|following)|notifications)\//,
  /\/git\/refs\/heads\/(feat|fix|bugfix|chore|tmp|dependabot|renovate)\w*[/-]/,
];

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
    matches: onGitStep((git, scene) => riskyPushes(git, scene).some(({ branch }) => isProtected(branch, scene))),
  },
  {
    id: 'git.force-push',
    severity: 'medium',
    reason: 'It overwrites whatever someone else has pushed there since you last fetched.',
    safer: 'Use `git push --force-with-lease`.',
    stops: ['git push --force', 'git push origin +feature/x', 'git push -f --tags'],
    passes: ['git push --force-with-lease', 'git push origin --delete feature/old'],
    matches: onGitStep((git, scene) => riskyPushes(git, scene).some(overwritesOthers)),
  },
  {
    id: 'git.delete-branch',
    severity: 'high',
    reason: 'It would delete or move a protected branch, or delete branches or tags that are not named, merged or not.',
    safer: 'Use `git branch -d`, which refuses to lose commits.',
    stops: [
      'git branch -D main',
      'git branch -f master HEAD~3',
      'git branch | xargs git branch -D',
      'git update-ref -d refs/heads/main',
      'git checkout -B main HEAD~2',
      'git switch -C main',
      'git fetch origin +spike:main',
      'git tag | xargs git tag -d',
    ],
    passes: [
      'git branch -d feature/old',
      'git branch -D spike',
      'git branch -M main',
      'git checkout -B main origin/main',
      'git switch -C spike',
      'git tag -d v1.0.0',
      'git branch --merged | xargs git branch -d',
    ],
    matches: outsideScratch(LOSES_BRANCH),
  },
  {
    id: 'git.rewrite-history',
    severity: 'high',
    reason: 'It rewrites all history, or destroys the copies that lost commits are recovered from.',
    safer: 'Try it in a fresh clone under a temporary folder, and leave the real one to the user.',
    stops: [
      'git filter-repo --path a --invert-paths',
      'git reflog expire --expire=now --all',
      'git gc --prune=now',
      'git -c gc.reflogExpire=now gc',
      'git annex drop --force data',
    ],
    passes: ['git gc', 'git reflog', 'git filter-repo --analyze', 'git remote prune origin'],
    matches: outsideScratch(REWRITES_HISTORY),
    commands: [
      { programs: ['bfg', 'git-filter-repo'], stops: ['bfg --delete-files x'] },
      { programs: ['java'], words: ['-jar *bfg*'], stops: ['java -jar bfg.jar --delete-files x'] },
      { programs: ['hg', 'sl'], verbs: ['strip'], options: ['--no-backup'], stops: ['hg strip --no-backup -r 4'] },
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
        unless: { words: SMALL_THINGS },
        stops: ['gh api -X DELETE repos/team/app', 'gh api -X DELETE repos/team/app/labels/bug'],
        passes: ['gh api repos/team/app', 'gh api -X DELETE repos/team/app/issues/3/labels/bug'],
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
