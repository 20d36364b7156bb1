// The change that a reviewer is shown: source first, and as much of the rest as there is room for.
import { join } from 'node:path';
import { type Checkpoint, globMatcher, layout, loadConfig, statOf } from '@keelson/core';
import { isLockfile, isOutput } from '@keelson/guard/generated';
import { listIn } from './repositories.ts';
import type { Job } from './schemas.ts';
import { DIFF } from './trees.ts';
import { treesOf, workplaceOf } from './worktree.ts';

export interface ShownDiff {
  text: string;
  /** The files whose changes are missing from it, whole or in part. */
  cut: string[];
}

const MAX_DIFF = 200_000;
/** Git is told to take a larger file as binary, so that no diff has to hold it. */
const MAX_FILE_BYTES = 2_000_000;
const [SOURCE, GENERATED, LOCKFILE] = [0, 1, 2];
const USUALLY_GENERATED = [
  '*.min.*',
  '*.map',
  '*.snap',
  '*.generated.*',
  'vendor',
  'third_party',
  `**/${layout.hooks}`,
];
/** A marker counts only as a comment among a file's first lines. */
const GENERATED_MARKER = /^@@ -[01]\b.*\n(?:.*\n){0,4}[+ ]\W+(?:@generated|(?:code |auto-?)generated\b)/im;

interface Part {
  path: string;
  text: string;
  rank: number;
  isTooLarge: boolean;
}

/** One text for each file. Git gives two with the same first line where a file became a link. */
function splitByFile(diff: string): string[] {
  const texts: string[] = [];
  for (const text of diff ? `${diff}\n`.split(/(?<=\n)(?=diff --git )/) : []) {
    const isSameFile = texts.at(-1)?.startsWith(text.slice(0, text.indexOf('\n') + 1));
    texts.push(isSameFile ? texts.pop() + text : text);
  }
  return texts;
}

function markedAsGenerated(worktree: string, paths: string[]): Set<string> {
  const attributes = ['linguist-generated', 'linguist-vendored'];
  const fields = listIn(worktree, ['check-attr', '-z', '--stdin', ...attributes], { entries: paths });
  return new Set(fields.filter((_, at) => at % 3 === 0 && ['set', 'true'].includes(fields[at + 2] ?? '')));
}

function partsOf({ root, env }: Checkpoint, job: Job): Part[] {
  const trees = treesOf(job);
  const range = [trees.expand('HEAD'), job.startTree ?? 'HEAD', '--'];
  const diff = (...options: string[]) =>
    trees.git([
      '-c',
      `core.bigFileThreshold=${MAX_FILE_BYTES}`,
      '-c',
      'core.quotePath=false',
      ...DIFF,
      ...options,
      ...range,
    ]);
  const paths = diff('--name-only', '-z').split('\0').filter(Boolean);
  const texts = splitByFile(diff('-U3'));

  const marked = markedAsGenerated(job.worktree, paths);
  const isUsuallyGenerated = globMatcher(USUALLY_GENERATED);
  const isConfigured = globMatcher(loadConfig(root, env).config.guard.generatedPaths);
  const prefixLength = workplaceOf(root, job).length - job.worktree.length;
  function rankOf(path: string, text: string): number {
    if (isLockfile(path)) return LOCKFILE;
    const byName = isOutput(path) || isUsuallyGenerated(path) || isConfigured(path.slice(prefixLength));
    return byName || marked.has(path) || GENERATED_MARKER.test(text.slice(0, 2000)) ? GENERATED : SOURCE;
  }
  return paths.map((path, at) => {
    const text = texts[at] ?? '';
    const isTooLarge = /^Binary files /m.test(text) && (statOf(join(job.worktree, path))?.size ?? 0) > MAX_FILE_BYTES;
    return { path, text, rank: rankOf(path, text), isTooLarge };
  });
}

/** The changes in a reader's copy. Small files go in before large ones, so that one large file cuts only itself. */
export function diffUnderReview(where: Checkpoint, job: Job): ShownDiff {
  const parts = partsOf(where, job).sort((a, b) => a.rank - b.rank);
  const shown = new Map<Part, string>();
  let room = MAX_DIFF;
  for (const part of parts.toSorted((a, b) => a.rank - b.rank || a.text.length - b.text.length)) {
    const fits = part.text.length <= room;
    // The start of a source file is worth reading, and that of a generated one is not.
    if (!fits && part.rank !== SOURCE) continue;
    shown.set(part, fits ? part.text : part.text.slice(0, part.text.lastIndexOf('\n', room - 1) + 1));
    room = fits ? room - part.text.length : 0;
  }
  return {
    text: parts
      .map((part) => shown.get(part) ?? '')
      .join('')
      .trimEnd(),
    cut: parts.filter((part) => part.isTooLarge || shown.get(part) !== part.text).map(({ path }) => path),
  };
}
