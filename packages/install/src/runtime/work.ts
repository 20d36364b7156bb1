// When the installed Keelson has to hear about a conversation's work, so that it can hold the conversation to it.
import { join } from 'node:path';
import { layout, loadConfig, readText, statOf } from '@keelson/core';
import { plainlyChangesNothing, rootsOf, writtenBy } from '@keelson/guard-project/hook';
import { isAtWork } from '@keelson/loop/hook';
import { type Hook, LOOP_FILE, STARTS_LOOP, type WorkRequest } from './hook.ts';
import type { Turn } from './inform.ts';

const CHECKS_LOOP = /\bloop\s+check\b/;
const HEARD = 'heard';
const MAY_START_LOOP = 'may start a loop';

const isIn = (roots: string[], file: string): boolean => roots.some((root) => statOf(join(root, file)));
const hasRunningLoop = (root: string): boolean => /"state":\s*"running"/.test(readText(join(root, LOOP_FILE)) ?? '');

/** A config that cannot be read may have had a definition of done, and the stop has to say so. */
function isHeld({ root, env }: Hook, roots: string[]): boolean {
  if (isIn(roots, layout.checks) || roots.some(hasRunningLoop)) return true;
  const { config, problems } = loadConfig(root, env, 'guard');
  return Boolean(config.done?.oracles.length) || problems.some(({ file }) => file === layout.config);
}

function loopSeen({ hook, event, session }: Turn): WorkRequest['loop'] {
  const runs = (words: RegExp) =>
    event.actions.some((action) => action.kind === 'command' && words.test(action.command));
  if (event.type === 'before-tool' && runs(CHECKS_LOOP) && hasRunningLoop(hook.root)) return 'checks';
  if (!runs(STARTS_LOOP)) return undefined;
  const wasFree = session.take(MAY_START_LOOP);
  if (event.type === 'after-tool') return wasFree ? 'started' : undefined;
  if (!hasRunningLoop(hook.root)) session.claim(MAY_START_LOOP);
  return undefined;
}

async function aroundCall(
  turn: Turn,
  started: Hook,
  roots: string[],
  changed?: string[],
): Promise<Partial<WorkRequest> | undefined> {
  const { event, setting } = turn;
  const loop = loopSeen(turn);
  if (event.actions.every(plainlyChangesNothing) || !isHeld(started, roots)) return loop && { loop };
  const actions = event.actions.filter((await import('./keeping.ts')).mayChangeFiles);
  if (actions.length === 0) return loop && { loop };
  const conversation = { ...started, session: event.parent ?? event.session };
  const written = writtenBy(actions, setting);
  const begins = rootsOf(setting.facts.root, actions, written, false).filter((root) => !isAtWork(conversation, root));
  const toCheck = event.type === 'after-tool' && isIn(roots, layout.checks) ? (written ?? changed) : undefined;
  if (begins.length === 0 && !toCheck?.length && !loop) return undefined;
  return { begins, changed: toCheck?.length ? toCheck : undefined, loop };
}

/** Undefined for the many events that the installed Keelson need not hear of. `changed` has what a command changed. */
export async function workDue(turn: Turn, started: Hook, changed?: string[]): Promise<WorkRequest | undefined> {
  const { event, session, setting } = turn;
  const places = { started: started.root, worktree: setting.facts.root };
  const roots = [...new Set(Object.values(places))];
  if (event.type === 'prompt' || event.type === 'before-tool') session.claim(HEARD);
  if (event.type === 'before-tool' || event.type === 'after-tool') {
    const due = await aroundCall(turn, started, roots, changed);
    return due && { ...places, ...due };
  }
  if (event.subagent || event.parent) return undefined;
  if (event.type === 'start') return isHeld(started, roots) ? { ...places, begins: [places.worktree] } : undefined;
  if (event.type !== 'stop') return undefined;
  const isUnheard = !session.take(HEARD);
  // What held the conversation when it began may since have been taken away.
  const hasBegun = () => isAtWork({ ...started, session: event.session }, places.worktree);
  return isIn(roots, LOOP_FILE) || isHeld(started, roots) || hasBegun() ? { ...places, isUnheard } : undefined;
}
