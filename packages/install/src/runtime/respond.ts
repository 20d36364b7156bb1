// What to say to one event: the guard's answer first, then whatever the agent should know.
import { join, resolve } from 'node:path';
import {
  attempt,
  errorMessage,
  type HookEvent,
  type HookReply,
  landingPath,
  layout,
  loadConfig,
  setGitDeadline,
  statOf,
} from '@keelson/core';
import type { Setting } from '@keelson/guard';
import {
  appendLog,
  conversationOf,
  factsAbout,
  guardedFiles,
  ignoreFiles,
  onlyLooks,
  plainlyChangesNothing,
  policyOf,
  rootOfCall,
} from '@keelson/guard-project/hook';
import { type Hook, type Launch, LOOP_FILE } from './hook.ts';
import { inform, MAX_CONTEXT, type Turn } from './inform.ts';
import { sessionOf } from './session.ts';
import { workDue } from './work.ts';

/** A third of the time that hosts are told to wait. One that gives up on a hook lets the call through. */
const GIT_DEADLINE_MS = 20_000;

/** Returns what it has logged. */
export async function logError({ root, host }: Hook, error: unknown): Promise<string> {
  const message = (await import('./masking.ts')).redact(errorMessage(error)).slice(0, 500);
  appendLog(root, 'errors', { host, message });
  return message;
}

/** Where this event takes no context, the texts wait for one that does. */
function tell({ event, session, context }: Turn, texts: string[], onlyOnce: string[]): void {
  const due = [...texts, ...onlyOnce.filter((text) => session.claim(text))];
  if (event.takesContext) context.unshift(...due);
  else session.defer(due);
}

/** The policy is that of the folder in which the host was started, whichever worktree the call is in. */
async function guard(turn: Turn, started: Hook): Promise<HookReply['refusal']> {
  const { event, setting } = turn;
  const { root, env } = started;
  const { config, problems } = loadConfig(root, env, 'guard');
  const hookFiles = [...guardedFiles(root), ...ignoreFiles(root)];
  const switches = setting.facts.root === root ? [] : [...hookFiles, layout.config, layout.hooks];
  const policy = policyOf(config, [...hookFiles, ...switches.map((file) => resolve(root, file))], env);
  if (problems.length === 0 && onlyLooks(root, event.actions, { ...setting, policy })) return undefined;
  const { enforce } = await import('./judging.ts');
  const { refusal, warnings, notes } = enforce(started, event, config, { ...setting, policy });
  const broken = problems
    .slice(0, 1)
    .map(
      ({ file, message }) => `Keelson's config is invalid, so the guard errs on the strict side: ${file}: ${message}`,
    );
  if (refusal) return { ...refusal, reason: [refusal.reason, ...broken].join(' ') };
  tell(turn, warnings, [...notes, ...broken]);
  return undefined;
}

/** Takes the checkpoint after a call, and returns the files that it changed. */
async function recordResult(turn: Turn, started: Hook): Promise<string[] | undefined> {
  if (turn.event.actions.every(plainlyChangesNothing)) return undefined;
  const { keepResult } = await import('./keeping.ts');
  const { alerts, notes, changed } = keepResult(started, turn.event, turn.setting);
  tell(turn, alerts, notes);
  return changed;
}

function isForJournal({ type, actions, prompt, answer }: HookEvent): boolean {
  if (type !== 'after-tool') return Boolean(prompt || answer);
  return !actions.every(plainlyChangesNothing);
}

/** A journal that cannot be written stops nothing. It is the worktree's, even at a stop that is about another's loop. */
async function journal({ event, setting, session }: Turn, started: Hook, changed?: string[]): Promise<boolean> {
  if (!isForJournal(event)) return false;
  try {
    const { keepInJournal } = await import('./journal.ts');
    const root = stateRoot(started.root, setting.facts.root, layout.config);
    return keepInJournal({ ...started, root }, event, setting, session, changed);
  } catch (error) {
    await logError(started, error);
    return false;
  }
}

/** Memory and the loop are the worktree's. One that has none, as before Keelson is committed, leaves them where they are. */
function stateRoot(started: string, worktree: string, sign: string): string {
  return worktree !== started && statOf(join(worktree, sign)) ? worktree : started;
}

/** A stop that could not be checked must not look like one that passed. */
async function failed(hook: Hook, { type }: HookEvent, error: unknown): Promise<HookReply> {
  const cause = await logError(hook, error);
  return type === 'stop' ? { notice: `Keelson: the work could not be checked. ${cause}` } : {};
}

export async function respond(launch: Launch, started: Hook, event: HookEvent): Promise<HookReply> {
  // A stop hook runs the oracle, and has a long timeout of its own.
  if (event.type !== 'stop') setGitDeadline(Date.now() + GIT_DEADLINE_MS);
  const given = resolve(started.root, event.cwd ?? '.');
  const cwd = attempt(() => landingPath(given)) ?? given;
  const worktree = attempt(() => rootOfCall(started.root, cwd)) ?? started.root;
  const setting: Setting = { facts: factsAbout(worktree, started.env, conversationOf(event)), cwd };
  const hook = {
    ...started,
    root: stateRoot(started.root, worktree, event.type === 'stop' ? LOOP_FILE : layout.config),
  };
  const turn: Turn = { hook, event, setting, session: sessionOf(started.root, event), context: [] };

  const refusal = event.type === 'before-tool' ? await guard(turn, started) : undefined;
  if (refusal) return { refusal };
  // After an edit the checkpoint comes last, so that what a formatter has just changed counts as part of the call.
  const isAfterEdit = event.type === 'after-tool' && event.actions.some(({ kind }) => kind === 'write');
  const changed = event.type === 'after-tool' && !isAfterEdit ? await recordResult(turn, started) : undefined;
  const hasLesson = await journal(turn, started, changed);
  const work = await workDue(turn, started, changed).catch(() => undefined);
  const stop = await inform(launch, turn, { hasLesson, work }).catch((error) => failed(started, event, error));
  if (stop?.resume) (await import('./journal.ts')).expectAsPrompt(turn.session, stop.resume);
  if (isAfterEdit) await recordResult(turn, started);
  return { ...stop, context: turn.context.join('\n\n').slice(0, MAX_CONTEXT + 400) || undefined };
}
