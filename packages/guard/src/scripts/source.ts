// The text of a script or a task file: what this line wrote to it, or else what is on disk.
import { posix } from 'node:path';
import type { Analysis, Origin, Scope } from '../effects.ts';
import { inProject, isGlob, resolvePath } from '../paths.ts';
import { hasUnknown } from '../unknown.ts';

export interface Source extends Origin {
  path: string;
  text: string;
}

const MAX_LENGTH = 256 * 1024;
const MAX_TOTAL_LENGTH = 2 * 1024 * 1024;

/** Installed programs are judged by their names and arguments. */
const INSTALLED = /\/(node_modules|\.?venv|site-packages|\.keelson\/hooks)\//;
const SYSTEM_PROGRAMS =
  /^(\/usr|\/opt\/homebrew|\/nix|\/snap|\/s?bin|\/dev|\/proc|[a-z]:\/(Windows|Program Files[^/]*))\//i;

/** How much each line has read. A file counts each time that it is run, since it is parsed each time. */
const lengthRead = new WeakMap<Analysis, number>();

function savedText(path: string, analysis: Analysis): string | undefined {
  const { facts } = analysis;
  const inside = inProject(path, facts);
  const isInstalled =
    inside === undefined ? SYSTEM_PROGRAMS.test(path) || INSTALLED.test(path) : INSTALLED.test(`/${inside}`);
  const before = lengthRead.get(analysis) ?? 0;
  if (isInstalled || isGlob(inside ?? path) || before > MAX_TOTAL_LENGTH) return undefined;
  const text = facts.read(path);
  lengthRead.set(analysis, before + (text?.length ?? 0));
  return text?.includes('\0') ? undefined : text;
}

function isOnlyAddedTo(path: string, { effects }: Analysis): boolean {
  const writes = effects.filter((effect) => 'path' in effect && effect.path === path && effect.kind !== 'read');
  return writes.length > 0 && writes.every(({ kind }) => kind === 'append' || kind === 'permissions');
}

export function sourceAt(file: string, scope: Scope, analysis: Analysis): Source | undefined {
  const path = resolvePath(file, scope);
  const written = analysis.written.get(path);
  const isOnDisk = !scope.elsewhere && (written === undefined || isOnlyAddedTo(path, analysis));
  const saved = isOnDisk ? savedText(path, analysis) : undefined;
  const text = saved === undefined ? written?.replace(/^\n/, '') : saved + (written ?? '');
  if (text === undefined || text.length > MAX_LENGTH) return undefined;
  return {
    path,
    name: inProject(path, analysis.facts) ?? path,
    // What a saved script writes and runs is as much its own as the rest of it.
    saved: saved !== undefined || analysis.origins.at(-1)?.saved === true,
    text: text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n'),
  };
}

/** The first of the files that is there. */
export function firstSource(files: readonly string[], scope: Scope, analysis: Analysis): Source | undefined {
  for (const file of files) {
    const source = sourceAt(file, scope, analysis);
    if (source) return source;
  }
  return undefined;
}

/** The working folder, and those above it as far as the project's root. */
export function foldersUpFrom(cwd: string, root: string): string[] {
  if (hasUnknown(cwd)) return [];
  const parent = posix.dirname(cwd);
  const isTop = cwd === root || parent === cwd || parent === '.';
  return isTop ? [cwd] : [cwd, ...foldersUpFrom(parent, root)];
}
