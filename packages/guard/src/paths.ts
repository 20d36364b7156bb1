// How a path is spelled, and where it lies.
import { posix } from 'node:path';
import picomatch from 'picomatch/posix.js';
import type { Scope } from './effects.ts';
import type { Facts } from './types.ts';
import { hasUnknown, startsUnknown, UNKNOWN_PIECES } from './unknown.ts';

/** A scope has this variable, which no script can name, when its machine has drive letters. */
export const HAS_DRIVES = ':drives';

/** As that, for a folder outside the project that the line tries to enter, does not find, and goes on without. */
export const MISSING_FOLDER = ':missing';

/** How Git Bash, Cygwin and WSL spell a drive. */
const MOUNTED_DRIVE = /^(?:\/cygdrive|\/mnt)?\/([a-z])(?=\/|$)/i;

export const slashed = (path: string): string =>
  path.replaceAll('\\', '/').replace(/^[A-Z]:/, (drive) => drive.toLowerCase());
export const isGlob = (path: string): boolean => /[*?[(]/.test(path) || hasUnknown(path);
export const isOnDrive = (path: string): boolean => /^[a-z]:(\/|$)/i.test(path);
export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The absolute path, with forward slashes, no `..` and no slash at its end. */
export function resolvePath(path: string, scope: Pick<Scope, 'cwd' | 'windows' | 'variables'>): string {
  const spelled = scope.windows || /^[a-z]:\\/i.test(path) ? slashed(path) : path;
  const isAbsolute = spelled.startsWith('/') || isOnDrive(spelled) || startsUnknown(spelled);
  const absolute = isAbsolute ? spelled : `${scope.cwd}/${spelled}`;
  const [, anchor = '', rest = ''] = /^([a-zA-Z]:|\uE000[^/]*)?(.*)$/s.exec(absolute) ?? [];
  const normal = rest === '' ? '' : posix.normalize(rest).replace(/\/$/, '');
  const resolved = slashed(anchor) + normal || '/';
  const mountsDrives = scope.variables.has(HAS_DRIVES) && !scope.windows;
  return mountsDrives ? resolved.replace(MOUNTED_DRIVE, (_, drive: string) => `${drive.toLowerCase()}:`) : resolved;
}

/** Whether a path is the folder or lies in it. On a drive, letter case does not count. */
export function isWithin(folder: string, path: string): boolean {
  const [outer, inner] = isOnDrive(folder) ? [folder.toLowerCase(), path.toLowerCase()] : [folder, path];
  return inner === outer || inner.startsWith(outer === '/' ? outer : `${outer}/`);
}

/** The folder whose whole content a path such as `dir/*` stands for, or else the path. */
export function wholeOf(path: string): string {
  return path.replace(/(\/(\*{1,2}|\*\.\*|\.\*|\.\[[!^]\.\]\*|\.\?\?\*|!\(.*\)))+$/, '') || '/';
}

/** The path relative to the project, or undefined for one outside it. */
export function inProject(path: string, { root }: Facts): string | undefined {
  return isWithin(root, path) ? path.slice(root.length).replace(/^\//, '') : undefined;
}

/** Past either of these, picomatch refuses a glob, or can take minutes over one long name. */
const MAX_GLOB_LENGTH = 4096;
const MAX_WILDCARDS = 6;

const isTooWild = (glob: string) =>
  glob.length > MAX_GLOB_LENGTH || glob.split('/').some((name) => name.split('*').length > MAX_WILDCARDS + 1);

/** Tests whether deleting `target`, a path or a glob, takes a file with it. Both are relative to one folder. */
export function reachOf(target: string): (file: string) => boolean {
  if (target === '') return () => true;
  if (!isGlob(target)) return (file) => isWithin(target, file);
  const glob = target.replace(UNKNOWN_PIECES, '*').replace(/(?<=[^/*])\*{2,}|(?<!\*)\*{2,}(?=[^/*])/g, '*');
  // It is taken to reach all of the folder that it starts in.
  if (isTooWild(glob)) return reachOf(glob.slice(0, Math.max(glob.lastIndexOf('/', glob.search(/[*?[(]/)), 0)));
  const matches = picomatch([glob, `${glob}/**`], { dot: glob.includes('**'), nonegate: true });
  return (file) => isWithin(target, file) || matches(file);
}

/** Tests whether any of some absolute paths or globs takes a file with it. */
export function reachOfAll(targets: readonly string[]): (file: string) => boolean {
  // On a drive, letter case does not count.
  const folded = (path: string) => (isOnDrive(path) ? path.toLowerCase() : path);
  const reaches = targets.map((target) => reachOf(folded(target)));
  return (file) => reaches.some((reach) => reach(folded(file)));
}
