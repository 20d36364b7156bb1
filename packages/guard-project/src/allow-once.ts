// A person's way past a refusal, for the installed CLI and the committed launcher alike.
import { type Env, KeelsonError } from '@keelson/core';
import { judgeCommand, redact, type Setting } from '@keelson/guard';
import { readLog } from './log.ts';
import { grantPass, PASS_MINUTES, passKey } from './passes.ts';

interface Stopped {
  key: string;
  shown: string;
}

function cannotLift(rule: string): KeelsonError {
  const remedy = 'If you mean it, run the command yourself.';
  return new KeelsonError({ message: `The rule ${rule} cannot be lifted.`, remedy }, 'refused');
}

function givenCall(root: string, command: string, setting: Setting): Stopped {
  const critical = judgeCommand(command, setting).findings.find(({ severity }) => severity === 'critical');
  if (critical) throw cannotLift(critical.rule);
  return { key: passKey(root, command), shown: redact(command) };
}

function lastStoppedCall(root: string): Stopped {
  const last = readLog(root, 'guard').findLast(({ decision }) => decision !== 'allow');
  if (!last)
    throw new KeelsonError({
      message: 'The guard has not stopped anything here.',
      remedy: 'Give the command after --.',
    });
  if (!last.key) throw cannotLift(last.rule);
  return { key: last.key, shown: last.part };
}

/** Lets `command` through once, or else the last call that was stopped. A critical rule is never lifted. */
export function allowOnce(
  { root, env }: { root: string; env: Env },
  command: string | undefined,
  setting: Setting,
): { allowed: string; minutes: number } {
  const { key, shown } = command ? givenCall(root, command, setting) : lastStoppedCall(root);
  grantPass(key, env);
  return { allowed: shown, minutes: PASS_MINUTES };
}
