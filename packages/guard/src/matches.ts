// Which built-in rules a list of effects meets.
import type { Effect } from './effects.ts';
import { inProject } from './paths.ts';
import { meetsRule, type Rule, type Scene } from './rules/rule.ts';
import { rules } from './rules/table.ts';
import type { Facts } from './types.ts';
import type { Match } from './verdict.ts';

function matchOf(rule: Rule, effect: Effect, facts: Facts): Match {
  const { text, scope } = effect.call;
  if (!('path' in effect)) return { ...rule, part: text, path: inProject(scope.cwd, facts) };
  const path = inProject(effect.path, facts) ?? effect.path;
  return { ...rule, part: text.includes(path) ? text : `${text.slice(0, 120)} → ${path}`, path };
}

export function matchesOf(effects: readonly Effect[], given: Omit<Scene, 'effects'>): Match[] {
  const scene = { ...given, effects };
  return rules.flatMap((rule) =>
    effects.filter((effect) => meetsRule(rule, effect, scene)).map((effect) => matchOf(rule, effect, scene.facts)),
  );
}
