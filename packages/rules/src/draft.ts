import { lstatSync } from 'node:fs';
import { isAbsolute, join, posix, resolve } from 'node:path';
import { type Change, landingPath, projectPath, readText, statOf, writablePath } from '@keelson/core';
import picomatch from 'picomatch/posix.js';
import { globSync } from 'tinyglobby';

/** The project's files with planned edits laid over them. Nothing here touches the disk until `changes` is applied. */
export interface Draft {
  root: string;
  /** The project path once links are followed, or an absolute one when they lead outside. */
  real(path: string): string;
  read(path: string): string | undefined;
  /** The text on disk, whatever has been planned since. */
  onDisk(path: string): string | undefined;
  write(path: string, text: string | undefined): void;
  glob(pattern: string): string[];
  changes(): Change[];
}

const MAX_BYTES = 16 * 1024 * 1024;

export function openDraft(root: string): Draft {
  const realRoot = landingPath(root);
  const reals = new Map<string, string>();
  const folders = new Map<string, boolean>();
  const files = new Map<string, Change>();
  const listings = new Map<string, string[]>();

  function real(path: string): string {
    let known = reals.get(path);
    if (known === undefined) {
      known = resolveLinks(path);
      reals.set(path, known);
    }
    return known;
  }

  // Hundreds of files share a few folders, so where letter case matters a file's path follows from its folder's.
  function resolveLinks(path: string): string {
    const { dir, base } = posix.parse(path);
    const isPlain =
      process.platform === 'linux' && dir !== '' && !isAbsolute(path) && base !== '..' && real(dir) === dir;
    if (isPlain && (!isFolder(dir) || !lstatSync(`${realRoot}/${path}`, { throwIfNoEntry: false })?.isSymbolicLink()))
      return path;
    const landing = landingPath(resolve(realRoot, path));
    return projectPath(realRoot, landing) ?? landing;
  }

  function isFolder(path: string): boolean {
    if (!folders.has(path)) folders.set(path, statOf(join(realRoot, path))?.isDirectory() ?? false);
    return folders.get(path) === true;
  }

  function listing(pattern: string): string[] {
    const found = listings.get(pattern) ?? globSync(pattern, { cwd: realRoot, dot: true, expandDirectories: false });
    listings.set(pattern, found);
    return found;
  }

  function entry(path: string): Change {
    const key = real(path);
    let file = files.get(key);
    if (!file) {
      const text = readText(resolve(realRoot, key), path, MAX_BYTES);
      file = { path: key, before: text, after: text };
      files.set(key, file);
    }
    return file;
  }

  return {
    root: realRoot,
    real,
    read: (path) => entry(path).after,
    onDisk: (path) => entry(path).before,
    write(path, text) {
      if (entry(path).after === text) return;
      if (real(path) !== path) writablePath(realRoot, path);
      entry(path).after = text;
    },
    glob(pattern) {
      const isLiteral = !picomatch.scan(pattern).isGlob;
      const found = isLiteral ? [pattern].filter((path) => statOf(join(realRoot, path))?.isFile()) : listing(pattern);
      const matches = isLiteral ? (path: string) => path === pattern : picomatch(pattern, { dot: true });
      const planned = [...files.values()].filter((file) => file.before === undefined && matches(file.path));
      const exists = (path: string) => !files.has(real(path)) || entry(path).after !== undefined;
      return [...new Set([...found, ...planned.map((file) => file.path)])].filter(exists).sort();
    },
    changes: () => [...files.values()].filter((file) => file.before !== file.after),
  };
}

/** `text`, which has LF line endings, in the byte order mark and line endings of `model`. */
export function inStyleOf(model: string | undefined, text: string): string {
  const mark = model?.startsWith('\uFEFF') ? '\uFEFF' : '';
  return mark + (model && /^[^\n]*\r\n/.test(model) ? text.replaceAll('\n', '\r\n') : text);
}
