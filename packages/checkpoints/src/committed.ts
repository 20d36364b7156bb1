// What git holds: the files of commits, and their bytes.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { blobsIn, findCheckout, git, gitList, projectPath } from '@keelson/core';
import type { Repository, Version } from './formats.ts';
import { inScratchFolder, type Timeline } from './store.ts';
import { committedVersion, objectId } from './versions.ts';

export interface CommittedChange {
  path: string;
  from?: Version;
  to?: Version;
}

// The working tree that the repository's config names may be gone, so its own folder stands in for one.
const inGitFolder = (gitFolder: string) => ({ env: { GIT_DIR: gitFolder, GIT_WORK_TREE: gitFolder } });

const inProject = ({ folder, within }: Repository, path: string): string | undefined =>
  path.startsWith(within) ? folder + path.slice(within.length) : undefined;

/** How the committed files differ between two heads, either of which may be none. Undefined when git cannot say. */
export function committedChanges(
  repository: Repository,
  from: string | undefined,
  to: string | undefined,
): CommittedChange[] | undefined {
  if (from === to) return [];
  const { gitFolder } = repository;
  const emptyTree = objectId('tree', Buffer.alloc(0), from ?? to);
  const args = ['diff-tree', '-r', '-z', '--no-renames', from ?? emptyTree, to ?? emptyTree];
  const fields = gitList(gitFolder, args, inGitFolder(gitFolder));
  return fields?.flatMap((field, index) => {
    const path = index % 2 === 1 ? inProject(repository, field) : undefined;
    if (path === undefined) return [];
    const [fromMode, toMode, fromId, toId] = fields[index - 1]?.slice(1).split(' ') ?? [];
    return [{ path, from: committedVersion(fromMode, fromId), to: committedVersion(toMode, toId) }];
  });
}

/** The files of the repository's head, with the sizes of their blobs. */
export function committedFiles(repository: Repository): { path: string; version: Version; size: number }[] | undefined {
  const { gitFolder, head } = repository;
  const lines = head ? gitList(gitFolder, ['ls-tree', '-r', '-l', '-z', head], inGitFolder(gitFolder)) : [];
  return lines?.flatMap((line) => {
    const tab = line.indexOf('\t');
    const [mode, , id, size] = line.slice(0, tab).split(/ +/);
    const [path, version] = [inProject(repository, line.slice(tab + 1)), committedVersion(mode, id)];
    return path !== undefined && version ? [{ path, version, size: Number(size) }] : [];
  });
}

/** The exact bytes of each blob that one of the repositories has. */
export function readBlobs(gitFolders: Iterable<string>, ids: readonly string[]): Map<string, Buffer> {
  const blobs = new Map<string, Buffer>();
  for (const gitFolder of gitFolders) {
    const input = ids.flatMap((id) => (blobs.has(id) ? [] : [`${id}\n`])).join('');
    if (input === '') break;
    const options = { ...inGitFolder(gitFolder), input, encoding: 'latin1' } as const;
    for (const [id, bytes] of blobsIn(git(gitFolder, ['cat-file', '--batch'], options) ?? '')) blobs.set(id, bytes);
  }
  return blobs;
}

function checkOut(top: string, files: ReadonlyMap<string, string>, scratch: string): void {
  const env = { GIT_INDEX_FILE: join(scratch, 'index') };
  const plainIndex = ['-c', 'core.splitIndex=false', '-c', 'core.sparseCheckout=false'];
  const input = [...files].map(([path, id]) => `100644 ${id}\t${path}\0`).join('');
  git(top, [...plainIndex, 'update-index', '-z', '--index-info'], { env, input });
  git(top, [...plainIndex, 'checkout-index', '--all', `--prefix=${join(scratch, 'files')}/`], { env });
}

/** What a checkout would write for each path from its blob, with line endings converted and filters run. */
export function readFiltered(timeline: Timeline, ids: ReadonlyMap<string, string>): Map<string, Buffer> {
  const { root } = timeline;
  const byRepository = new Map<string, Map<string, string>>();
  for (const [path, id] of ids) {
    const top = findCheckout(dirname(join(root, path)))?.top;
    if (!top) continue;
    const files = byRepository.get(top) ?? new Map<string, string>();
    byRepository.set(top, files.set(projectPath(top, join(root, path)) ?? path, id));
  }
  const bytes = new Map<string, Buffer>();
  for (const [top, files] of byRepository) {
    inScratchFolder(timeline, (scratch) => {
      checkOut(top, files, scratch);
      for (const path of files.keys()) {
        const file = join(scratch, 'files', path);
        if (existsSync(file)) bytes.set(projectPath(root, join(top, path)) ?? path, readFileSync(file));
      }
    });
  }
  return bytes;
}
