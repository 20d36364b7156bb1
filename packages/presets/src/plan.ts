// Plans the copy of a preset. It writes nothing in the project.
import { join } from 'node:path';
import {
  type Change,
  type Content,
  changeOf,
  collecting,
  type Env,
  formatJson,
  ignoredAmong,
  isExecutable,
  KeelsonError,
  layout,
  type Problem,
  presetNames,
  writablePath,
} from '@keelson/core';
import { type Address, nameFor, parseAddress, placeOf, requireName, requireSafe } from './address.ts';
import type { Contents } from './contents.ts';
import { diffOf } from './diff.ts';
import { withUpstream } from './fetch.ts';
import { allVisible, visible } from './hidden.ts';
import { editsOf, filesOnDisk, folderOf, hashOf, hashOfAll, LOCK_FILE, type Preset, readLock } from './installed.ts';
import type { Lock } from './schemas.ts';
import { type PresetFiles, selectFiles } from './select.ts';

export interface PresetPlan extends Preset {
  /** The commit that the project had before. */
  previous?: string;
  contents: Contents;
  /** From the copy that the project had before, with hidden characters spelled out. */
  diff: string;
  /** Hidden characters, and what was left out. */
  notes: Problem[];
  changes: Change[];
}

interface Request {
  root: string;
  env: Env;
  /** `<git URL>[#ref]`. Without it, the preset called `name` is fetched again. */
  address?: string;
  /** Where a relative path in `address` starts. The default is `root`. */
  cwd?: string;
  /** The default is the repository's name, or without `address` the project's only preset. */
  name?: string;
  /** Drop the edits that were made to the copy. */
  force?: boolean;
}

function installedName(root: string, name: string | undefined): string {
  const names = presetNames(root);
  const found =
    name === undefined && names.length === 1 ? names[0] : names.find((each) => each === name?.toLowerCase());
  if (found) return found;
  if (names.length === 0)
    throw new KeelsonError({
      message: 'This project has no preset.',
      remedy: 'Add one with `keelson preset add <git URL>`.',
    });
  const message = name === undefined ? 'This project has several presets.' : `There is no preset "${name}".`;
  throw new KeelsonError({ message, remedy: `Name one of ${names.join(', ')}.` });
}

function requireUnedited(root: string, name: string): void {
  const edits = editsOf(root, name).map(({ remedy: _, ...edit }) => edit);
  const remedy = `Move what you want to keep to ${layout.state}, then add --force.`;
  if (edits.length > 0) throw new KeelsonError([...edits, { message: 'Nothing was written.', remedy }], 'refused');
}

/** A clone could bring a link on the way, and have other files of the project replaced through it. */
function changeIn(
  root: string,
  name: string,
  path: string,
  before: Content | undefined,
  after: Content | undefined,
): Change {
  const file = `${folderOf(name)}/${path}`;
  if (writablePath(root, file).normalize('NFC').toLowerCase() === file.normalize('NFC').toLowerCase())
    return changeOf(file, before, after);
  throw new KeelsonError({ file, message: 'There is a link on this path.', remedy: 'Replace it with a real folder.' });
}

/** It says that the run bit goes, so that the change can be undone. */
function deletionOf(root: string, name: string, path: string, content: Content): Change {
  const change = changeIn(root, name, path, content, undefined);
  return isExecutable(join(root, change.path)) ? { ...change, executable: false } : change;
}

function changesTo(root: string, name: string, files: PresetFiles, lock: Lock): Change[] {
  const present = filesOnDisk(root, name);
  const wanted: PresetFiles = new Map(files).set(LOCK_FILE, { content: formatJson(lock), executable: false, from: '' });
  const gone = [...present]
    .filter(([path]) => !wanted.has(path))
    .map(([path, content]) => deletionOf(root, name, path, content));
  const written = [...wanted].flatMap(([path, { content, executable }]) => {
    const before = present.get(path);
    const hasBit = isExecutable(join(root, folderOf(name), path)) ?? executable;
    if (before !== undefined && hashOf(before) === hashOf(content) && hasBit === executable) return [];
    return { ...changeIn(root, name, path, before, content), ...(hasBit !== executable && { executable }) };
  });
  return [...gone, ...written];
}

function ignoredByGit(root: string, changes: readonly Change[]): Problem[] {
  const written = changes.flatMap(({ path, after }) => (after === undefined ? [] : path));
  return [...ignoredAmong(root, written)].map((file) => ({
    file,
    message: 'Git ignores this file, and a clone needs it.',
    remedy: 'Add it with `git add --force`.',
  }));
}

/** Which preset is meant, from where it is fetched, and what the project has of it. */
function resolveRequest({ root, address: given, cwd = root, name: named, force }: Request): {
  name: string;
  address: Address;
  earlier?: Lock;
} {
  if (given === undefined) {
    const name = installedName(root, named);
    const earlier = readLock(root, name);
    requireSafe(earlier);
    return { name, address: earlier, earlier };
  }
  const address = parseAddress(given, { root, cwd });
  const name = named === undefined ? nameFor(placeOf(address, root)) : requireName(named);
  if (!presetNames(root).includes(name)) return { name, address };
  const earlier = force ? collecting([], () => readLock(root, name)) : readLock(root, name);
  if (!earlier || earlier.source === address.source || force) return { name, address, earlier };
  throw new KeelsonError({
    message: `The preset ${name} is from ${visible(earlier.source)}.`,
    remedy: 'Give this one another name with --name, or replace that one with --force.',
  });
}

/** Fetches a preset, and plans to add it or to bring its copy up to date. */
export async function planPreset(request: Request): Promise<PresetPlan> {
  const { root, env, force } = request;
  const { name, address, earlier } = resolveRequest(request);
  if (earlier && !force) requireUnedited(root, name);
  const { source, ref } = address;
  const { commit, files, leftOut } = withUpstream({ place: placeOf(address, root), ref, env }, (upstream) => ({
    commit: upstream.commit,
    ...selectFiles(upstream, name),
  }));
  // The readers of workflows load SQLite, which no other command that uses this package needs.
  const { contents, notes } = await (await import('./contents.ts')).examine(files);
  if (files.size === 0) {
    const message = `${source} has no rules, skills or policy under ${layout.state}, and no sound SKILL.md.`;
    throw new KeelsonError([...allVisible([...notes, ...leftOut]), { message, remedy: 'Check the URL and the ref.' }]);
  }
  const hashes = Object.fromEntries([...files].map(([path, { content }]) => [path, hashOf(content)]).sort());
  const pin = { source, ref, commit, hash: hashOfAll(hashes) };
  const changes = changesTo(root, name, files, { ...earlier, version: 1, ...pin, files: hashes });
  const omissions = leftOut.map((problem) => ({ ...problem, message: `Left out: ${problem.message}` }));
  return {
    name,
    ...pin,
    previous: earlier && visible(earlier.commit),
    contents,
    diff: earlier ? await diffOf(changes.filter(({ path }) => path !== `${folderOf(name)}/${LOCK_FILE}`)) : '',
    notes: allVisible([...notes, ...omissions, ...ignoredByGit(root, changes)]),
    changes,
  };
}

export function planRemoval({ root, name: named, force }: Pick<Request, 'root' | 'name' | 'force'>): {
  name: string;
  changes: Change[];
} {
  const name = installedName(root, named);
  if (!force) requireUnedited(root, name);
  return {
    name,
    changes: [...filesOnDisk(root, name)].map(([path, content]) => deletionOf(root, name, path, content)),
  };
}
