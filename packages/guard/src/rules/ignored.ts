import type { FileEffect } from '../effects.ts';
import { isFilter } from '../secrets/flow.ts';
import { givesAway } from '../secrets/reads.ts';
import { searchOf } from '../secrets/search.ts';
import { onFile, type Rule, type Scene } from './rule.ts';

/** A list keeps a file out of the conversation. Programs may still copy it, count it, commit it and run it. */
function isShown(effect: FileEffect, scene: Scene): boolean {
  const { call } = effect;
  // A host's own tool, or a `<`.
  if (call.name === '') return givesAway(effect, scene);
  if (call.scope.captured || (call.redirected && !call.pipedTo)) return false;
  const search = searchOf(call);
  if (!(search ? !search.isQuiet : isFilter(call))) return false;
  return !call.pipedTo || call.pipedTo.some((next) => isFilter(next) || searchOf(next)?.isQuiet === false);
}

export const ignoredRule: Rule = {
  id: 'paths.ignored',
  severity: 'high',
  reason: "One of the project's ignore lists keeps this path from agents.",
  safer: 'Do without it, or ask the user for the part that you need.',
  stops: ['cat customers/list.csv', 'head -3 customers/*.csv', 'grep -rn Smith customers'],
  passes: ['wc -l customers/list.csv', 'ls customers', 'cp customers/list.csv /tmp/', 'psql < customers/list.csv'],
  matches: onFile(
    ['read'],
    (effect, scene) =>
      !effect.call.scope.elsewhere && scene.facts.isKeptFromAgents?.(effect.path) === true && isShown(effect, scene),
  ),
};
