import { currentBranch, type Env, loadConfig, type Step } from '@keelson/core';
import { entriesOf } from './entries.ts';
import type { JournalEntry } from './format.ts';
import { append, type Speaker } from './store.ts';

/** A conversation in a project. */
export interface Conversing extends Speaker {
  root: string;
  env: Env;
}

/**
 * Whether the journal is kept and read. A job's prompt is another agent's, and it may go to another vendor. The part of
 * an invalid config that is lost may be the one that switches the journal off.
 */
export function isJournalOn(root: string, env: Env): boolean {
  const { config, problems } = loadConfig(root, env, 'guard');
  return !env.KEELSON_JOB && config.journal !== false && problems.length === 0;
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
