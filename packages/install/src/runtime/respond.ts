// What to say to one event: the guard's answer first, then whatever the agent should know.
import { resolve } from 'node:path';
import { errorMessage, type HookEvent, type HookReply, loadConfig } from '@keelson/core';
import { redact, type Setting } from '@keelson/guard';
import { appendLog, enforce, factsAbout, guardedFiles, policyOf } from '@keelson/guard-project/hook';
import type { Hook, Launch } from './hook.ts';
import { inform, MAX_CONTEXT, type Turn } from './inform.ts';
import { sessionOf } from './session.ts';

export function logError({ root, host }: Hook, error: unknown): void {
  appendLog(root, 'errors', { host, message: redact(errorMessage(error)).slice(0, 500) });
}

function guard({ hook, event, setting, session, context }: Turn): HookReply['refusal'] {
  const { root, env } = hook;
  const { config, problems } = loadConfig(root, env, 'guard');
  const policy = policyOf(config, guardedFiles(root), env);
  const { refusal, warnings } = enforce(hook, event, config, { ...setting, policy });
  const broken =
    problems[0] &&
    `Keelson's config is invalid, so the guard errs on the strict side: ${problems[0].file}: ${problems[0].message}`;
  if (refusal) return { ...refusal, reason: [refusal.reason, broken].filter(Boolean).join(' ') };
  // Where this event takes no context, the warnings wait for the tool's result.
  if (!event.takesContext) session.defer(warnings);
  else context.push(...warnings, ...(broken && session.claim('config') ? [broken] : []));
  return undefined;
}

export async function respond(launch: Launch, hook: Hook, event: HookEvent): Promise<HookReply> {
  const { root, env } = hook;
  const facts = factsAbout(root, env);
  const setting: Setting = { facts, cwd: facts.realPath(resolve(root, event.cwd ?? '.')) };
  const turn: Turn = { hook, event, setting, session: sessionOf(root, event), context: [] };
  const refusal = event.type === 'before-tool' ? guard(turn) : undefined;
  if (refusal) return { refusal };
  const stop = await inform(launch, turn).catch((error) => void logError(hook, error));
  return { ...stop, context: turn.context.join('\n\n').slice(0, MAX_CONTEXT + 400) || undefined };
}
