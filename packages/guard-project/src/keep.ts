// Takes the checkpoints around a tool call, in each worktree that it reaches, and words what the agent should know.
import { join } from 'node:path';
import type { Call, Loss, Noted } from '@keelson/checkpoints';
import { afterCall, beforeCall, storeFolder } from '@keelson/checkpoints/hook';
import {
  type Action,
  clip,
  count,
  type Env,
  errorCode,
  errorMessage,
  type HookEvent,
  loadConfig,
  projectPath,
  statOf,
} from '@keelson/core';
import { isReadOnly, quoteWord, redact, type Setting } from '@keelson/guard';
import { appendLog } from './log.ts';
import { conversationOf, labelOf, rootsOf, withEarlierRoots, writtenBy } from './reach.ts';
import { spelled } from './spelling.ts';

export interface Caller {
  /** The project whose hook this is, which has the logs and the passes. */
  root: string;
  host: string;
  env: Env;
}

export interface Kept {
  /** What the agent has to hear now. */
  alerts: string[];
  /** What it has to hear once in a conversation. */
  notes: string[];
  snapshot?: { id: string; skipped: number };
  /** The absolute paths of the files that the call changed in its own worktree. */
  changed?: string[];
}

interface Judged {
  /** The part of the call that the guard found risky. A snapshot is saved before it. */
  risk?: string;
  /** Whether a person is being asked about the call. */
  isInDoubt?: boolean;
}

const MAX_LABEL = 200;
const MAX_NAMED_FILES = 5;

export function mayChangeFiles(action: Action): boolean {
  if (action.kind === 'command') return !isReadOnly(action.command, action.shell);
  return action.kind === 'write' || action.kind === 'delete' || action.kind === 'tool';
}

function named(paths: readonly string[]): string {
  const rest = paths.length - MAX_NAMED_FILES;
  const first = paths.slice(0, MAX_NAMED_FILES).map((path) => clip(path, 100));
  return first.join(', ') + (rest > 0 ? ` and ${count(rest, 'more', 'more')}` : '');
}

function describeLoss({ id, files, unkept }: Loss, root: string, caller: Caller, isElsewhere: boolean): string {
  const words = `undo ${id}${isElsewhere && statOf(root) ? ` -C ${quoteWord(root)}` : ''}`;
  const wayBack = `Unless that was meant, run ${spelled(words, caller.root)} to bring it back, and tell the user.`;
  return [
    files.length > 0 && `Keelson: that call destroyed work that git does not hold, in ${named(files)}. ${wayBack}`,
    unkept.length > 0 && `Keelson: that call destroyed ${named(unkept)}, which no checkpoint holds. Tell the user.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function add(kept: Kept, { loss, skipped, snapshot }: Noted, words: (loss: Loss) => string): void {
  if (loss) kept.alerts.push(words(loss));
  if (snapshot) kept.snapshot ??= { id: snapshot, skipped: skipped.length };
  const paths = skipped.map(({ path, reason }) => `${path || '.'} (${reason})`).sort();
  if (paths.length > 0)
    kept.notes.push(`Keelson keeps no copy of ${named(paths)}, so \`keelson undo\` cannot bring that back.`);
}

/** `actions` are those that could change files. A failure is reported, and stops nothing. */
function keep(
  caller: Caller,
  event: HookEvent,
  actions: Action[],
  setting: Setting,
  { risk, isInDoubt }: Judged,
): Kept {
  const { host, env } = caller;
  const kept: Kept = { alerts: [], notes: [] };
  if (actions.length === 0) return kept;
  const label = clip(redact([...new Set(actions.map(labelOf))].join(', ').slice(0, 20 * MAX_LABEL)), MAX_LABEL);
  const written = writtenBy(actions, setting);
  const roots = rootsOf(setting.facts.root, actions, written, risk !== undefined);
  for (const root of withEarlierRoots(roots, caller, event)) {
    const files = written?.flatMap((path) => projectPath(root, path) ?? []);
    const call: Call = { host, conversation: conversationOf(event), label, files, isInDoubt };
    try {
      const noted = event.type === 'after-tool' ? afterCall(root, env, call) : beforeCall(root, env, call, risk);
      if (root === setting.facts.root) kept.changed = noted.changed?.map((path) => join(root, path));
      add(kept, noted, (loss) => describeLoss(loss, root, caller, root !== setting.facts.root));
    } catch (error) {
      const remedy = errorCode(error) ? ` Check that ${storeFolder(env)} can be written, and has room.` : '';
      const message = `No checkpoint was taken. ${redact(errorMessage(error)).slice(0, 500)}${remedy}`;
      appendLog(caller.root, 'errors', { host, message });
      kept.notes.push(`Keelson: \`keelson undo\` does not cover this call. ${message} Tell the user.`);
    }
  }
  return kept;
}

/** Takes the checkpoint before a tool call that could change files. */
export function keepWork(caller: Caller, event: HookEvent, setting: Setting, judged: Judged): Kept {
  return keep(caller, event, event.actions.filter(mayChangeFiles), setting, judged);
}

/** Takes the one after it. Most calls only read, and the config is not loaded for those. */
export function keepResult(caller: Caller, event: HookEvent, setting: Setting): Kept {
  const actions = event.actions.filter(mayChangeFiles);
  const isKept = actions.length > 0 && loadConfig(caller.root, caller.env, 'guard').config.guard.snapshots;
  return isKept ? keep(caller, event, actions, setting, {}) : { alerts: [], notes: [] };
}
