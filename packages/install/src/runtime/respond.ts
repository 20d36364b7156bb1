// What to say to one event. The guard and the scoped rules work here; the rest is asked of the installed Keelson.
import { join, resolve } from 'node:path';
import { errorMessage, type HookEvent, type HookReply, layout, loadConfig, projectPath, statOf } from '@keelson/core';
import { filesOf, redact, type Setting } from '@keelson/guard';
import { appendLog, enforce, factsAbout, guardedFiles, policyOf, settingFor } from '@keelson/guard-project/hook';
import { findEngine, importFrom } from './find-engine.ts';
import { type Engine, type Hook, type Launch, rulesFileOf, STARTS_LOOP } from './hook.ts';
import { dueRules } from './scoped-rules.ts';
import { type Session, sessionOf } from './session.ts';

const MAX_CONTEXT = 9_500;
const NOT_INSTALLED =
  "Keelson is not installed on this machine. Its guard and the project's rules are in force, but memory and checks are off. Tell the user once.";

export function logError({ root, host }: Hook, error: unknown): void {
  appendLog(root, 'errors', { host, message: redact(errorMessage(error)).slice(0, 500) });
}

export async function respond(launch: Launch, hook: Hook, event: HookEvent): Promise<HookReply> {
  const { root, env } = hook;
  const facts = factsAbout(root, env);
  const setting: Setting = { facts, cwd: facts.realPath(resolve(root, event.cwd ?? '.')) };
  const session = sessionOf(root, event);
  const context: string[] = [];
  if (event.type === 'before-tool') {
    const { config, problems } = loadConfig(root, env, 'guard');
    const { refusal, warnings } = enforce(hook, event, config, {
      ...setting,
      policy: policyOf(config, guardedFiles(root), env),
    });
    const broken =
      problems[0] &&
      `Keelson's config is invalid, so the guard errs on the strict side: ${problems[0].file}: ${problems[0].message}`;
    if (refusal) return { refusal: { ...refusal, reason: [refusal.reason, broken].filter(Boolean).join(' ') } };
    // Where this event takes no context, the warnings wait for the tool's result.
    if (!event.takesContext) session.defer(warnings);
    else context.push(...warnings, ...(broken && session.claim('config') ? [broken] : []));
  }
  let stop: Pick<HookReply, 'resume' | 'notice'> | undefined;
  try {
    stop = await inform(launch, hook, event, setting, session, context);
  } catch (error) {
    logError(hook, error);
  }
  return { ...stop, context: context.join('\n\n').slice(0, MAX_CONTEXT + 400) || undefined };
}

function isBootDue({ type, takesContext, mayStart }: HookEvent, session: Session): boolean {
  const starts = type === 'start' || type === 'subagent-start' || type === 'compacted';
  if (starts) session.reset();
  if (starts && !takesContext) session.claim('boot due');
  if (!takesContext || type === 'before-tool') return false;
  const isDue = starts || session.take('boot due') || mayStart === true;
  return isDue && session.claim('boot', starts || type === 'prompt');
}

function touchedFiles({ actions }: HookEvent, setting: Setting): string[] {
  const { root, realPath } = setting.facts;
  const paths = actions.flatMap((action) => {
    if (action.kind === 'command')
      return filesOf(action.command, { ...settingFor(action, setting), shell: action.shell });
    return action.kind === 'delegate' ? [] : [realPath(resolve(setting.cwd ?? root, action.path))];
  });
  return [...new Set(paths.flatMap((path) => projectPath(root, path) || []))].slice(0, 50);
}

async function inform(
  launch: Launch,
  hook: Hook,
  event: HookEvent,
  setting: Setting,
  session: Session,
  context: string[],
): Promise<HookReply | undefined> {
  const { root, host, env } = hook;
  const has = (path: string) => statOf(join(root, path)) !== undefined;
  const room = () => MAX_CONTEXT - context.join('\n\n').length;
  const boot = isBootDue(event, session);
  if (event.type === 'after-tool' && event.takesContext) context.push(...session.deferred());

  const deliversRules = event.takesContext && has(`${layout.hooks}/${rulesFileOf(host)}`);
  // Memory about a command's files can wait for its result, which keeps the check before each command quick.
  const remembers =
    event.takesContext &&
    has(layout.memory) &&
    !(event.type === 'before-tool' && event.actions.some(({ kind }) => kind === 'command'));
  const touched = deliversRules || remembers ? touchedFiles(event, setting) : [];
  if (deliversRules) {
    const moment = { files: touched, folder: projectPath(root, setting.cwd ?? root), atStart: boot };
    context.push(...dueRules(hook, session, moment, boot ? room() / 2 : room()));
  }

  const files = remembers ? touched.filter((file) => session.claim(`file ${file}`, false)) : [];
  const writes =
    event.type === 'after-tool' && !event.outcome?.failed ? event.actions.filter(({ kind }) => kind === 'write') : [];
  const edited = touchedFiles({ ...event, actions: writes }, setting);
  if (!boot && files.length + edited.length === 0 && !needsEngine(event, has)) return undefined;
  const folder = findEngine(root, host, env);
  if (!folder) {
    if (boot && !event.subagent && session.claim('not installed')) context.push(NOT_INSTALLED);
    return undefined;
  }
  const { engine } = await importFrom<{ engine: Engine }>(launch, folder, 'engine.js');
  const reply = await engine({ ...hook, event, boot, files, edited, room: room(), claim: (key) => session.claim(key) });
  if (reply.context && event.takesContext) context.push(reply.context);
  else if (reply.context) session.defer([reply.context]);
  return reply;
}

function needsEngine({ type, outcome, actions }: HookEvent, has: (path: string) => boolean): boolean {
  if (type === 'stop') return has(`${layout.local}/loop.json`);
  if (type === 'after-tool')
    return actions.some(
      (action) => action.kind === 'command' && (outcome?.failed !== false || STARTS_LOOP.test(action.command)),
    );
  return (type === 'prompt' || actions.some(({ kind }) => kind === 'delegate')) && has(layout.memory);
}
