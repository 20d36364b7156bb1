// Follows the recipes that `make` would run for its goals.
import { parseArguments } from '../args.ts';
import type { Call, Scope } from '../effects.ts';
import { resolvePath } from '../paths.ts';
import { firstSource, sourceAt } from '../scripts/source.ts';
import { expand, literal, variable, withVariables, wordsIn } from './make-variables.ts';
import { assign, type Makefile, type MakeRule, readMakefile } from './makefile.ts';
import { inFolder, runRecipe, splitAssignments, type TaskRunner, withinPart } from './recipe.ts';

const VALUED = '-C --directory -f --file --makefile -I --include-dir -o -W';
const RUNS_NOTHING = '-n --just-print --dry-run --recon -q --question -t --touch -h --help -v --version';
/** A `make` that this one starts is given the same variables, through this one of the scope. */
const PASSED_DOWN = ':make';

interface Run {
  call: Call;
  done: Set<string>;
  byTarget: Map<string, MakeRule[]>;
  patterns: MakeRule[];
}

/** The part of the target that a pattern's `%` stands for. */
function stemOf(pattern: string, target: string): string | undefined {
  const [start = '', end] = pattern.split('%');
  const fits = end !== undefined && target.startsWith(start) && target.slice(start.length).endsWith(end);
  return fits ? target.slice(start.length, target.length - end.length) : undefined;
}

function rulesFor(target: string, { byTarget, patterns }: Run): { rules: MakeRule[]; stem: string } {
  const rules = byTarget.get(target) ?? [];
  if (rules.some(({ recipe }) => recipe.length > 0)) return { rules, stem: '' };
  for (const rule of patterns) {
    const stem = rule.targets.map((pattern) => stemOf(pattern, target)).find(Boolean);
    if (!stem) continue;
    const prerequisites = rule.prerequisites.map((name) => name.replace('%', () => stem));
    return { rules: [...rules, { ...rule, prerequisites }], stem };
  }
  return { rules, stem: '' };
}

function environmentOf(make: Makefile): Scope {
  const scope = inFolder('.', make.scope);
  const names = make.exported.has('*') ? make.variables.keys() : make.exported;
  for (const name of names) if (make.variables.has(name)) scope.variables.set(name, [variable(name, make)]);
  return scope;
}

/** Each line has a shell of its own, unless the file asks for one shell. */
function followRecipe({ recipe, file }: MakeRule, target: string, make: Makefile, run: Run): void {
  const lines = recipe
    .flatMap((line) => expand(line, make).split(/(?<!\\)\n/))
    .map((line) => line.replace(/^[\s@+-]+/, '').replaceAll('\\\n\t', '\\\n'));
  const call = { ...run.call, args: [], scope: environmentOf(make) };
  for (const text of run.byTarget.has('.ONESHELL') ? [lines.join('\n')] : lines)
    runRecipe(text, file, `target ${target}`, call, make.analysis);
}

function build(target: string, outer: Makefile, run: Run): void {
  if (run.done.has(target)) return;
  run.done.add(target);
  outer.analysis.step();
  const { rules, stem } = rulesFor(target, run);
  if (rules.length === 0) return;
  const needs = rules.flatMap(({ prerequisites }) => prerequisites).filter((name) => name !== '|');
  const isPhony = run.byTarget.get('.PHONY')?.some(({ prerequisites }) => prerequisites.includes(target));
  const isUpToDate =
    !isPhony && needs.length === 0 && outer.analysis.facts.kindOf(resolvePath(target, outer.scope)) === 'file';
  if (isUpToDate) return;

  const automatic = { '@': target, '<': needs[0] ?? '', '^': needs.join(' '), '*': stem };
  const make = { ...outer, ...withVariables(outer, Object.entries(automatic)), exported: new Set(outer.exported) };
  for (const { assignment } of rules) if (assignment) assign(assignment, make);
  for (const name of needs) build(name, make, run);
  for (const rule of rules) if (rule.recipe.length > 0) followRecipe(rule, target, make, run);
}

function buildGoals(goals: readonly string[], make: Makefile, call: Call): void {
  const isPattern = (target: string) => target.includes('%');
  const patterns = make.rules.filter(({ targets, recipe }) => recipe.length > 0 && targets.some(isPattern));
  const run: Run = { call, done: new Set(), byTarget: new Map(), patterns };
  for (const rule of make.rules)
    for (const target of rule.targets) run.byTarget.set(target, [...(run.byTarget.get(target) ?? []), rule]);
  const first = make.rules
    .flatMap(({ targets, assignment }) => (assignment ? [] : targets))
    .find((target) => !/^\.|%/.test(target));
  const usual = wordsIn(expand(make.variables.get('.DEFAULT_GOAL') ?? first ?? '', make));
  for (const goal of goals.length > 0 ? goals : usual) build(goal, make, run);
}

export const followMake: TaskRunner = (call, analysis) => {
  const { operands, values, has } = parseArguments(call.args, VALUED);
  if (has(RUNS_NOTHING)) return;
  const scope = values('-C --directory').reduce((outer, folder) => inFolder(folder, outer), inFolder('.', call.scope));
  const onStdin = { path: '-', name: 'the Makefile', saved: false, text: call.stdin };
  const named = values('-f --file --makefile');
  const files =
    named.length > 0
      ? named.map((file) => (file === '-' ? onStdin : sourceAt(file, scope, analysis)))
      : [firstSource(['GNUmakefile', 'Makefile', 'makefile'], scope, analysis)];
  const [main] = files;
  if (!main) return;

  const { assigned, rest } = splitAssignments([...(scope.variables.get(PASSED_DOWN) ?? []), ...operands]);
  // A number is the value of `-j` or `-l`.
  const goals = rest.filter((word) => !/^\d+$/.test(word));
  scope.variables.set(
    PASSED_DOWN,
    [...assigned].map((pair) => pair.join('=')),
  );
  const builtIn = { MAKE: 'make', RM: 'rm -f', CURDIR: literal(scope.cwd), MAKECMDGOALS: goals.join(' ') };
  const variables = new Map([...Object.entries(builtIn), ...assigned]);
  const fixed = new Set(assigned.keys());
  const make: Makefile = {
    variables,
    scope,
    analysis,
    depth: 0,
    rules: [],
    fixed,
    exported: new Set(fixed),
    included: new Set(),
  };
  withinPart(main, 'a variable', call, analysis, () => {
    for (const file of files) if (file) readMakefile(file, make);
    buildGoals(goals, make, call);
  });
};
