// A file's content at one moment. It goes by git's id for its bytes, so that the store and git can stand in for each other.
import { lstatSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Version } from './formats.ts';

const KIND_OF_MODE: Record<string, Version['kind']> = { 100644: 'file', 100755: 'executable', 120000: 'link' };
const SHA256_LENGTH = 64;
/** A second change within one tick of the file system's clock leaves the same stamp. Some tick every two seconds. */
const TICK_MS = { fine: 50, coarse: 2_000 };

/** Git knows no permissions, so they count only where both versions were read from the disk. */
export function isSame(a: Version | undefined, b: Version | undefined): boolean {
  const arePermissionsKnown = a?.permissions !== undefined && b?.permissions !== undefined;
  return a?.id === b?.id && a?.kind === b?.kind && (!arePermissionsKnown || a.permissions === b.permissions);
}

/** Stands for a folder that is not kept, in the change that records its loss. */
export const UNKEPT_FOLDER: Version = { kind: 'file', id: 'folder', unkept: true };

/** Undefined for the mode of a submodule or of no file. */
export function committedVersion(mode = '', id = ''): Version | undefined {
  const kind = KIND_OF_MODE[mode];
  return kind && { kind, id };
}

/** `like` is any id from the same repository, which shows the hash that it uses. */
export function objectId(type: 'blob' | 'tree', bytes: Uint8Array, like = ''): string {
  const { createHash } = process.getBuiltinModule('node:crypto');
  const hash = createHash(like.length === SHA256_LENGTH ? 'sha256' : 'sha1');
  return hash.update(`${type} ${bytes.length}\0`).update(bytes).digest('hex');
}

export function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    // A file stands where a folder was, or the folder cannot be entered.
    return undefined;
  }
}

/** Undefined unless it is a plain file or a link. */
export function fileAt(path: string): Stats | undefined {
  const stats = entryAt(path);
  return stats?.isFile() || stats?.isSymbolicLink() ? stats : undefined;
}

/** Makes a `fileAt` for paths under `root`, which does not follow a link that has taken a folder's place. */
export function fileFinder(root: string): (path: string) => Stats | undefined {
  const folders = new Map([['.', true]]);
  function isRealFolder(folder: string): boolean {
    const isReal = folders.get(folder) ?? (isRealFolder(dirname(folder)) && entryAt(join(root, folder))?.isDirectory());
    folders.set(folder, isReal === true);
    return isReal === true;
  }
  return (path) => (isRealFolder(dirname(path)) ? fileAt(join(root, path)) : undefined);
}

export const stampOf = ({ size, mtimeMs, ctimeMs, ino }: Stats): string => `${size} ${mtimeMs} ${ctimeMs} ${ino}`;

export const timeInStamp = (stamp: string): number => Number(stamp.split(' ')[1]);

/** The stamp, if it can be relied on to change when the file does. */
export function settledStamp(stats: Stats): string | undefined {
  const tick = stats.ctimeMs % 10 === 0 ? TICK_MS.coarse : TICK_MS.fine;
  return Date.now() - stats.ctimeMs > tick ? stampOf(stats) : undefined;
}

function kindOf(stats: Stats): Version['kind'] {
  if (stats.isSymbolicLink()) return 'link';
  return stats.mode & 0o100 ? 'executable' : 'file';
}

export function unkeptVersion(stats: Stats): Version {
  return { kind: kindOf(stats), id: `${stats.size}-${stats.mtimeMs}`, size: stats.size, unkept: true };
}

/** Undefined when the file cannot be read. */
export function readVersion(
  path: string,
  stats: Stats,
  like?: string,
): { version: Version; bytes: Buffer } | undefined {
  let bytes: Buffer;
  try {
    bytes = stats.isSymbolicLink() ? readlinkSync(path, 'buffer') : readFileSync(path);
  } catch {
    return undefined;
  }
  const id = objectId('blob', bytes, like);
  return { version: { kind: kindOf(stats), id, size: bytes.length, permissions: stats.mode & 0o777 }, bytes };
}
