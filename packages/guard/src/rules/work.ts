// What git could not bring back.
import type { Effect } from '../effects.ts';
import { baseName, inProject, isGlob, isWithin, reachOfAll } from '../paths.ts';
import { isJunk, isLockfile, isOutput } from '../places.ts';
import type { Repository, UncommittedFile } from '../types.ts';
import { isOwnPath } from './own-files.ts';
import type { Scene } from './rule.ts';
import { statesAt } from './saved-work.ts';

/** What a command would destroy. */
export interface Loss {
  effect: Effect;
  repository: Repository;
  /** Absolute paths and globs. */
  targets: readonly string[];
  /** The states of the files that it harms, as `statesAt` names them. */
  states: readonly string[];
  /** Files among the targets that it leaves alone. Their paths are absolute. */
  spares?(file: UncommittedFile): boolean;
}

/** New files under a top-level `dist` are output that nobody thought to ignore. Under `src/build` they may be source. */
function isStrayOutput(file: string): boolean {
  if (isJunk(file) || isOutput(baseName(file))) return true;
  const aboveOutput = file.replace(/(^|\/)(dist|build|out|target)\/.*/, '$1');
  return isOutput(file) && !/(^|\/)(src|lib|app)\//.test(aboveOutput);
}

const below = ({ root }: Repository, path: string) => (isWithin(root, path) ? path.slice(root.length + 1) : '');

/** Whether a command destroys something that git could not bring back, and that the line has not saved first. */
export function losesWork({ effect, repository, targets, states, spares }: Loss, scene: Scene): boolean {
  const { facts } = scene;
  const atStake = targets.filter((path) => !isJunk(below(repository, path)) && !isLockfile(below(repository, path)));
  if (atStake.length === 0) return false;
  const isOwn = (path: string) => isOwnPath(path, effect, scene);
  const files = repository.uncommitted();
  if (!files)
    return atStake.some(
      (path) => !isOutput(below(repository, path)) && (isGlob(path) || facts.kindOf(path)) && !isOwn(path),
    );

  const reaches = reachOfAll(atStake);
  const reached = files
    .filter(({ path, state }) => state !== 'untracked' || !isStrayOutput(path))
    .map((file) => ({ ...file, path: `${repository.root}/${file.path}` }))
    .filter(({ path }) => reaches(path));
  if (reached.length === 0) return false;
  const stateOf = statesAt(effect, scene, reaches);
  const isOwnTarget = reachOfAll(atStake.filter((path) => path !== repository.root && isOwn(path)));
  return reached.some(
    (file) => !isOwnTarget(file.path) && states.includes(stateOf(file.path, file.state)) && !spares?.(file),
  );
}

/** The ignored files of the project that a command destroys, relative to its root, less those that the line has saved. */
export function ignoredFilesLost(effect: Effect, targets: readonly string[], scene: Scene): string[] {
  const { facts } = scene;
  const reaches = reachOfAll(targets);
  const reached = (facts.ignored?.() ?? []).map((file) => `${facts.root}/${file}`).filter(reaches);
  if (reached.length === 0) return [];
  const stateOf = statesAt(effect, scene, reaches);
  return reached.flatMap((file) => (stateOf(file, 'ignored') === 'ignored' ? (inProject(file, facts) ?? []) : []));
}
