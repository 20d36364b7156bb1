// Files that change together.
import { join } from 'node:path';
import { fingerprint, statOf } from '@keelson/core';
import type { Suggestion } from '@keelson/memory';
import type { Commit } from '../git-log.ts';
import { survivingLines } from './surviving.ts';

interface Pair {
  paths: [string, string];
  /** The commits that changed both, the newest first. */
  shared: [Commit, ...Commit[]];
  /** How often the busier of the two changed. */
  changes: number;
}

/** A sweep over more files says nothing about any two of them. */
const MAX_FILES_IN_COMMIT = 20;
const MIN_SHARED_COMMITS = 3;
const MIN_SHARE = 0.7;
const MAX_PAIRS = 10;

const keyOf = (paths: Pair['paths']) => paths.join('\0');
const stemOf = (file: string) => file.replace(/.*\/(test_)?|^test_/, '').replace(/[._-]?(tests?|spec)?\.\w+$/i, '');
const isFileAndItsTest = (paths: Pair['paths']) =>
  stemOf(paths[0]) === stemOf(paths[1]) && paths.some((file) => /test|spec/i.test(file));

function everyTwoOf(files: string[]): Pair['paths'][] {
  return files.flatMap((one) => files.filter((other) => one < other).map((other): Pair['paths'] => [one, other]));
}

function countPairs(commits: readonly Commit[]): Pair[] {
  const changesOf = new Map<string, number>();
  for (const file of commits.flatMap(({ files }) => files)) changesOf.set(file, (changesOf.get(file) ?? 0) + 1);
  const pairs = new Map<string, Pair>();
  for (const commit of commits) {
    for (const paths of everyTwoOf(commit.files)) {
      const known = pairs.get(keyOf(paths));
      const changes = Math.max(...paths.map((file) => changesOf.get(file) ?? 0));
      if (known) known.shared.push(commit);
      else pairs.set(keyOf(paths), { paths, shared: [commit], changes });
    }
  }
  return [...pairs.values()];
}

function noteOf(root: string, { paths, shared, changes }: Pair): Suggestion {
  const title = `${paths.join(' and ')} change together`;
  const hashes = shared.slice(0, 3).map(({ hash }) => hash.slice(0, 12));
  const lesson = `${title}: ${shared.length} times in ${changes}. When you edit one, check the other.`;
  return {
    id: `change-together-${fingerprint(keyOf(paths), 8)}`,
    title,
    text: `${lesson}\n\nFrom commits ${hashes.join(', ')}.`,
    type: 'lesson',
    paths,
    cites: survivingLines(root, { ...shared[0], files: paths }).cites,
  };
}

export function pairsIn(root: string, commits: readonly Commit[]): Suggestion[] {
  return countPairs(commits.filter(({ files }) => files.length <= MAX_FILES_IN_COMMIT))
    .filter(({ shared, changes }) => shared.length >= MIN_SHARED_COMMITS && shared.length / changes >= MIN_SHARE)
    .filter(({ paths }) => !isFileAndItsTest(paths) && paths.every((file) => statOf(join(root, file))))
    .sort((a, b) => b.shared.length - a.shared.length)
    .slice(0, MAX_PAIRS)
    .map((pair) => noteOf(root, pair));
}
