import { isUtf8 } from 'node:buffer';
import {
  chmodSync,
  type Dirent,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { errorCode, KeelsonError } from '../problems.ts';
import { count, decodeText } from '../text/strings.ts';
import { type Env, layout, projectPath } from './project.ts';

const MAX_TEXT_BYTES = 4 * 1024 * 1024;
const MAX_LINKS = 40;

/** A file's exact text, or undefined when there is no such file. `name` is what an error calls it. */
export function readText(path: string, name = path, maxBytes = MAX_TEXT_BYTES): string | undefined {
  const bytes = readBytes(path, name, maxBytes);
  return bytes && decodeText(bytes, name);
}

/** Exact text, or the bytes of what is not text. */
export type Content = string | Uint8Array;

export function contentOf(bytes: Uint8Array): Content {
  return isUtf8(bytes) ? decodeText(bytes, '') : bytes;
}

/** As `readText`, for a file of any kind. */
export function readContent(path: string, name = path, maxBytes = MAX_TEXT_BYTES): Content | undefined {
  const bytes = readBytes(path, name, maxBytes);
  return bytes && contentOf(bytes);
}

/** Whether a file has its run bit. Undefined on Windows, which keeps none. */
export function isExecutable(path: string): boolean | undefined {
  return process.platform === 'win32' ? undefined : ((statOf(path)?.mode ?? 0) & 0o100) !== 0;
}

function readBytes(path: string, name: string, maxBytes: number): Uint8Array | undefined {
  const stats = statOf(path);
  if (!stats) return undefined;
  if (!stats.isFile()) throw new KeelsonError({ file: name, message: 'This is not a file.', remedy: 'Move it aside.' });
  if (stats.size > maxBytes) {
    const message = `This file has ${count(stats.size, 'byte')}, and the limit is ${count(maxBytes, 'byte')}.`;
    throw new KeelsonError({ file: name, message, remedy: 'Split it.' });
  }
  return readFileSync(path);
}

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (errorCode(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** The entries of a folder, or none when it does not exist. */
export function listFolder(path: string): Dirent[] {
  return statOf(path)?.isDirectory() ? readdirSync(path, { withFileTypes: true }) : [];
}

/** Where a write to `path` would land once links are followed. Neither it nor a link's target need exist. */
export function landingPath(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    const missing = errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
    if (!missing || links > MAX_LINKS || path === dirname(path)) throw error;
  }
  const here = join(landingPath(dirname(path), links), basename(path));
  const isLink = statOf(dirname(here))?.isDirectory() && lstatSync(here, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? landingPath(resolve(dirname(here), readlinkSync(here)), links + 1) : here;
}

/** The project path that a write to `path` would change. Refuses to leave the project or to enter `.git`. */
export function writablePath(root: string, path: string): string {
  const inside = projectPath(landingPath(root), landingPath(resolve(root, path)));
  if (inside && !/(^|\/)\.git(\/|$)/i.test(inside)) return inside;
  throw new KeelsonError({
    file: path,
    message: "This path leads outside the project's files, and Keelson writes only inside them.",
    remedy: 'Replace the link with a real file or folder.',
  });
}

function temporaryName(path: string): string {
  return join(dirname(path), `.keelson-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
}

/** The id of the process that staged a file of this name. Undefined for any other file. */
export function stagedBy(name: string): number | undefined {
  const pid = /^\.keelson-(\d+)-[a-z\d]*\.tmp$/.exec(name)?.[1];
  return pid === undefined ? undefined : Number(pid);
}

/** Writes a file that is about to be renamed into place, and removes it again if the disk refuses. */
export function stageFile(path: string, content: string | Uint8Array, mode?: number): string {
  const staged = temporaryName(path);
  try {
    writeFileSync(staged, content, { flag: 'wx', mode });
    if (mode !== undefined) chmodSync(staged, mode);
  } catch (error) {
    rmSync(staged, { force: true });
    throw error;
  }
  return staged;
}

/** Replaces a file in one step, so that a reader or a crash sees the old text or the new, never a part. */
export function writeAtomically(path: string, content: string | Uint8Array, mode = statOf(path)?.mode): void {
  mkdirSync(dirname(path), { recursive: true });
  renameSync(stageFile(path, content, mode), path);
}

/** The absolute path of `name` in the project's git-ignored folder, with its parent folder made. */
export function localFile(root: string, name: string): string {
  const path = join(root, writablePath(root, `${layout.local}/${name}`));
  mkdirSync(dirname(path), { recursive: true });
  // The folder ignores itself, so it stays out of git even where `init` has not run.
  const ignoreFile = join(root, layout.local, '.gitignore');
  const found = lstatSync(ignoreFile, { throwIfNoEntry: false });
  // A full disk or a kill can leave it empty.
  if (!found || (found.isFile() && found.size === 0)) writeFileSync(ignoreFile, '*\n');
  return path;
}

/** Where a program is, in `first` or on PATH. A name with a folder in it is a path already. */
export function findExecutable(name: string, env: Env, first: readonly string[] = []): string | undefined {
  const folders = /[\\/]/.test(name)
    ? [first[0] ?? '']
    : [...first, ...(env.PATH ?? env.Path ?? '').split(delimiter).filter(Boolean)];
  const endings = process.platform === 'win32' ? ['.exe', '.cmd', '.bat', ''] : [''];
  return folders
    .flatMap((folder) => endings.map((ending) => resolve(folder, name + ending)))
    .find((path) => statOf(path)?.isFile());
}
