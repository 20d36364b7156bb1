// Age lowers a record's rank a little, and never removes it.
import { utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { layout, listFolder, localFile, statOf } from '@keelson/core';
import type { SearchOptions } from '@keelson/search';
import { hasState, quickHash } from './entry.ts';
import type { Memory } from './memory.ts';
import type { RecordType } from './schemas.ts';

const GRACE_DAYS: Record<RecordType, number> = {
  episode: 7,
  assumption: 14,
  fact: 28,
  lesson: 60,
  gotcha: 60,
  playbook: 90,
  decision: 180,
  preference: 180,
};
/** The most that age can take from a score, so that an old close match still beats a new vague one. */
const MOST_LOST = 0.2;
const DAY_MS = 86_400_000;

/** Notes that someone read a record in full, which restarts its grace period in this checkout. */
export function markRead({ root, now }: Memory, id: string): void {
  if (!hasState(root)) return;
  try {
    const path = localFile(root, `reads/${quickHash(id)}`);
    writeFileSync(path, '');
    utimesSync(path, now(), now());
  } catch {
    // Reading works in a read-only checkout too.
  }
}

export function decayIn({ root, now }: Memory): NonNullable<SearchOptions['weigh']> {
  const folder = join(root, layout.local, 'reads');
  const read = new Set(listFolder(folder).map(({ name }) => name));
  const today = now().getTime();
  return ({ id, type, refreshed = today }) => {
    const lastRead = read.has(quickHash(id)) ? (statOf(join(folder, quickHash(id)))?.mtimeMs ?? 0) : 0;
    const overdue =
      Math.floor((today - Math.max(refreshed, lastRead)) / DAY_MS) -
      (GRACE_DAYS[type as RecordType] ?? GRACE_DAYS.fact);
    return overdue <= 0 ? 1 : 1 - MOST_LOST * (1 - (1 + overdue) ** -0.5);
  };
}
