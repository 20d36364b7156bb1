import { posix } from 'node:path';
import type { Call } from '../effects.ts';
import { inProject, isGlob, reachOfAll, resolvePath } from '../paths.ts';
import { isOutput } from '../places.ts';
import type { GitCall } from '../programs/git.ts';
import { selectionOf } from '../programs/pathspecs.ts';
import type { Facts, UncommittedFile } from '../types.ts';
import { hasUnknown, startsUnknown } from '../unknown.ts';
import { DISCARDING_COMMANDS, PURGING_COMMANDS } from './other-version-control.ts';
import {
  type GitStep,
  gitCallsBefore,
  hasScratchStore,
  inRealFolder,
  isScratchCheckout,
  onGitStep,
  repositoryHolding,
  repositoryOf,
} from './repositories.ts';
import { either, type Matcher, type Rule, type Scene } from './rule.ts';
import { ALL_WORK, savesAnythingBefore, TRACKED_WORK } from './saved-work.ts';
import { ignoredFilesLost, losesWork } from './work.ts';

/** What a git command does to the files of its checkout. */
interface Damage {
  /** With none, it is the whole checkout. */
  pathspecs: string[];
  states: readonly string[];
  /** Git otherwise keeps out of submodules and nested repositories. */
  entersRepositories?: boolean;
  spares?(file: UncommittedFile): boolean;
}

const UPSTREAM = /^((refs\/)?remotes\/|origin\/|upstream\/|FETCH_HEAD$)|@\{u(pstream)?\}$/;

/** In a repository that is not known, or for paths that are not, there may be work. */
function damagesWork(git: GitStep, damage: Damage | undefined, scene: Scene): boolean {
  const { facts } = scene;
  if (!damage || isScratchCheckout(git.call.scope.cwd, git, scene)) return false;
  const repository = repositoryOf(git.call, facts);
  if (!repository) return true;
  const { included, excluded } = selectionOf(damage.pathspecs, inRealFolder(git.call, facts).scope, repository.root);
  const targets = included.map((path) => (startsUnknown(path) ? repository.root : path));
  const isExcluded = reachOfAll(excluded);
  const isNested = (path: string) => repositoryHolding(path, facts)?.root !== repository.root;
  const spares = (file: UncommittedFile) =>
    isExcluded(file.path) || damage.spares?.(file) === true || (!damage.entersRepositories && isNested(file.path));
  return losesWork({ effect: git.effect, repository, targets, states: damage.states, spares }, scene);
}

function resetsHard(git: GitStep, scene: Scene): boolean {
  const { verb, has, operands } = git;
  // Git takes any abbreviation of an option that is not ambiguous.
  const resets =
    (verb === 'reset' && has('--hard --har --ha --merge')) || (verb === 'read-tree' && has('--reset') && has('-u'));
  if (!resets || isScratchCheckout(git.call.scope.cwd, git, scene)) return false;
  const [target = 'HEAD'] = operands;
  const before = gitCallsBefore(git.effect, scene);
  const savesFirst = savesAnythingBefore(git.effect, scene);
  // Catching up with a remote has a purpose of its own. Any other reset is there to discard something.
  if (!savesFirst && !UPSTREAM.test(target)) return true;
  const sinceCommit = before.slice(before.findLastIndex(({ verb }) => verb === 'commit') + 1);
  const keepsCommit = target === 'HEAD' || sinceCommit.some(namesCommit);
  const states = keepsCommit ? TRACKED_WORK : [...TRACKED_WORK, 'committed'];
  return damagesWork(git, { pathspecs: [], states, entersRepositories: has('--recurse-submodules') }, scene);
}

/** Whether the current commit can be found by another name afterwards. */
const namesCommit = ({ verb, operands }: GitCall) =>
  verb === 'push' || (['branch', 'tag', 'switch', 'checkout'].includes(verb) && operands.length > 0);

/** A revision can have a file that is untracked here, which is certain enough only when the file is named. */
function fromRevision(pathspecs: string[], { scope }: Call): Damage {
  const named = pathspecs.map((pathspec) => resolvePath(pathspec, scope));
  return { pathspecs, states: ALL_WORK, spares: ({ path, state }) => state === 'untracked' && !named.includes(path) };
}

function checkoutDamage({ verb, operands, afterDashes, has, call }: GitCall, facts: Facts): Damage | undefined {
  const isPath = (operand: string) => {
    if (operand === '.' || /^:|\*|\/$/.test(operand)) return true;
    const kind = isGlob(operand) ? undefined : facts.kindOf(resolvePath(operand, call.scope));
    // Where nothing is known of the files, a bare name is far more often a branch than a folder.
    return kind === 'file' || (kind === 'folder' && repositoryOf(call, facts)?.uncommitted() !== undefined);
  };
  const mayNamePaths = verb === 'checkout' && !has('-b -B --orphan --detach');
  const named = mayNamePaths ? operands.filter((operand, index) => index > 0 || isPath(operand)) : [];
  const pathspecs = afterDashes.length > 0 ? afterDashes : named;
  const hasSource = operands.length > pathspecs.length;
  if (pathspecs.length > 0) return hasSource ? fromRevision(pathspecs, call) : { pathspecs, states: ['modified'] };
  return has('-f --force --discard-changes --pathspec-from-file') ? { pathspecs, states: TRACKED_WORK } : undefined;
}

function restoreDamage({ operands, has, call }: GitCall): Damage | undefined {
  const restoresFiles = has('-W --worktree') || !has('-S --staged');
  if (!restoresFiles || (operands.length === 0 && !has('--pathspec-from-file'))) return undefined;
  if (has('-s --source')) return fromRevision(operands, call);
  // What is staged is what it restores from, unless it is told otherwise.
  return { pathspecs: operands, states: has('-S --staged') ? TRACKED_WORK : ['modified'] };
}

function damageBy(git: GitCall, facts: Facts): Damage | undefined {
  const { verb, operands, has } = git;
  if (verb === 'restore') return restoreDamage(git);
  if (verb === 'checkout' || verb === 'switch') return checkoutDamage(git, facts);
  if (!has('-f --force')) return undefined;
  if (verb === 'checkout-index') return has('--prefix') ? undefined : { pathspecs: operands, states: ['modified'] };
  if (verb !== 'submodule' || operands[0] !== 'update') return undefined;
  const top = repositoryOf(git.call, facts)?.root;
  const spares = ({ path }: UncommittedFile) =>
    facts.repositoryAt !== undefined && repositoryHolding(path, facts)?.root === top;
  return { pathspecs: operands.slice(1), states: TRACKED_WORK, entersRepositories: true, spares };
}

function discardsChanges(git: GitStep, scene: Scene): boolean {
  const { has } = git;
  const damage = has('-p --patch') ? undefined : damageBy(git, scene.facts);
  if (!damage) return false;
  // Taking one side is how a conflict is resolved, but it wipes the edits to every other file too.
  const conflicts = has('--ours --theirs -2 -3 -m --merge --conflict') && {
    spares: ({ conflicted }: UncommittedFile) => conflicted === true,
  };
  return damagesWork(git, { entersRepositories: has('--recurse-submodules'), ...damage, ...conflicts }, scene);
}

/** `git diff | git apply -R` is `git restore` by another way. */
const reversesOwnDiff: Matcher = onGitStep((git, scene) => {
  const { verb, operands, afterDashes, call, has } = git;
  if (verb !== 'diff' || call.pipedTo?.some(({ name }) => name === 'tee')) return false;
  const reverses = call.pipedTo?.some(
    ({ name, args }) =>
      (name === 'patch' || (name === 'git' && args.includes('apply'))) &&
      args.some((arg) => /^(-[a-z0-9]*R|--reverse$)/.test(arg)) &&
      !args.some((arg) => /^--(check|cached|stat|numstat|summary)$/.test(arg)),
  );
  const given = operands.slice(0, operands.length - afterDashes.length);
  const paths = given.filter((operand) => scene.facts.kindOf(resolvePath(operand, call.scope)));
  const revisions = given.filter((operand) => !paths.includes(operand));
  if (!reverses || revisions.length > 1 || revisions[0]?.includes('..')) return false;
  const states = revisions.length > 0 || has('--cached --staged') ? TRACKED_WORK : ['modified'];
  return damagesWork(git, { pathspecs: [...paths, ...afterDashes], states }, scene);
});

function cleansIgnored(git: GitStep, pathspecs: string[], isKept: (file: string) => boolean, scene: Scene): boolean {
  const { facts } = scene;
  const { call, effect } = git;
  const repository = repositoryOf(call, facts);
  const { included } = selectionOf(pathspecs, inRealFolder(call, facts).scope, repository?.root ?? facts.root);
  const paths = included.filter((path) => !isOutput(inProject(path, facts) ?? ''));
  if (paths.length === 0) return false;
  // The list of ignored files is bounded, and leaves out what looks like output, so it cannot clear a blanket clean.
  const isAimed = git.operands.length > 0 || git.has('-e --exclude');
  if (isAimed && facts.ignored && repository?.root === facts.root && !paths.some(hasUnknown))
    return ignoredFilesLost(effect, paths, scene).some((file) => !isKept(`${facts.root}/${file}`));
  const stash = gitCallsBefore(effect, scene).findLast(({ verb }) => verb === 'stash');
  return !stash?.has('-a --all') || stash.call.scope.cwd !== call.scope.cwd || stash.afterDashes.length > 0;
}

function cleansWork(git: GitStep, scene: Scene): boolean {
  const { verb, args, operands, has, values, call } = git;
  if (verb !== 'clean' || has('-n -i --interactive') || isScratchCheckout(call.scope.cwd, git, scene)) return false;
  const forces = args.flatMap((arg) => (arg === '--force' ? 'f' : (/^-[a-zA-Z]+$/.exec(arg)?.[0].match(/f/g) ?? [])));
  // Git refuses to clean unless it is forced, or told not to insist.
  const isForced = forces.length > 0 || args.some((arg) => arg.startsWith('--f') || hasUnknown(arg));
  if (!isForced && !git.settings.some((setting) => /^clean\.requireforce/i.test(setting))) return false;
  const pathspecs = operands.length > 0 ? operands : ['.'];
  // These are patterns as in .gitignore. Under -X they add to what goes.
  const patterns = has('-X') ? [] : values('-e --exclude').filter((pattern) => !hasUnknown(pattern));
  const isKept = reachOfAll(patterns.map((pattern) => posix.join('/**', pattern).replace(/\/$/, '')));
  if (has('-x -X') && cleansIgnored(git, pathspecs, isKept, scene)) return true;
  const spares = ({ path }: UncommittedFile) => isKept(path);
  const damage = { pathspecs, states: ['untracked'], entersRepositories: forces.length > 1, spares };
  return !has('-X') && damagesWork(git, damage, scene);
}

function dropsStash(git: GitStep, scene: Scene): boolean {
  const { verb, operands, effect } = git;
  const [action = '', first] = operands;
  if (verb === 'update-ref') return git.has('-d') && action === 'refs/stash' && !hasScratchStore(git, scene);
  if (verb !== 'stash' || !/^(clear|drop)$/.test(action) || hasScratchStore(git, scene)) return false;
  if (action === 'clear') return true;
  const numberOf = (stash = '0') => stash.replace(/^stash@\{(.*)\}$/, '$1');
  const last = gitCallsBefore(effect, scene).findLast(
    (earlier) => earlier.verb === 'stash' && earlier.operands[0] !== 'list',
  );
  if (!last || numberOf(last.operands[1]) !== numberOf(first)) return true;
  const isInFile = last.operands[0] === 'show' && last.has('-p --patch') && last.call.redirected && !last.call.pipedTo;
  return last.operands[0] !== 'apply' && !isInFile;
}

function forcesCheckoutAway(git: GitStep, scene: Scene): boolean {
  const { verb, operands, has, call, effect } = git;
  const [action, ...paths] = operands;
  const removes = (verb === 'worktree' && action === 'remove') || (verb === 'submodule' && action === 'deinit');
  if (!removes || !has('-f --force') || hasScratchStore(git, scene)) return false;
  if (paths.length === 0) return true;
  return paths.some((spelled) => {
    const folder = resolvePath(spelled, inRealFolder(call, scene.facts).scope);
    if (isScratchCheckout(folder, git, scene)) return false;
    const repository = call.scope.elsewhere ? undefined : repositoryHolding(folder, scene.facts);
    return repository?.root !== folder || losesWork({ effect, repository, targets: [folder], states: ALL_WORK }, scene);
  });
}

export const gitWorktreeRules: Rule[] = [
  {
    id: 'git.reset-hard',
    severity: 'high',
    risksWork: true,
    reason: 'It throws away every uncommitted change, and any commits that it moves past.',
    safer: 'Use `git stash -u &&` before it, or `git reset --keep`, which refuses to lose changes.',
    stops: [
      'git reset --hard',
      'git -C src reset -q --hard HEAD~1',
      'git read-tree -u --reset HEAD',
      'git commit -am wip && git reset --hard HEAD~1',
    ],
    passes: [
      'git reset --soft HEAD~1',
      'git reset HEAD src/app.ts',
      'git reset --keep main',
      'git stash -u && git reset --hard',
      'git -C /tmp/trial reset --hard',
    ],
    matches: onGitStep(resetsHard),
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
      'git checkout --theirs .',
      "git restore ':!docs'",
      'git diff HEAD | patch -p1 -R',
    ],
    passes: [
      'git restore --staged .',
      'git checkout main',
      'git checkout -- docs/old.md',
      'git checkout -b src',
      "git restore . ':!src'",
      'git diff > /tmp/edits.patch && git restore .',
      'git diff v1 v2 | git apply -R',
    ],
    matches: either(onGitStep(discardsChanges), reversesOwnDiff),
    commands: DISCARDING_COMMANDS,
  },
  {
    id: 'git.clean',
    severity: 'high',
    risksWork: true,
    reason: 'It deletes untracked files, and with -x or -X ignored ones such as `.env`. Git cannot bring them back.',
    safer: 'Put them aside with `git stash -u`, or name only build output, as in `git clean -fdx dist`.',
    stops: ['git clean -fd', 'git clean -xdf var', 'git clean -fX', 'git stash && git clean -fd'],
    passes: ['git clean -nxd', 'git clean -fdx dist', 'git clean -fd docs', "git clean -fd -e '*.ts'"],
    matches: onGitStep(cleansWork),
    commands: PURGING_COMMANDS,
  },
  {
    id: 'git.drop-stash',
    severity: 'medium',
    reason: 'A stash is often the only copy of some work.',
    safer: 'Use `git stash pop`, or keep it with `git stash branch <name>`.',
    stops: ['git stash clear', 'git stash drop stash@{1}', 'git stash apply && git stash drop 1'],
    passes: ['git stash pop', 'git stash push -m clear', 'git stash apply 1 && git stash drop stash@{1}'],
    matches: onGitStep(dropsStash),
  },
  {
    id: 'git.remove-worktree',
    severity: 'high',
    reason: 'With --force it deletes a checkout even if that has uncommitted work.',
    safer: 'Leave out --force, and git will refuse if anything would be lost.',
    stops: ['git worktree remove --force ../hotfix', 'git submodule deinit -f --all'],
    passes: ['git worktree remove ../hotfix', 'git worktree prune', 'git worktree remove -f /tmp/review'],
    matches: onGitStep(forcesCheckoutAway),
  },
];
