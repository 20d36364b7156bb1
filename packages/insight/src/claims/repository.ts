// What the repository has, for claims to be checked against.
import { posix } from 'node:path';
import { git, gitList, listFiles, statOf } from '@keelson/core';
import { jsonIn } from '../ecosystems.ts';
import { FOREIGN, type Looking, textAt, withProgress } from '../tree.ts';

export interface Repository {
  files: string[];
  /** Whether some file or folder's path is this one, or ends in it. */
  hasEnding(path: string): boolean;
  scripts: Set<string>;
  /** Undefined if there is no Makefile, or it can make targets that it does not name. */
  targets: Set<string> | undefined;
  /** By name in lower case: the versions that the manifests ask for. */
  versions: Map<string, string[]>;
  /** The least version of each runtime that the root manifest allows. */
  runtimes: Record<string, string | undefined>;
  ignored(paths: string[]): Set<string>;
  deleted(): Set<string>;
  /** Those of the names that no code has. */
  absent(names: string[]): Set<string>;
  /** Those of the names that recent commits took out of code. */
  removed(names: string[]): Set<string>;
}

export const isProse = (file: string): boolean => /\.(md|mdx|markdown)$/i.test(file);

export function openRepository(looking: Looking): Repository {
  const { root } = looking;
  const gone = new Set(gitList(root, ['ls-files', '-z', '--deleted']));
  const files = listFiles(root).filter((file) => !gone.has(file));
  const byName = new Map<string, Set<string>>();
  for (const file of files) {
    for (let path = file; path !== '.' && !byName.get(posix.basename(path))?.has(path); path = posix.dirname(path))
      byName.set(posix.basename(path), (byName.get(posix.basename(path)) ?? new Set()).add(path));
  }
  const own = files.filter((file) => !FOREIGN.test(file));
  const manifests = own
    .filter((file) => posix.basename(file) === 'package.json')
    .map((file) => jsonIn(textAt(root, file)));
  const versions = new Map<string, string[]>();
  for (const { dependencies, devDependencies, peerDependencies } of manifests) {
    for (const [name, range] of [dependencies, devDependencies, peerDependencies].flatMap((group) =>
      Object.entries(group ?? {}),
    ))
      versions.set(name, [...(versions.get(name) ?? []), `${range}`]);
  }
  const makefiles = own
    .filter((file) => /(^|\/)(GNU)?makefile$|\.mk$/i.test(file))
    .map((file) => textAt(root, file))
    .join('\n');
  return {
    files,
    hasEnding: (path) =>
      [...(byName.get(posix.basename(path)) ?? [])].some((other) => `/${other}`.endsWith(`/${path}`)),
    scripts: new Set(manifests.flatMap(({ scripts }) => Object.keys(scripts ?? {}))),
    targets:
      !statOf(`${root}/Makefile`) || /^(-?include\b|%\s*:|\$[({].*:)/m.test(makefiles)
        ? undefined
        : new Set(makefiles.match(/^[\w./ -]+(?=:)/gm)?.flatMap((names) => names.split(' '))),
    versions,
    runtimes: {
      node: /^\D*(\d+(\.\d+)?)/.exec(`${jsonIn(textAt(root, 'package.json')).engines?.node}`)?.[1],
      python: /^requires-python\s*=\s*["']>=\s*(\d+\.\d+)/m.exec(textAt(root, 'pyproject.toml'))?.[1],
      go: /^go (\d+\.\d+)/m.exec(textAt(root, 'go.mod'))?.[1],
      rust: /^rust-version\s*=\s*"(\d+\.\d+)/m.exec(textAt(root, 'Cargo.toml'))?.[1],
    },
    ignored: (paths) => new Set(gitList(root, ['check-ignore', '-z', '--stdin'], { input: paths.join('\0') })),
    deleted: () =>
      new Set([
        ...gone,
        ...(gitList(root, [
          'log',
          '-1000',
          '-z',
          '--format=',
          '--name-only',
          '--relative',
          '--no-renames',
          '--diff-filter=D',
        ]) ?? []),
      ]),
    absent(names) {
      const left = new Set(names);
      for (const file of withProgress(
        looking,
        'Looking for symbols',
        left.size > 0 ? own.filter((each) => !isProse(each)) : [],
      )) {
        for (const word of textAt(root, file).match(/[\w$]+/g) ?? []) left.delete(word);
        if (left.size === 0) break;
      }
      return left;
    },
    removed(names) {
      if (names.length === 0) return new Set();
      const changes = [
        '-U0',
        '--no-color',
        '--no-ext-diff',
        '--no-textconv',
        `-G${names.slice(0, 500).join('|')}`,
        '--',
        '.',
        ':!*.md',
      ];
      const oldest = git(root, ['rev-parse', '--verify', '-q', 'HEAD~1000'])?.trim();
      const diff = [
        git(root, ['log', '-p', '--format=', oldest ? `${oldest}..HEAD` : 'HEAD', ...changes]),
        git(root, ['diff', 'HEAD', ...changes]),
      ].join('\n');
      const words = new Set(diff.match(/^-.*/gm)?.flatMap((line) => line.match(/\w+/g) ?? []));
      return new Set(names.filter((name) => words.has(name)));
    },
  };
}
