// Holds the store to its limits of size and age.
import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listFolder } from '@keelson/core';
import type { Contents } from './contents.ts';
import type { Version } from './formats.ts';
import { DAY_MS, limits } from './limits.ts';
import { idsOf, load, PRIVATE_FILE, type Timeline, timeOf } from './store.ts';
import { entryAt } from './versions.ts';

/** Pruning reads every step, so it makes more room than is needed now. */
const SHARE_KEPT = 0.8;
const SWEPT_FILE = 'swept';

const isExpired = (id: string): boolean => Date.now() - timeOf(id) > limits.ageMs;
const drop = ({ folder }: Timeline, name: string): void => rmSync(join(folder, `${name}.json`), { force: true });

function bytesUnder(folder: string): number {
  return listFolder(folder).reduce((sum, item) => {
    const path = join(folder, item.name);
    return sum + (item.isDirectory() ? bytesUnder(path) : (entryAt(path)?.size ?? 0));
  }, 0);
}

function trim(timeline: Timeline, contents: Contents): void {
  const live = new Set<string>();
  let bytes = 0;
  /** Holds on to the versions if they fit, or if they have to. */
  function hold(versions: readonly (Version | undefined)[], ownBytes: number, isNeeded: boolean): boolean {
    const ids = new Set(versions.flatMap((version) => (version && !live.has(version.id) ? [version.id] : [])));
    const total = [...ids].reduce((sum, id) => sum + (contents.sizeOf(id) ?? 0), bytes + ownBytes);
    if (!isNeeded && total > SHARE_KEPT * limits.timelineBytes) return false;
    for (const id of ids) live.add(id);
    bytes = total;
    return true;
  }
  const current = [...(load(timeline, 'state')?.files ?? []), ...(load(timeline, 'clean')?.files ?? [])];
  hold(
    current.map(({ now }) => now),
    0,
    true,
  );

  // An undo goes through every later step, so none is kept behind one that is gone.
  let isCutOff = false;
  for (const [age, id] of idsOf(timeline, 'steps').reverse().entries()) {
    const fits = () => {
      const versions = load(timeline, `steps/${id}`)?.changes.flatMap(({ from, to }) => [from, to]) ?? [];
      return hold(versions, entryAt(join(timeline.folder, 'steps', `${id}.json`))?.size ?? 0, age === 0);
    };
    isCutOff ||= age >= SHARE_KEPT * limits.steps || isExpired(id) || !fits();
    if (isCutOff) drop(timeline, `steps/${id}`);
  }
  for (const id of idsOf(timeline, 'snapshots').reverse()) {
    const versions = load(timeline, `snapshots/${id}`)?.files.map(({ now }) => now) ?? [];
    if (isExpired(id) || !hold(versions, 0, false)) drop(timeline, `snapshots/${id}`);
  }
  contents.keepOnly(live);
}

/** Removes the timelines of other projects that are no longer used, and the least used if all are too large. */
function sweepOthers({ folder: own }: Timeline): void {
  const store = dirname(own);
  // Taking the lock changes a folder's time.
  const timelines = listFolder(store)
    .filter((item) => item.isDirectory())
    .map(({ name }) => ({ folder: join(store, name), usedAt: entryAt(join(store, name))?.mtimeMs ?? 0 }))
    .sort((a, b) => b.usedAt - a.usedAt);
  let bytes = 0;
  for (const { folder, usedAt } of timelines) {
    bytes += bytesUnder(folder);
    const isDue = Date.now() - usedAt > limits.ageMs || bytes > limits.storeBytes;
    if (isDue && folder !== own && !entryAt(join(folder, 'lock'))) rmSync(folder, { recursive: true, force: true });
  }
}

function isOverLimit(timeline: Timeline, contents: Contents): boolean {
  if (idsOf(timeline, 'steps').length > limits.steps) return true;
  return contents.totalBytes() + bytesUnder(join(timeline.folder, 'steps')) > limits.timelineBytes;
}

/** Checks the size when the timeline has grown, and the age once a day. */
export function prune(timeline: Timeline, contents: Contents, hasGrown: boolean): void {
  const marker = join(timeline.folder, SWEPT_FILE);
  const isDaily = Date.now() - (entryAt(marker)?.mtimeMs ?? 0) > DAY_MS;
  if (isDaily) {
    writeFileSync(marker, `${Date.now()}`, { mode: PRIVATE_FILE });
    sweepOthers(timeline);
  }
  const hasExpired = isDaily && [...idsOf(timeline, 'steps'), ...idsOf(timeline, 'snapshots')].some(isExpired);
  if (hasExpired || (hasGrown && isOverLimit(timeline, contents))) trim(timeline, contents);
}
