// Which built-in rules a list of effects meets.
import type { Effect } from './effects.ts';
import { inProject } from './paths.ts';
import { meetsRule, type Rule, type Scene } from './rules/rule.ts';
import { rules } from './rules/table.ts';
import type { Facts } from './types.ts';
import type { Match } from './verdict.ts';

/** A project's script is how its generated files are made, and its variables are set by whoever runs it. */
const NOT_FOR_SAVED_SCRIPTS = ['paths.generated', 'files.unknown-target'];

function matchOf(rule: Rule, effect: Effect, facts: Facts): Match {
  const { call, origin } = effect;
  const text = origin ? `${origin.name}: ${call.text}` : call.text;
  if (!('path' in effect)) return { ...rule, part: text, path: inProject(call.scope.cwd, facts) };
  const path = inProject(effect.path, facts) ?? effect.path;
  return { ...rule, part: call.text.includes(path) ? text : `${text.slice(0, 120)} → ${path}`, path };
}

const appliesTo = ({ id }: Rule, { origin }: Effect) => !(origin?.saved && NOT_FOR_SAVED_SCRIPTS.includes(id));

export function matchesOf(effects: readonly Effect[], given: Omit<Scene, 'effects'>): Match[] {
  const scene = { ...given, effects };
  return rules.flatMap((rule) =>
    effects
      .filter((effect) => appliesTo(rule, effect) && meetsRule(rule, effect, scene))
      .map((effect) => matchOf(rule, effect, scene.facts)),
  );
}
