// The globs of a policy. They mean what `globMatcher` in core means: both are tested on fixtures/globs.json.
import picomatch from 'picomatch/posix.js';

export const isNegated = (glob: string): boolean => glob.startsWith('!');

/** Whether one of the globs fits, and none that starts with `!` does. */
function selects(globs: readonly string[], fits: (glob: string) => boolean): boolean {
  const isWanted = globs.some((glob) => !isNegated(glob) && fits(glob));
  return isWanted && !globs.some((glob) => isNegated(glob) && fits(glob.slice(1)));
}

const fromRoot = (glob: string) => glob.replace(/^\.?\//, '');

function fitsPath(glob: string, path: string): boolean {
  const trimmed = glob.replace(/\/+$/, '');
  // A path outside the project is absolute, and so is a glob that is meant for it.
  const rooted = path.startsWith('/') ? trimmed : fromRoot(trimmed);
  const anchored = trimmed.includes('/') ? rooted : `**/${trimmed}`;
  const namesFiles = /\*$|\*\.[\w{},.]+$/.test(anchored);
  const forms = namesFiles ? [anchored] : [anchored, `${anchored}/**`];
  // The project's own folder is the empty path.
  return forms.some((form) => picomatch.makeRe(form, { dot: true, nonegate: true }).test(path || '/'));
}

/** A bare name matches at any depth, a folder matches all that is in it, and `!` takes its matches out again. */
export function matchesPath(globs: readonly string[], path: string): boolean {
  return selects(globs, (glob) => fitsPath(glob, path));
}

/** Whether the globs match a path or a folder above it, as `migrations/*` does for `migrations/001/up.sql`. */
export function coversPath(globs: readonly string[], path: string): boolean {
  return selects(globs, (glob) => {
    const withContent = `${glob.replace(/\/+$/, '')}/**`;
    return fitsPath(glob, path) || fitsPath(/\/[^/]/.test(glob) ? withContent : `**/${withContent}`, path);
  });
}

/** Whether a glob spells out something inside a folder, as `legal/terms/*` does for `legal`. */
export function leadsInto(glob: string, folder: string): boolean {
  return folder === '' || (folder.startsWith('/') ? glob : fromRoot(glob)).startsWith(`${folder}/`);
}

/** A branch is matched by its whole name: `main` is not `feature/main`. */
export function matchesBranch(globs: readonly string[], branch: string): boolean {
  return selects(globs, (glob) => glob !== '' && picomatch.isMatch(branch, glob, { nonegate: true }));
}
