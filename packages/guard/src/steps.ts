// What a command line does, with no rule applied to it.
import { analyse } from './analyse.ts';
import type { Effect } from './effects.ts';
import { type CommandSetting, sceneOf } from './setting.ts';
import { display } from './unknown.ts';

function follow(command: string, setting: CommandSetting) {
  const { scope, facts } = sceneOf(setting);
  return analyse(command, setting.shell ?? 'posix', scope, facts);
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
