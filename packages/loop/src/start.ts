// The files as they were when some work began, and what that work has changed since.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type ChangedFile, openTrees, type Snapshot, type Trees } from '@keelson/change';
import { collecting, formatJson, git, layout, parseJson, readText, statOf, writeAtomically } from '@keelson/core';

export interface Start {
  root: string;
  /** In seconds, as git has it. */
  at: number;
  head?: string;
  /** Without one, the work is compared with `head`. */
  snapshot?: Snapshot;
}

/** Some work so far. */
export interface Work {
  root: string;
  trees: Trees;
  /** The tree that it started from. */
  before: string;
  now: Snapshot;
  /** What it changed, apart from Keelson's own files. */
  paths: string[];
  /** The submodules and nested repositories that it changed, which `before` does not hold. */
  nested: string[];
  files(): ChangedFile[];
}

const MAX_OWN_COMMITS = 500;

const commitAt = (root: string, ...revision: string[]): string | undefined =>
  git(root, ['rev-list', '-1', ...revision, 'HEAD', '--'])?.trim() || undefined;

/** A file of the cache. One that is damaged counts as missing. */
export function readCached<Value>(path: string): Value | undefined {
  return parseJson(readText(path) ?? '', path).value as Value | undefined;
}

export function writeCached(path: string, value: object): void {
  mkdirSync(join(path, '..'), { recursive: true, mode: 0o700 });
  writeAtomically(path, formatJson(value), 0o600);
}

/** For work whose beginning nobody saw: all that was not committed by then counts as part of it. */
export function unseenStart(root: string, time = Date.now()): Start {
  const at = Math.floor(time / 1000);
  return { root, at, head: commitAt(root, `--before=${at} +0000`) ?? commitAt(root) };
}

export const readStart = (place: string): Start | undefined => readCached<Start>(join(place, 'start.json'));

export const saveStart = (place: string, start: Start): void => writeCached(join(place, 'start.json'), start);

/** Remembers the files as they are now, in the folder `place`. */
export function markStart(place: string, root: string): void {
  rmSync(join(place, 'objects'), { recursive: true, force: true });
  const trees = openTrees(root, join(place, 'objects'));
  try {
    const snapshot = collecting([], () => trees.now());
    saveStart(place, { root, at: Math.floor(Date.now() / 1000), head: commitAt(root), snapshot });
  } finally {
    trees.close();
  }
}

/** The commits from before the work that HEAD is, or that the work's own commits stand on. */
function foundations({ root, at }: Start): { commit: string; isHead: boolean }[] {
  const log = git(root, ['log', `-${MAX_OWN_COMMITS}`, '--format=%ct %H %P', 'HEAD', '--'])?.trim() ?? '';
  const commits = log.split('\n').map((line) => line.split(' '));
  const own = commits.filter(([time]) => Number(time) >= at);
  const head = commits[0]?.[1];
  if (head && own[0] !== commits[0]) return [{ commit: head, isHead: true }];
  const ids = new Set(own.map(([, id]) => id));
  const parents = own.flatMap(([, , ...each]) => each).filter((id) => id && !ids.has(id));
  return [...new Set(parents)].map((commit) => ({ commit, isHead: false }));
}

/** What a pull, a merge or a switch of branch brought in is not the work's doing. */
function withOthersCommits(trees: Trees, tree: string, start: Start): string {
  const { root, head } = start;
  if (!head || commitAt(root) === head) return tree;
  return foundations(start).reduce((grafted, { commit, isHead }) => {
    const from = isHead ? head : git(root, ['merge-base', head, commit])?.trim();
    return from && from !== commit ? trees.graft(grafted, commit, trees.paths(from, commit)) : grafted;
  }, tree);
}

/** The caller closes `trees`. */
export function openWork(place: string, root: string, start: Start): Work {
  const trees = openTrees(root, join(place, 'objects'));
  try {
    const now = trees.now();
    // A cleaner may have been through the cache.
    const first = [start.snapshot?.tree, start.head].find((tree) => tree && trees.has(tree)) ?? trees.empty();
    const before = withOthersCommits(trees, first, { ...start, root });
    const were = start.snapshot?.nested ?? {};
    const paths = trees.paths(before, now.tree).filter((path) => !path.startsWith(`${layout.state}/`));
    const nested = [
      ...Object.keys({ ...were, ...now.nested }).filter((path) => were[path] !== now.nested[path]),
      ...paths.filter((path) => statOf(join(root, path, '.git'))),
    ];
    let files: ChangedFile[] | undefined;
    return { root, trees, before, now, paths, nested, files: () => (files ??= trees.between(before, now.tree)) };
  } catch (error) {
    trees.close();
    throw error;
  }
}
