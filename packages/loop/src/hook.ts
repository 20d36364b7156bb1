// Where a conversation's work is remembered. The committed hook runtime asks this before each call that may change files.
import { join } from 'node:path';
import { type Env, fingerprint, statOf, userFolder } from '@keelson/core';

/** One conversation, with its subagents. */
export interface Conversation {
  /** The project in which the host was started. */
  root: string;
  env: Env;
  session: string;
}

const workFolder = (env: Env): string => join(userFolder('cache', env), 'work');

/** The folder that remembers a conversation's work, outside the project so that `git clean` cannot take it. */
export const folderOf = ({ root, env, session }: Conversation): string =>
  join(workFolder(env), fingerprint(`${root}\0${session}`, 24));

export const placeOf = (conversation: Conversation, worktree: string): string =>
  join(folderOf(conversation), fingerprint(worktree));

export const BUSY = 'busy';

/** Whether the conversation may have changed this worktree since it last stopped. */
export const isAtWork = (conversation: Conversation, worktree: string): boolean =>
  // The first test spares most hooks the time that it takes to load `crypto`.
  statOf(workFolder(conversation.env)) !== undefined &&
  statOf(join(placeOf(conversation, worktree), BUSY)) !== undefined;
