import picomatch from 'picomatch/posix.js';

/** A glob as hosts read it: a bare name matches at any depth, and a folder matches all that is in it. */
export function globPattern(glob: string): RegExp {
  const trimmed = glob.replace(/\/+$/, '');
  const anchored = trimmed.includes('/') ? trimmed.replace(/^\.?\//, '') : `**/${trimmed}`;
  const forms = /\*$|\*\.[\w{},.]+$/.test(anchored) ? [anchored] : [anchored, `${anchored}/**`];
  return new RegExp(
    forms.map((form) => picomatch.makeRe(form || '**', { dot: true, nonegate: true }).source).join('|'),
  );
}

/** Tests a project path against globs. One that starts with `!` takes its matches out again. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const wanted = globs.filter((glob) => !glob.startsWith('!')).map(globPattern);
  const unwanted = globs.filter((glob) => glob.startsWith('!')).map((glob) => globPattern(glob.slice(1)));
  return (path) => wanted.some((pattern) => pattern.test(path)) && !unwanted.some((pattern) => pattern.test(path));
}

/** As `globMatcher`, for a list that limits something: with only exclusions, or no globs, it covers every other path. */
export function scopeMatcher(globs: readonly string[] = []): (path: string) => boolean {
  return globMatcher(globs.every((glob) => glob.startsWith('!')) ? ['**', ...globs] : globs);
}
