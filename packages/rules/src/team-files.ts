// The files that the team wrote and shares, for a library that derives more outputs from them.
import { isAbsolute, join, posix } from 'node:path';
import { type Content, type HostContext, type HostIdentity, isExecutable, statOf } from '@keelson/core';
import type { Draft } from './draft.ts';
import { pathBeside } from './model/imports.ts';
import { unlessFaulty } from './model/view.ts';
import { callsLauncher, locate, sameValue } from './settings/entries.ts';
import { DEFAULT_STYLE } from './style/house-style.ts';
import type { Survey } from './survey.ts';

/** No private file is among them, and none that Keelson generated, so they are the same in every clone. */
export interface TeamFiles {
  /** Every known host. `compiler` names another tool that writes this one's files. */
  hosts: { identity: HostIdentity; context: HostContext; isChosen: boolean; compiler?: string }[];
  /** Those at any depth of a folder, which has no link in its path. A link among them is not followed. */
  under(folder: string): string[];
  /** Where a path leads once links are followed. Undefined outside the project. */
  real(path: string): string | undefined;
  /** Undefined unless the path leads to one of them. Throws for one that is too large to read. */
  read(path: string): Content | undefined;
  isExecutable(path: string): boolean | undefined;
  /** Whether a new file here would replace, or be led astray by, anything that Keelson did not write. */
  isTaken(path: string): boolean;
  /** The value that Keelson recorded for a key of a settings file, and whether the file has that key. */
  given(file: string, path: readonly string[]): { value: unknown; isThere: boolean } | undefined;
  /** Whether a setting is one that starts Keelson. */
  callsKeelson(value: unknown): boolean;
}

const MAX_LINK_BYTES = 300;

/** Where git checks out no links, a link is a file that holds only its target's path. */
function flattenedLink(draft: Draft, path: string): string | undefined {
  const stats = statOf(join(draft.root, path));
  if (!stats?.isFile() || stats.size > MAX_LINK_BYTES) return undefined;
  const name = unlessFaulty(() => draft.onDisk(path), undefined) ?? '';
  const target = /^\.\S*\/\S+$/.test(name) ? pathBeside(path, name.replace(/\/$/, '')) : undefined;
  return target && statOf(join(draft.root, target)) ? target : undefined;
}

export function teamFilesOf({ draft, checkout, manifest, hosts, compilers }: Survey): TeamFiles {
  const listings = new Map([['.', checkout.files.filter((file) => !manifest.files[file])]]);
  function under(folder: string): string[] {
    const found = listings.get(folder) ?? under(posix.dirname(folder)).filter((file) => file.startsWith(`${folder}/`));
    listings.set(folder, found);
    return found;
  }

  function real(path: string): string | undefined {
    const landing = draft.real(flattenedLink(draft, path) ?? path);
    return isAbsolute(landing) || landing === '' ? undefined : landing;
  }

  function read(path: string): Content | undefined {
    const file = real(path);
    if (!file || manifest.files[file] || checkout.isPrivate(file)) return undefined;
    return statOf(join(draft.root, file))?.isFile() ? draft.content(file) : undefined;
  }

  function isFolderOrFree(folder: string): boolean {
    return statOf(join(draft.root, folder))?.isDirectory() ?? isFolderOrFree(posix.dirname(folder));
  }

  function given(file: string, path: readonly string[]): ReturnType<TeamFiles['given']> {
    const owned = manifest.settings[draft.real(file)];
    const entry = owned?.entries.find((each) => each.as === 'key' && sameValue(each.path, path));
    if (!owned || !entry) return undefined;
    const find = () => locate({ file, text: draft.read(file) ?? '', owned, style: DEFAULT_STYLE }, entry);
    return { value: entry.value, isThere: unlessFaulty(find, undefined) !== undefined };
  }

  return {
    hosts: hosts.map(({ id, identity, context, isChosen }) => ({
      identity,
      context,
      isChosen,
      compiler: compilers.find((compiler) => compiler.hosts.includes(id))?.name,
    })),
    under,
    real,
    read,
    isExecutable: (path) => isExecutable(join(draft.root, real(path) ?? path)),
    isTaken(path) {
      if (manifest.files[path]) return false;
      const isThere = statOf(join(draft.root, path)) !== undefined;
      return isThere || draft.real(path) !== path || !isFolderOrFree(posix.dirname(path));
    },
    given,
    callsKeelson: callsLauncher,
  };
}
