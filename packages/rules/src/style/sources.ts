// Finds and reads other tools' configs. One that is broken is its own tool's to report, so here it is just absent.
import { join, posix } from 'node:path';
import { isRecord, listFolder, parseJson } from '@keelson/core';
import picomatch from 'picomatch/posix.js';
import type { Draft } from '../draft.ts';

export type Options = Record<string, unknown>;

export function leniently<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** `work`, done once for each draft and path. */
export function oncePerPath<T>(work: (draft: Draft, path: string) => T): (draft: Draft, path: string) => T {
  const results = new WeakMap<Draft, Map<string, T>>();
  return (draft, path) => {
    const known = results.get(draft) ?? new Map<string, T>();
    results.set(draft, known);
    if (!known.has(path)) known.set(path, work(draft, path));
    return known.get(path) as T;
  };
}

/** One listing costs less than asking for each of twenty names. */
export const namesIn = oncePerPath((draft, folder) => {
  const entries = leniently(() => listFolder(join(draft.root, folder))) ?? [];
  return new Set(entries.map(({ name }) => name));
});

/** Undefined at the root: what lies above it differs from one machine to the next. */
export function parentOf(folder: string): string | undefined {
  const parent = posix.dirname(folder);
  return parent === folder ? undefined : parent;
}

export function textOf(draft: Draft, file: string): string {
  const isInside = !posix.normalize(file).startsWith('../');
  return (isInside && leniently(() => draft.onDisk(file))) || '';
}

export const optionsIn = (value: unknown): Options => (isRecord(value) ? value : {});
export const listIn = (value: unknown): unknown[] => [value ?? []].flat();
export const stringsIn = (value: unknown): string[] => listIn(value).filter((item) => typeof item === 'string');

export const jsonIn = oncePerPath((draft, file) => optionsIn(parseJson(textOf(draft, file), file).value));

export function dependsOn(draft: Draft, name: string): boolean {
  const { dependencies, devDependencies } = jsonIn(draft, 'package.json');
  return name in optionsIn(dependencies) || name in optionsIn(devDependencies);
}

/** A width from a config, if it is one that could be meant. */
export function sizeIn(value: unknown, limit: number): number | undefined {
  const size = Number(value);
  return Number.isInteger(size) && size > 0 ? Math.min(size, limit) : undefined;
}

const matchers = new Map<string, ((path: string) => boolean) | undefined>();

export function matchesGlob(path: string, glob: string): boolean {
  if (!matchers.has(glob)) {
    const matcher = leniently(() => picomatch(glob, { dot: true }));
    matchers.set(glob, matcher);
  }
  return matchers.get(glob)?.(path) ?? false;
}

/** As Prettier and EditorConfig match: a glob with no slash is for a file's name, in any folder. */
export function matchesBelow(folder: string, file: string, glob: string): boolean {
  if (!glob.includes('/')) return matchesGlob(posix.basename(file), glob);
  return matchesGlob(folder === '.' ? file : file.slice(folder.length + 1), glob.replace(/^\.?\//, ''));
}
