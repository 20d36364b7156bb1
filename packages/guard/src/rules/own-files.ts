// Files that the agent made itself, which it may delete or replace without costing anybody anything.
import { parseArguments } from '../args.ts';
import type { Effect, FileEffect } from '../effects.ts';
import { isGlob, isWithin, resolvePath } from '../paths.ts';
import { isJunk } from '../places.ts';
import { folderMadeBy, gitCall } from '../programs/git.ts';
import type { Facts } from '../types.ts';
import { effectsBefore } from './earlier.ts';
import type { Scene } from './rule.ts';

/** A folder with more in it than this is not looked through. */
const MAX_ENTRIES = 200;

const WRITES: readonly string[] = ['empty', 'overwrite', 'append'];

function makes(effect: Effect, path: string): boolean {
  const { name, args, scope } = effect.call;
  if (scope.elsewhere) return false;
  if ('path' in effect) return WRITES.includes(effect.kind) && effect.path === path;
  if (name === 'git') return folderMadeBy(gitCall(effect.call)) === path;
  if (name !== 'touch' && name !== 'mkdir') return false;
  return parseArguments(args, '-m -d -r -t').operands.some((made) => resolvePath(made, scope) === path);
}

/** What is moved somewhere is as old, and as dear, as it was. */
const movesInto = (effect: Effect, path: string): boolean =>
  effect.kind === 'overwrite' && effect.call.name === 'mv' && isWithin(path, effect.path);

function holdsOnlyOwnFiles(path: string, facts: Facts): boolean {
  const waiting = [path];
  let ownFiles = 0;
  for (const entry of waiting) {
    if (facts.kindOf(entry) === 'folder') {
      const names = facts.list?.(entry);
      if (!names || waiting.length + names.length > MAX_ENTRIES) return false;
      waiting.push(...names.filter((name) => !isJunk(name)).map((name) => `${entry}/${name}`));
    } else if (facts.isAgentsOwn?.(entry)) ownFiles += 1;
    else return false;
  }
  return ownFiles > 0;
}

/**
 * Whether an effect names a file that the agent made, on this line or a short while ago, or a folder of only such files.
 * A glob never does: it may take more than the agent has in mind.
 */
export function isOwnFile(effect: FileEffect, scene: Scene): boolean {
  return isOwnPath(effect.path, effect, scene);
}

/** The same for any path, at the time of `effect`. */
export function isOwnPath(path: string, effect: Effect, scene: Scene): boolean {
  const { call } = effect;
  const { facts } = scene;
  if (call.scope.elsewhere) return false;
  const isThere = facts.kindOf(path) !== undefined;
  if (!isThere && isGlob(path)) return false;
  const before = effectsBefore(effect, scene);
  if (before.some((earlier) => movesInto(earlier, path))) return false;
  if (!isThere && before.some((earlier) => makes(earlier, path))) return true;
  return facts.isAgentsOwn !== undefined && holdsOnlyOwnFiles(path, facts);
}
