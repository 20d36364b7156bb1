// Writes a plan so that a kill at any point can be recovered from: the plan is on disk before any of its changes.
import { lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  applyChanges,
  type Change,
  errorCode,
  errorMessage,
  KeelsonError,
  layout,
  type Problem,
  statOf,
  writeSigned,
} from '@keelson/core';
import type { Project } from './project.ts';
import type { Pending } from './schemas.ts';

export const PENDING_NAME = 'pending-changes.json';
export const PENDING_FILE = `${layout.local}/${PENDING_NAME}`;

const LOCAL_IGNORE_FILE = `${layout.local}/.gitignore`;

// A signed file may hold 64 MB, and JSON takes up to six bytes for a character.
const MAX_CHARACTERS = 10_000_000;

const sizeOf = ({ path, before = '', after = '' }: Pending['changes'][number]) =>
  path.length + before.length + after.length;

/** A clone could bring a link here, and have one of the project's files overwritten or deleted through it. */
export function hasPlaceForPending(root: string): boolean {
  if (!statOf(join(root, layout.state))?.isDirectory()) return true;
  const entry = (path: string) => lstatSync(join(root, path), { throwIfNoEntry: false });
  return (entry(layout.local)?.isDirectory() ?? true) && (entry(PENDING_FILE)?.isFile() ?? true);
}

export function forgetPending(root: string): void {
  rmSync(join(root, PENDING_FILE), { force: true });
}

/** Returns the reason if the plan cannot be kept, as in a sandbox where the signing key cannot be made. */
function keepPending(project: Project, pending: Pending): string | undefined {
  if (!hasPlaceForPending(project.root)) return 'it or its folder is a link, or of the wrong kind';
  if (pending.changes.reduce((sum, change) => sum + sizeOf(change), 0) > MAX_CHARACTERS)
    return 'the changes are too large';
  try {
    writeSigned(project, PENDING_NAME, pending);
    return undefined;
  } catch (error) {
    if (!['ENOSPC', 'EDQUOT'].includes(errorCode(error) ?? '')) return errorMessage(error);
    throw new KeelsonError({
      message: 'The disk is full, so nothing was changed.',
      remedy: 'Free some space, then run the command again.',
    });
  }
}

/** Applies all the changes or none, and returns warnings. `recover` has to have run before they were planned. */
export function applyRecoverably(project: Project, job: Pending['job'], planned: Change[]): Problem[] {
  if (planned.length === 0) return [];
  const others = planned.filter(({ path }) => path !== LOCAL_IGNORE_FILE);
  const obstacle = keepPending(project, { version: 1, job, pid: process.pid, changes: others });
  // Keeping the plan makes that file.
  const changes = statOf(join(project.root, LOCAL_IGNORE_FILE)) ? others : planned;
  if (obstacle) {
    applyChanges(project.root, changes);
    const message = `This could not be written (${obstacle}). The run finished, but could not have been resumed after a crash.`;
    return [{ file: PENDING_FILE, message }];
  }
  try {
    applyChanges(project.root, changes);
  } catch (error) {
    // An expected failure has been undone. After any other, the next run needs the plan.
    if (error instanceof KeelsonError) forgetPending(project.root);
    throw error;
  }
  forgetPending(project.root);
  return [];
}
