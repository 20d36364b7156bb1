import { posix } from 'node:path';
import type { Analysis, Call, FileEffect, Scope } from '../effects.ts';
import { baseName, resolvePath, slashed } from '../paths.ts';
import { isStream } from '../places.ts';
import { startsUnknown, UNKNOWN_OUTPUT } from '../unknown.ts';

/** The options by which most tools go into folders. */
export const RECURSIVE = '-r -R --recursive';

/** What takes the place of a file's content. Paths are absolute. */
export type Incoming = { text: string } | { copyOf: string } | { archive: string };

/** A write by a redirection, a copy or an unpacking. One by a host's tool or by a program's own code has no `by`. */
interface Replacement extends FileEffect {
  by?: Incoming;
}

export const incomingOf = (effect: Replacement): Incoming | undefined => effect.by;

/** Notes that `call` does something to each of `paths`. */
export function touch(
  analysis: Analysis,
  kind: FileEffect['kind'],
  paths: readonly string[],
  call: Call,
  more: Partial<Pick<Replacement, 'recursive' | 'onlyIfExists' | 'by'>> = {},
): void {
  if (call.scope.elsewhere === 'throwaway') return;
  for (const spelled of paths) {
    if (spelled === '' || spelled === '-') continue;
    const path = resolvePath(spelled, call.scope);
    // Deleting or moving a link leaves its target alone, unless a slash follows its name.
    const follows = (kind !== 'delete' && kind !== 'move') || spelled.endsWith('/');
    const forms = call.scope.elsewhere ? [path] : formsOf(path, follows, analysis);
    for (const form of forms) analysis.effects.push({ kind, path: form, recursive: false, call, ...more });
  }
}

function formsOf(path: string, follows: boolean, { facts }: Analysis): string[] {
  const isOnThisDisk = /^(\/|[a-z]:\/)/.test(path) && path[0] === facts.root[0];
  // A link such as `/dev/stdout` would lead to the guard's own streams.
  if (startsUnknown(path) || isStream(path) || !isOnThisDisk) return [path];
  const fixed = path.replace(/\/[^/]*[*?[\uE000].*$/s, '');
  if (fixed === '') return [path];
  const real = (place: string) => slashed(facts.realPath(place));
  if (fixed !== path) return [posix.join(real(fixed), path.slice(fixed.length))];
  const here = posix.join(real(posix.dirname(path)), baseName(path));
  // A link has two names, and either may be one that matters.
  return [...new Set([here, follows ? real(path) : here])];
}

export function redirectTo(analysis: Analysis, path: string, content: string, append: boolean, call: Call): void {
  const resolved = resolvePath(path, call.scope);
  const replacing = content.trim() === '' ? 'empty' : 'overwrite';
  touch(analysis, append ? 'append' : replacing, [path], call, { by: { text: content } });
  if (resolved !== '/dev/null')
    analysis.written.set(resolved, `${(append && analysis.written.get(resolved)) || ''}\n${content}`);
}

/** What is known of the content of files: what this very line wrote to them. */
export function contentOf({ written }: Analysis, paths: readonly string[], scope: Scope): string {
  return paths
    .map((path) => (path === '/dev/null' ? '' : (written.get(resolvePath(path, scope)) ?? UNKNOWN_OUTPUT)))
    .join('\n');
}
