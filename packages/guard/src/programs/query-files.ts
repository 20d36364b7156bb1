// The files of statements that a database client is given, read from disk.
import type { Analysis, Call } from '../effects.ts';
import { isGlob, resolvePath } from '../paths.ts';
import { hasUnknown } from '../unknown.ts';

/** Of each file, only this many characters are judged. */
const MAX_LENGTH = 512 * 1024;
const MAX_FILES = 32;

/** psql's `\i`, SQLite's `.read`, MySQL's `source`, sqlcmd's `:r` and Oracle's `@`. */
const INCLUDE = /(?:^|;)[ \t]*(?:(?:\\ir?|\\include|\\\.|\.read|source|:r)[ \t]+|@@?)['"]?([^\s'";]+)/gim;

/** The files that reach a call's input or arguments by `< file`, `cat file |` or `$(cat file)`. */
export function filesFedTo(call: Call, { effects }: Analysis): string[] {
  if (!hasUnknown(call.stdin) && !call.args.some(hasUnknown)) return [];
  // A redirection has no program of its own.
  const feeds = ({ name, redirected, scope }: Call) =>
    name === '' || (/^(cat|envsubst)$/.test(name) && (redirected || scope.captured));
  const start = effects.findLastIndex((effect) => effect.call !== call && !feeds(effect.call)) + 1;
  return effects.slice(start).flatMap((effect) => (effect.kind === 'read' ? [effect.path] : []));
}

/** A glob in a file's name, as in `migrations/*.sql`, stands for the files that are there. */
function expanded(path: string, { facts }: Analysis): string[] {
  if (!isGlob(path)) return [path];
  const [, folder, start = '', end = ''] = /^([^*]*)\/([^/*]*)\*([^/*]*)$/.exec(path) ?? [];
  const names = folder === undefined ? [] : (facts.list?.(folder) ?? []);
  return names.filter((name) => name.startsWith(start) && name.endsWith(end)).map((name) => `${folder}/${name}`);
}

/** The text of `files`, and of those that they or `texts` include. `fed` are on this machine wherever the client is. */
export function readQueryFiles(
  { files, fed, texts }: Record<'files' | 'fed' | 'texts', readonly string[]>,
  { scope }: Call,
  analysis: Analysis,
): string[] {
  const includedBy = (text: string) => [...text.matchAll(INCLUDE)].map(([, file = '']) => file);
  const located = (names: readonly string[], cwd = scope.cwd) =>
    scope.elsewhere ? [] : names.map((name) => resolvePath(name, { ...scope, cwd }));
  const named = [...fed, ...located([...files, ...texts.flatMap(includedBy)])];
  const paths = new Set(named.flatMap((path) => expanded(path, analysis)));
  const contents: string[] = [];
  // The set grows while it is walked, and never takes a file twice.
  for (const path of paths) {
    if (contents.length >= MAX_FILES) break;
    const text = (analysis.written.get(path) ?? analysis.facts.read(path) ?? '').slice(0, MAX_LENGTH);
    contents.push(text.replace(/^\uFEFF/, ''));
    const included = includedBy(text);
    for (const next of [...located(included), ...located(included, `${path}/..`)]) paths.add(next);
  }
  return contents;
}
