// How much is at stake where a path lies.
import { posix } from 'node:path';
import type { FileEffect } from './effects.ts';
import { isWithin, resolvePath, wholeOf } from './paths.ts';
import { isDevice, isScratch } from './places.ts';
import type { Facts } from './types.ts';
import { startsUnknown } from './unknown.ts';

export type Zone = 'everything' | 'device' | 'whole-project' | 'project' | 'temporary' | 'outside' | 'unknown';

type Target = Pick<FileEffect, 'path' | 'call'>;

const HOME_OR_ROOT = /^(\/|\/(home|users)(\/[^/]+)?|\/root|(\/mnt\/[a-z]|\/[a-z]|[a-z]:)(\/users(\/[^/]+)?)?)$/i;

export function zoneOf(target: Target, facts: Facts): Zone {
  const { path, call } = target;
  if (startsUnknown(path)) return 'unknown';
  if (isDevice(path)) return 'device';
  const whole = wholeOf(path);
  if (HOME_OR_ROOT.test(whole) && whole !== facts.root) return 'everything';
  if (call.scope.elsewhere) return isScratch(path) ? 'temporary' : 'outside';
  if (isWithin(whole, facts.home)) return 'everything';
  if (isWithin(whole, facts.root)) return 'whole-project';
  if (isWithin(facts.root, path)) return 'project';
  return isTemporary(target, facts) ? 'temporary' : 'outside';
}

// A project or a home can itself lie in a temporary folder. Its neighbours there are not scratch files.
function isTemporary(target: Target, facts: Facts): boolean {
  const { path } = target;
  const inTempFolder = isScratch(path) || facts.tempFolders.some((folder) => path.startsWith(`${folder}/`));
  return inTempFolder && !isBesideProject(path, facts) && !climbsOutOfProject(target, facts) && !isInHome(path, facts);
}

function isBesideProject(path: string, { root, tempFolders }: Facts): boolean {
  const parent = posix.dirname(root);
  const isShared = /^(\/|(\/private)?(\/var)?\/tmp)$/.test(parent) || tempFolders.includes(parent);
  return isWithin(parent, path) && !isShared;
}

function climbsOutOfProject({ path, call: { args, scope } }: Target, { root }: Facts): boolean {
  return (
    isWithin(root, scope.cwd) && args.some((arg) => /^\.\.([\\/]|$)/.test(arg) && resolvePath(arg, scope) === path)
  );
}

function isInHome(path: string, { home, tempFolders }: Facts): boolean {
  return isWithin(home, path) && !tempFolders.some((folder) => isWithin(home, folder) && isWithin(folder, path));
}
