// What the hook would say to a command, without using up a pass, saving a snapshot or writing to the log.
import type { Env } from '@keelson/core';
import { judgeCommand, type Setting, type Shell, type Verdict } from '@keelson/guard';
import { hasPass, passKey } from './passes.ts';

export function checkCommand(
  { root, env }: { root: string; env: Env },
  command: string,
  setting: Setting & { shell?: Shell; warnings: string[] },
): Verdict {
  const verdict = judgeCommand(command, setting);
  const warnings = [...setting.warnings, ...verdict.warnings];
  const canBeLifted = verdict.rule && verdict.findings.every(({ severity }) => severity !== 'critical');
  if (!canBeLifted || !hasPass(passKey(root, command), env)) return { ...verdict, warnings };
  warnings.push('A person has allowed this once.');
  return { ...verdict, decision: 'allow', rule: null, reason: null, warnings };
}
