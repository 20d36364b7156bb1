// Uncommitted work, saved as commits under a private ref. A scratch index keeps the real one and the stash untouched.
import { lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { dirtyFiles, findCheckout, git, gitList, KEELSON_IDENTITY, KeelsonError } from '@keelson/core';

export interface Snapshot {
  id: string;
  at: string;
  /** What was about to run. */
  before: string;
}

const REFS = 'refs/keelson/snapshots';
const MAX_SNAPSHOTS = 20;
const MAX_FILE_BYTES = 10 * 1024 * 1024;
const MAX_TOTAL_BYTES = 50 * 1024 * 1024;

type Git = (args: string[], input?: string) => string;

function withScratchIndex<Result>(root: string, work: (run: Git) => Result): Result {
  const index = join(findCheckout(root)?.own ?? root, `keelson-index-${process.pid}`);
  try {
    return work((args, input) => {
      const output = git(root, ['-c', 'core.splitIndex=false', '-c', 'core.safecrlf=false', ...args], {
        input,
        env: { ...KEELSON_IDENTITY, GIT_INDEX_FILE: index },
      });
      if (output === undefined)
        throw new KeelsonError({
          message: `The snapshot failed at git ${args[0]}.`,
          remedy: 'Check the free space and the repository.',
        });
      return output.trim();
    });
  } finally {
    rmSync(index, { force: true });
  }
}

/** Newest first. */
export function listSnapshots(root: string): Snapshot[] {
  const lines = git(root, [
    'for-each-ref',
    '--sort=-refname',
    '--format=%(refname:lstrip=3) %(creatordate:iso-strict) %(subject)',
    REFS,
  ]);
  return [...(lines ?? '').matchAll(/^(\S+) (\S+) (.*)$/gm)].map(([, id = '', at = '', before = '']) => ({
    id,
    at,
    before,
  }));
}

/** The files that a snapshot holds in another state than its commit did. */
export function snapshotFiles(root: string, id: string): string[] {
  return (
    gitList(root, [
      'diff-tree',
      '-r',
      '-z',
      '--root',
      '--relative',
      '--no-commit-id',
      '--name-only',
      '--diff-filter=d',
      `${REFS}/${id}`,
    ]) ?? []
  );
}

export function snapshotsWithFiles(root: string): (Snapshot & { files: string[] })[] {
  return listSnapshots(root).map((snapshot) => ({ ...snapshot, files: snapshotFiles(root, snapshot.id) }));
}

/** Undefined when there is nothing to save. `skipped` lists the files that were too large. */
export function takeSnapshot(root: string, before: string): { id: string; skipped: string[] } | undefined {
  const dirty = [...new Set(dirtyFiles(root)?.map(({ path }) => path))];
  const ignored = new Set(
    dirty.length > 0 ? gitList(root, ['check-ignore', '-z', '--no-index', '--stdin'], { input: dirty.join('\0') }) : [],
  );
  const sizeOf = (path: string) => lstatSync(join(root, path), { throwIfNoEntry: false })?.size ?? 0;
  const files = dirty
    .filter((path) => !ignored.has(path) && !path.endsWith('/'))
    .map((path) => ({ path, size: sizeOf(path) }));
  if (files.length === 0) return undefined;
  let total = 0;
  const fits = ({ size }: { size: number }) => {
    if (size > MAX_FILE_BYTES) return false;
    total += size;
    return total <= MAX_TOTAL_BYTES;
  };
  const kept = new Set(
    files
      .sort((a, b) => a.size - b.size)
      .filter(fits)
      .map(({ path }) => path),
  );
  const skipped = files.map(({ path }) => path).filter((path) => !kept.has(path));

  return withScratchIndex(root, (run) => {
    const head = git(root, ['rev-parse', '--verify', '-q', 'HEAD'])?.trim();
    run(['read-tree', head ?? '--empty']);
    run(
      ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'],
      [...kept].map((path) => `${path}\0`).join(''),
    );
    const tree = run(['write-tree']);
    const [latest, ...older] = listSnapshots(root);
    if (latest && run(['rev-parse', `${REFS}/${latest.id}^{tree}`]) === tree) return { id: latest.id, skipped };

    const commit = run(
      ['commit-tree', '--no-gpg-sign', tree, ...(head ? ['-p', head] : [])],
      [before, '', ...skipped.map((path) => `Too large: ${path}`)].join('\n'),
    );
    const id = new Date().toISOString().replace(/[-:Z]/g, '').replace(/[T.]/g, '-');
    const expired = older.slice(MAX_SNAPSHOTS - 2).map((snapshot) => `delete ${REFS}/${snapshot.id}\n`);
    run(['update-ref', '--stdin'], `update ${REFS}/${id} ${commit}\n${expired.join('')}`);
    return { id, skipped };
  });
}

/** Writes a snapshot's files back. Newer uncommitted changes to them stop it, or with `force` are saved first. */
export function restoreSnapshot(
  root: string,
  wanted: string | undefined,
  force = false,
): { id: string; files: string[]; saved?: string } {
  const id = listSnapshots(root).find((snapshot) => wanted === undefined || snapshot.id === wanted)?.id;
  if (!id)
    throw new KeelsonError({
      message: `There is no snapshot${wanted ? ` "${wanted}"` : ''}.`,
      remedy: 'List them with `guard snapshots`.',
    });
  const commit = git(root, ['rev-parse', `${REFS}/${id}`])?.trim() ?? '';
  const files = snapshotFiles(root, id);
  const dirty = new Set(
    dirtyFiles(root)
      ?.filter(({ state }) => state !== 'deleted')
      .map(({ path }) => path),
  );
  const differs = (file: string) =>
    git(root, ['hash-object', '--', file]) !== git(root, ['rev-parse', `${commit}:./${file}`]);
  const newer = files.filter((file) => dirty.has(file) && differs(file));
  if (newer.length > 0 && !force) {
    const remedy = 'Add --force to replace them. They are then saved as a snapshot first.';
    throw new KeelsonError(
      newer.map((file) => ({ file, message: 'This file has newer uncommitted changes.', remedy })),
      'refused',
    );
  }
  const saved = newer.length > 0 ? takeSnapshot(root, `guard restore ${id}`) : undefined;
  const unsaved = newer.find((file) => saved?.skipped.includes(file));
  if (unsaved)
    throw new KeelsonError(
      { file: unsaved, message: 'This file is too large to save first.', remedy: 'Move it aside.' },
      'refused',
    );
  withScratchIndex(root, (run) => {
    run(['read-tree', commit]);
    run(['checkout-index', '-f', '-z', '--stdin'], files.map((file) => `${file}\0`).join(''));
  });
  return { id, files, saved: saved?.id };
}
