// Reads a Makefile into its variables and rules.
import { type Source, sourceAt } from '../scripts/source.ts';
import { not, type Truth } from '../shell/conditions.ts';
import { hasUnknown, UNKNOWN_OUTPUT } from '../unknown.ts';
import {
  asCondition,
  endOfReference,
  expand,
  literal,
  type MakeScope,
  splitArguments,
  variable,
  wordsIn,
} from './make-variables.ts';

export interface MakeRule {
  targets: string[];
  prerequisites: string[];
  recipe: string[];
  /** An assignment that holds only for these targets. */
  assignment?: string;
  file: Source;
}

export interface Makefile extends MakeScope {
  rules: MakeRule[];
  /** Variables from the command line, which the file cannot change. */
  fixed: ReadonlySet<string>;
  exported: Set<string>;
  included: Set<string>;
}

/** An `ifeq` or its like that is still open: whether this branch is read, and whether an earlier one was. */
interface Condition {
  holds: Truth;
  isSettled: boolean;
}

const ASSIGNMENT = /^((?:(?:export|override|private) +)*)([\w.-]+)[ \t]*(:{0,3}|[?+!])=\s*(.*)$/s;
const CONDITION = /^(else\b\s*)?(?:if(n?)(eq|def)\b\s*(.*))?$/s;

/** Says whether the line was an assignment. In a branch that may not be read, the value is unknown. */
export function assign(line: string, make: Makefile, isSure = true): boolean {
  const [, prefix = '', name, operator, value = ''] = ASSIGNMENT.exec(line) ?? [];
  if (name === undefined) return false;
  const { variables, scope } = make;
  if (prefix.includes('export')) make.exported.add(name);
  const isSet = variables.has(name) || scope.variables.has(name);
  if ((make.fixed.has(name) && !prefix.includes('override')) || (operator === '?' && isSet)) return true;
  if (!isSure || operator === '!') variables.set(name, UNKNOWN_OUTPUT);
  else if (operator === '+') variables.set(name, `${variables.get(name) ?? ''} ${value}`.trim());
  else variables.set(name, operator?.startsWith(':') ? literal(expand(value, make)) : value);
  return true;
}

function decide(kind: string, text: string, make: Makefile): Truth {
  if (kind === 'def') return asCondition(variable(expand(text, make), make)) !== '';
  const sides = text.startsWith('(') ? splitArguments(text.slice(1, -1)) : text.slice(1, -1).split(/["'] +["']/);
  const [left = '', right = ''] = sides.map((side) => asCondition(expand(side, make)));
  return hasUnknown(left + right) ? undefined : left === right;
}

/** Says whether the line opened, turned or closed a condition. */
function followCondition(line: string, open: Condition[], make: Makefile): boolean {
  if (line === 'endif') return open.pop() !== undefined;
  const [whole, turns, negated, kind, text = ''] = CONDITION.exec(line) ?? [];
  if (!whole) return false;
  make.analysis.step();
  const before = turns ? open.pop() : undefined;
  const test = kind ? decide(kind, text, make) : true;
  let holds = negated ? not(test) : test;
  const isSettled = before?.isSettled || holds === true;
  if (before?.isSettled) holds = false;
  else if (before && before.holds === undefined && holds) holds = undefined;
  open.push({ holds, isSettled });
  return true;
}

function ruleIn(line: string, file: Source, make: Makefile): MakeRule | undefined {
  let colon = 0;
  while (colon < line.length && line[colon] !== ':')
    colon = (line[colon] === '$' ? endOfReference(line, colon) : colon) + 1;
  if (colon >= line.length) return undefined;
  const targets = wordsIn(expand(line.slice(0, colon), make));
  const rest = line.slice(colon + 1).replace(/^:?\s*/, '');
  if (ASSIGNMENT.test(rest)) return { targets, prerequisites: [], recipe: [], assignment: rest, file };
  const [needs = '', ...command] = rest.split(';');
  const recipe = command.length > 0 ? [command.join(';')] : [];
  return { targets, prerequisites: wordsIn(expand(needs, make)), recipe, file };
}

function followDirective(line: string, make: Makefile): boolean {
  const [directive = '', ...words] = wordsIn(line);
  if (directive === 'export') {
    for (const name of words.length > 0 ? words : ['*']) make.exported.add(name);
    return true;
  }
  if (!/^[-s]?include$/.test(directive)) return false;
  // A file of settings is left unread, so that no message can show one of its values.
  for (const path of wordsIn(expand(words.join(' '), make)).filter((word) => !word.includes('.env'))) {
    const source = sourceAt(path, make.scope, make.analysis);
    if (source) readMakefile(source, make);
  }
  return true;
}

/** The lines that are left, the next one last. */
type Lines = string[];

function readDefinition(lines: Lines): string {
  const body: string[] = [];
  for (let line = lines.pop(); line !== undefined && line.trim() !== 'endef'; line = lines.pop()) body.push(line);
  return body.join('\n');
}

/** Reads a line that is no part of a recipe, and gives the rule that the next recipe lines belong to. */
function readStatement(line: string, isSure: boolean, file: Source, make: Makefile): MakeRule | undefined {
  make.analysis.step();
  if (assign(line, make, isSure) || followDirective(line, make)) return undefined;
  const rule = ruleIn(line, file, make);
  if (rule) make.rules.push(rule);
  return rule;
}

function readLines(lines: Lines, file: Source, make: Makefile): void {
  const open: Condition[] = [];
  let rule: MakeRule | undefined;
  for (let written = lines.pop(); written !== undefined; written = lines.pop()) {
    const line = written
      .replaceAll('\\\n', ' ')
      .replace(/(?<!\\)#.*/s, '')
      .trim();
    const isRecipe = rule !== undefined && written.startsWith('\t');
    const isCondition = !isRecipe && followCondition(line, open, make);
    if (isCondition || line === '' || open.some(({ holds }) => holds === false)) continue;
    if (isRecipe) rule?.recipe.push(written.slice(1));
    else if (line.startsWith('define ')) make.variables.set(wordsIn(line)[1] ?? '', readDefinition(lines));
    else
      rule = readStatement(
        line,
        open.every(({ holds }) => holds),
        file,
        make,
      );
  }
}

export function readMakefile(file: Source, make: Makefile): void {
  if (make.included.has(file.path)) return;
  make.included.add(file.path);
  make.variables.set('MAKEFILE_LIST', literal([...make.included].join(' ')));
  readLines(file.text.split(/(?<!\\)\n/).reverse(), file, make);
}
