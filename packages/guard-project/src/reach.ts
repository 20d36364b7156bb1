// The files and worktrees that a tool call reaches.
import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { hasTimeline } from '@keelson/checkpoints/hook';
import {
  type Action,
  type Env,
  type HookEvent,
  layout,
  localFile,
  projectPath,
  readText,
  writeAtomically,
} from '@keelson/core';
import type { Setting } from '@keelson/guard';
import { realPathOf } from './actions.ts';
import { worktreeHolding, worktreesOf } from './worktrees.ts';

export const conversationOf = ({ session, subagent }: HookEvent): string => [session, subagent].join(' ').trim();

export function labelOf(action: Action): string {
  if (action.kind === 'command') return action.command;
  if (action.kind === 'tool') return [action.server, action.name].filter(Boolean).join('/');
  return 'path' in action ? `${action.kind} ${action.path}` : action.kind;
}

/** The files of a call that only writes files. Undefined for any other. */
export function writtenBy(actions: readonly Action[], setting: Setting): string[] | undefined {
  const paths = actions.flatMap((action) => (action.kind === 'write' ? [realPathOf(action.path, setting)] : []));
  return paths.length === actions.length ? paths : undefined;
}

function textOf(action: Action): string {
  if (action.kind === 'tool') return JSON.stringify(action.input);
  return action.kind === 'command' ? `${action.command} ${action.cwd ?? ''}` : labelOf(action);
}

/** The worktree that the call is in, and the others that it names or that lie in what it may destroy. */
export function rootsOf(
  root: string,
  actions: readonly Action[],
  written: readonly string[] | undefined,
  isRisky: boolean,
): string[] {
  const worktrees = worktreesOf(root);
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
export function withEarlierRoots(
  roots: string[],
  { root: own, env }: { root: string; env: Env },
  event: HookEvent,
): string[] {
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
