// Finds and streams a host's files.
import { createReadStream, existsSync, realpathSync } from 'node:fs';
import { join, posix, win32 } from 'node:path';
import { errorMessage, type HistoryRequest, listFolder, type Payload, statOf } from '@keelson/core';
import { objectIn } from '@keelson/core/codec';

/** A longer line is passed over. That bounds memory, so a file may have any size. */
const MAX_LINE_BYTES = 32 * 1024 * 1024;
const LINE_FEED = 0x0a;

/** The rules of the system that wrote an absolute path. */
export function pathsLike(path: string): typeof posix {
  return /^([a-z]:[\\/]|\\\\)/i.test(path) ? win32 : posix;
}

function isInside(root: string, folder: string): boolean {
  const paths = pathsLike(root);
  if (pathsLike(folder) !== paths || !paths.isAbsolute(folder)) return false;
  const comparable = (path: string) => paths.toNamespacedPath(path).normalize('NFC');
  const way = paths.relative(comparable(root), comparable(folder));
  return way.split(paths.sep)[0] !== '..' && !paths.isAbsolute(way);
}

/** Whether a folder that a host recorded is one of the roots or inside one, if need be through a link. */
export function isInProject({ roots }: HistoryRequest, folder: string | undefined): folder is string {
  if (!folder || !pathsLike(folder).isAbsolute(folder)) return false;
  const holds = (path: string) => roots.some((root) => isInside(root, path));
  // Asking for another project's network share could take a long time to fail.
  return holds(folder) || (!/^[\\/]{2}/.test(folder) && existsSync(folder) && holds(realpathSync.native(folder)));
}

/** What `read` gives. If it throws, the request is told that the file was skipped. */
export async function attempt<T>(
  request: HistoryRequest,
  file: string,
  read: () => T | Promise<T>,
): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    request.skipped(file, errorMessage(error));
    return undefined;
  }
}

/** What `read` finds in each file. One that cannot be read does not stop the rest. */
export async function* readEach<T>(
  request: HistoryRequest,
  files: Iterable<string>,
  read: (file: string) => Promise<T | undefined>,
): AsyncGenerator<T> {
  for (const file of files) {
    const found = await attempt(request, file, () => read(file));
    if (found) yield found;
  }
}

async function pathsIn(request: HistoryRequest, folder: string): Promise<string[]> {
  const entries = await attempt(request, folder, () => listFolder(folder));
  return (entries ?? []).map(({ name }) => join(folder, name)).sort();
}

/** The paths of a folder's folders, in the order of their names. */
export async function foldersIn(request: HistoryRequest, folder: string): Promise<string[]> {
  return (await pathsIn(request, folder)).filter((path) => existsSync(path) && statOf(path)?.isDirectory());
}

/** The paths in a folder that match, without those that were last changed before the request's `since`. */
export async function changedFiles(request: HistoryRequest, folder: string, pattern: RegExp): Promise<string[]> {
  const isOld = (path: string) => existsSync(path) && (statOf(path)?.mtimeMs ?? 0) < (request.since ?? 0);
  return (await pathsIn(request, folder)).filter((path) => pattern.test(path) && !isOld(path));
}

// Node's readline would hold a line of any length, and newer versions also split at U+2028, which JSON leaves bare.
async function* linesOf(file: string): AsyncGenerator<string> {
  let [pieces, size]: [Buffer[], number] = [[], 0];
  for await (const chunk of createReadStream(file, { highWaterMark: 256 * 1024 }) as AsyncIterable<Buffer>) {
    for (let start = 0; start < chunk.length; ) {
      const feed = chunk.indexOf(LINE_FEED, start);
      const piece = chunk.subarray(start, feed < 0 ? undefined : feed + 1);
      start += piece.length;
      size += piece.length;
      if (size <= MAX_LINE_BYTES) pieces.push(piece);
      else pieces = [];
      if (feed < 0) break;
      yield Buffer.concat(pieces).toString();
      [pieces, size] = [[], 0];
    }
  }
  yield Buffer.concat(pieces).toString();
}

/** The objects of a JSON Lines file, without lines that are half written. Throws if it has text and no object. */
export async function* entriesOf(file: string): AsyncGenerator<Payload> {
  if (!statOf(file)?.isFile()) throw new Error('This is not a file.');
  let [hasText, hasEntry] = [false, false];
  for await (const line of linesOf(file)) {
    // Trimming also takes off a byte order mark.
    const text = line.trim();
    hasText ||= text !== '';
    const entry = objectIn(text);
    if (Object.keys(entry).length === 0) continue;
    hasEntry = true;
    yield entry;
  }
  if (hasText && !hasEntry) throw new Error('No line of this file is a JSON object.');
}
