// Holds a conversation to its work: rules after each change, and the loop and the definition of done at a stop.
import { errorContext } from '@keelson/boot';
import { clip, type HookReply, projectPath } from '@keelson/core';
import type { EngineRequest } from '@keelson/install/runtime';
import { claimLoop } from '@keelson/loop';
import { type Conversation, checkCall, checkStop, noteWork } from '@keelson/loop/done';
import type { Memory } from '@keelson/memory';
import { type NamedRequest, PLAYBOOK_TOKENS } from './proof.ts';

type WorkRequest = NonNullable<EngineRequest['work']>;

const MOMENTS = { 'before-tool': 'before', 'after-tool': 'after' } as const;

/** A runtime from before the definition of done sends no `work`. */
function conversationOf({ root, env, event, work }: EngineRequest): Conversation {
  return { root: work?.started ?? root, env, session: event.parent ?? event.session };
}

export async function begin(request: EngineRequest, { begins = [], loop }: WorkRequest): Promise<void> {
  // The checks of a loop that holds a conversation do not use up its attempts.
  if (loop === 'checks') await claimLoop(request, request.event.session);
  const moment = MOMENTS[request.event.type as keyof typeof MOMENTS] ?? 'start';
  for (const worktree of begins) await noteWork(conversationOf(request), worktree, moment);
}

export async function brokenRules(request: EngineRequest, { worktree, changed = [] }: WorkRequest): Promise<string[]> {
  const paths = changed.flatMap((path) => projectPath(worktree, path) ?? []);
  if (paths.length === 0) return [];
  const { now, once } = await checkCall(conversationOf(request), worktree, paths);
  return [now, ...once.filter((text) => request.claim(text))];
}

export async function onStop(request: NamedRequest, memory: Memory): Promise<HookReply> {
  const { event, work, command } = request;
  if (event.subagent || event.parent) return {};
  const { stopLimit, answer } = event;
  const stop = await checkStop({ ...conversationOf(request), ...work, stopLimit, answer, command });
  const { sendBack, message, hasCaveat, stuckOn } = stop;
  // Some hosts have no way to show a notice, so the agent hears of a caveat too, with its next prompt.
  const context = hasCaveat
    ? `From your last stop, in case the user has not seen it. ${clip(message, 600)}`
    : undefined;
  if (!sendBack) return { notice: message || undefined, context };
  const playbooks = stuckOn && (await errorContext(memory, stuckOn, { budget: PLAYBOOK_TOKENS }));
  return { resume: [message, playbooks].filter(Boolean).join('\n\n') };
}
