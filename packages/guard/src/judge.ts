// Judges a command line.
import { analyse } from './analyse.ts';
import { tryCustomRules } from './custom.ts';
import type { Effect } from './effects.ts';
import { matchesOf } from './matches.ts';
import { type Setting, sceneOf } from './setting.ts';
import type { Policy, Shell, Verdict } from './types.ts';
import { display } from './unknown.ts';
import { type Match, verdictOf } from './verdict.ts';

type CommandSetting = Partial<Setting> & { shell?: Shell };

export const UNREADABLE = {
  id: 'command.unreadable',
  severity: 'high',
  reason: 'The command cannot be parsed, or is past a limit.',
  safer: 'Correct it, split it up, or put long text in a file.',
} as const;

function follow(command: string, setting: CommandSetting) {
  const { scope, facts } = sceneOf(setting);
  return analyse(command, setting.shell ?? 'posix', scope, facts);
}

/** Tries the project's own rules on each program that the line runs, and then on the line as it was written. */
function applyCustomRules(command: string, effects: readonly Effect[], { rules, level }: Policy) {
  const matches: Match[] = [];
  const warnings: string[] = [];
  const calls = effects.filter(({ kind }) => kind === 'run').map(({ call }) => [call.name, ...call.args].join(' '));
  for (const { rule, id, part, fault } of tryCustomRules(rules, [...calls, command])) {
    const { reason = 'A rule of this project forbids it.', safer = 'Ask the user.', action } = rule;
    const match = { id, severity: 'high', reason, safer } as const;
    if (part !== undefined) matches.push({ ...match, part, fixed: action === 'deny' ? 'deny' : undefined });
    if (!fault) continue;
    warnings.push(`Keelson could not apply the custom rule ${id}: ${fault}. Correct it in .keelson/config.json.`);
    if (level === 'strict')
      matches.push({ ...match, part: command, reason: `This rule could not be applied: ${fault}.` });
  }
  return { matches, warnings };
}

/** The rules that a command line meets, from a scope that the caller has set up. */
export function matchCommand(command: string, shell: Shell, scene: ReturnType<typeof sceneOf>) {
  const { effects, unreadable } = analyse(command, shell, scene.scope, scene.facts);
  const matches = matchesOf(effects, scene);
  if (unreadable)
    matches.push({ ...UNREADABLE, reason: `It cannot be checked, because ${unreadable}.`, part: command });
  const custom = applyCustomRules(command, effects, scene.policy);
  return { matches: [...matches, ...custom.matches], warnings: custom.warnings };
}

/** Judges a command line without running it. With no `facts`, every file is taken to hold uncommitted work. */
export function judgeCommand(command: string, setting: CommandSetting = {}): Verdict {
  const scene = sceneOf(setting);
  const { matches, warnings } = matchCommand(command, setting.shell ?? 'posix', scene);
  return verdictOf(matches, scene.policy, warnings);
}

function describe(effect: Effect): string[] {
  if (effect.kind === 'query') return [];
  if (effect.kind === 'run') return [['runs', effect.call.name, ...effect.call.args].join(' ')];
  if (!('path' in effect)) return [effect.kind];
  const { kind, recursive, path, call } = effect;
  return [`${kind}${recursive ? ' all of' : ''} ${path}${call.scope.elsewhere ? ' (remote)' : ''}`];
}

/** What the guard takes a command line to do, a step to a line. */
export function stepsOf(command: string, setting: CommandSetting = {}): string[] {
  return follow(command, setting).effects.flatMap(describe).map(display);
}

/** The files that a command line reads or changes, as absolute paths. */
export function filesOf(command: string, setting: CommandSetting = {}): string[] {
  const { effects } = follow(command, setting);
  return effects.flatMap((effect) => ('path' in effect && !effect.call.scope.elsewhere ? [effect.path] : []));
}
