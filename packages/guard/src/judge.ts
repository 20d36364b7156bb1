// Judges a command line.
import { analyse } from './analyse.ts';
import { callsOf } from './custom/calls.ts';
import { matchOwnCommandRules } from './custom.ts';
import { type Effect, subScope } from './effects.ts';
import { matchesOf } from './matches.ts';
import { inProject } from './paths.ts';
import { optionalRules } from './rules/optional.ts';
import { meetsRule, type Scene } from './rules/rule.ts';
import { type Setting, sceneOf } from './setting.ts';
import type { Shell, Verdict } from './types.ts';
import { display } from './unknown.ts';
import { unchecked } from './unreadable.ts';
import { type Match, verdictOf } from './verdict.ts';

type CommandSetting = Partial<Setting> & { shell?: Shell };

function follow(command: string, setting: CommandSetting) {
  const { scope, facts } = sceneOf(setting);
  return analyse(command, setting.shell ?? 'posix', scope, facts);
}

function enabledMatches(scene: Scene): Match[] {
  const enabled = optionalRules.filter(({ id }) => scene.policy.enable?.includes(id));
  return enabled.flatMap((rule) =>
    scene.effects
      .filter((effect) => meetsRule(rule, effect, scene))
      .map(({ call }) => ({ ...rule, part: call.text, path: inProject(call.scope.cwd, scene.facts) })),
  );
}

/** The rules that a command line meets, from a scope that the caller has set up. */
export function matchCommand(command: string, shell: Shell, scene: ReturnType<typeof sceneOf>) {
  const start = subScope(scene.scope);
  const { effects, gaps } = analyse(command, shell, scene.scope, scene.facts);
  const matches = [...matchesOf(effects, scene), ...enabledMatches({ ...scene, effects })];
  for (const { why, script } of gaps) matches.push(unchecked(command, why, script));
  const custom = matchOwnCommandRules(command, effects, scene.policy, () =>
    callsOf(command, shell, start, scene.facts),
  );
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
