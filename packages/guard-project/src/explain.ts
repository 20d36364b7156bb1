// What the guard sees in a command, and the rules that it has.
import { KeelsonError } from '@keelson/core';
import { type CustomRule, listRules, redact, type Shell, stepsOf, type Verdict } from '@keelson/guard';
import { checkCommand } from './check.ts';
import type { Place, ProjectSetting } from './setting.ts';
import { shellNamed } from './shells.ts';

export interface Explanation extends Verdict {
  level: string;
  /** What the command would do, a step to a line, with secrets masked. */
  steps: string[];
}

export interface RuleDescription {
  id: string;
  severity: string;
  reason: string;
  safer: string;
  /** Examples. One for another shell starts with its name, as in `cmd: …`. */
  stops: string[];
  passes: string[];
  /** The file of a rule that is not built in. */
  origin?: string;
}

const MAX_STEPS = 200;
const SHELL_PREFIX = /^(powershell|cmd): /;

export function explain(place: Place, given: string, setting: ProjectSetting & { shell: Shell }): Explanation {
  const own = setting.policy.rules.find(({ id }) => id === given)?.command;
  const example = listRules().find(({ id }) => id === given)?.stops[0] ?? own ?? given;
  const [prefix = '', shell = setting.shell] = SHELL_PREFIX.exec(example) ?? [];
  const command = example.slice(prefix.length);
  const inShell = { ...setting, shell: shellNamed(shell) };
  return {
    ...checkCommand(place, command, inShell),
    level: setting.policy.level,
    steps: stepsOf(command, inShell).slice(0, MAX_STEPS).map(redact),
  };
}

function describeTarget({ pattern, command, tool }: CustomRule): string {
  const targets = [command && `the command \`${command}\``, tool && `the tool \`${tool}\``].filter(Boolean);
  if (targets.length === 0) return `/${pattern}/`;
  return `${targets.join(' and ')}${pattern ? `, with /${pattern}/ in the arguments` : ''}`;
}

function describeCustom(rule: CustomRule, index: number): RuleDescription {
  const { id, action, reason, safer, origin } = rule;
  return {
    id: id ?? `custom.${index + 1}`,
    severity: action ?? 'ask',
    reason: reason ?? `It matches ${describeTarget(rule)}.`,
    safer: safer ?? 'Ask the user.',
    stops: [],
    passes: [],
    origin,
  };
}

export function describeRules(custom: readonly CustomRule[], wanted: string | undefined): RuleDescription[] {
  const rules = [...listRules(), ...custom.map(describeCustom)].filter(
    ({ id }) => !wanted || id === wanted || id.startsWith(`${wanted}.`),
  );
  if (rules.length > 0) return rules;
  throw new KeelsonError({ message: `There is no rule "${wanted}".`, remedy: 'List them with `keelson guard rules`.' });
}
