// Which files an agent has just made itself, and may therefore replace.
import { join } from 'node:path';
import type { Env } from '@keelson/core';
import { load, timelineAt } from './store.ts';
import { fileAt, readVersion } from './versions.ts';

const JUST_MADE_MS = 60 * 60_000;

/** Makes a test of whether a conversation made a project file within the last hour, and nobody else has changed it. */
export function ownFileTest(root: string, env: Env, conversation: string): (path: string) => boolean {
  const entries = load(timelineAt(root, env), 'state')?.files ?? [];
  const made = new Map(entries.flatMap(({ path, now, madeBy }) => (madeBy === conversation ? [[path, now]] : [])));
  return (path) => {
    const version = made.get(path);
    const stats = version && !version.unkept ? fileAt(join(root, path)) : undefined;
    if (!stats || stats.size !== version?.size || Date.now() - stats.mtimeMs > JUST_MADE_MS) return false;
    return readVersion(join(root, path), stats, version.id)?.version.id === version.id;
  };
}
