// Judges a tool call, and does what follows from the verdict: the pass, the snapshot and the log.

import { join, resolve } from 'node:path';
import { type Action, type Config, errorMessage, type HookEvent, type HookReply, layout, statOf } from '@keelson/core';
import { judgeCommand, judgeFile, type Setting, type Verdict } from '@keelson/guard';
import type { Hook } from '../runtime/hook.ts';
import { appendLog } from './log.ts';
import { passKey, usePass } from './passes.ts';
import { takeSnapshot } from './snapshots.ts';

const ORDER = ['deny', 'ask', 'allow'];

export function settingFor(action: Action, setting: Setting): Setting {
  const folder = action.kind === 'command' ? action.cwd : undefined;
  return folder ? { ...setting, cwd: setting.facts.realPath(resolve(setting.cwd ?? '', folder)) } : setting;
}

function judge(action: Action, setting: Setting): { verdict: Verdict; subject: string }[] {
  if (action.kind === 'delegate') return [];
  if (action.kind !== 'command') return [{ verdict: judgeFile(action, setting), subject: JSON.stringify(action) }];
  return [
    {
      verdict: judgeCommand(action.command, { ...settingFor(action, setting), shell: action.shell }),
      subject: action.command,
    },
  ];
}

/** A hook cannot tell whether the user's terminal has `keelson`, so the committed launcher is named too. */
function spelled(words: string, root: string): string {
  const hasLauncher = statOf(join(root, layout.launcher)) !== undefined;
  const launcherForm = ` (or \`node ${layout.launcher} ${words}\` from the project's root)`;
  return `\`keelson ${words}\`${hasLauncher ? launcherForm : ''}`;
}

export function enforce(
  { root, host, env }: Hook,
  event: HookEvent,
  config: Config,
  setting: Setting,
): { refusal?: HookReply['refusal']; warnings: string[] } {
  const judged = event.actions
    .flatMap((action) => judge(action, setting))
    .sort((a, b) => ORDER.indexOf(a.verdict.decision) - ORDER.indexOf(b.verdict.decision));
  const warnings = judged.flatMap(({ verdict }) => verdict.warnings);
  const findings = judged.flatMap(({ verdict }) => verdict.findings);
  const [worst] = findings;
  if (!worst) return { warnings };

  const { verdict } = judged[0] ?? {};
  const isFinal = findings.some(({ severity }) => severity === 'critical');
  const key = verdict?.reason && !isFinal ? passKey(root, judged.map(({ subject }) => subject).join('\n')) : undefined;
  const passed = key !== undefined && usePass(key, env);
  const decision =
    passed || !verdict ? 'allow' : verdict.decision === 'ask' && !event.canAsk ? 'deny' : verdict.decision;

  let snapshot: ReturnType<typeof takeSnapshot>;
  try {
    if (decision !== 'deny' && config.guard.snapshots && findings.some(({ risksWork }) => risksWork))
      snapshot = takeSnapshot(root, worst.part);
  } catch (error) {
    appendLog(root, 'errors', { host, message: errorMessage(error) });
  }
  appendLog(root, 'guard', {
    host,
    decision,
    rule: worst.rule,
    part: worst.part,
    key,
    snapshot: snapshot?.id,
    note: passed ? 'allowed once' : undefined,
  });

  const leftOut = snapshot?.skipped.length ? `, except ${snapshot.skipped.length} too large` : '';
  const saved =
    snapshot &&
    `Keelson saved the uncommitted files${leftOut}: ${spelled(`guard restore ${snapshot.id}`, root)} brings them back.`;
  if (decision === 'allow') return { warnings: saved ? [...warnings, saved] : warnings };
  const wayOut =
    decision === 'deny' && key
      ? `If it is really needed, the user can run ${spelled('guard allow-once', root)} in their own terminal.`
      : undefined;
  return { refusal: { decision, reason: [verdict?.reason, saved, wayOut].filter(Boolean).join(' ') }, warnings };
}
