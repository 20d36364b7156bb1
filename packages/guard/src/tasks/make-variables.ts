// Expands Make's variables, and those of its functions that usually build a path or a command.
import { posix } from 'node:path';
import { type Analysis, byName, type Scope, subScope, Unreadable } from '../effects.ts';
import { resolvePath } from '../paths.ts';
import { valuesOf } from '../shell/variables.ts';
import { hasUnknown, isStandIn, UNKNOWN_OUTPUT, UNKNOWN_PIECES, unknown } from '../unknown.ts';

export interface MakeScope {
  /** Each value as it was written, to be expanded when it is used. */
  variables: Map<string, string>;
  scope: Scope;
  analysis: Analysis;
  depth: number;
}

type MakeFunction = (args: string[], make: MakeScope) => string;

const MAX_DEPTH = 16;
const MAX_LENGTH = 64 * 1024;

export const wordsIn = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** Keeps an expanded value from being expanded again. */
export const literal = (value: string): string => value.split('$').join('$$');

/** To a condition, a variable that nothing sets is empty. The output of a command stays unknown. */
export const asCondition = (value: string): string =>
  value.replace(UNKNOWN_PIECES, (piece, label: string) => (label.startsWith(':') ? piece : '')).trim();

export function withVariables(make: MakeScope, values: Iterable<readonly [string, string]>): MakeScope {
  const variables = new Map(make.variables);
  for (const [name, value] of values) variables.set(name, literal(value));
  return { ...make, variables };
}

/** Splits at the commas that are not inside brackets. */
export function splitArguments(text: string): string[] {
  const args = [''];
  let depth = 0;
  for (const character of text) {
    if ('({'.includes(character)) depth += 1;
    if (')}'.includes(character)) depth -= 1;
    if (character === ',' && depth === 0) args.push('');
    else args[args.length - 1] += character;
  }
  return args;
}

const eachWord =
  (change: (word: string, first: string, make: MakeScope) => string): MakeFunction =>
  (args, make) => {
    const expanded = args.map((arg) => expand(arg, make));
    return wordsIn(expanded.at(-1) ?? '')
      .map((word) => change(word, expanded[0] ?? '', make))
      .join(' ');
  };

const functions = byName<MakeFunction>({
  'strip sort wildcard': eachWord((word) => word),
  'abspath realpath': eachWord((word, _, { scope }) => resolvePath(word, scope)),
  dir: eachWord((word) => (hasUnknown(word) ? UNKNOWN_OUTPUT : `${posix.dirname(word)}/`)),
  addprefix: eachWord((word, prefix) => prefix + word),
  addsuffix: eachWord((word, suffix) => word + suffix),
  firstword: ([list = ''], make) => wordsIn(expand(list, make))[0] ?? '',
  lastword: ([list = ''], make) => wordsIn(expand(list, make)).at(-1) ?? '',
  'info warning eval': () => '',
  if: ([condition = '', then = '', otherwise = ''], make) =>
    expand(asCondition(expand(condition, make)) ? then : otherwise, make),
  call(args, make) {
    const values = args.map((arg, index) => [`${index}`, expand(arg, make).trim()] as const);
    return variable(values[0]?.[1] ?? '', withVariables(make, values));
  },
  foreach: ([name = '', list = '', ...body], make) =>
    wordsIn(expand(list, make))
      .map((word) => expand(body.join(), withVariables(make, [[name.trim(), word]])))
      .join(' '),
  shell(args, make) {
    const output = make.analysis.script(expand(args.join(), make), 'posix', subScope(make.scope, { captured: true }));
    return isStandIn(output.trim()) ? UNKNOWN_OUTPUT : wordsIn(output).join(' ');
  },
});

export function variable(name: string, make: MakeScope): string {
  const written = make.variables.get(name);
  if (written !== undefined) return expand(written, make);
  return /^\w+$/.test(name) ? (valuesOf(name, make.scope, make.analysis.facts)[0] ?? unknown(name)) : UNKNOWN_OUTPUT;
}

function reference(text: string, make: MakeScope): string {
  make.analysis.step();
  const [call, name = ''] = /^([a-z-]+)\s+/.exec(text) ?? [];
  if (!call) return variable(expand(text, make), make);
  return functions.get(name)?.(splitArguments(text.slice(call.length)), make) ?? UNKNOWN_OUTPUT;
}

/** Where the reference that starts with the `$` at `start` has its last character. */
export function endOfReference(text: string, start: number): number {
  const opening = text[start + 1];
  if (opening !== '(' && opening !== '{') return start + 1;
  const closing = opening === '(' ? ')' : '}';
  let depth = 0;
  for (let at = start + 1; at < text.length; at += 1) {
    if (text[at] === opening) depth += 1;
    if (text[at] === closing && --depth === 0) return at;
  }
  return text.length;
}

export function expand(text: string, outer: MakeScope): string {
  if (outer.depth > MAX_DEPTH) return UNKNOWN_OUTPUT;
  const make = { ...outer, depth: outer.depth + 1 };
  let result = '';
  let from = 0;
  for (let start = text.indexOf('$'); start >= 0; start = text.indexOf('$', from)) {
    const end = endOfReference(text, start);
    const inner = end === start + 1 ? text.charAt(end) : text.slice(start + 2, end);
    result += text.slice(from, start) + (inner === '$' ? '$' : reference(inner, make));
    if (result.length > MAX_LENGTH) throw new Unreadable('a variable expands to more than 64 KB');
    from = end + 1;
  }
  return result + text.slice(from);
}
