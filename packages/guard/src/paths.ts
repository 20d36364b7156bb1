// Where a path lies, and what kind of thing it names.
import { posix } from 'node:path';
import picomatch from 'picomatch/posix.js';
import type { FileEffect, Scope } from './effects.ts';
import type { Facts } from './types.ts';
import { hasUnknown, startsUnknown, UNKNOWN_PIECES } from './unknown.ts';

export type Zone = 'everything' | 'device' | 'whole-project' | 'project' | 'temporary' | 'outside' | 'unknown';

export const slashed = (path: string): string =>
  path.replaceAll('\\', '/').replace(/^[A-Z]:/, (drive) => drive.toLowerCase());
export const isGlob = (path: string): boolean => /[*?[(]/.test(path) || hasUnknown(path);
export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export function resolvePath(path: string, scope: Pick<Scope, 'cwd' | 'windows'>): string {
  const spelled = scope.windows || /^[a-z]:\\/i.test(path) ? slashed(path) : path;
  const absolute = /^(\/|[a-z]:(\/|$))/i.test(spelled) || startsUnknown(spelled) ? spelled : `${scope.cwd}/${spelled}`;
  const [, anchor = '', rest = ''] = /^([a-z]:|\uE000[^/]*)?(.*)$/is.exec(absolute) ?? [];
  const normal = rest === '' ? '' : posix.normalize(rest);
  return slashed(anchor) + (normal === '/' && anchor === '' ? normal : normal.replace(/\/$/, ''));
}

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);
}

/** The folder whose whole content a path such as `dir/*` stands for, or else the path. */
export function wholeOf(path: string): string {
  return path.replace(/(\/(\*{1,2}|\*\.\*|\.\*|\.\[[!^]\.\]\*|\.\?\?\*|!\(.*\)))+$/, '') || '/';
}

export function inProject(path: string, { root }: Facts): string | undefined {
  return isWithin(root, path) ? path.slice(root.length).replace(/^\//, '') : undefined;
}

const HOME_OR_ROOT = /^(\/|\/(home|users)(\/[^/]+)?|\/root|(\/mnt\/[a-z]|\/[a-z]|[a-z]:)(\/users(\/[^/]+)?)?)$/i;
const DEVICE =
  /^(\/dev\/(sd|hd|vd|xvd|nvme|mmcblk|r?disk|md|dm-|mapper\/|loop|nbd|k?mem|vg)|\/\/?\.?\/?physicaldrive)/i;
const SCRATCH =
  /^(\/dev\/(null|zero|std\w+|tty\w*|fd\/.*|shm\/.+|(tcp|udp)\/.*)|(\/private)?(\/var)?\/tmp\/.+|(\/private)?\/var\/folders\/.+|[a-z]:(\/windows|\/users\/[^/]+\/appdata\/local)?\/te?mp\/.+)$/i;

export function zoneOf({ path, call }: Pick<FileEffect, 'path' | 'call'>, facts: Facts): Zone {
  if (startsUnknown(path)) return 'unknown';
  const whole = wholeOf(path);
  if (DEVICE.test(path)) return 'device';
  if (HOME_OR_ROOT.test(whole) && whole !== facts.root) return 'everything';
  if (call.scope.elsewhere) return SCRATCH.test(path) ? 'temporary' : 'outside';
  if (isWithin(whole, facts.home)) return 'everything';
  if (isWithin(whole, facts.root)) return 'whole-project';
  if (isWithin(facts.root, path)) return 'project';

  // A project or a home can itself lie in a temporary folder. Its neighbours there are not scratch files.
  const beside = posix.dirname(facts.root);
  const temporary = SCRATCH.test(path) || facts.tempFolders.some((folder) => path.startsWith(`${folder}/`));
  const isNeighbour =
    isWithin(beside, path) && !/^(\/|(\/private)?(\/var)?\/tmp)$/.test(beside) && !facts.tempFolders.includes(beside);
  const climbed =
    call.args.some((arg) => /^\.\.([\\/]|$)/.test(arg) && resolvePath(arg, call.scope) === path) &&
    isWithin(facts.root, call.scope.cwd);
  const inHome =
    isWithin(facts.home, path) &&
    !facts.tempFolders.some((folder) => isWithin(facts.home, folder) && isWithin(folder, path));
  return temporary && !isNeighbour && !climbed && !inHome ? 'temporary' : 'outside';
}

const names = (list: string) =>
  new RegExp(`(^|/)(${list.replaceAll('.', '\\.').replaceAll('*', '[^/]*').replaceAll(' ', '|')})(/|$)`, 'i');

/** Made by tools wherever it is found. */
const JUNK = names(
  'node_modules bower_components __pycache__ .pytest_cache .mypy_cache .ruff_cache .tox .nox .venv venv *.egg-info .eggs .next ' +
    '.nuxt .svelte-kit .turbo .parcel-cache .angular .vite .expo .docusaurus .nyc_output .sass-cache .eslintcache .gradle ' +
    '.dart_tool .terraform .terragrunt-cache .serverless .ipynb_checkpoints DerivedData Pods htmlcov .coverage cdk.out ' +
    'storybook-static playwright-report test-results cmake-build-* CMakeFiles CMakeCache.txt .DS_Store Thumbs.db nohup.out ' +
    '*.pyc *.pyo *.o *.obj *.class *.tsbuildinfo *.tmp *.temp *.swp *.orig *.rej *.bak *.pid *~',
);
/** Usually output, but sometimes a folder of source. */
const OUTPUT = names(
  'dist build _build _site out .output target coverage obj tmp .tmp temp .cache .build logs *.log *.tgz *.whl',
);
const LOCKFILE =
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb|go\.sum|packages\.lock\.json|(yarn|bun|cargo|poetry|uv|pdm|pipfile|gemfile|composer|podfile|pubspec|mix|flake|deno)\.lock)$/i;
const CACHE =
  /\/(\.cache|library\/caches|deriveddata|\.npm\/_\w+|\.gradle\/(caches|daemon)|\.m2\/repository|\.cargo\/(registry|git)|\.nuget\/packages|\.pnpm-store|pnpm\/store|go\/pkg\/mod|\.yarn\/(berry\/)?cache|\.pub-cache|npm-cache|__pycache__|\.DS_Store|[^/]*\.pyc)(\/|$)|^\/var\/(lib\/apt\/lists|cache)\//i;

export const isJunk = (path: string): boolean => JUNK.test(path);
export const isOutput = (path: string): boolean => JUNK.test(path) || OUTPUT.test(path);
export const isLockfile = (path: string): boolean => LOCKFILE.test(path);
export const isCache = (path: string): boolean => CACHE.test(path);

/** Tests whether deleting `target`, a path or a glob, takes a file with it. Both are relative to one folder. */
export function reachOf(target: string): (file: string) => boolean {
  if (target === '') return () => true;
  if (!isGlob(target)) return (file) => isWithin(target, file);
  const glob = target.replace(UNKNOWN_PIECES, '*').replace(/(?<=[^/*])\*{2,}|\*{2,}(?=[^/*])/g, '*');
  const matches = picomatch([glob, `${glob}/**`], { dot: glob.includes('**'), nonegate: true });
  return (file) => isWithin(target, file) || matches(file);
}

/** Tests a path against a policy's globs. A bare name matches at any depth, and a folder matches all that is in it. */
export function matchesAny(globs: readonly string[], path: string): boolean {
  return globs.some((glob) => {
    const trimmed = glob.replace(/\/+$/, '');
    const anchored = trimmed.includes('/') ? trimmed.replace(/^\.\//, '') : `**/${trimmed}`;
    return [path, `/${path}`].some((form) => picomatch.isMatch(form, [anchored, `${anchored}/**`], { dot: true }));
  });
}
