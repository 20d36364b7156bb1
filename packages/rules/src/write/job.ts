import type { Problem } from '@keelson/core';
import type { Draft } from '../draft.ts';
import type { Manifest } from '../schemas.ts';
import type { Past } from './past.ts';

/** What the writers share. They update `manifest` as they plan each edit. */
export interface WriteJob {
  draft: Draft;
  manifest: Manifest;
  past: Past;
  /** Hosts that the project uses and whose adapter is not installed. What is theirs stays as it is. */
  absent: readonly string[];
  /** Whether a hand edit in this file may be replaced, because it was pulled in or given up. */
  mayReplace(file: string): boolean;
  /** Hand edits that stand in the way. */
  conflicts: Problem[];
  problems: Problem[];
  warnings: Problem[];
}

export function absentOwners(job: WriteJob, owned: { hosts: string[] } | undefined): string[] {
  return owned?.hosts.filter((id) => job.absent.includes(id)) ?? [];
}

export function isForAbsentHosts(job: WriteJob, hosts: readonly string[]): boolean {
  return hosts.length > 0 && hosts.every((id) => job.absent.includes(id));
}

export function ownersOf(job: WriteJob, hosts: readonly string[], owned: { hosts: string[] } | undefined): string[] {
  return [...new Set([...hosts, ...absentOwners(job, owned)])].sort();
}

export const PULL_OR_FORCE =
  'Run `keelson sync --pull` to move the edit into the rule, or `keelson sync --force` to drop it.';
export const UNDO_OR_FORCE = 'Undo the edit, or run `keelson sync --force` to drop it.';
