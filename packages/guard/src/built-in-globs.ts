// Matches the globs of the guard's own tables. The hook starts anew for every tool call and would spend milliseconds
// on compiling them, more with picomatch, so a glob is compiled only for a path that has its longest plain text.

const PIECES = /\*\*\/|\/\*\*(?!\/)|\{.*?\}|\[.*?\]|[*?]/g;
const WILDCARDS: Record<string, string> = { '**/': '(?:.*/)?', '/**': '(?:/.*)?', '*': '[^/]*', '?': '[^/]' };

function sourceOf(glob: string): string {
  return glob.replace(PIECES, (piece) => {
    if (!piece.startsWith('{')) return WILDCARDS[piece] ?? piece;
    return `(?:${piece.slice(1, -1).split(',').map(sourceOf).join('|')})`;
  });
}

function matcherOf(glob: string): (path: string) => boolean {
  const plainText = glob.split(PIECES).reduce((longest, text) => (text.length > longest.length ? text : longest));
  let pattern: RegExp | undefined;
  return (path) => {
    if (!path.includes(plainText)) return false;
    pattern ??= new RegExp(`^${sourceOf(glob.replaceAll('.', '\\.'))}$`, 's');
    return pattern.test(path);
  };
}

/** Tests a whole path, in any letter case. The globs may use `*`, `**`, `?`, `[a-z]` and `{a,b}`. */
export function anyGlob(globs: readonly string[]): (path: string) => boolean {
  let matchers: ((path: string) => boolean)[] | undefined;
  return (path) => {
    matchers ??= globs.map((glob) => matcherOf(glob.toLowerCase()));
    const lowerCase = path.toLowerCase();
    return matchers.some((matches) => matches(lowerCase));
  };
}

/** Tests for a file or folder of one of these names at any depth, and for all that is in it. */
export const anyName = (names: readonly string[]): ((path: string) => boolean) =>
  anyGlob(names.map((name) => `**/${name}/**`));
