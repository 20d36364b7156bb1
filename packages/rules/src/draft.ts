import { lstatSync } from 'node:fs';
import { isAbsolute, join, posix, resolve } from 'node:path';
import {
  type Change,
  type Content,
  changeOf,
  decodeText,
  isExecutable,
  landingPath,
  projectPath,
  readContent,
  statOf,
  writablePath,
} from '@keelson/core';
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
  /** As `read`, for a file of any kind. */
  content(path: string): Content | undefined;
  write(path: string, content: Content | undefined): void;
  setRunBit(path: string, executable: boolean): void;
  glob(pattern: string): string[];
  changes(): Change[];
}

interface Entry {
  path: string;
  before: Content | undefined;
  after: Content | undefined;
  /** Set where the run bit has to change. */
  executable?: boolean;
}

const MAX_BYTES = 16 * 1024 * 1024;

const textOf = (content: Content | undefined, path: string) =>
  typeof content === 'object' ? decodeText(content, path) : content;

function plannedChange({ path, before, after, executable }: Entry): Change[] {
  if (executable !== undefined) return [{ ...changeOf(path, before, after), executable }];
  return before === after ? [] : [changeOf(path, before, after)];
}

export function openDraft(root: string): Draft {
  const realRoot = landingPath(root);
  const reals = new Map<string, string>();
  const folders = new Map<string, boolean>();
  const files = new Map<string, Entry>();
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

  function entry(path: string): Entry {
    const key = real(path);
    let file = files.get(key);
    if (!file) {
      const content = readContent(resolve(realRoot, key), path, MAX_BYTES);
      file = { path: key, before: content, after: content };
      files.set(key, file);
    }
    return file;
  }

  return {
    root: realRoot,
    real,
    read: (path) => textOf(entry(path).after, path),
    onDisk: (path) => textOf(entry(path).before, path),
    content: (path) => entry(path).after,
    write(path, content) {
      if (entry(path).after === content) return;
      if (real(path) !== path) writablePath(realRoot, path);
      entry(path).after = content;
    },
    setRunBit(path, executable) {
      const isSet = isExecutable(resolve(realRoot, real(path))) ?? executable;
      if (isSet !== executable) entry(path).executable = executable;
    },
    glob(pattern) {
      const isLiteral = !picomatch.scan(pattern).isGlob;
      const found = isLiteral ? [pattern].filter((path) => statOf(join(realRoot, path))?.isFile()) : listing(pattern);
      const matches = isLiteral ? (path: string) => path === pattern : picomatch(pattern, { dot: true });
      const planned = [...files.values()].filter((file) => file.before === undefined && matches(file.path));
      const exists = (path: string) => !files.has(real(path)) || entry(path).after !== undefined;
      return [...new Set([...found, ...planned.map((file) => file.path)])].filter(exists).sort();
    },
    changes: () => [...files.values()].flatMap(plannedChange),
  };
}

/** `text`, which has LF line endings, in the byte order mark and line endings of `model`. */
export function inStyleOf(model: string | undefined, text: string): string {
  const mark = model?.startsWith('\uFEFF') ? '\uFEFF' : '';
  return mark + (model && /^[^\n]*\r\n/.test(model) ? text.replaceAll('\n', '\r\n') : text);
}
