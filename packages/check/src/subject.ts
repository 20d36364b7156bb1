// The change under check, and ways to see the project on each side of it.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Change, type ChangedFile, type ChangeOptions, openTrees, readChange } from '@keelson/change';
import { git, KeelsonError, requireGit } from '@keelson/core';
import { copyInstructions, mayInstruct } from './copy.ts';

type Overlay = Map<string, string | undefined>;

export interface Subject extends Change {
  root: string;
  /** The index that is judged, if the working tree is not. */
  index?: string;
  /** The paths in which the working tree differs from that index. */
  unstaged: Set<string>;
  /** The texts to lay over the working tree to see each side. Undefined takes a file away. */
  overlays: { before: Overlay; after: Overlay };
  /** A project folder that has the rules, and all that `sync` reads, as they were before the change. */
  folderBefore(base: string): string;
  /** The same after it. This is `root` itself where that will do. */
  folderAfter(): string;
  scratchFolder(): string;
  close(): void;
}

export const pathsOf = (files: readonly ChangedFile[]): string[] =>
  files.flatMap(({ path, from }) => (from ? [from, path] : [path]));

/** Both overlays have every path, and a moved file is at only one of its two. */
function overlaysOf(files: readonly ChangedFile[]): Subject['overlays'] {
  const absent = pathsOf(files).map((path) => [path, undefined] as const);
  const earlier = files.flatMap(({ path, from = path, before }) =>
    before === undefined ? [] : [[from, before] as const],
  );
  return {
    before: new Map([...absent, ...earlier]),
    after: new Map([...absent, ...files.map(({ path, after }) => [path, after] as const)]),
  };
}

function changeIn(root: string, options: ChangeOptions): Change {
  try {
    return readChange(root, options);
  } catch (error) {
    const isShallow = git(root, ['rev-parse', '--is-shallow-repository'])?.trim() === 'true';
    if (!(error instanceof KeelsonError) || !isShallow || options.base === undefined) throw error;
    throw new KeelsonError({
      message: `This clone is shallow, and lacks the commit at which HEAD left "${options.base}".`,
      remedy: 'Fetch that branch with `git fetch --unshallow`. In GitHub Actions, give the checkout `fetch-depth: 0`.',
    });
  }
}

function unstagedIn(root: string): ChangedFile[] {
  const trees = openTrees(root);
  try {
    return trees.between(trees.staged(), trees.now().tree);
  } finally {
    trees.close();
  }
}

export function openSubject(root: string, options: ChangeOptions): Subject {
  const { base, files } = changeIn(root, options);
  const staging = options.staged && files.length > 0;
  // Under `git commit -a`, this is not the repository's own index.
  const index = staging ? resolve(root, requireGit(root, ['rev-parse', '--git-path', 'index'])) : undefined;
  const inIndex = overlaysOf(staging ? unstagedIn(root) : []).before;
  const { before, after } = overlaysOf(files);
  const unstaged = new Set(inIndex.keys());

  const scratch: string[] = [];
  function scratchFolder(): string {
    const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'keelson-check-')));
    scratch.push(folder);
    return folder;
  }
  const foldersBefore = new Map<string, string>();
  let folderAfter = [...unstaged].some(mayInstruct) ? undefined : root;
  return {
    root,
    base,
    files,
    index,
    unstaged,
    overlays: { before: new Map([...inIndex, ...before]), after: new Map([...inIndex, ...after]) },
    folderBefore(commit) {
      const folder = foldersBefore.get(commit) ?? copyInstructions(root, { commit }, scratchFolder());
      foldersBefore.set(commit, folder);
      return folder;
    },
    folderAfter: () => (folderAfter ??= copyInstructions(root, { index }, scratchFolder())),
    scratchFolder,
    close() {
      for (const folder of scratch) rmSync(folder, { recursive: true, force: true });
    },
  };
}
