// Which built-in rules a list of effects meets.
import type { Effect } from './effects.ts';
import { inProject } from './paths.ts';
import { meetsRule, type Rule, type Scene } from './rules/rule.ts';
import { rules } from './rules/table.ts';
import type { Facts } from './types.ts';
import { startTimer, TOO_SLOW, unchecked, whyUnreadable } from './unreadable.ts';
import type { Match } from './verdict.ts';

/** A project's script is how its generated files are made, and its variables are set by whoever runs it. */
const NOT_FOR_SAVED_SCRIPTS = ['paths.generated', 'paths.ignored', 'files.unknown-target'];

const TIME_LIMIT_MS = 1500;

function matchOf(rule: Rule, effect: Effect, facts: Facts): Match {
  const { call, origin } = effect;
  const text = origin ? `${origin.name}: ${call.text}` : call.text;
  if (!('path' in effect)) return { ...rule, part: text, path: inProject(call.scope.cwd, facts) };
  const path = inProject(effect.path, facts) ?? effect.path;
  return { ...rule, part: call.text.includes(path) ? text : `${text.slice(0, 120)} → ${path}`, path };
}

const appliesTo = ({ id }: Rule, { origin }: Effect) => !(origin?.saved && NOT_FOR_SAVED_SCRIPTS.includes(id));

/** The matches, in the order of the rules, and then one for what could not be checked. */
export function matchesOf(effects: readonly Effect[], given: Omit<Scene, 'effects'>): Match[] {
  const scene = { ...given, effects };
  const isLate = startTimer(TIME_LIMIT_MS);
  const byRule = rules.map((rule) => ({ rule, found: [] as Match[] }));
  let gap: Match | undefined;
  // The line's own commands go first, so that a long script cannot use up their time.
  for (const effect of [...effects.filter(({ origin }) => !origin), ...effects.filter(({ origin }) => origin)]) {
    if (isLate()) {
      gap ??= unchecked(effect.call.text, TOO_SLOW, effect.origin);
      break;
    }
    for (const { rule, found } of byRule) {
      try {
        if (appliesTo(rule, effect) && meetsRule(rule, effect, scene)) found.push(matchOf(rule, effect, scene.facts));
      } catch (error) {
        gap ??= unchecked(effect.call.text, whyUnreadable(error), effect.origin);
      }
    }
  }
  return [...byRule.flatMap(({ found }) => found), ...(gap ? [gap] : [])];
}
