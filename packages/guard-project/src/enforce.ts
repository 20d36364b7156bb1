// Judges a tool call, and does what follows from the verdict: the pass, the snapshot and the log.
import { join, resolve } from 'node:path';
import {
  type Action,
  type Config,
  type Env,
  errorMessage,
  type HookEvent,
  type HookReply,
  layout,
  statOf,
} from '@keelson/core';
import { type Decision, judgeCommand, judgeFile, type Setting, type Verdict } from '@keelson/guard';
import { appendLog } from './log.ts';
import { passKey, usePass } from './passes.ts';
import { takeSnapshot } from './snapshots.ts';

interface Caller {
  root: string;
  host: string;
  env: Env;
}

type Saved = ReturnType<typeof takeSnapshot>;

const STRICTEST_FIRST = ['deny', 'ask', 'allow'];

/** The setting of one action, which may name a folder of its own to run in. */
export function settingFor(action: Action, setting: Setting): Setting {
  const folder = action.kind === 'command' ? action.cwd : undefined;
  return folder ? { ...setting, cwd: setting.facts.realPath(resolve(setting.cwd ?? '', folder)) } : setting;
}

function judge(action: Action, setting: Setting): { verdict: Verdict; subject: string }[] {
  if (action.kind === 'delegate' || action.kind === 'tool' || action.kind === 'search') return [];
  if (action.kind !== 'command') return [{ verdict: judgeFile(action, setting), subject: JSON.stringify(action) }];
  const verdict = judgeCommand(action.command, { ...settingFor(action, setting), shell: action.shell });
  return [{ verdict, subject: action.command }];
}

/** A host that cannot ask has to refuse. */
function decisionIn({ canAsk }: HookEvent, { decision }: Verdict): Decision {
  return decision === 'ask' && !canAsk ? 'deny' : decision;
}

/** A snapshot that fails is logged, and does not change the guard's answer. */
function trySnapshot({ root, host }: Caller, before: string): Saved {
  try {
    return takeSnapshot(root, before);
  } catch (error) {
    appendLog(root, 'errors', { host, message: errorMessage(error) });
    return undefined;
  }
}

/** A hook cannot tell whether the user's terminal has `keelson`, so the committed launcher is named too. */
function spelled(words: string, root: string): string {
  const hasLauncher = statOf(join(root, layout.launcher)) !== undefined;
  const launcherForm = ` (or \`node ${layout.launcher} ${words}\` from the project's root)`;
  return `\`keelson ${words}\`${hasLauncher ? launcherForm : ''}`;
}

function wayBack(snapshot: Saved, root: string): string[] {
  if (!snapshot) return [];
  const leftOut = snapshot.skipped.length > 0 ? `, except ${snapshot.skipped.length} too large` : '';
  const restore = spelled(`guard restore ${snapshot.id}`, root);
  return [`Keelson saved the uncommitted files${leftOut}: ${restore} brings them back.`];
}

function wayPast(root: string): string {
  return `If it is really needed, the user can run ${spelled('guard allow-once', root)} in their own terminal.`;
}

/** The guard's answer to a tool call. It uses up a pass, saves work that is at risk, and writes the log. */
export function enforce(
  caller: Caller,
  event: HookEvent,
  config: Config,
  setting: Setting,
): { refusal?: HookReply['refusal']; warnings: string[] } {
  const { root, host, env } = caller;
  const judged = event.actions
    .flatMap((action) => judge(action, setting))
    .sort((a, b) => STRICTEST_FIRST.indexOf(a.verdict.decision) - STRICTEST_FIRST.indexOf(b.verdict.decision));
  const warnings = judged.flatMap(({ verdict }) => verdict.warnings);
  const findings = judged.flatMap(({ verdict }) => verdict.findings);
  const [worst] = findings;
  const verdict = judged[0]?.verdict;
  if (!worst || !verdict) return { warnings };

  const canBeLifted = verdict.reason && findings.every(({ severity }) => severity !== 'critical');
  const key = canBeLifted ? passKey(root, judged.map(({ subject }) => subject).join('\n')) : undefined;
  const passed = key !== undefined && usePass(key, env);
  const decision = passed ? 'allow' : decisionIn(event, verdict);

  const mayLoseWork = decision !== 'deny' && findings.some(({ risksWork }) => risksWork);
  const snapshot = mayLoseWork && config.guard.snapshots ? trySnapshot(caller, worst.part) : undefined;
  const note = passed ? 'allowed once' : undefined;
  appendLog(root, 'guard', { host, decision, rule: worst.rule, part: worst.part, key, snapshot: snapshot?.id, note });

  const saved = wayBack(snapshot, root);
  if (decision === 'allow') return { warnings: [...warnings, ...saved] };
  const pass = decision === 'deny' && key ? [wayPast(root)] : [];
  return { refusal: { decision, reason: [verdict.reason, ...saved, ...pass].join(' ') }, warnings };
}
