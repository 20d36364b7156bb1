import { currentBranch, type Env, type Step } from '@keelson/core';
import { entriesOf } from './entries.ts';
import type { JournalEntry } from './format.ts';
import { isJournalOn } from './setting.ts';
import { append, type Speaker } from './store.ts';

/** A conversation in a project. */
export interface Conversing extends Speaker {
  root: string;
  env: Env;
}

/** Adds steps to a conversation's journal, and returns what was kept. `changed` has the files that a command changed. */
export function keepSteps(where: Conversing, steps: readonly Step[], changed?: readonly string[]): JournalEntry[] {
  const { root, env } = where;
  if (steps.length === 0) return [];
  const entries = entriesOf(steps, { root, env, changed, branch: currentBranch(root) });
  if (entries.length === 0 || !isJournalOn(root, env)) return [];
  append(root, where, entries);
  return entries;
}
