// Judges a command line.
import { analyse } from './analyse.ts';
import { callsOf } from './custom/calls.ts';
import { matchOwnCommandRules } from './custom.ts';
import { subScope } from './effects.ts';
import { matchesOf } from './matches.ts';
import { inProject } from './paths.ts';
import { optionalRules } from './rules/optional.ts';
import { meetsRule, type Scene } from './rules/rule.ts';
import { type CommandSetting, sceneOf } from './setting.ts';
import type { Shell, Verdict } from './types.ts';
import { unchecked } from './unreadable.ts';
import { type Match, verdictOf } from './verdict.ts';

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
