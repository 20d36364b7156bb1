// States of a working tree as git trees. Their objects go to a folder of their own, so that `.git` never grows.
import { copyFileSync, lstatSync, mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import {
  attempt,
  type Checkout,
  findCheckout,
  git,
  KeelsonError,
  layout,
  projectPath,
  spawnGit,
  statOf,
} from '@keelson/core';
import { differences, MAX_FILE_BYTES, type RawGit, withTexts } from './compare.ts';
import type { ChangedFile } from './files.ts';

/** The files of a working tree at one moment, without those that git ignores. */
export interface Snapshot {
  /** Git's id for them. */
  tree: string;
  /** The same for each submodule or nested repository with changes, by its path from the top of the checkout. */
  nested: Record<string, string>;
}

/** A tree is named by its id, or by a commit. Paths are from the project root, and what lies outside it is left out. */
export interface Trees {
  now(): Snapshot;
  /** What a commit would hold. */
  staged(): string;
  /** The tree with no files. */
  empty(): string;
  has(tree: string): boolean;
  /** A moved file has both its paths. */
  paths(before: string, after: string): string[];
  /** Keelson's private folder is never part of a change. */
  between(before: string, after: string): ChangedFile[];
  /** `tree`, with these paths as they are in `source`. Those that it lacks are taken out. */
  graft(tree: string, source: string, paths: readonly string[]): string;
  /** Writes the whole checkout's files into an empty folder. Returns those that were too large to keep. */
  write(tree: string, folder: string): string[];
  /** The files and whole folders that git ignores, and the submodules, from the top of the checkout. */
  leftOut(): string[];
  /** Removes what is temporary. */
  close(): void;
}

const SETTINGS = ['core.safecrlf=false', 'core.splitIndex=false', 'core.looseCompression=1', 'index.sparse=false'];
const TIME_LIMIT = 300_000;

const pathIn = (entry: string): string => entry.slice(entry.indexOf('\t') + 1);
const entries = (paths: readonly string[]): string => paths.map((path) => `${path}\0`).join('');

/** A repository for a project that has none. With no `.gitignore` to go by, it leaves out dependencies. */
function standInFor(root: string, scratch: string): Checkout {
  const own = join(scratch, 'git');
  git(scratch, ['init', '-q', '--bare', '--template=', own]);
  mkdirSync(join(own, 'info'), { recursive: true });
  writeFileSync(join(own, 'info', 'exclude'), 'node_modules\n.venv\n__pycache__\n');
  return { top: root, own, common: own };
}

/** With `folder`, the trees are kept there and can be opened again. Otherwise they last until `close`. */
export function openTrees(project: string, folder?: string): Trees {
  const root = resolve(project);
  const scratch = mkdtempSync(join(tmpdir(), 'keelson-trees-'));
  const { top, own, common } = findCheckout(root) ?? standInFor(root, scratch);
  const prefix = root === top ? '' : `${projectPath(top, root)}/`;
  const [index, objects] = [join(scratch, 'index'), folder ?? join(scratch, 'objects')];
  mkdirSync(objects, { recursive: true, mode: 0o700 });
  const shared = join(common, 'objects');
  const env = {
    // A git hook is given these for the commit in hand, and they would be wrong in a nested repository.
    GIT_DIR: own,
    GIT_WORK_TREE: top,
    GIT_INDEX_FILE: index,
    GIT_OBJECT_DIRECTORY: objects,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: shared.includes(delimiter) ? JSON.stringify(shared) : shared,
  };

  function run(cwd: string, args: string[], input?: string): string {
    const options = { env, input: input && Buffer.from(input), timeout: TIME_LIMIT, encoding: 'latin1' as const };
    const settings = SETTINGS.flatMap((setting) => ['-c', setting]);
    const { status, stdout, stderr, error } = spawnGit(cwd, [...settings, ...args], options);
    if (status === 0) return stdout;
    const message = `Git could not read the files: ${error?.message ?? stderr.trim()}`;
    throw new KeelsonError({ message, remedy: 'See what `git status` says.' });
  }
  const inRoot: RawGit = (args, input) => run(root, args, input);
  const listed = (args: string[]) => Buffer.from(run(top, args), 'latin1').toString().split('\0').filter(Boolean);
  const writeTree = () => run(top, ['write-tree', '--missing-ok']).trim();
  const changed = (before: string, after: string) =>
    differences(inRoot, before, after).filter(({ path }) => !path.startsWith(`${layout.local}/`));

  function copyIndex(real: string): void {
    const stats = statOf(real);
    rmSync(index, { force: true });
    if (!stats) return;
    // With its time, the copy spares git from reading the files that have not changed.
    copyFileSync(real, index);
    utimesSync(index, stats.atime, new Date(stats.mtimeMs - 1000));
  }

  function now(): Snapshot {
    copyIndex(join(own, 'index'));
    const status = ['status', '--porcelain', '-z', '--no-renames', '-uall', '--ignore-submodules=none'];
    const paths = [...new Set(listed(status).map((entry) => entry.slice(3).replace(/\/$/, '')))];
    // A file may have gone, or taken the place of its folder.
    const found = paths.map((path) => ({ path, stats: attempt(() => lstatSync(join(top, path))) }));
    const isRepository = (path: string) => statOf(join(top, path, '.git')) !== undefined;
    const nested = found.filter(({ path, stats }) => stats?.isDirectory() && isRepository(path));
    const gone = found.filter(({ path, stats }) => !stats || (stats.isDirectory() && !isRepository(path)));
    const files = found.filter(({ stats }) => stats?.isFile() || stats?.isSymbolicLink());
    const large = files.filter(({ stats }) => (stats?.size ?? 0) > MAX_FILE_BYTES);
    const small = files.filter(({ stats }) => (stats?.size ?? 0) <= MAX_FILE_BYTES);
    for (const [group, options] of [
      [gone, ['--force-remove']],
      [small, ['--add', '--remove', '--replace']],
      [large, ['--add', '--remove', '--replace', '--info-only']],
    ] as const) {
      if (group.length > 0)
        run(top, ['update-index', ...options, '-z', '--stdin'], entries(group.map(({ path }) => path)));
    }
    // A linked worktree inside the project is another conversation's work.
    const ownRepositories = nested.filter(({ path }) => findCheckout(join(top, path))?.common !== common);
    return {
      tree: writeTree(),
      nested: Object.fromEntries(ownRepositories.map(({ path }) => [path, stateOf(snapshotOf(join(top, path)))])),
    };
  }

  function graft(tree: string, source: string, paths: readonly string[]): string {
    const wanted = new Set(paths.map((path) => prefix + path));
    const kept = listed(['ls-tree', '-r', '-z', source]).filter((entry) => wanted.has(pathIn(entry)));
    run(top, ['read-tree', tree]);
    run(top, ['update-index', '--force-remove', '-z', '--stdin'], entries([...wanted]));
    run(top, ['update-index', '-z', '--index-info'], entries(kept));
    return writeTree();
  }

  function write(tree: string, into: string): string[] {
    const files = listed(['ls-tree', '-r', '-z', tree]).flatMap((entry) => {
      const [, id, path] = /^\d+ blob (\w+)\t(.*)/s.exec(entry) ?? [];
      return id && path ? [{ id, path }] : [];
    });
    const sizes = run(top, ['cat-file', '--batch-check'], files.map(({ id }) => id).join('\n')).split('\n');
    const missing = files.filter((_, at) => sizes[at]?.endsWith(' missing')).map(({ path }) => path);
    run(top, ['read-tree', tree]);
    run(top, ['update-index', '--force-remove', '-z', '--stdin'], entries(missing));
    run(top, ['checkout-index', '--all', '--force', `--prefix=${into}/`]);
    return missing;
  }

  return {
    now,
    staged() {
      // `git commit -a` gives its hooks an index of their own.
      copyIndex(resolve(top, git(top, ['rev-parse', '--git-path', 'index'])?.trim() ?? join(own, 'index')));
      return writeTree();
    },
    has: (tree) => !run(top, ['cat-file', '--batch-check'], tree).includes(' missing'),
    empty: () => run(top, ['mktree'], '').trim(),
    paths: (before, after) => changed(before, after).flatMap(({ path, from }) => (from ? [from, path] : [path])),
    between: (before, after) => withTexts(inRoot, changed(before, after)),
    graft,
    write,
    leftOut() {
      copyIndex(join(own, 'index'));
      const ignored = listed(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']);
      const submodules = listed(['ls-files', '-z', '--stage']).filter((entry) => entry.startsWith('160000'));
      return [...ignored.map((path) => path.replace(/\/$/, '')), ...submodules.map(pathIn)];
    },
    close: () => rmSync(scratch, { recursive: true, force: true }),
  };
}

/** The files as they are now. Their contents are not kept. */
export function snapshotOf(root: string): Snapshot {
  const trees = openTrees(root);
  try {
    return trees.now();
  } finally {
    trees.close();
  }
}

/** A text that is the same only for the same files. */
export const stateOf = ({ tree, nested }: Snapshot): string => [tree, ...Object.entries(nested).flat()].join(' ');
