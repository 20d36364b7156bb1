// Works out the paths and texts that an expression may stand for. What is not understood is unknown.
import { posix } from 'node:path';
import { byName } from '../effects.ts';
import { oneOf } from '../scan/pattern.ts';
import { expandTilde, valuesOf as settingOf } from '../shell/variables.ts';
import { hasUnknown, isWhollyUnknown, UNKNOWN_OUTPUT, unknown } from '../unknown.ts';
import { closingOf, isNamed, itemsIn, type Link, namedIn, readChain, splitOutside } from './chains.ts';
import type { Code } from './code.ts';
import { type Binding, bindingAt, holds } from './outline.ts';
import { bareOf, type Language, stringsIn } from './text.ts';

/** An expression, and where it is written. */
export interface Site {
  text: string;
  at: number;
}

type Evaluate = (expression: string) => string[];
/** Given the values of its receiver, if it has one, and then those of its arguments. */
type Step = (values: string[], code: Code) => string | undefined;

const MAX_DEPTH = 12;
const MAX_VALUES = 16;
const MAX_LENGTH = 16 * 1024;

const HOLES: Record<Language, RegExp> = {
  python: /\{([^{}]+)\}/,
  javascript: /\$\{([^{}]+)\}/,
  ruby: /#\{([^{}]+)\}/,
  elixir: /#\{([^{}]+)\}/,
  perl: /(\$\w+(?:\{\w+\})?)/,
  php: /\{?(\$\w+)\}?/,
};
const isModule = oneOf(
  'os path posix pathlib Path Pathname File Dir System process Deno fs promises glob tempfile shlex require',
);

const joined: Step = (parts) => parts.join('/');
/** A later part that is absolute replaces those before it. */
const resolved: Step = (parts) =>
  parts
    .slice(
      Math.max(
        parts.findLastIndex((part) => part.startsWith('/')),
        0,
      ),
    )
    .join('/') || '.';
const same: Step = ([value]) => value;
const parent: Step = ([path = UNKNOWN_OUTPUT]) => (hasUnknown(path) ? undefined : posix.join(path, '..'));

/** Functions of the usual modules. */
const functions = byName<Step>({
  'Path PurePath Pathname resolve': resolved,
  join: (parts, code) => (code.language === 'python' ? resolved : joined)(parts, code),
  'str String text SQL abspath realpath normpath normalize expanduser expand fileURLToPath quote sorted list': same,
  'glob iglob globSync': same,
  expand_path: ([path = '', base = '.'], code) => resolved([base, path], code),
  URL: ([path = '', base], code) => (base ? resolved([posix.dirname(base), path], code) : path),
  dirname: parent,
  'home homedir user_home user_home!': (_, { analysis }) => analysis.facts.home,
  'cwd getcwd pwd': (_, { call }) => call.scope.cwd,
  'gettempdir tmpdir sys_get_temp_dir': (_, { analysis }) => `${analysis.facts.tempFolders[0]}/made.tmp`,
  'mkdtemp mkdtempSync mktemp mktmpdir makeTempDir TemporaryDirectory NamedTemporaryFile tempdir tempnam': (_, code) =>
    `${code.analysis.facts.tempFolders[0]}/made.tmp`,
  'listdir readdir readdirSync': () => '*',
  scandir: ([folder = '.']) => `${folder}/*`,
  walk: ([folder]) => `${folder}/**`,
});

/** Methods of paths and strings. */
const methods = byName<Step>({
  'joinpath glob': resolved,
  'resolve absolute expanduser as_posix strip trim toString to_s pathname path': same,
  parent,
  'iterdir children': ([folder]) => `${folder}/*`,
  rglob: ([folder, pattern]) => `${folder}/**/${pattern}`,
  with_name: ([path = '', name]) => `${posix.dirname(path)}/${name}`,
  format: ([text = '', ...values]) => text.replace(/\{\w*\}/g, () => values.shift() ?? UNKNOWN_OUTPUT),
});

/** Every way to take one value from each list. */
function combinations(lists: readonly string[][]): string[][] {
  return lists.reduce<string[][]>(
    (starts, list) => starts.flatMap((start) => list.map((value) => [...start, value])).slice(0, MAX_VALUES),
    [[]],
  );
}

function literalValues(index: number, code: Code, evaluate: Evaluate): string[] {
  const { text = '', isTemplate } = code.strings[index] ?? {};
  const pieces = isTemplate ? text.slice(0, MAX_LENGTH).split(HOLES[code.language]) : [text];
  const lists = pieces.map((piece, place) => (place % 2 === 1 ? evaluate(bareOf(piece, code)) : [piece]));
  return combinations(lists).map((parts) => expandTilde(parts.join(''), code.call.scope, code.analysis.facts));
}

/** What the callers of a function give for one of its parameters. */
function argumentsFor(name: string, place: number, code: Code): Site[] | undefined {
  const nameOf = (parameter: string) => /[\w$]+/.exec(parameter)?.[0];
  const owner = code.functions.findLast((each) => holds(each, place) && each.parameters.map(nameOf).includes(name));
  if (!owner) return undefined;
  const index = owner.parameters.map(nameOf).indexOf(name);
  const takesRest = /^(\*|\.\.\.)/.test(owner.parameters[index] ?? '');
  const callers = (code.mentions.get(owner.name) ?? [])
    .slice(0, 4 * MAX_VALUES)
    .filter((at) => !holds(owner, at) && code.mayRun(at));
  return callers.flatMap((at) => {
    const opening = at + owner.name.length;
    if (code.bare[opening] !== '(') return [];
    const args = itemsIn(code.bare.slice(opening + 1, closingOf(code.bare, opening)));
    const inPlace = args.filter((arg) => !/^\w+=/.test(arg)).slice(index);
    const named = args.find((arg) => arg.startsWith(`${name}=`))?.slice(name.length + 1);
    const text = takesRest ? `[${inPlace.join()}]` : (named ?? inPlace[0] ?? owner.parameters[index]?.split('=')[1]);
    return text ? [{ text, at }] : [];
  });
}

/** The expressions that a variable was given: by an assignment, or by the callers of its function. */
export function sourcesOf(name: string, place: number, code: Code): (Site & { bound?: Binding })[] {
  const bound = bindingAt(name, place, code);
  const given = argumentsFor(name, place, code);
  // What looks like an assignment in a function's header is the fallback for a parameter.
  const isInBody = bound?.owner && bound.at > code.bare.indexOf(')', bound.owner.start);
  if (given && !isInBody) return given;
  return bound ? [{ text: bound.expression(), at: bound.at, bound }] : [];
}

/** A loop over a folder usually picks some of its files. A test of the ending is understood, and no other. */
function narrowed(pattern: string, name: string, between: string, code: Code): string {
  const tests = between.match(/\b(if|unless)\b.*/g)?.filter((test) => test.split(/[^\w$]+/).includes(name)) ?? [];
  const picking = tests.filter((test) => /§|RegExp|[<>]| in /.test(test.split(/:\s|\)\s*\{/)[0] ?? ''));
  if (!pattern.endsWith('*') || picking.length === 0) return pattern;
  const [ending] = stringsIn(
    /^if[ (]+[\w.]+(\.ends_?with\??\(|\.suffix == )§\d+/i.exec(picking[0] ?? '')?.[0] ?? '',
    code,
  );
  return ending ? pattern + ending : pattern.slice(0, -1) + UNKNOWN_OUTPUT;
}

function variableValues(name: string, place: number, code: Code, depth: number): string[] {
  const own = code.file ?? `${code.call.scope.cwd}/script`;
  if (/^__(file__|filename|FILE__)$/.test(name)) return [own];
  if (/^__(dirname|dir__|DIR__)$/.test(name)) return [posix.dirname(own)];
  const values = sourcesOf(name, place, code).flatMap(({ text, at, bound }) => {
    const found = valuesOf(text, at, code, depth + 1);
    if (!bound?.loops) return found;
    const between = code.bare.slice(at, Math.min(Math.max(place, at + text.length + 80), at + 1000));
    return found.map((value) => narrowed(value, name, between, code));
  });
  return values.length > 0 ? values : [unknown(name)];
}

/** Most lists of arguments start with the script's own name, and Node's with the interpreter's before that. */
function argumentAt(index: number, list: string, { file, call, language }: Code): string {
  const skipped = list === 'ARGV' ? 0 : 1 + Number(language === 'javascript');
  return (file && call.args[index - skipped]) || UNKNOWN_OUTPUT;
}

/** The environment, the arguments and `import.meta`. It says how many links it has used. */
function fromOutside(links: readonly Link[], code: Code, evaluate: Evaluate): [string[], number] | undefined {
  const at = links
    .slice(0, 2)
    .findIndex(({ name }) => /^(\$?_?ENV|env|environ|getenv|get_env|\$?argv|ARGV|meta)$/.test(name));
  const [link, next] = at < 0 ? [] : links.slice(at);
  const asked = link?.args ? link : next;
  if (!link || !asked) return undefined;
  const used = links.indexOf(asked) + 1;
  const [key = asked.name, fallback] = asked.args ?? [];
  if (link.name === 'meta') return [evaluate(key.startsWith('dir') ? '__dirname' : '__filename'), used];
  if (/argv/i.test(link.name)) return [[argumentAt(Number(key), link.name, code)], used];
  const values = settingOf(stringsIn(key, code)[0] ?? key, code.call.scope, code.analysis.facts);
  return [fallback && values.every(isWhollyUnknown) ? evaluate(fallback) : values, used];
}

function afterLink(values: string[], link: Link, before: Link | undefined, code: Code, evaluate: Evaluate): string[] {
  const { name, args = [] } = link;
  if (name === 'parents') return values;
  if (before?.name === 'parents')
    return values.map((path) => `${path}${'/..'.repeat(Math.min(Number(args[0]) || 0, 20) + 1)}`);
  const isFunction = !before || (isModule(before.name) && (!before.args || before.name === 'require'));
  const step = (isFunction ? functions : methods).get(name);
  if (!step) return [UNKNOWN_OUTPUT];
  const lists = args.filter((arg) => !isNamed(arg)).map(evaluate);
  return combinations(isFunction ? lists : [values, ...lists]).map((each) => step(each, code) ?? UNKNOWN_OUTPUT);
}

function chainValues(links: readonly Link[], place: number, code: Code, depth: number): string[] {
  const evaluate: Evaluate = (expression) => valuesOf(expression, place, code, depth + 1);
  const [{ name, args } = { name: '' }] = links;
  const start = (): [string[], number] => {
    if (name.startsWith('§')) return [literalValues(Number(name.slice(1)), code, evaluate), 1];
    if (name === '[]') return [(args ?? []).slice(0, MAX_VALUES).flatMap(evaluate), 1];
    if (args || (isModule(name) && links.length > 1 && !methods.has(links[1]?.name ?? '')))
      return [[UNKNOWN_OUTPUT], 0];
    return [variableValues(name, place, code, depth), 1];
  };
  const [first, used] = fromOutside(links, code, evaluate) ?? start();
  return links.reduce(
    (values, link, index) => (index < used ? values : afterLink(values, link, links[index - 1], code, evaluate)),
    first,
  );
}

function operatorValues(expression: string, code: Code, evaluate: Evaluate): string[] | undefined {
  // Python joins strings that stand side by side.
  const spelled = expression.replace(/(§\d+)\s+(?=§)/g, '$1+');
  for (const operator of ['||', '??', ' or ', '%', '+', '/']) {
    const operands = splitOutside(spelled, operator);
    if (operands.length === 1) continue;
    const lists = operands.map(evaluate);
    if (operator === '+') return combinations(lists).map((parts) => parts.join(''));
    if (operator === '/') return combinations(lists).map((parts) => resolved(parts, code) ?? '');
    if (operator !== '%') return lists.find((values) => !values.every(isWhollyUnknown)) ?? lists[0];
    return combinations(lists).map(([text = '', value = '']) =>
      text.replace('%s', () => value).replace(/%[sd]/g, UNKNOWN_OUTPUT),
    );
  }
  return undefined;
}

/** The values that an expression may have. A list stands for each of its items. */
export function valuesOf(expression: string, place: number, code: Code, depth = 0): string[] {
  code.analysis.step();
  if (depth > MAX_DEPTH || / \? | if /.test(expression)) return [UNKNOWN_OUTPUT];
  const combined = operatorValues(expression, code, (operand) => valuesOf(operand, place, code, depth + 1));
  const { links, rest } = combined ? { links: [], rest: '' } : readChain(expression);
  const isWhole = links.length > 0 && /^(!|as \w+)?$/.test(rest);
  const values = combined ?? (isWhole ? chainValues(links, place, code, depth) : []);
  const kept = [...new Set(values)].slice(0, MAX_VALUES).map((value) => value.slice(0, MAX_LENGTH));
  return kept.length > 0 ? kept : [UNKNOWN_OUTPUT];
}

/** The first value of a named argument. */
export function optionOf(args: readonly string[], names: RegExp, place: number, code: Code): string | undefined {
  const expression = namedIn(args, names);
  return expression === undefined ? undefined : valuesOf(expression, place, code)[0];
}
