// What the guard says of a command that it could not check, for a limit or for a fault of its own.
import { type Origin, Unreadable } from './effects.ts';
import type { Match } from './verdict.ts';

export const UNREADABLE = {
  id: 'command.unreadable',
  severity: 'high',
  reason: 'The command cannot be parsed, or is past a limit.',
  safer: 'Correct it, split it up, or put long text in a file.',
} as const;

export const TOO_SLOW = 'it takes too long to follow';

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Tells whether the time is up. A host lets a call through when its hook is slow, so the guard gives up first. Only
 * this process's own work counts, so that neither a busy machine nor a slow git changes a verdict.
 */
export function startTimer(limitMs: number): () => boolean {
  const end = processorMs() + limitMs;
  return () => processorMs() > end;
}

/** Whether an error only says that the input is malformed or past a limit. A full stack is a `RangeError`. */
export const isLimit = (error: unknown): boolean => error instanceof Unreadable || error instanceof RangeError;

export function whyUnreadable(error: unknown): string {
  if (!isLimit(error)) return `the guard failed on it (${error instanceof Error ? error.name : 'an error'})`;
  return error instanceof Unreadable ? error.message : 'it is nested too deeply';
}

/** The line's own commands are stopped. A script's go ahead, with a warning. */
export function unchecked(part: string, why: string, script?: Origin): Match {
  if (!script) return { ...UNREADABLE, reason: `It cannot be checked, because ${why}.`, part };
  const reason = `Keelson did not check all of ${script.name}, because ${why}.`;
  return { ...UNREADABLE, reason, part, fixed: 'allow', warning: reason };
}
