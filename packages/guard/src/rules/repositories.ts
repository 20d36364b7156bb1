// The repository that a git command really runs in, and whether that one matters.
import { posix } from 'node:path';
import type { Call, Effect } from '../effects.ts';
import { inProject, isGlob, isWithin, MISSING_FOLDER, resolvePath, slashed } from '../paths.ts';
import { folderMadeBy, type GitCall, gitCall } from '../programs/git.ts';
import type { Facts, Repository } from '../types.ts';
import { hasUnknown } from '../unknown.ts';
import { zoneOf } from '../zones.ts';
import { effectsBefore } from './earlier.ts';
import type { Matcher, Scene } from './rule.ts';

/** A git command in its place on the line. */
export interface GitStep extends GitCall {
  effect: Effect;
}

export const isGit = ({ kind, call }: Effect): boolean => kind === 'run' && call.name === 'git';

export function onGitStep(test: (git: GitStep, scene: Scene) => boolean): Matcher {
  return (effect, scene) => isGit(effect) && test({ ...gitCall(effect.call), effect }, scene);
}

/** The git commands that the line runs on the same machine before `effect`. */
export function gitCallsBefore(effect: Effect, scene: Scene): GitCall[] {
  return effectsBefore(effect, scene)
    .filter((earlier) => isGit(earlier) && earlier.call.scope.elsewhere === effect.call.scope.elsewhere)
    .map(({ call }) => gitCall(call));
}

/** The repository that holds a path on this machine, which may be a glob. Undefined when it is not known. */
export function repositoryHolding(path: string, facts: Facts): Repository | undefined {
  let folder = path;
  while (isGlob(folder) && !facts.kindOf(folder)) folder = posix.dirname(folder);
  if (folder === '.') return undefined;
  const found = facts.repositoryAt?.(facts.kindOf(folder) === 'file' ? posix.dirname(folder) : folder);
  if (found) return { ...found, root: slashed(found.root) };
  return inProject(path, facts) === undefined ? undefined : facts;
}

/** The call as it is with links to its folder followed, since a repository knows only its real place. */
export function inRealFolder(call: Call, facts: Facts): Call {
  const { scope } = call;
  if (scope.elsewhere || hasUnknown(scope.cwd) || scope.cwd[0] !== facts.root[0]) return call;
  return { ...call, scope: { ...scope, cwd: slashed(facts.realPath(scope.cwd)) } };
}

export function repositoryOf(call: Call, facts: Facts): Repository | undefined {
  const { elsewhere, cwd } = inRealFolder(call, facts).scope;
  return elsewhere || hasUnknown(cwd) ? undefined : repositoryHolding(cwd, facts);
}

/** The earlier command of the line that makes the repository or worktree at `folder`. */
function makerOf(folder: string, { effect }: GitStep, scene: Scene): GitCall | undefined {
  return gitCallsBefore(effect, scene).findLast((git) => {
    const made = folderMadeBy(git);
    return made !== undefined && !hasUnknown(made) && isWithin(made, folder) && !scene.facts.kindOf(made);
  });
}

function isTemporary(path: string, { call }: GitCall, facts: Facts): boolean {
  if (zoneOf({ path, call }, facts) !== 'temporary') return false;
  if (call.scope.elsewhere) return true;
  // A link there may lead into the project, and the project may be one folder of a repository there.
  const real = slashed(facts.realPath(path));
  return inProject(real, facts) === undefined && !isWithin(repositoryHolding(real, facts)?.root ?? real, facts.root);
}

/** Whether the files at `folder` are in a temporary folder, or in a checkout that this line makes. */
export function isScratchCheckout(folder: string, git: GitStep, scene: Scene): boolean {
  const mayBeInProject = git.call.scope.variables.get(MISSING_FOLDER)?.includes(folder);
  if (!mayBeInProject && isTemporary(folder, git, scene.facts)) return true;
  return !git.call.scope.elsewhere && makerOf(folder, git, scene) !== undefined;
}

/** Whether its branches, stashes and commits are scratch too. A worktree shares them with the repository it is from. */
export function hasScratchStore(git: GitStep, scene: Scene): boolean {
  const { facts } = scene;
  const folder = git.store ?? git.call.scope.cwd;
  if (!isScratchCheckout(folder, git, scene)) return false;
  const maker = makerOf(folder, git, scene);
  if (maker) return maker.verb !== 'worktree' || isTemporary(maker.call.scope.cwd, maker, facts);
  const link = facts.read(`${repositoryHolding(folder, facts)?.root ?? folder}/.git`);
  const store = /^gitdir: (.+)/.exec(link ?? '')?.[1];
  return store === undefined || isTemporary(resolvePath(store.trim(), git.call.scope), git, facts);
}

/** The address that the line gives a remote, with the command that gives it. */
function addressOf(remote: string, git: GitStep, scene: Scene): [address: string, from: GitCall] | undefined {
  if (/^(file:|[./]|[a-z]:[\\/])/i.test(remote)) return [remote, git];
  const { cwd } = git.call.scope;
  const named = gitCallsBefore(git.effect, scene).findLast(
    ({ verb, operands, call }) => verb === 'remote' && operands[1] === remote && call.scope.cwd === cwd,
  );
  if (named) return [named.operands[2] ?? '', named];
  const maker = makerOf(cwd, git, scene);
  return remote === 'origin' && maker?.verb === 'clone' ? [maker.operands[0] ?? '', maker] : undefined;
}

/** Whether a push goes to a repository in a temporary folder. From a scratch clone it can still reach a real one. */
export function pushesToScratch(git: GitStep, scene: Scene): boolean {
  const [address, from] = addressOf(git.operands[0] ?? 'origin', git, scene) ?? [];
  const path = address?.replace(/^file:\/\//, '');
  if (!from || !path || /^[^/]{2,}:/.test(path)) return false;
  return isTemporary(resolvePath(path, from.call.scope), from, scene.facts);
}

function branchEntered({ verb, operands, afterDashes, values, call }: GitCall, facts: Facts): string | undefined {
  if ((verb !== 'checkout' && verb !== 'switch') || afterDashes.length > 0) return undefined;
  const [made] = values('-b -B -c -C --create --force-create --orphan');
  const [name = '-', ...paths] = operands;
  const isPath = verb === 'checkout' && (paths.length > 0 || facts.kindOf(resolvePath(name, call.scope)));
  return made ?? (isPath || name === '-' ? undefined : name);
}

/** The branch that is checked out by the time the command runs. */
export function branchOf(git: GitStep, scene: Scene): string | undefined {
  const entered = gitCallsBefore(git.effect, scene)
    .filter(({ call }) => call.scope.cwd === git.call.scope.cwd)
    .flatMap((earlier) => branchEntered(earlier, scene.facts) ?? []);
  return entered.at(-1) ?? repositoryOf(git.call, scene.facts)?.branch();
}
