// Reads a justfile into its variables and recipes.
import { posix } from 'node:path';
import type { Analysis, Scope } from '../effects.ts';
import { firstSource, type Source } from '../scripts/source.ts';
import { dedent, inFolder } from './recipe.ts';

export interface Parameter {
  name: string;
  /** As an expression. */
  fallback: string | undefined;
  takesRest: boolean;
}

export interface Recipe {
  name: string;
  parameters: Parameter[];
  /** Each is a name, and then the expressions for its arguments. */
  dependencies: string[][];
  attributes: string;
  body: string;
  file: Source;
}

export interface Justfile {
  /** Each value as an expression. */
  variables: Map<string, string>;
  aliases: Map<string, string>;
  /** The files that each module may be in. */
  modules: Map<string, string[]>;
  recipes: Recipe[];
  files: Set<string>;
}

export const tokensOf = (text: string): string[] => text.match(/"[^"]*"|'[^']*'|`[^`]*`|[\w-]+|&&|\S/g) ?? [];

function parametersIn(tokens: readonly string[]): Parameter[] {
  return tokens.flatMap((name, index) => {
    if (!/^\w/.test(name) || tokens[index - 1] === '=') return [];
    const fallback = tokens[index + 1] === '=' ? tokens[index + 2] : undefined;
    const takesRest = tokens.slice(Math.max(index - 2, 0), index).some((token) => token === '*' || token === '+');
    return [{ name, fallback, takesRest }];
  });
}

function dependenciesIn(tokens: readonly string[]): string[][] {
  const dependencies: string[][] = [];
  let depth = 0;
  for (const token of tokens) {
    if (token === '#') break;
    if (token === ')') depth -= 1;
    else if (token === '(' && ++depth === 1) dependencies.push([]);
    else if (depth > 0) dependencies.at(-1)?.push(token);
    else if (token !== '&&') dependencies.push([token]);
  }
  return dependencies;
}

function recipeIn(header: string, body: string[], attributes: string, file: Source): Recipe[] {
  const [name = '', ...tokens] = tokensOf(header.replace(/^@/, ''));
  const colon = tokens.indexOf(':');
  if (colon < 0 || !/^\w/.test(name)) return [];
  const parameters = parametersIn(tokens.slice(0, colon));
  return [
    { name, parameters, dependencies: dependenciesIn(tokens.slice(colon + 1)), attributes, body: dedent(body), file },
  ];
}

/** Says whether the line was a variable, an alias or a setting. */
function readAssignment(line: string, just: Justfile): boolean {
  const [, keyword, name, value = ''] = /^(?:(alias|export|set) +)?([\w-]+) *:=(.*)$/.exec(line) ?? [];
  if (name === undefined) return false;
  if (keyword === 'alias') just.aliases.set(name, value.trim());
  else just.variables.set(keyword === 'set' ? `set ${name}` : name, value);
  return true;
}

/** Says whether the line named a module, or another file to read. */
function readLink(line: string, just: Justfile, scope: Scope, analysis: Analysis): boolean {
  const [, link, module, path] = /^(import|mod)\?? +(\w[\w-]*)? *(?:['"]([^'"]+)['"])? *$/.exec(line) ?? [];
  if (module) {
    const files = [path ?? `${module}.just`, `${path ?? module}/mod.just`, `${path ?? module}/justfile`];
    just.modules.set(
      module,
      files.map((each) => `${scope.cwd}/${each}`),
    );
  } else if (path) {
    const imported = firstSource([path], scope, analysis);
    if (imported) readJustfile(imported, scope, analysis, just);
  }
  return link !== undefined;
}

export function readJustfile(file: Source, scope: Scope, analysis: Analysis, into?: Justfile): Justfile {
  const just: Justfile = into ?? {
    variables: new Map(),
    aliases: new Map(),
    modules: new Map(),
    recipes: [],
    files: new Set(),
  };
  if (just.files.has(file.path)) return just;
  just.files.add(file.path);
  const here = inFolder(posix.dirname(file.path), scope);
  let attributes = '';
  // An item starts in the first column, and has the indented lines below it.
  for (const item of file.text.split(/\n(?=[^\s#])/)) {
    const [header = '', ...body] = item.split('\n').filter((line) => !line.startsWith('#'));
    if (!readAssignment(header, just) && !readLink(header, just, here, analysis))
      just.recipes.push(...recipeIn(header, body, attributes, file));
    attributes = header.startsWith('[') ? attributes + header : '';
  }
  return just;
}
