// What the agent should know after an event. Scoped rules come from here; the rest is asked of the installed Keelson.
import { join } from 'node:path';
import { type Action, type HookEvent, type HookReply, layout, projectPath, statOf, trustsAny } from '@keelson/core';
import { filesLookedAt, type Setting } from '@keelson/guard';
import { realPathOf, settingFor } from '@keelson/guard-project/hook';
import { enter, findEngine } from './find-engine.ts';
import {
  CANDIDATES_FOLDER,
  type Engine,
  type EngineRequest,
  type Hook,
  type Launch,
  occasionOf,
  rulesFileOf,
  STARTS_LOOP,
} from './hook.ts';
import { dueRules } from './scoped-rules.ts';
import type { Session } from './session.ts';

/** One event that is being answered. */
export interface Turn {
  hook: Hook;
  event: HookEvent;
  setting: Setting;
  session: Session;
  /** What the agent will be told. Each step adds to it. */
  context: string[];
}

export const MAX_CONTEXT = 9_500;
const MAX_TOUCHED_FILES = 50;
const NOT_INSTALLED =
  "Keelson is not installed on this machine. Its guard and the project's rules are in force, but memory and checks are off. Tell the user once.";

const has = ({ hook }: Turn, path: string): boolean => statOf(join(hook.root, path)) !== undefined;
const hasMemory = (turn: Turn): boolean => has(turn, layout.memory) || has(turn, CANDIDATES_FOLDER);
const roomIn = ({ context }: Turn): number => MAX_CONTEXT - context.join('\n\n').length;

function isBootDue({ type, takesContext, mayStart, isResumed }: HookEvent, session: Session): boolean {
  if (isResumed) {
    session.claim('boot');
    session.claim('resumed');
    return false;
  }
  const starts = type === 'start' || type === 'subagent-start' || type === 'compacted';
  if (starts) session.reset();
  if (starts && !takesContext) session.claim('boot due');
  if (!takesContext || type === 'before-tool') return false;
  const isDue = starts || session.take('boot due') || mayStart === true;
  return isDue && session.claim('boot', starts || type === 'prompt');
}

async function pathsOf(action: Action, setting: Setting): Promise<string[]> {
  if (action.kind !== 'command') return 'path' in action ? [realPathOf(action.path, setting)] : [];
  const own = { ...settingFor(action, setting), shell: action.shell };
  return filesLookedAt(action.command, own) ?? (await import('./following.ts')).filesOf(action.command, own);
}

async function touchedFiles(actions: readonly Action[], setting: Setting): Promise<string[]> {
  const paths = (await Promise.all(actions.map((action) => pathsOf(action, setting)))).flat();
  return [...new Set(paths.flatMap((path) => projectPath(setting.facts.root, path) || []))].slice(0, MAX_TOUCHED_FILES);
}

/** The files that a tool has just written, if there is a formatter that may run on them. */
async function filesToFormat({ hook, event, setting }: Turn): Promise<string[]> {
  const writes = event.actions.filter(({ kind }) => kind === 'write');
  if (event.type !== 'after-tool' || event.outcome?.failed || writes.length === 0) return [];
  return trustsAny(hook.root, hook.env, 'formatters.') ? touchedFiles(writes, setting) : [];
}

/** Memory about a command's files can wait for its result, which keeps the check before each command quick. */
function remembersFiles(turn: Turn): boolean {
  const { type, takesContext, actions } = turn.event;
  const isBeforeCommand = type === 'before-tool' && actions.some(({ kind }) => kind === 'command');
  return takesContext && !isBeforeCommand && has(turn, layout.memory);
}

/** Whether memory may have a record about the files that this conversation has not had. */
async function mayRemind({ hook, session }: Turn, files: readonly string[]): Promise<boolean> {
  if (files.length === 0) return false;
  const ids = (await import('./subjects.ts')).recordsAbout(hook.root, files);
  return ids?.some((id) => !session.has(`record ${id}`)) ?? true;
}

/** Some hosts do not say whether a command failed. Its output is then of use if it looks so, or a playbook may fit it. */
async function mayHelpAfter({ hook, event: { outcome } }: Turn): Promise<boolean> {
  if (!outcome) return true;
  if (outcome.failed !== undefined) return outcome.failed;
  const { hasPlaybooks, looksFailed } = await import('./subjects.ts');
  return looksFailed(outcome.output) || (hasPlaybooks(hook.root) ?? true);
}

async function needsEngine(turn: Turn): Promise<boolean> {
  const { type, actions, prompt } = turn.event;
  if (type !== 'after-tool')
    return (Boolean(prompt) || actions.some(({ kind }) => kind === 'delegate')) && hasMemory(turn);
  const commands = actions.flatMap((action) => (action.kind === 'command' ? action.command : []));
  return commands.some((command) => STARTS_LOOP.test(command)) || (commands.length > 0 && mayHelpAfter(turn));
}

async function askEngine(
  launch: Launch,
  turn: Turn,
  due: Pick<EngineRequest, 'boot' | 'resumed' | 'hasLesson' | 'files' | 'edited' | 'work'>,
): Promise<HookReply | undefined> {
  const { hook, event, session, context } = turn;
  const folder = findEngine(launch.root, hook.host, hook.env);
  if (!folder) {
    if (due.boot && !event.subagent && session.claim('not installed')) context.push(NOT_INSTALLED);
    return undefined;
  }
  const { engine } = await enter<{ engine: Engine }>(launch, folder, 'engine', occasionOf(event));
  const reply = await engine({ ...hook, ...due, event, room: roomIn(turn), claim: (key) => session.claim(key) });
  if (reply.context && event.takesContext) context.push(reply.context);
  else if (reply.context) session.defer([reply.context]);
  return reply;
}

/** Adds to the turn's context, and returns the installed Keelson's reply if it was asked. `due` can call for that. */
export async function inform(
  launch: Launch,
  turn: Turn,
  due: Pick<EngineRequest, 'hasLesson' | 'work'>,
): Promise<HookReply | undefined> {
  const { hook, event, setting, session, context } = turn;
  const boot = isBootDue(event, session);
  const isListening = event.type !== 'before-tool' && event.takesContext;
  const resumed = isListening && session.take('resumed');
  if (isListening) context.push(...session.deferred());

  const deliversRules = event.takesContext && has(turn, `${layout.hooks}/${rulesFileOf(hook.host)}`);
  const remembers = remembersFiles(turn);
  const touched = deliversRules || remembers ? await touchedFiles(event.actions, setting) : [];
  if (deliversRules) {
    const moment = { files: touched, folder: projectPath(setting.facts.root, setting.cwd ?? hook.root), atStart: boot };
    context.push(...dueRules(hook, session, moment, boot ? roomIn(turn) / 2 : roomIn(turn)));
  }

  const files = remembers ? touched.filter((file) => session.claim(`file ${file}`, false)) : [];
  const edited = await filesToFormat(turn);
  const isEngineDue =
    boot ||
    resumed ||
    due.hasLesson ||
    due.work ||
    edited.length > 0 ||
    (await needsEngine(turn)) ||
    (await mayRemind(turn, files));
  return isEngineDue ? askEngine(launch, turn, { ...due, boot, resumed, files, edited }) : undefined;
}
