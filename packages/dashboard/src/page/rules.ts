// The rules with their checks and hosts, and the presets that some of them come from.
import type { ShownRule } from '../snapshot.ts';
import { command, snapshot } from './data.ts';
import { badge, type Child, code, empty, fold, html, list, quiet, section } from './dom.ts';

function ruleView({ file, scope, marks, hosts, checks }: ShownRule): HTMLElement {
  const getting = hosts.filter(({ gets }) => gets);
  const badges = [
    ...marks,
    ...(checks.length > 0 ? [`${checks.length} ${checks.length === 1 ? 'check' : 'checks'}`] : []),
    ...(hosts.length > 0 ? [`${getting.length} of ${hosts.length} hosts`] : []),
  ];
  const ways = hosts.map(({ name, gets, how }) =>
    html('li', {}, html('strong', {}, name), gets ? ` gets it: ${how}` : ` does not get it: ${how}`),
  );
  return fold(
    file,
    badges.map(badge),
    quiet('Applies: ', code(scope)),
    ...checks.map(({ kind, pattern }) => html('p', {}, badge(kind), ' ', code(pattern))),
    ways.length > 0 && html('ul', {}, ...ways),
  );
}

export function rules(): Child[] {
  const { rules: all = [], presets = [] } = snapshot;
  const pins = presets.map(({ name, source, ref, commit }) => [
    html('strong', {}, name),
    ' from ',
    code(ref ? `${source}#${ref}` : source),
    ' at ',
    code(commit.slice(0, 12)),
  ]);
  return [
    all.length > 0
      ? list(all, ruleView)
      : empty('There are no rules yet. Write one in AGENTS.md or in .keelson/rules, and then run:', command('sync')),
    ...section('Presets', pins),
  ];
}
