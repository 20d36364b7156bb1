// The released functions for snapshots, which are now part of the checkpoints.
import { openCheckpoints, type Snapshot } from '@keelson/checkpoints';
import type { Env } from '@keelson/core';

export type { Snapshot };

/** Newest first. */
export function snapshotsWithFiles(root: string, env?: Env): (Snapshot & { files: string[] })[] {
  return openCheckpoints({ root, env }).snapshots();
}

export function listSnapshots(root: string, env?: Env): Snapshot[] {
  return snapshotsWithFiles(root, env).map(({ id, at, before }) => ({ id, at, before }));
}

export function snapshotFiles(root: string, id: string, env?: Env): string[] {
  return snapshotsWithFiles(root, env).find((snapshot) => snapshot.id === id)?.files ?? [];
}

/** Writes a snapshot's files back. Newer uncommitted changes to them stop it, or with `force` are saved first. */
export function restoreSnapshot(
  root: string,
  wanted: string | undefined,
  force = false,
  env?: Env,
): { id: string; files: string[]; saved?: string } {
  return openCheckpoints({ root, env }).restore({ id: wanted, force });
}
