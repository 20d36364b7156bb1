// What git's pathspecs select (gitglossary, "pathspec").
import type { Scope } from '../effects.ts';
import { isGlob, resolvePath } from '../paths.ts';
import { hasUnknown } from '../unknown.ts';

/** Absolute paths and globs. */
export interface Selection {
  included: string[];
  excluded: string[];
}

const SHORT_MAGIC: Record<string, string> = { '/': 'top', '!': 'exclude', '^': 'exclude' };
const KNOWN_MAGIC = ['top', 'exclude', 'glob', 'literal'];

function withoutMagic(pathspec: string): { magic: string[]; pattern: string } {
  const long = /^:\(([^)]*)\)(.*)$/s.exec(pathspec);
  if (long) return { magic: long[1]?.split(',').filter(Boolean) ?? [], pattern: long[2] ?? '' };
  const [, signs = '', pattern = pathspec] = /^:([/!^]*):?(.*)$/s.exec(pathspec) ?? [];
  return { magic: [...signs].flatMap((sign) => SHORT_MAGIC[sign] ?? []), pattern };
}

/** Unlike the shell's, git's `*` also matches a slash. */
function globsFor(pattern: string): string[] {
  if (!isGlob(pattern) || pattern.includes('**')) return [pattern];
  return [pattern, pattern.replace(/(^|\/)\*/, '$1**/*').replace(/([^/*])\*/, '$1*/**/*')];
}

/** With no pathspec that includes anything, all of the repository at `top` is meant. */
export function selectionOf(pathspecs: readonly string[], scope: Scope, top: string): Selection {
  const included: string[] = [];
  const excluded: string[] = [];
  for (const pathspec of pathspecs) {
    const { magic, pattern } = withoutMagic(pathspec);
    const isUnderstood = magic.every((word) => KNOWN_MAGIC.includes(word));
    const from = magic.includes('top') ? { ...scope, cwd: top } : scope;
    const globs = magic.includes('glob') || magic.includes('literal') ? [pattern] : globsFor(pattern);
    const paths = globs.map((glob) => resolvePath(glob || '.', from));
    if (!magic.includes('exclude')) included.push(...(isUnderstood ? paths : [top]));
    else if (isUnderstood && !hasUnknown(pattern)) excluded.push(...paths);
  }
  return { included: included.length > 0 ? included : [top], excluded };
}
