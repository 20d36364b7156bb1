// The secret files that a search of a folder, or a glob, goes through without naming them.
import picomatch from 'picomatch/posix.js';
import type { Call } from '../effects.ts';
import { baseName, inProject, isGlob, isWithin, resolvePath } from '../paths.ts';
import { isOutput } from '../places.ts';
import { isSecret } from '../rules/secret-files.ts';
import type { Facts } from '../types.ts';
import { hasUnknown } from '../unknown.ts';
import { inTime } from './patterns.ts';

/** Which of the files in a folder a tool looks at. */
export interface Reach {
  hidden: boolean;
  /** Whether it looks at the files that git ignores. */
  ignored: boolean;
  /** Globs. An empty list lets every file in. */
  only: string[];
  except: string[];
}

const MAX_DEPTH = 4;
const MAX_FOLDERS = 100;
const MAX_NAMES = 5000;
/** Where a folder cannot be listed, these are looked for at the project's root. */
const USUAL_FILES = ['.env', '.env.local', '.env.development', '.env.production'];

function usualFiles(folder: string, facts: Facts): string[] {
  const usual = isWithin(folder, facts.root) ? USUAL_FILES.map((name) => `${facts.root}/${name}`) : [];
  return usual.filter((path) => facts.kindOf(path) === 'file');
}

/** Asking the disk about every file would be slow, and a name with an ending is rarely a folder's. */
const mayBeSourceFolder = (name: string) => !name.includes('.', 1) && name !== '.git' && !isOutput(name);

function walk(start: string, call: Call, facts: Facts): string[] {
  if (!facts.list) return usualFiles(start, facts);
  const found: string[] = [];
  const folders = [{ folder: start, depth: 1 }];
  let room = MAX_NAMES;
  for (const { folder, depth } of folders) {
    const names = room > 0 ? facts.list(folder).slice(0, room) : [];
    room -= names.length;
    const pathOf = (name: string) => `${folder}/${name}`;
    found.push(...names.map(pathOf).filter((path) => isSecret({ path, call }, facts) && facts.kindOf(path) === 'file'));
    if (depth === MAX_DEPTH) continue;
    for (const path of names.filter(mayBeSourceFolder).map(pathOf))
      if (folders.length < MAX_FOLDERS && facts.kindOf(path) === 'folder')
        folders.push({ folder: path, depth: depth + 1 });
  }
  return found;
}

const walked = new WeakMap<Facts, Map<string, string[]>>();

/** A folder is walked once for a command line, however many of its commands search there. */
function secretsUnder(folder: string, call: Call, facts: Facts): string[] {
  const known = walked.get(facts) ?? new Map<string, string[]>();
  const files = known.get(folder) ?? walk(folder, call, facts);
  walked.set(facts, known.set(folder, files));
  return files;
}

function isChosen(relative: string, { hidden, only, except }: Reach): boolean {
  const fits = (glob: string) => {
    const anywhere = `**/${glob.replace(/^\.?\/|\/$/g, '')}`;
    return picomatch.isMatch(relative, [anywhere, `${anywhere}/**`], { dot: true, nonegate: true });
  };
  if (!hidden && /(^|\/)\./.test(relative)) return false;
  return (only.length === 0 || only.some(fits)) && !except.some(fits);
}

/** Whether a search leaves a file out because git ignores it. It may start git, so it is asked last. */
export function skipsAsIgnored(path: string, reach: Reach, facts: Facts): boolean {
  if (reach.ignored) return false;
  const relative = inProject(path, facts);
  return relative !== undefined && (facts.ignored?.().some((ignored) => isWithin(ignored, relative)) ?? false);
}

export function secretsInFolder(spelled: string, reach: Reach, call: Call, facts: Facts): string[] {
  const folder = resolvePath(spelled, call.scope);
  if (call.scope.elsewhere || isGlob(folder) || facts.kindOf(folder) !== 'folder') return [];
  const files = secretsUnder(folder, call, facts);
  const choose = () => files.filter((path) => isChosen(path.slice(folder.length + 1), reach));
  const hasGlobs = files.length > 0 && reach.only.length + reach.except.length > 0;
  return hasGlobs ? (inTime(facts, choose) ?? files) : choose();
}

/** `hidden` says whether a wildcard matches a leading dot, as it does for `find` and not for a shell. */
export function secretsInGlob(spelled: string, hidden: boolean, call: Call, facts: Facts): string[] {
  const glob = resolvePath(spelled, call.scope);
  const folder = glob.replace(/\/[^/]*[*?[].*$/s, '');
  if (call.scope.elsewhere || folder === glob || hasUnknown(glob) || facts.kindOf(folder) !== 'folder') return [];
  // Most globs are for source files.
  if (/\.(?:[cm]?[jt]sx?|md|go|py|rs|rb|java)$/.test(baseName(glob))) return [];
  const files = secretsUnder(folder, call, facts);
  const fits = (path: string) =>
    picomatch.isMatch(path.slice(folder.length + 1), glob.slice(folder.length + 1), { dot: hidden, nonegate: true });
  return files.length > 0 ? (inTime(facts, () => files.filter(fits)) ?? files) : [];
}
