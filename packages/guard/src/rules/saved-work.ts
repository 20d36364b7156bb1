// Work that a line puts somewhere safe before it destroys it: in a stash, a commit, a patch or a copy.
import { parseArguments } from '../args.ts';
import type { Call, Effect } from '../effects.ts';
import { isWithin, reachOfAll, resolvePath } from '../paths.ts';
import { type GitCall, gitCall } from '../programs/git.ts';
import { selectionOf } from '../programs/pathspecs.ts';
import { RECURSIVE } from '../programs/touch.ts';
import type { Facts, UncommittedFile } from '../types.ts';
import { hasUnknown } from '../unknown.ts';
import { effectsBefore, laterEffectsOfCall } from './earlier.ts';
import { inRealFolder, isGit, repositoryHolding, repositoryOf } from './repositories.ts';
import type { Scene } from './rule.ts';

export type WorkState = UncommittedFile['state'] | 'ignored';

/** A command that takes the files it covers from some states to another. */
interface Step {
  from: readonly string[];
  to: WorkState | 'stashed' | 'committed' | 'copied';
  covers(file: string): boolean;
  /** Where a copy goes. */
  target?: string;
}

export const TRACKED_WORK = ['modified', 'staged'];
export const ALL_WORK = [...TRACKED_WORK, 'untracked'];
const ANY = [...ALL_WORK, 'ignored'];
const ONLY_SUMS_UP = '--stat --shortstat --numstat --name-only --name-status --summary --quiet --check';

type Change = Pick<Step, 'from' | 'to'> & { pathspecs: string[] };

function stashChange({ operands, afterDashes, has }: GitCall): Change | undefined {
  const [action = 'push', ...paths] = operands.length === afterDashes.length ? ['push', ...operands] : operands;
  if (!['push', 'save', 'store'].includes(action) || has('-p --patch --pathspec-from-file')) return undefined;
  const pathspecs = action === 'push' ? paths : [];
  if (has('-a --all')) return { from: ANY, to: 'stashed', pathspecs };
  if (has('-u --include-untracked')) return { from: ALL_WORK, to: 'stashed', pathspecs };
  return { from: has('-S --staged') ? ['staged'] : TRACKED_WORK, to: 'stashed', pathspecs };
}

function diffChange({ operands, afterDashes, has, call }: GitCall): Change | undefined {
  const isKept = has('--output') || (call.redirected && (call.pipedTo ?? []).every(({ name }) => name === 'tee'));
  if (!isKept || has(ONLY_SUMS_UP) || call.text.includes('/dev/null')) return undefined;
  const pathspecs = afterDashes.length > 0 ? afterDashes : operands.filter((operand) => operand !== 'HEAD');
  if (has('--cached --staged')) return { from: ['staged'], to: 'copied', pathspecs };
  return { from: operands.includes('HEAD') ? TRACKED_WORK : ['modified'], to: 'copied', pathspecs };
}

function changeBy(git: GitCall): Change | undefined {
  const { verb, operands: pathspecs, has } = git;
  if (verb === 'stash') return stashChange(git);
  if (verb === 'diff') return diffChange(git);
  if (has('-p --patch -i --interactive')) return undefined;
  if (verb === 'commit')
    return { from: has('-a --all') || pathspecs.length > 0 ? TRACKED_WORK : ['staged'], to: 'committed', pathspecs };
  if (verb !== 'add' || has('-n -N --intent-to-add')) return undefined;
  return { from: has('-u --update') ? ['modified'] : ['modified', 'untracked'], to: 'staged', pathspecs };
}

function gitStep(git: GitCall, facts: Facts): Step | undefined {
  const change = changeBy(git);
  const top = change && repositoryOf(git.call, facts)?.root;
  if (!change || !top || change.pathspecs.some(hasUnknown)) return undefined;
  const { included, excluded } = selectionOf(change.pathspecs, inRealFolder(git.call, facts).scope, top);
  const [isIncluded, isExcluded] = [reachOfAll(included), reachOfAll(excluded)];
  const covers = (file: string) =>
    isIncluded(file) && !isExcluded(file) && repositoryHolding(file, facts)?.root === top;
  return { ...change, covers };
}

/** What a command copies, and where to. */
function copyBy({ name, args }: Call): { sources: string[]; target: string; skipsFolders?: boolean } | undefined {
  if (['cp', 'mv', 'rsync', 'scp'].includes(name)) {
    const { operands, values, has } = parseArguments(args, '-t --target-directory -e --exclude');
    const target = values('-t --target-directory')[0] ?? operands.pop() ?? '';
    const onlyLinks = name === 'cp' && has('-s --symbolic-link');
    const skipsFolders = name !== 'mv' && !has(`${RECURSIVE} -a --archive`);
    return has('-n --exclude') || onlyLinks ? undefined : { sources: operands, target, skipsFolders };
  }
  if (name !== 'zip' && !(name === 'tar' && /^(--create|-?[a-z]*c[a-z]*)$/i.test(args[0] ?? ''))) return undefined;
  const { operands, has } = parseArguments(name === 'tar' ? args.slice(1) : args);
  const [target = '', ...sources] = operands;
  return has('-C -x --exclude') ? undefined : { sources, target };
}

function copyStep(call: Call, facts: Facts): Step | undefined {
  const copy = copyBy(call);
  if (!copy) return undefined;
  const target = resolvePath(copy.target, call.scope);
  if (isWithin('/dev', target)) return undefined;
  const sources = copy.sources.filter((source) => !hasUnknown(source)).map((source) => resolvePath(source, call.scope));
  const copied = sources.filter((source) => !copy.skipsFolders || facts.kindOf(source) !== 'folder');
  return { from: ANY, to: 'copied', covers: reachOfAll(copied), target };
}

const knownSteps = new WeakMap<Effect, Step | undefined>();

function stepOf(effect: Effect, facts: Facts): Step | undefined {
  if (!knownSteps.has(effect))
    knownSteps.set(effect, isGit(effect) ? gitStep(gitCall(effect.call), facts) : copyStep(effect.call, facts));
  return knownSteps.get(effect);
}

/** Whether the line has tried to save something, whatever that covers. */
export function savesAnythingBefore(effect: Effect, scene: Scene): boolean {
  return effectsBefore(effect, scene).some((earlier) => earlier.kind === 'run' && stepOf(earlier, scene.facts));
}

/** A hook can refuse a commit, and a copy can lack its folder. A stash fails when there is nothing to save. */
function isSure({ to, target }: Step, { mayFail }: Call, isLost: (path: string) => boolean): boolean {
  if (target && isLost(target)) return false;
  return !mayFail || to === 'stashed' || to === 'staged';
}

function emptiesStash(effect: Effect): boolean {
  const git = isGit(effect) ? gitCall(effect.call) : undefined;
  return git?.verb === 'stash' && /^(pop|drop|clear)$/.test(git.operands[0] ?? '');
}

/**
 * Tells what state a file is in by the time of `effect`. `isLost` says which paths `effect` destroys, because a copy
 * that goes with them saves nothing.
 */
export function statesAt(
  effect: Effect,
  scene: Scene,
  isLost: (path: string) => boolean,
): (file: string, state: WorkState) => string {
  let steps: Step[] = [];
  for (const earlier of [...effectsBefore(effect, scene), ...laterEffectsOfCall(effect, scene)]) {
    if (earlier.kind === 'delete') steps = steps.filter(({ target }) => !target || !isWithin(earlier.path, target));
    if (earlier.kind !== 'run' || earlier.call === effect.call || earlier.call.scope.elsewhere) continue;
    const step = stepOf(earlier, scene.facts);
    if (step && isSure(step, earlier.call, isLost)) steps.push(step);
    const stashed = emptiesStash(earlier) ? steps.findLastIndex(({ to }) => to === 'stashed') : -1;
    if (stashed >= 0) steps.splice(stashed, 1);
  }
  return (file, state) =>
    steps.reduce<string>((now, { from, to, covers }) => (from.includes(now) && covers(file) ? to : now), state);
}
