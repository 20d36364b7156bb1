// States of a checkout as git trees, in which the files of nested repositories are files like any other.
// The objects go to a folder of their own, and are removed with it.
import { cpSync, mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { collecting, findCheckout, KeelsonError, statOf } from '@keelson/core';
import { GITLINK, type GitOptions, gitIn, isRepository, listIn, type Survey, survey } from './repositories.ts';

export interface Trees {
  /** Runs a git command that may name these trees. */
  git(args: readonly string[], options?: GitOptions): string;
  /** The files as they are now. One that an earlier look saw stays in view, even if git has come to ignore it. */
  look(): Survey & { tree: string };
  /** A commit's tree, with the files that its checked-out submodules had. */
  expand(commit: string): string;
  /** `onto`, with the files that differ between `before` and `after` as they are in `after`. */
  carry(onto: string, before: string, after: string, pathspecs: readonly string[]): string;
  /** Puts all that these trees hold into another repository. */
  send(trees: readonly string[], repository: string): void;
}

/** The user's own settings must not change what a patch looks like. */
export const DIFF = [
  'diff',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--no-relative',
  '--submodule=short',
  '--src-prefix=a/',
  '--dst-prefix=b/',
  '-M',
];

const RAW_CHANGE = /:\d+ (\d+) \w+ (\w+) \w\0([^\0]*)\0/g;

/** Git packs into its own objects first, and cannot move a pack to another disk, so `to` stands in for them. */
function copyObjects(cwd: string, trees: readonly string[], from: string, to: string): void {
  mkdirSync(join(to, 'pack'), { recursive: true });
  gitIn(cwd, ['pack-objects', '-q', '--revs', '--window=0', '--compression=1', join(to, 'pack', 'pack')], {
    env: { GIT_OBJECT_DIRECTORY: to, GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(from) },
    input: `${trees.join('\n')}\n`,
  });
}

const objectsOf = (repository: string): string => join(findCheckout(repository)?.common ?? repository, 'objects');

/** The trees of the checkout at `top`, kept in `folder`. */
export function openTrees(top: string, folder: string): Trees {
  if (!statOf(join(top, '.git')))
    throw new KeelsonError({ file: top, message: 'Its .git is gone.', remedy: 'Copy what you need from it.' });
  const [objects, seen, scratch] = [join(folder, 'objects'), join(folder, 'index'), join(folder, 'scratch')];
  if (!statOf(join(objects, 'info', 'alternates'))) {
    mkdirSync(join(objects, 'info'), { recursive: true, mode: 0o700 });
    writeFileSync(join(objects, 'info', 'alternates'), `${objectsOf(top)}\n`);
  }
  const envOf = (index: string) => ({ GIT_OBJECT_DIRECTORY: objects, GIT_INDEX_FILE: index });
  const run = (index: string, args: readonly string[], options?: GitOptions) =>
    gitIn(top, args, { ...options, env: envOf(index) });
  const writeTree = (index: string) => run(index, ['write-tree', '--missing-ok']);
  const forget = (index: string, entries: string[]) =>
    run(index, ['update-index', '--force-remove', '-z', '--stdin'], { entries });

  function submodulesIn(index: string): { path: string; commit: string }[] {
    return listIn(top, ['ls-files', '--stage', '-z'], { env: envOf(index) })
      .filter((entry) => entry.startsWith(GITLINK))
      .map((entry) => ({ path: entry.slice(entry.indexOf('\t') + 1), commit: entry.split(' ')[1] ?? '' }));
  }

  function startFromIndex(): void {
    const real = join(findCheckout(top)?.own ?? top, 'index');
    const stats = statOf(real);
    if (!stats) return;
    // With its time, the copy spares git from reading the files that have not changed.
    cpSync(real, seen);
    utimesSync(seen, stats.atime, new Date(stats.mtimeMs - 1000));
    const checkedOut = submodulesIn(seen).flatMap(({ path }) => (isRepository(join(top, path)) ? [path] : []));
    forget(seen, checkedOut);
  }

  function look(): Survey & { tree: string } {
    if (!statOf(seen)) startFromIndex();
    // A submodule that was not checked out at the first look has no files at the user's to patch.
    const sealed = submodulesIn(seen).map(({ path }) => path);
    const found = survey(top, sealed);
    // Git would record a repository that has taken a file's place as a pointer.
    forget(seen, found.repositories);
    run(seen, ['add', '--update']);
    run(seen, ['update-index', '--add', '--replace', '-z', '--stdin'], { entries: found.files, encoding: 'latin1' });
    const files = listIn(top, ['ls-files', '-z'], { env: envOf(seen), encoding: 'latin1' });
    return { ...found, files, tree: writeTree(seen) };
  }

  function expandUnder(prefix: string): void {
    for (const { path, commit } of submodulesIn(scratch)) {
      const [repository, tree] = [join(top, path), `${commit}^{tree}`];
      if (!path.startsWith(prefix) || !isRepository(repository)) continue;
      const id = collecting([], () => gitIn(repository, ['rev-parse', '--verify', '-q', tree]));
      if (!id) continue;
      copyObjects(repository, [id], objectsOf(repository), objects);
      forget(scratch, [path]);
      run(scratch, ['read-tree', '-i', '--no-sparse-checkout', `--prefix=${path}/`, id]);
      expandUnder(`${path}/`);
    }
  }

  return {
    git: (args, options) => run(seen, args, options),
    look,
    expand(commit) {
      run(scratch, ['read-tree', commit]);
      expandUnder('');
      return writeTree(scratch);
    },
    carry(onto, before, after, pathspecs) {
      const raw = run(scratch, ['diff-tree', '-r', '-z', before, after, '--', ...pathspecs], { encoding: 'latin1' });
      const entries = [...raw.matchAll(RAW_CHANGE)].map(([, mode, id, path]) => `${mode} ${id}\t${path}`);
      run(scratch, ['read-tree', onto]);
      run(scratch, ['update-index', '-z', '--index-info'], { entries, encoding: 'latin1' });
      return writeTree(scratch);
    },
    send: (trees, repository) => copyObjects(top, trees, objects, objectsOf(repository)),
  };
}
