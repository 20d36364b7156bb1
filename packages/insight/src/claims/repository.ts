// What the repository has, for claims to be checked against.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { gitList, ignoredAmong, listFiles } from '@keelson/core';
import { jsonIn } from '../ecosystems.ts';
import { recentlyDeleted, recentlyRemoved } from '../git-log.ts';
import { remembered } from '../remembered.ts';
import { FOREIGN, type Looking, textAt, withProgress } from '../tree.ts';
import { anchorsIn } from './mentions.ts';

interface Contents {
  files: string[];
  /** Empty for a file that is missing or is not text. */
  read(file: string): string;
  /** False, too, for a path that cannot be looked up, such as one that is too long. */
  has(path: string): boolean;
}

export interface Repository extends Contents {
  /** Whether some file or folder's path is this one, or ends in it. */
  hasEnding(path: string): boolean;
  anchorsOf(file: string): Set<string>;
  /** Undefined if no package has any. */
  scripts: Set<string> | undefined;
  /** Undefined if there is no Makefile, or it can make targets that it does not name. */
  targets: Set<string> | undefined;
  /** By name in lower case: the versions that the manifests ask for. */
  versions: Map<string, string[]>;
  /** The least version of each runtime that the root manifest allows. */
  runtimes: Record<string, string | undefined>;
  ignored(paths: string[]): Set<string>;
  deleted(): string[];
  /** Those of the names that no code has. */
  absent(names: string[]): Set<string>;
  /** Those of the names that recent commits took out of code. */
  removed(names: string[]): Set<string>;
}

const PACKAGE_MANIFEST = /(^|\/)package\.json$/;
const MAKEFILE = /(^|\/)(GNU)?makefile$|\.mk$/i;

export const isProse = (file: string): boolean => /\.(md|mdx|markdown)$/i.test(file);
export const isOwnCode = (file: string): boolean => !isProse(file) && !FOREIGN.test(file);
export const namesIn = (code: string): string[] => code.match(/[\w$]+/g) ?? [];

/** The paths of all files and folders, by their last part. */
function pathsByName(files: string[]): Map<string, Set<string>> {
  const byName = new Map<string, Set<string>>();
  for (const file of files) {
    for (let path = file; path !== '.'; path = posix.dirname(path)) {
      const name = posix.basename(path);
      const paths = byName.get(name) ?? new Set();
      if (paths.has(path)) break;
      byName.set(name, paths.add(path));
    }
  }
  return byName;
}

function versionsIn(manifests: ReturnType<typeof jsonIn>[]): Repository['versions'] {
  const versions = new Map<string, string[]>();
  const groups = manifests.flatMap((each) => [each.dependencies, each.devDependencies, each.peerDependencies]);
  for (const [name, range] of groups.flatMap((group) => Object.entries(group ?? {})))
    versions.set(name, [...(versions.get(name) ?? []), `${range}`]);
  return versions;
}

function targetsIn(text: string): Repository['targets'] {
  const hasUnnamedTargets = /^(-?include\b|%\s*:|\$[({].*:)/m.test(text);
  if (hasUnnamedTargets) return undefined;
  return new Set(text.match(/^[\w./ -]+(?=:)/gm)?.flatMap((names) => names.split(' ')));
}

function runtimesOf({ read }: Contents): Repository['runtimes'] {
  return {
    node: /^\D*(\d+(\.\d+)?)/.exec(`${jsonIn(read('package.json')).engines?.node}`)?.[1],
    python: /^requires-python\s*=\s*["']>=\s*(\d+\.\d+)/m.exec(read('pyproject.toml'))?.[1],
    go: /^go (\d+\.\d+)/m.exec(read('go.mod'))?.[1],
    rust: /^rust-version\s*=\s*"(\d+\.\d+)/m.exec(read('Cargo.toml'))?.[1],
  };
}

function absentFrom(looking: Looking, files: string[], names: string[]): Set<string> {
  const left = new Set(names);
  for (const file of withProgress(looking, 'Looking for symbols', files.filter(isOwnCode))) {
    if (left.size === 0) break;
    for (const word of namesIn(textAt(looking.root, file))) left.delete(word);
  }
  return left;
}

/** All that follows from a list of files and their texts. */
export function factsOf(contents: Contents): Omit<Repository, 'ignored' | 'deleted' | 'absent' | 'removed'> {
  const { files, read } = contents;
  const ownNamed = (name: RegExp) => files.filter((file) => name.test(file) && !FOREIGN.test(file));
  const manifests = ownNamed(PACKAGE_MANIFEST).map((file) => jsonIn(read(file)));
  const scripts = manifests.flatMap((manifest) => Object.keys(manifest.scripts ?? {}));
  let byName: Map<string, Set<string>> | undefined;
  return {
    ...contents,
    hasEnding(path) {
      byName ??= pathsByName(files);
      return [...(byName.get(posix.basename(path)) ?? [])].some((other) => `/${other}`.endsWith(`/${path}`));
    },
    anchorsOf: remembered((file) => anchorsIn(read(file))),
    scripts: scripts.length > 0 ? new Set(scripts) : undefined,
    targets: contents.has('Makefile') ? targetsIn(ownNamed(MAKEFILE).map(read).join('\n')) : undefined,
    versions: versionsIn(manifests),
    runtimes: runtimesOf(contents),
  };
}

/** The working tree, with its recent history. */
export function openRepository(looking: Looking): Repository {
  const { root } = looking;
  const gone = new Set(gitList(root, ['ls-files', '-z', '--deleted']));
  const files = listFiles(root).filter((file) => !gone.has(file));
  return {
    ...factsOf({ files, read: (file) => textAt(root, file), has: (path) => existsSync(join(root, path)) }),
    ignored: (paths) => ignoredAmong(root, paths),
    deleted: () => [...gone, ...recentlyDeleted(root)],
    absent: (names) => absentFrom(looking, files, names),
    removed: (names) => recentlyRemoved(root, names),
  };
}
