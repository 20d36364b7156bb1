// Compares the files with the last checkpoint, and keeps what is new. It does not know who made the changes.
import type { Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { landingPath, projectPath } from '@keelson/core';
import type { Contents } from './contents.ts';
import type { Change, Entry, Skipped, State, Version } from './formats.ts';
import { type HeadChanges, headChanges } from './heads.ts';
import { limits, MB } from './limits.ts';
import type { Found } from './status.ts';
import { load, save, type Timeline } from './store.ts';
import { isLinkToGit, type Survey, survey, wasPassedOver } from './survey.ts';
import { fileFinder, isSame, readVersion, settledStamp, stampOf, unkeptVersion } from './versions.ts';

export interface Observation {
  before: State;
  state: State;
  changes: Change[];
  /** Makes it the last checkpoint. */
  save(): void;
}

/** One comparison that is under way. */
interface Pass {
  timeline: Timeline;
  contents: Contents;
  /** An id that shows which hash the project's repository uses. */
  like: string | undefined;
  room: { bytes: number; files: number };
  skipped: Skipped[];
  /** Read on first use: it can list every file, and is needed only when a committed one changes. */
  converted(): Map<string, Version>;
}

/** A file that may have changed. */
interface Candidate {
  path: string;
  stats: Stats | undefined;
  was: Entry | undefined;
  found: Found | undefined;
  committed: Version | undefined;
}

function whyUnkept({ size }: Stats, { room }: Pass): string | undefined {
  if (size > limits.fileBytes) return `over ${limits.fileBytes / MB} MB`;
  if (size > room.bytes) return `past the first ${limits.checkpointBytes / MB} MB`;
  return room.files > 0 ? undefined : `past the first ${limits.checkpointFiles} files`;
}

const isAsItWas = ({ was, stats }: Candidate): boolean =>
  stats !== undefined && was?.stamp === stampOf(stats) && !was.now?.unkept;

/** For a file that differs from what is committed. */
function keep(candidate: Candidate, stats: Stats, pass: Pass): Version {
  const { path, was, committed } = candidate;
  const known = isAsItWas(candidate) ? was?.now : undefined;
  const pastLimit = whyUnkept(stats, pass);
  const read =
    known || pastLimit ? undefined : readVersion(join(pass.timeline.root, path), stats, committed?.id ?? pass.like);
  if (read) pass.contents.add(read.version.id, read.bytes);
  const version = known ?? read?.version;
  if (!version) pass.skipped.push({ path, reason: pastLimit ?? 'cannot be read' });
  else pass.room = { bytes: pass.room.bytes - stats.size, files: pass.room.files - 1 };
  return version ?? unkeptVersion(stats);
}

/** For a file that git sees no change in. Its bytes may still be other than those of the blob. */
function settle({ path, was }: Candidate, stats: Stats, committed: Version, pass: Pass): Version {
  const converted = pass.converted();
  converted.delete(path);
  const fits = stats.size <= limits.convertedFileBytes && converted.size < limits.convertedFiles;
  const isWorthReading = fits || (was?.now !== undefined && !was.now.unkept);
  const read = isWorthReading ? readVersion(join(pass.timeline.root, path), stats, committed.id) : undefined;
  if (read?.version.id === committed.id) return read.version;
  if (read) pass.contents.add(read.version.id, read.bytes);
  const version = read?.version ?? { ...committed, filtered: true };
  converted.set(path, version);
  return version;
}

function candidatesOf(before: State, now: Survey, heads: HeadChanges): Candidate[] {
  const were = new Map(before.files.map((entry) => [entry.path, entry]));
  const listed = new Map<string, Found>();
  // A file that was taken out of the index is listed twice.
  for (const found of now.files)
    if (!found.path.endsWith('/')) listed.set(found.path, { ...listed.get(found.path), ...found });
  const paths = new Set([...listed.keys(), ...were.keys(), ...heads.moved.keys(), ...heads.arrived.keys()]);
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
  { heads, passedOver, pass }: { heads: HeadChanges; passedOver: Set<string>; pass: Pass },
): Pick<Change, 'from' | 'unsaved'> | undefined {
  if (was) return { from: was.now, unsaved: (was.now && was.now.id !== was.committed?.id) || undefined };
  const moved = heads.moved.get(path);
  const isUnknown = heads.arrived.has(path) || heads.unknown.some((folder) => path.startsWith(folder));
  if (isUnknown && !moved) return undefined;
  const committed = moved ? moved.from : found?.committed;
  if (committed) return { from: pass.converted().get(path) ?? committed };
  // Taking away a submodule's link to git would leave its files adrift.
  return wasPassedOver(passedOver, path) || isLinkToGit(path) ? undefined : {};
}

function isChange({ from, to }: Change, { was, stats }: Candidate): boolean {
  if (!from?.unkept && !to?.unkept) return !isSame(from, to);
  if (stats && was?.now?.id === unkeptVersion(stats).id) return false;
  // A large log or database changes all the time, and only its loss is news.
  return !from?.unkept || (stats?.size ?? 0) < (from.size ?? 0) / 2 || !to;
}

function versionNow(candidate: Candidate, pass: Pass): Version | undefined {
  const { path, stats, found, committed } = candidate;
  if (!stats && path.includes('\uFFFD')) pass.skipped.push({ path, reason: 'its name is not UTF-8' });
  if (!stats) return undefined;
  return found || !committed ? keep(candidate, stats, pass) : settle(candidate, stats, committed, pass);
}

function entryOf({ path, stats, was, found, committed }: Candidate, now: Version | undefined): Entry {
  const stamp = stats && settledStamp(stats);
  return { ...was, path, now, committed, stamp, ignored: found?.state === 'ignored' || undefined };
}

function startPass(timeline: Timeline, contents: Contents, now: Survey): Pass & { save(): void } {
  let converted: Map<string, Version> | undefined;
  let asStored = '';
  const listed = () => [...(converted ?? [])].map(([path, version]) => ({ path, now: version }));
  return {
    timeline,
    contents,
    like: now.repositories[0]?.head,
    room: { bytes: limits.checkpointBytes, files: limits.checkpointFiles },
    skipped: [...now.skipped],
    converted() {
      if (converted) return converted;
      converted = new Map(load(timeline, 'converted')?.files.map(({ path, now: version }) => [path, version]));
      asStored = JSON.stringify(listed());
      return converted;
    },
    save() {
      if (converted && JSON.stringify(listed()) !== asStored)
        save(timeline, 'converted', { ...load(timeline, 'converted'), version: 1, files: listed() });
    },
  };
}

/** Before the first checkpoint nothing was looked at, so no file counts as new. */
const blankState = (root: string): State => ({
  version: 1,
  root,
  repositories: [],
  files: [],
  passedOver: [''],
  skipped: [],
});

export function observe(timeline: Timeline, contents: Contents): Observation {
  const { root, folder } = timeline;
  const before = load(timeline, 'state') ?? blankState(root);
  const store = projectPath(root, landingPath(dirname(folder)));
  const now = survey(root, { known: before.repositories, except: store && `${store}/` });
  const heads = headChanges(before, now);
  const pass = startPass(timeline, contents, now);
  const past = { heads, passedOver: new Set(before.passedOver), pass };

  const files: Entry[] = [];
  const changes: Change[] = [];
  const candidates = candidatesOf(before, now, heads).sort((a, b) => (a.stats?.size ?? 0) - (b.stats?.size ?? 0));
  for (const candidate of candidates) {
    const { path, stats, found, committed } = candidate;
    // The file is still there, in a folder that is no longer looked into.
    if (stats && !found && !committed && wasPassedOver(now.passedOver, path)) continue;
    const earlier = earlierOf(candidate, past);
    const to = versionNow(candidate, pass);
    if (found || (to && !committed)) files.push(entryOf(candidate, to));
    if (earlier && isChange({ path, ...earlier, to }, candidate)) changes.push({ path, ...earlier, to });
  }
  contents.flush();

  const { repositories, passedOver } = now;
  const gitFolder = repositories.find((repository) => repository.folder === '')?.gitFolder ?? before.gitFolder;
  const state = { ...before, gitFolder, repositories, files, passedOver: [...passedOver], skipped: pass.skipped };
  return {
    before,
    state,
    changes: changes.sort((a, b) => (a.path < b.path ? -1 : 1)),
    save() {
      pass.save();
      if (JSON.stringify(state) !== JSON.stringify(before)) save(timeline, 'state', state);
    },
  };
}
