// Compares the files with the last checkpoint, and keeps what is new. It does not know who made the changes.
import type { Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { landingPath, projectPath } from '@keelson/core';
import type { Contents } from './contents.ts';
import type { Change, Entry, State, Version } from './formats.ts';
import { type HeadChanges, headChanges } from './heads.ts';
import { type Keeper, startKeeper } from './keeper.ts';
import { dependencyFolderOf } from './regenerable.ts';
import type { Found } from './status.ts';
import { load, save, type Timeline } from './store.ts';
import { isLinkToGit, type Survey, survey, wasPassedOver } from './survey.ts';
import { entryAt, fileFinder, isSame, settledStamp, UNKEPT_FOLDER, unkeptVersion } from './versions.ts';

export interface Observation {
  before: State;
  state: State;
  changes: Change[];
  /** Makes it the last checkpoint. */
  save(): void;
}

export interface ObserveOptions {
  /** Files that a call is about to write or has written. They are kept even among build output. */
  named?: readonly string[];
  /** If git fails, look at the files of the last checkpoint alone. An undo has to work in a damaged repository. */
  withoutGit?: boolean;
}

/** A file that may have changed. */
interface Candidate {
  path: string;
  stats: Stats | undefined;
  was: Entry | undefined;
  found: Found | undefined;
  committed: Version | undefined;
}

interface Comparison {
  before: State;
  wasUnseen(path: string): boolean;
  now: Survey;
  heads: HeadChanges;
  keeper: Keeper;
}

function candidatesOf({ before, now, heads, keeper }: Comparison): Candidate[] {
  const were = new Map(before.files.map((entry) => [entry.path, entry]));
  const listed = new Map<string, Found>();
  // A file that was taken out of the index is listed twice.
  for (const found of now.files)
    if (!found.path.endsWith('/')) listed.set(found.path, { ...listed.get(found.path), ...found });
  const orphaned = heads.lost.flatMap((folder) => [...keeper.clean().keys()].filter((path) => path.startsWith(folder)));
  const paths = new Set([
    ...listed.keys(),
    ...were.keys(),
    ...heads.moved.keys(),
    ...heads.arrived.keys(),
    ...orphaned,
  ]);
  const find = fileFinder(before.root);
  return [...paths].map((path) => {
    const [was, found, moved] = [were.get(path), listed.get(path), heads.moved.get(path)];
    const unlisted = heads.arrived.get(path) ?? (moved ? moved.to : was?.committed);
    return { path, stats: find(path), was, found, committed: found ? found.committed : unlisted };
  });
}

/** What a file was at the last checkpoint. Undefined when that checkpoint could not tell. */
function earlierOf(
  { path, was, found }: Candidate,
  comparison: Comparison,
): Pick<Change, 'from' | 'unsaved'> | undefined {
  const { heads, keeper, wasUnseen } = comparison;
  if (was) return { from: was.now, unsaved: (was.now && was.now.id !== was.committed?.id) || undefined };
  const isIn = (folder: string) => path.startsWith(folder);
  const orphan = heads.lost.some(isIn) ? keeper.clean().get(path) : undefined;
  if (orphan) return { from: orphan, unsaved: true };
  const moved = heads.moved.get(path);
  if (!moved && (heads.arrived.has(path) || heads.unknown.some(isIn))) return undefined;
  const committed = moved ? moved.from : found?.committed;
  if (committed) return { from: keeper.clean().get(path) ?? committed };
  // Taking away a submodule's link to git would leave its files adrift.
  return wasUnseen(path) || isLinkToGit(path) ? undefined : {};
}

function isChange({ from, to }: Change, { was, found, stats }: Candidate): boolean {
  // Some file systems have no run bit or links, and git is then told to overlook what kind a file is.
  if (!was && !found && from?.id === to?.id) return false;
  if (!from?.unkept && !to?.unkept) return !isSame(from, to);
  if (stats && was?.now?.id === unkeptVersion(stats).id) return false;
  // A large log or database changes all the time, and only its loss is news.
  return !from?.unkept || (stats?.size ?? 0) < (from.size ?? 0) / 2 || !to;
}

function versionNow(
  { path, stats, was, found, committed }: Candidate,
  { keeper, heads }: Comparison,
): Version | undefined {
  if (heads.lost.some((folder) => path.startsWith(folder))) keeper.clean().delete(path);
  if (!stats && path.includes('\uFFFD')) keeper.skipped.push({ path, reason: 'its name is not UTF-8' });
  if (!stats) return undefined;
  const file = { path, stats, was };
  return found || !committed ? keeper.keepChanged(file, committed) : keeper.keepClean(file, committed);
}

function entryOf({ path, stats, was, found, committed }: Candidate, now: Version | undefined): Entry {
  const stamp = stats && settledStamp(stats);
  return { ...was, path, now, committed, stamp, ignored: found?.state === 'ignored' || undefined };
}

function compare(comparison: Comparison): { files: Entry[]; changes: Change[] } {
  const files: Entry[] = [];
  const changes: Change[] = [];
  for (const candidate of candidatesOf(comparison).sort((a, b) => (a.stats?.size ?? 0) - (b.stats?.size ?? 0))) {
    const { path, stats, found, committed } = candidate;
    // The file is still there, in a folder that is no longer looked into.
    if (stats && !found && !committed && wasPassedOver(comparison.now.passedOver, path)) continue;
    const earlier = earlierOf(candidate, comparison);
    const to = versionNow(candidate, comparison);
    if (found || (to && !committed)) files.push(entryOf(candidate, to));
    if (earlier && isChange({ path, ...earlier, to }, candidate)) changes.push({ path, ...earlier, to });
  }
  return { files, changes };
}

/** What was not kept and is now gone: a repository's history, or a folder that was past a limit. */
function lostFolders({ before, heads }: Comparison): Change[] {
  const skipped = before.skipped.map(({ path }) => path).filter((path) => path.endsWith('/'));
  const gone = skipped.filter((path) => !entryAt(join(before.root, path)));
  const paths = [...heads.lost.map((folder) => `${folder}.git/`), ...gone];
  return paths.map((path) => ({ path, from: UNKEPT_FOLDER, unsaved: true }));
}

/** Before the first checkpoint nothing was looked at, so no file counts as new. */
function blankState(root: string): State {
  return { version: 1, root, repositories: [], files: [], passedOver: [''], skipped: [] };
}

function asLastSeen({ repositories, files, passedOver }: State): Survey {
  const found = files.map(
    ({ path, committed, ignored }): Found => ({ path, committed, state: ignored ? 'ignored' : 'modified' }),
  );
  return { repositories, files: found, worktrees: [], refreshed: [], passedOver: new Set(passedOver), skipped: [] };
}

function surveyFor({ root, folder }: Timeline, before: State, { named = [], withoutGit }: ObserveOptions): Survey {
  const store = projectPath(root, landingPath(dirname(folder)));
  try {
    const now = survey(root, { known: before.repositories, except: store && `${store}/` });
    const isElsewhere = (path: string) => dependencyFolderOf(path) || now.worktrees.some((top) => path.startsWith(top));
    const unseen = named.filter((path) => wasPassedOver(now.passedOver, path) && !isElsewhere(path));
    // What git lists comes last, and so counts.
    return { ...now, files: [...unseen.map((path): Found => ({ path, state: 'ignored' })), ...now.files] };
  } catch (error) {
    if (!withoutGit) throw error;
    return asLastSeen(before);
  }
}

export function observe(timeline: Timeline, contents: Contents, options: ObserveOptions): Observation {
  const before = load(timeline, 'state') ?? blankState(timeline.root);
  const now = surveyFor(timeline, before, options);
  const keeper = startKeeper(timeline, contents, now);
  const unseen = new Set(before.passedOver);
  const wasUnseen = (path: string) => wasPassedOver(unseen, path);
  const comparison = { before, wasUnseen, now, heads: headChanges(before, now), keeper };
  const { files, changes } = compare(comparison);
  contents.flush();

  const { repositories, passedOver } = now;
  const gitFolder = repositories.find(({ folder }) => folder === '')?.gitFolder ?? before.gitFolder;
  const state = { ...before, gitFolder, repositories, files, passedOver: [...passedOver], skipped: keeper.skipped };
  return {
    before,
    state,
    changes: [...changes, ...lostFolders(comparison)].sort((a, b) => (a.path < b.path ? -1 : 1)),
    save() {
      keeper.save();
      if (JSON.stringify(state) !== JSON.stringify(before)) save(timeline, 'state', state);
    },
  };
}
