// What git could not bring back.
import { baseName, inProject, isGlob, reachOf } from '../paths.ts';
import { isJunk, isLockfile, isOutput } from '../places.ts';
import type { Facts } from '../types.ts';

/** New files under a top-level `dist` are output that nobody thought to ignore. Under `src/build` they may be source. */
function isStrayOutput(file: string): boolean {
  if (isJunk(file) || isOutput(baseName(file))) return true;
  const aboveOutput = file.replace(/(^|\/)(dist|build|out|target)\/.*/, '$1');
  return isOutput(file) && !/(^|\/)(src|lib|app)\//.test(aboveOutput);
}

/** Whether a path in the project holds something that git could not bring back. */
export function holdsUncommittedWork(
  path: string,
  facts: Facts,
  states: readonly string[] = ['modified', 'staged', 'untracked'],
): boolean {
  const relative = inProject(path, facts);
  if (relative === undefined || isJunk(relative) || isLockfile(relative)) return false;
  const files = facts.uncommitted();
  if (!files) return !isOutput(relative) && (isGlob(relative) || facts.kindOf(path) !== undefined);
  const reaches = reachOf(relative);
  return files.some(
    ({ path: file, state }) =>
      states.includes(state) && reaches(file) && !(state === 'untracked' && isStrayOutput(file)),
  );
}
