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
import { redact, type Setting } from '@keelson/guard';
import {
  appendLog,
  conversationOf,
  enforce,
  factsAbout,
  guardedFiles,
  ignoreFiles,
  keepResult,
  policyOf,
  rootOfCall,
} from '@keelson/guard-project/hook';
import { type Hook, type Launch, LOOP_FILE } from './hook.ts';
import { inform, MAX_CONTEXT, type Turn } from './inform.ts';
import { expectAsPrompt, keepInJournal } from './journal.ts';
import { sessionOf } from './session.ts';
import { workDue } from './work.ts';

/** A third of the time that hosts are told to wait. One that gives up on a hook lets the call through. */
const GIT_DEADLINE_MS = 20_000;

export function logError({ root, host }: Hook, error: unknown): void {
  appendLog(root, 'errors', { host, message: redact(errorMessage(error)).slice(0, 500) });
}

/** Where this event takes no context, the texts wait for one that does. */
function tell({ event, session, context }: Turn, texts: string[], onlyOnce: string[]): void {
  const due = [...texts, ...onlyOnce.filter((text) => session.claim(text))];
  if (event.takesContext) context.unshift(...due);
  else session.defer(due);
}

/** The policy is that of the folder in which the host was started, whichever worktree the call is in. */
function guard(turn: Turn, started: Hook): HookReply['refusal'] {
  const { event, setting } = turn;
  const { root, env } = started;
  const { config, problems } = loadConfig(root, env, 'guard');
  const hookFiles = [...guardedFiles(root), ...ignoreFiles(root)];
  const switches = setting.facts.root === root ? [] : [...hookFiles, layout.config, layout.hooks];
  const policy = policyOf(config, [...hookFiles, ...switches.map((file) => resolve(root, file))], env);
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
function recordResult(turn: Turn, started: Hook): string[] | undefined {
  const { alerts, notes, changed } = keepResult(started, turn.event, turn.setting);
  tell(turn, alerts, notes);
  return changed;
}

/** A journal that cannot be written stops nothing. It is the worktree's, even at a stop that is about another's loop. */
function journal({ event, setting, session }: Turn, started: Hook, changed?: string[]): boolean {
  try {
    const root = stateRoot(started.root, setting.facts.root, layout.config);
    return keepInJournal({ ...started, root }, event, setting, session, changed);
  } catch (error) {
    logError(started, error);
    return false;
  }
}

/** Memory and the loop are the worktree's. One that has none, as before Keelson is committed, leaves them where they are. */
function stateRoot(started: string, worktree: string, sign: string): string {
  return worktree !== started && statOf(join(worktree, sign)) ? worktree : started;
}

/** A stop that could not be checked must not look like one that passed. */
function failed(hook: Hook, { type }: HookEvent, error: unknown): HookReply {
  logError(hook, error);
  const cause = redact(errorMessage(error)).slice(0, 500);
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

  const refusal = event.type === 'before-tool' ? guard(turn, started) : undefined;
  if (refusal) return { refusal };
  // After an edit the checkpoint comes last, so that what a formatter has just changed counts as part of the call.
  const isAfterEdit = event.type === 'after-tool' && event.actions.some(({ kind }) => kind === 'write');
  const changed = event.type === 'after-tool' && !isAfterEdit ? recordResult(turn, started) : undefined;
  const hasLesson = journal(turn, started, changed);
  const work = attempt(() => workDue(turn, started, changed));
  const stop = await inform(launch, turn, { hasLesson, work }).catch((error) => failed(started, event, error));
  if (stop?.resume) expectAsPrompt(turn.session, stop.resume);
  if (isAfterEdit) recordResult(turn, started);
  return { ...stop, context: turn.context.join('\n\n').slice(0, MAX_CONTEXT + 400) || undefined };
}
