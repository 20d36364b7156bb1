// What the repository has, for claims to be checked against.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { gitList, listFiles, statOf } from '@keelson/core';
import { jsonIn } from '../ecosystems.ts';
import { recentlyDeleted, recentlyRemoved } from '../git-log.ts';
import { remembered } from '../remembered.ts';
import { FOREIGN, type Looking, textAt, withProgress } from '../tree.ts';
import { anchorsIn } from './mentions.ts';

export interface Repository {
  files: string[];
  /** False, too, for a path that cannot be looked up, such as one that is too long. */
  has(path: string): boolean;
  /** Whether some file or folder's path is this one, or ends in it. */
  hasEnding(path: string): boolean;
  anchorsOf(file: string): Set<string>;
  scripts: Set<string>;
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

export const isProse = (file: string): boolean => /\.(md|mdx|markdown)$/i.test(file);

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

function targetsOf(root: string, files: string[]): Repository['targets'] {
  if (!statOf(join(root, 'Makefile'))) return undefined;
  const makefiles = files.filter((file) => /(^|\/)(GNU)?makefile$|\.mk$/i.test(file));
  const text = makefiles.map((file) => textAt(root, file)).join('\n');
  const hasUnnamedTargets = /^(-?include\b|%\s*:|\$[({].*:)/m.test(text);
  if (hasUnnamedTargets) return undefined;
  return new Set(text.match(/^[\w./ -]+(?=:)/gm)?.flatMap((names) => names.split(' ')));
}

function runtimesOf(root: string): Repository['runtimes'] {
  return {
    node: /^\D*(\d+(\.\d+)?)/.exec(`${jsonIn(textAt(root, 'package.json')).engines?.node}`)?.[1],
    python: /^requires-python\s*=\s*["']>=\s*(\d+\.\d+)/m.exec(textAt(root, 'pyproject.toml'))?.[1],
    go: /^go (\d+\.\d+)/m.exec(textAt(root, 'go.mod'))?.[1],
    rust: /^rust-version\s*=\s*"(\d+\.\d+)/m.exec(textAt(root, 'Cargo.toml'))?.[1],
  };
}

function absentFrom(looking: Looking, files: string[], names: string[]): Set<string> {
  const left = new Set(names);
  const code = files.filter((file) => !isProse(file));
  for (const file of withProgress(looking, 'Looking for symbols', code)) {
    if (left.size === 0) break;
    for (const word of textAt(looking.root, file).match(/[\w$]+/g) ?? []) left.delete(word);
  }
  return left;
}

export function openRepository(looking: Looking): Repository {
  const { root } = looking;
  const gone = new Set(gitList(root, ['ls-files', '-z', '--deleted']));
  const files = listFiles(root).filter((file) => !gone.has(file));
  const byName = pathsByName(files);
  const own = files.filter((file) => !FOREIGN.test(file));
  const manifests = own
    .filter((file) => posix.basename(file) === 'package.json')
    .map((file) => jsonIn(textAt(root, file)));
  return {
    files,
    has: (path) => existsSync(join(root, path)),
    hasEnding: (path) =>
      [...(byName.get(posix.basename(path)) ?? [])].some((other) => `/${other}`.endsWith(`/${path}`)),
    anchorsOf: remembered((file) => anchorsIn(textAt(root, file))),
    scripts: new Set(manifests.flatMap(({ scripts }) => Object.keys(scripts ?? {}))),
    targets: targetsOf(root, own),
    versions: versionsIn(manifests),
    runtimes: runtimesOf(root),
    ignored: (paths) => new Set(gitList(root, ['check-ignore', '-z', '--stdin'], { input: paths.join('\0') })),
    deleted: () => [...gone, ...recentlyDeleted(root)],
    absent: (names) => absentFrom(looking, own, names),
    removed: (names) => recentlyRemoved(root, names),
  };
}
