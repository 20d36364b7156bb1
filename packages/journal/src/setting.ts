import { type Env, loadConfig } from '@keelson/core';

/**
 * Whether the journal is kept and read. A job's prompt is another agent's, and it may go to another vendor. The part of
 * an invalid config that is lost may be the one that switches the journal off.
 */
export function isJournalOn(root: string, env: Env): boolean {
  const { config, problems } = loadConfig(root, env, 'guard');
  return !env.KEELSON_JOB && config.journal !== false && problems.length === 0;
}
