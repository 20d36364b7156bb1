// Takes the checkpoints around a tool call, in each worktree that it reaches, and words what the agent should know.
import { rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Call, Loss, Noted } from '@keelson/checkpoints';
import { afterCall, beforeCall, hasTimeline, storeFolder } from '@keelson/checkpoints/hook';
import {
  type Action,
  clip,
  count,
  type Env,
  errorCode,
  errorMessage,
  type HookEvent,
  layout,
  localFile,
  projectPath,
  readText,
  statOf,
  writeAtomically,
} from '@keelson/core';
import { isReadOnly, quoteWord, redact, type Setting } from '@keelson/guard';
import { appendLog } from './log.ts';
import { spelled } from './spelling.ts';
import { worktreeHolding, worktreesOf } from './worktrees.ts';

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
}

interface Judged {
  /** The part of the call that the guard found risky. A snapshot is saved before it. */
  risk?: string;
  /** Whether a person is being asked about the call. */
  isInDoubt?: boolean;
}

const MAX_LABEL = 200;
const MAX_NAMED_FILES = 5;

export const conversationOf = ({ session, subagent }: HookEvent): string => [session, subagent].join(' ').trim();

function mayChangeFiles(action: Action): boolean {
  if (action.kind === 'command') return !isReadOnly(action.command, action.shell);
  return action.kind === 'write' || action.kind === 'delete' || action.kind === 'tool';
}

function labelOf(action: Action): string {
  if (action.kind === 'command') return action.command;
  if (action.kind === 'tool') return [action.server, action.name].filter(Boolean).join('/');
  return 'path' in action ? `${action.kind} ${action.path}` : action.kind;
}

/** The files of a call that only writes files. Undefined for any other. */
function writtenBy(actions: readonly Action[], { facts, cwd = facts.root }: Setting): string[] | undefined {
  const paths = actions.flatMap((action) =>
    action.kind === 'write' ? [facts.realPath(resolve(cwd, action.path))] : [],
  );
  return paths.length === actions.length ? paths : undefined;
}

function textOf(action: Action): string {
  if (action.kind === 'tool') return JSON.stringify(action.input);
  return action.kind === 'command' ? `${action.command} ${action.cwd ?? ''}` : labelOf(action);
}

/** The worktree that the call is in, and the others that it names or that lie in what it may destroy. */
function rootsOf(actions: readonly Action[], setting: Setting, isRisky: boolean): string[] {
  const { root } = setting.facts;
  const worktrees = worktreesOf(root);
  const written = writtenBy(actions, setting);
  if (written) return [...new Set(written.map((path) => worktreeHolding(path, worktrees)?.root ?? root))];
  const others = worktrees.filter((worktree) => worktree.root !== root);
  const names = new Set(others.length > 0 ? actions.flatMap((action) => textOf(action).split(/[\s/\\"'=;&|()]+/)) : []);
  const isReached = (top: string) => names.has(basename(top)) || (isRisky && projectPath(root, top) !== undefined);
  return [root, ...others.filter(({ top }) => isReached(top)).map((worktree) => worktree.root)];
}

/**
 * A call can remove a worktree or leave it, and is then no longer seen to have reached it. So the roots of a call that
 * goes beyond the project's own folder are noted for its end.
 */
function withEarlierRoots(roots: string[], { root: own, env }: Caller, event: HookEvent): string[] {
  const name = `reached/${conversationOf(event).replace(/\W/g, '_').slice(-120)}`;
  const file = join(own, layout.local, name);
  try {
    const earlier = readText(file)?.split('\0') ?? [];
    if (earlier.length > 0) rmSync(file);
    if (event.type === 'after-tool')
      return [...new Set([...roots, ...earlier.filter((root) => hasTimeline(root, env))])];
    if (roots.some((root) => root !== own)) writeAtomically(localFile(own, name), roots.join('\0'));
  } catch {
    // The checkpoints are taken all the same, and only the word to the agent may come late.
  }
  return roots;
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

/** Takes the checkpoint before or after a tool call that could change files. A failure is reported, and stops nothing. */
export function keepWork(caller: Caller, event: HookEvent, setting: Setting, { risk, isInDoubt }: Judged = {}): Kept {
  const { host, env } = caller;
  const kept: Kept = { alerts: [], notes: [] };
  const actions = event.actions.filter(mayChangeFiles);
  if (actions.length === 0) return kept;
  const label = clip(redact([...new Set(actions.map(labelOf))].join(', ').slice(0, 20 * MAX_LABEL)), MAX_LABEL);
  for (const root of withEarlierRoots(rootsOf(actions, setting, risk !== undefined), caller, event)) {
    const files = writtenBy(actions, setting)?.flatMap((path) => projectPath(root, path) ?? []);
    const call: Call = { host, conversation: conversationOf(event), label, files, isInDoubt };
    try {
      const noted = event.type === 'after-tool' ? afterCall(root, env, call) : beforeCall(root, env, call, risk);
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
