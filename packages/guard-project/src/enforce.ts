// Judges a tool call, and does what follows from the verdict: the pass, the checkpoint and the log.
import type { Action, Config, HookEvent, HookReply } from '@keelson/core';
import { type Decision, judgeCommand, judgeFile, judgeTool, type Setting, type Verdict } from '@keelson/guard';
import { settingFor } from './actions.ts';
import { withCommandChecks } from './command-checks.ts';
import { type Caller, type Kept, keepWork } from './keep.ts';
import { appendLog } from './log.ts';
import { passKey, usePass } from './passes.ts';
import { spelled } from './spelling.ts';

const STRICTEST_FIRST = ['deny', 'ask', 'allow'];

function judge(action: Action, setting: Setting): { verdict: Verdict; subject: string }[] {
  if (action.kind === 'delegate') return [];
  if (action.kind === 'tool') return [{ verdict: judgeTool(action, setting), subject: JSON.stringify(action) }];
  if (action.kind !== 'command') return [{ verdict: judgeFile(action, setting), subject: JSON.stringify(action) }];
  const verdict = judgeCommand(action.command, { ...settingFor(action, setting), shell: action.shell });
  return [{ verdict, subject: action.command }];
}

/** A host that cannot ask has to refuse. */
function decisionIn({ canAsk }: HookEvent, { decision }: Verdict): Decision {
  return decision === 'ask' && !canAsk ? 'deny' : decision;
}

function wayBack({ snapshot }: Kept, root: string): string[] {
  if (!snapshot) return [];
  const leftOut = snapshot.skipped > 0 ? `, except ${snapshot.skipped} too large` : '';
  const restore = spelled(`guard restore ${snapshot.id}`, root);
  return [`Keelson saved the uncommitted files${leftOut}: ${restore} brings them back.`];
}

function wayPast(root: string): string {
  return `If it is really needed, the user can run ${spelled('guard allow-once', root)} in their own terminal.`;
}

/**
 * The guard's answer to a tool call. It uses up a pass, takes the checkpoint, and writes the log. `notes` are for the
 * agent once in a conversation.
 */
export function enforce(
  caller: Caller,
  event: HookEvent,
  config: Config,
  setting: Setting,
): { refusal?: HookReply['refusal']; warnings: string[]; notes: string[] } {
  const { root, host, env } = caller;
  const { policy, warnings: unread } = withCommandChecks(setting.policy ?? {}, root);
  const judged = event.actions
    .flatMap((action) => judge(action, { ...setting, policy }))
    .sort((a, b) => STRICTEST_FIRST.indexOf(a.verdict.decision) - STRICTEST_FIRST.indexOf(b.verdict.decision));
  const findings = judged.flatMap(({ verdict }) => verdict.findings);
  const [worst] = findings;
  const verdict = judged[0]?.verdict;

  const canBeLifted = verdict?.reason && findings.every(({ severity }) => severity !== 'critical');
  const key = canBeLifted ? passKey(root, judged.map(({ subject }) => subject).join('\n')) : undefined;
  const passed = key !== undefined && usePass(key, env);
  const decision = passed || !verdict ? 'allow' : decisionIn(event, verdict);

  const risk = findings.some(({ risksWork }) => risksWork) ? worst?.part : undefined;
  const isKept = decision !== 'deny' && config.guard.snapshots;
  const kept: Kept = isKept
    ? keepWork(caller, event, setting, { risk, isInDoubt: decision === 'ask' })
    : { alerts: [], notes: [] };
  const { alerts, snapshot } = kept;
  const notes = [...kept.notes, ...unread];
  const note = passed ? 'allowed once' : undefined;
  if (worst)
    appendLog(root, 'guard', { host, decision, rule: worst.rule, part: worst.part, key, snapshot: snapshot?.id, note });

  const warnings = [...alerts, ...judged.flatMap((each) => each.verdict.warnings)];
  const saved = wayBack(kept, root);
  if (decision === 'allow') return { warnings: [...warnings, ...saved], notes };
  const pass = decision === 'deny' && key ? [wayPast(root)] : [];
  const reason = [verdict?.reason, ...saved, ...alerts, ...notes, ...pass].join(' ');
  return { refusal: { decision, reason }, warnings, notes };
}
