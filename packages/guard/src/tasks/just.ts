// Follows the recipes that `just` would run.
import { posix } from 'node:path';
import { parseArguments } from '../args.ts';
import type { Analysis, Call } from '../effects.ts';
import { firstSource, type Source, sourceAt } from '../scripts/source.ts';
import { valuesOf } from '../shell/variables.ts';
import { hasUnknown, UNKNOWN_OUTPUT } from '../unknown.ts';
import { type Justfile, type Recipe, readJustfile, tokensOf } from './justfile.ts';
import { inFolder, nearestSource, runRecipe, splitAssignments, type TaskRunner, withinPart } from './recipe.ts';

const VALUED = '-f --justfile -d --working-directory --shell --shell-arg --color -E --dotenv-path --dotenv-filename';
const RUNS_NOTHING = [
  '-n --dry-run -l --list -s --show --summary --dump --evaluate --variables --groups',
  '--fmt --init -e --edit -h --help -V --version',
].join(' ');
const MAX_DEPTH = 8;
const MAX_LENGTH = 64 * 1024;

interface Run {
  just: Justfile;
  folder: string;
  /** The values of parameters, and of variables that the command line sets. */
  given: ReadonlyMap<string, string>;
  done: Set<string>;
  call: Call;
  analysis: Analysis;
}

function functionValue(name: string, [first = '', second]: string[], { folder, call, analysis }: Run): string {
  if (/^(justfile|source)_dir/.test(name)) return folder;
  if (name.startsWith('invocation_dir')) return call.scope.cwd;
  if (name.startsWith('home_dir')) return analysis.facts.home;
  if (name === 'quote') return `'${first}'`;
  if (!name.startsWith('env')) return UNKNOWN_OUTPUT;
  const [value = UNKNOWN_OUTPUT] = valuesOf(first, call.scope, analysis.facts);
  return hasUnknown(value) ? (second ?? value) : value;
}

function termValue(term: string, run: Run, depth: number): string {
  if (term === '+' || term.startsWith('#')) return '';
  if (term === '/') return term;
  if (/^["']/.test(term)) return term.slice(1, -1);
  const [, name, args] = /^([\w-]+)(?:\((.*)\))?$/.exec(term) ?? [];
  if (!name) return UNKNOWN_OUTPUT;
  const inner = (expression: string) => evaluate(expression, run, depth + 1);
  if (args !== undefined)
    return functionValue(
      name,
      tokensOf(args)
        .filter((token) => token !== ',')
        .map(inner),
      run,
    );
  const expression = run.just.variables.get(name);
  return run.given.get(name) ?? (expression === undefined ? UNKNOWN_OUTPUT : inner(expression));
}

/** Strings, names and simple calls, joined by `+` and `/`. Anything else is unknown. */
function evaluate(expression: string, run: Run, depth = 0): string {
  run.analysis.step();
  const terms: string[] = expression.match(/"[^"]*"|'[^']*'|`[^`]*`|#.*|[\w-]+(?:\([^()]*\))?|\S/g) ?? [];
  if (depth > MAX_DEPTH || terms.includes('if') || terms.includes('(')) return UNKNOWN_OUTPUT;
  const value = terms.map((term) => termValue(term, run, depth)).join('');
  return value.length > MAX_LENGTH ? UNKNOWN_OUTPUT : value;
}

function folderOf({ attributes }: Recipe, run: Run): string {
  if (attributes.includes('no-cd')) return run.call.scope.cwd;
  const chosen =
    /working-directory[:( ]+('[^']*'|"[^"]*")/.exec(attributes)?.[1] ?? run.just.variables.get('set working-directory');
  return chosen ? inFolder(evaluate(chosen, run), inFolder(run.folder, run.call.scope)).cwd : run.folder;
}

function withParameters({ parameters }: Recipe, args: readonly string[], outer: Run): Run {
  const given = new Map(outer.given);
  const run = { ...outer, given };
  for (const [index, { name, fallback, takesRest }] of parameters.entries()) {
    const value = takesRest ? args.slice(index).join(' ') : args[index];
    const missing = takesRest ? '' : UNKNOWN_OUTPUT;
    given.set(name, value || (fallback ? evaluate(fallback, run) : missing));
  }
  return run;
}

function followRecipe(recipe: Recipe, args: readonly string[], outer: Run): void {
  outer.analysis.step();
  const key = [outer.just.recipes.indexOf(recipe), ...args].join('\0');
  if (outer.done.has(key)) return;
  outer.done.add(key);
  const run = withParameters(recipe, args, outer);
  for (const [name = '', ...expressions] of recipe.dependencies) {
    const values = expressions.map((each) => evaluate(each, run));
    for (const needed of recipesNamed(name, run.just)) followRecipe(needed, values, outer);
  }

  const scope = inFolder(folderOf(recipe, run), run.call.scope);
  // Whether a name is exported is not looked up: a recipe that uses `$name` relies on it.
  const used = new Set(recipe.body.match(/\w+/g));
  for (const name of [...run.just.variables.keys(), ...run.given.keys()])
    if (used.has(name) || /^[A-Z_]+$/.test(name)) scope.variables.set(name, [evaluate(name, run)]);
  const body = recipe.body.replace(/\{\{([^{}\n]*)\}\}/g, (_, expression: string) => evaluate(expression, run));
  const isScript = body.trimStart().startsWith('#!') || recipe.attributes.includes('script');
  const texts = isScript ? [body] : body.split(/(?<!\\)\n/).map((line) => line.replace(/^[\s@-]+/, ''));
  for (const text of texts.filter(Boolean))
    runRecipe(text, recipe.file, `recipe ${recipe.name}`, { ...run.call, args: [...args], scope }, run.analysis);
}

/** There may be one for each operating system. */
const recipesNamed = (name: string, { recipes, aliases }: Justfile) =>
  recipes.filter((recipe) => recipe.name === (aliases.get(name) ?? name));

function followWords(words: readonly string[], file: Source, outer: Omit<Run, 'just'>): void {
  const { call, analysis } = outer;
  const just = readJustfile(file, call.scope, analysis);
  const usual =
    just.recipes.find(({ attributes }) => /\bdefault\b/.test(attributes)) ??
    just.recipes.find((each) => each.file === file);
  const rest = words.length > 0 ? [...words] : [usual?.name ?? ''];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [name = '', ...inner] = word.split('::');
    const module = firstSource(just.modules.get(name) ?? [], call.scope, analysis);
    if (module) {
      followWords([...inner, ...rest], module, { ...outer, folder: posix.dirname(module.path), done: new Set() });
      return;
    }
    const recipes = recipesNamed(name, just);
    const parameters = recipes[0]?.parameters ?? [];
    const args = rest.splice(0, parameters.some(({ takesRest }) => takesRest) ? rest.length : parameters.length);
    for (const recipe of recipes) followRecipe(recipe, args, { ...outer, just });
  }
}

export const followJust: TaskRunner = (call, analysis) => {
  const args = call.args.flatMap((arg, index) => {
    if (call.args[index - 2] === '--set') return [`${call.args[index - 1]}=${arg}`];
    return arg === '--set' || call.args[index - 1] === '--set' ? [] : [arg];
  });
  const { operands, values, has } = parseArguments(args, VALUED, true);
  if (has(RUNS_NOTHING)) return;
  const [named] = values('-f --justfile');
  const file = named
    ? sourceAt(named, call.scope, analysis)
    : nearestSource(['justfile', 'Justfile', '.justfile'], call.scope, analysis);
  if (!file) return;
  const folder = inFolder(values('-d --working-directory')[0] ?? posix.dirname(file.path), call.scope).cwd;
  const firstRecipe = operands.findIndex((word) => !word.includes('='));
  const words = firstRecipe < 0 ? [] : operands.splice(firstRecipe);
  const run = { folder, given: splitAssignments(operands).assigned, done: new Set<string>(), call, analysis };
  withinPart(file, 'a variable', call, analysis, () => followWords(words, file, run));
};
