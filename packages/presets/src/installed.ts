// The presets that a project has, and whether their copies are still as they were pinned.
import { createHash } from 'node:crypto';
import { join, posix } from 'node:path';
import {
  type Content,
  KeelsonError,
  layout,
  listFolder,
  type Problem,
  parseStored,
  plainText,
  presetNames,
  readContent,
  readText,
} from '@keelson/core';
import type { Lock } from './schemas.ts';
import validators from './schemas.ts?validators';

export interface Preset extends Omit<Lock, 'version' | 'files'> {
  name: string;
}

export const LOCK_FILE = 'preset.json';
const MAX_BYTES = 16 * 1024 * 1024;
/** What a file manager or a run of a script leaves behind. A preset brings none of it. */
export const isLitter = (name: string): boolean =>
  /^(\.|(__pycache__|node_modules|Thumbs\.db|desktop\.ini)$)/i.test(name);

export const folderOf = (name: string): string => `${layout.presets}/${name}`;

/** A checkout may change line endings, and that is no edit. */
export function hashOf(content: Content): string {
  return createHash('sha256')
    .update(typeof content === 'string' ? plainText(content) : content)
    .digest('hex');
}

export const hashOfAll = (files: Lock['files']): string => hashOf(JSON.stringify(Object.entries(files).sort()));

export function readLock(root: string, name: string): Lock {
  const file = `${folderOf(name)}/${LOCK_FILE}`;
  const text = readText(join(root, file), file);
  if (text !== undefined) return parseStored<Lock>(text, file, validators.preset);
  throw new KeelsonError({
    file,
    message: 'This file is missing.',
    remedy: 'Restore it from git, or delete its folder.',
  });
}

/** The files of a copy, by their paths in it. */
export function filesOnDisk(root: string, name: string): Map<string, Content> {
  const walk = (folder: string): string[] =>
    listFolder(join(root, folderOf(name), folder))
      .filter((entry) => !isLitter(entry.name))
      .flatMap((entry) => {
        const path = posix.join(folder, entry.name);
        if (!entry.isSymbolicLink()) return entry.isDirectory() ? walk(path) : path;
        throw new KeelsonError({
          file: `${folderOf(name)}/${path}`,
          message: "A preset's copy holds no links.",
          remedy: 'Delete this one.',
        });
      });
  const contentAt = (path: string) =>
    readContent(join(root, folderOf(name), path), `${folderOf(name)}/${path}`, MAX_BYTES) ?? '';
  return new Map(walk('').map((path) => [path, contentAt(path)]));
}

/** How the copy differs from what was pinned. */
export function editsOf(root: string, name: string): Problem[] {
  const { files, hash } = readLock(root, name);
  const remedy = `Restore it with git or \`keelson preset update ${name} --force\`. To change a preset, override it by name under ${layout.state}.`;
  const edit = (path: string, what: string): Problem => ({
    file: `${folderOf(name)}/${path}`,
    line: 1,
    message: `This file of the preset ${name} was ${what}.`,
    remedy,
  });
  const present = new Map([...filesOnDisk(root, name)].map(([path, content]) => [path.normalize('NFC'), content]));
  const pinned = new Map(Object.entries(files).map(([path, each]) => [path.normalize('NFC'), each]));
  return [
    ...(hash === hashOfAll(files) ? [] : [edit(LOCK_FILE, 'edited')]),
    ...[...pinned.keys()].filter((path) => !present.has(path)).map((path) => edit(path, 'deleted')),
    ...[...present].flatMap(([path, content]) => {
      if (path === LOCK_FILE || pinned.get(path) === hashOf(content)) return [];
      return edit(path, pinned.has(path) ? 'edited' : 'added');
    }),
  ];
}

/** Throws if a lock file is damaged. */
export function readPresets(root: string): Preset[] {
  return presetNames(root).map((name) => {
    const { source, ref, commit, hash } = readLock(root, name);
    return { name, source, ref, commit, hash };
  });
}
