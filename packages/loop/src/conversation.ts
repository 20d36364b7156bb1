// What a conversation has done to each worktree since it last stopped with its work done.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listFolder, statOf } from '@keelson/core';
import { withLock } from '@keelson/core/lock';
import { BUSY, type Conversation, folderOf, isAtWork, placeOf } from './hook.ts';
import { markStart, openWork, readCached, readStart, saveStart, unseenStart, type Work, writeCached } from './start.ts';

/** How often the conversation has been sent back since it last stopped. */
export interface Tries {
  refusals: number;
  /** Those of a loop, which count against the host's cap as well. */
  byLoop: number;
  warned: boolean;
  /** The state of the files in which it was let go with its work not done. That work stays its own. */
  unfinished?: string;
}

const KEEP_MS = 7 * 86_400_000;

const triesFile = (conversation: Conversation): string => join(folderOf(conversation), 'tries.json');

export function readTries(conversation: Conversation): Tries {
  return { refusals: 0, byLoop: 0, warned: false, ...readCached<Tries>(triesFile(conversation)) };
}

export const saveTries = (conversation: Conversation, tries: Tries): void =>
  writeCached(triesFile(conversation), tries);

function forgetOld(conversation: Conversation): void {
  const all = dirname(folderOf(conversation));
  for (const folder of listFolder(all).map(({ name }) => join(all, name))) {
    if (Date.now() - (statOf(folder)?.mtimeMs ?? 0) > KEEP_MS) rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * Remembers a worktree's files: when the conversation starts, and again before the first call of a turn that may change
 * them, so that what a person did in between is not put down to the agent. After such a call it is too late to look.
 */
export async function noteWork(
  conversation: Conversation,
  worktree: string,
  moment: 'start' | 'before' | 'after',
): Promise<void> {
  const place = placeOf(conversation, worktree);
  if (!statOf(place)) forgetOld(conversation);
  mkdirSync(place, { recursive: true, mode: 0o700 });
  // Subagents make their first calls at the same time.
  await withLock(join(place, 'lock'), () => {
    if (isAtWork(conversation, worktree)) return;
    const isKnown = readStart(place) !== undefined;
    if (moment === 'after' && !isKnown) saveStart(place, unseenStart(worktree));
    if (moment !== 'after' && !(isKnown && readTries(conversation).unfinished)) markStart(place, worktree);
    if (moment !== 'start') writeFileSync(join(place, BUSY), '');
  });
}

/** The worktrees in which it has made a call that may change files. */
export function busyWorktrees(conversation: Conversation): string[] {
  const places = listFolder(folderOf(conversation)).filter((item) => item.isDirectory());
  const roots = places.flatMap(({ name }) => readStart(join(folderOf(conversation), name))?.root ?? []);
  return roots.filter((root) => isAtWork(conversation, root) && statOf(root));
}

/** The caller closes `trees`. */
export function workOf(conversation: Conversation, worktree: string): Work {
  const place = placeOf(conversation, worktree);
  return openWork(place, worktree, readStart(place) ?? unseenStart(worktree));
}

/** After a stop that went through. Unless the work is `unfinished`, the next starts from the files as they are now. */
export function rest(conversation: Conversation, worktrees: readonly string[], unfinished?: string): void {
  for (const worktree of worktrees) {
    const place = placeOf(conversation, worktree);
    rmSync(join(place, BUSY), { force: true });
    if (!unfinished) markStart(place, worktree);
  }
  saveTries(conversation, { refusals: 0, byLoop: 0, warned: false, unfinished });
}
