// Brings files to earlier versions, for an undo and for a snapshot alike.
import type { Stats } from 'node:fs';
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { readBlobs, readFiltered } from './committed.ts';
import type { Skipped, Version } from './formats.ts';
import { limits } from './limits.ts';
import { type Checkpoint, recordOwnChanges } from './record.ts';
import { isLinkToGit, wasPassedOver } from './survey.ts';
import { fileFinder, isSame, objectId, readVersion, unkeptVersion } from './versions.ts';
import { type Write, writeBack } from './write-back.ts';

/** A file that is not as it should be. */
export interface Move extends Write {
  /** Whether what it replaces is in no commit. */
  isUncommitted: boolean;
}

export interface Restoration {
  moves: Move[];
  /** Files that have to stay as they are. */
  left: Skipped[];
}

export type Targets = ReadonlyMap<string, Version | undefined>;

export const TOO_LARGE_TO_REPLACE = 'is too large to keep before it is replaced: move it aside';

/** The checkpoint has just read every file that differs from git. Any other is read here. */
function currentVersions({ timeline, contents, state }: Checkpoint, targets: Targets) {
  const entries = new Map(state.files.map((entry) => [entry.path, entry]));
  const passedOver = new Set(state.passedOver);
  const find = fileFinder(timeline.root);
  function read(path: string, stats: Stats): Version {
    const like = state.repositories[0]?.head;
    const found = stats.size <= limits.fileBytes ? readVersion(join(timeline.root, path), stats, like) : undefined;
    // Git's word that a file is clean does not mean that it has these bytes.
    if (found) contents.add(found.version.id, found.bytes);
    return found?.version ?? unkeptVersion(stats);
  }
  return [...targets].map(([path, target]) => {
    const entry = entries.get(path);
    const stats = entry ? undefined : find(path);
    const current = stats ? read(path, stats) : entry?.now;
    const isUncommitted = current !== undefined && (entry !== undefined || wasPassedOver(passedOver, path));
    return { path, target, current, isUncommitted };
  });
}

function contentsOf({ timeline, contents, state }: Checkpoint, wanted: [string, Version][], gitFolders: string[]) {
  const filtered = wanted.filter(([, version]) => version.filtered);
  const found = readFiltered(timeline, new Map(filtered.map(([path, { id }]) => [path, id])));
  const plain = wanted.filter(([, version]) => !version.filtered);
  for (const [path, { id }] of plain) {
    const bytes = contents.read(id);
    if (bytes) found.set(path, bytes);
  }
  const inGit = plain.filter(([path]) => !found.has(path));
  const repositories = new Set([...gitFolders, ...state.repositories.map(({ gitFolder }) => gitFolder)]);
  const blobs = readBlobs(
    [...repositories].filter(existsSync),
    inGit.map(([, { id }]) => id),
  );
  return (path: string, { id }: Version) => found.get(path) ?? blobs.get(id);
}

/** A link to a repository that is gone would make git fail in that folder. */
function leadsNowhere(file: string, bytes: Buffer): boolean {
  return !existsSync(
    resolve(
      dirname(file),
      bytes
        .toString()
        .replace(/^gitdir:/, '')
        .trim(),
    ),
  );
}

function asWritten(target: Version, bytes: Buffer): Version {
  return target.filtered ? { kind: target.kind, id: objectId('blob', bytes, target.id), size: bytes.length } : target;
}

const whyNotKept = (path: string): string =>
  path.endsWith('.git/')
    ? "was a repository's history, which is not kept"
    : 'was too large to keep, or could not be read';

/** Works out what has to be written. `gitFolders` may hold what the store does not. */
export function prepare(checkpoint: Checkpoint, targets: Targets, gitFolders: string[]): Restoration {
  const differing = currentVersions(checkpoint, targets).filter(({ current, target }) => !isSame(current, target));
  const wanted = differing.flatMap(({ path, target }): [string, Version][] =>
    target && !target.unkept ? [[path, target]] : [],
  );
  const bytesOf = contentsOf(checkpoint, wanted, gitFolders);
  const restoration: Restoration = { moves: [], left: [] };
  for (const { path, target, current, isUncommitted } of differing) {
    const bytes = target && bytesOf(path, target);
    const content = target && bytes && { version: asWritten(target, bytes), bytes };
    const isPointless =
      content && isLinkToGit(path) && leadsNowhere(join(checkpoint.timeline.root, path), content.bytes);
    if (target?.unkept) restoration.left.push({ path, reason: whyNotKept(path) });
    else if (target && !content) restoration.left.push({ path, reason: 'is in neither the checkpoints nor git' });
    else if (current?.unkept && isUncommitted) restoration.left.push({ path, reason: TOO_LARGE_TO_REPLACE });
    else if (!isPointless && !isSame(current, content?.version))
      restoration.moves.push({ path, current, isUncommitted, content });
  }
  return restoration;
}

/** Returns the id of the step that records it. That is undefined when the files were written and the step was not. */
export function carryOut(checkpoint: Checkpoint, moves: readonly Move[], label: string): string | undefined {
  checkpoint.contents.flush();
  writeBack(checkpoint.timeline.root, moves);
  const changes = moves.map(({ path, current, content }) => ({ path, from: current, to: content?.version }));
  try {
    return recordOwnChanges(checkpoint, label, changes).id;
  } catch {
    // The files are back, which must not be reported as a failure. The next checkpoint finds the changes.
    return undefined;
  }
}
