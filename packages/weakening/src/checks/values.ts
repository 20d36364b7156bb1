// Follows variables, constants, rows and small helpers to the values behind them.
import { operation } from '../terms/reader.ts';
import {
  argumentsOf,
  fieldOf,
  isLiteral,
  NOTHING,
  nameOf,
  part,
  pathOf,
  show,
  type Term,
  term,
} from '../terms/term.ts';

export interface Bindings {
  /** Variables, with their values worked out. */
  local: Map<string, Term>;
  /** Helpers and constants, as they are written. */
  defined(name: string): Term | undefined;
  depth: number;
}

/** Calls within calls that are followed. */
export const MAX_CALLS = 4;
/** Past this length a value stays a name, so that one built from others cannot grow without end. */
const MAX_VALUE = 50_000;
const MAKES_LIST = /^((pytest\.)?param|(Arguments|Stream|List|Set)\.of|arguments|(Arrays\.)?asList)$/;
const KEEPS_VALUE = /^(to_string|to_owned|to_vec|into|clone|as_str|iter|into_iter|items|unwrap)$/;
const SELF = /^(self|this|cls)$/;

/** The name that it is bound by: `a`, or `self.a`. */
export function variableOf(of: Term): string | undefined {
  if (of.kind === 'name') return of.text;
  return of.kind === 'member' && SELF.test(part(of, 0).text) ? of.text : undefined;
}

export const deeper = (outer: Bindings): Bindings => ({
  ...outer,
  local: new Map(outer.local),
  depth: outer.depth + 1,
});

export function functionNamed(callee: Term, bindings: Bindings): Term | undefined {
  const name = variableOf(callee);
  const found = name === undefined ? undefined : (bindings.local.get(name) ?? bindings.defined(name));
  return found?.kind === 'function' && bindings.depth < MAX_CALLS ? found : undefined;
}

function memberOf(owner: Term, name: string): Term {
  const isRecord = owner.kind === 'list' && owner.parts.some(({ kind }) => kind === 'pair');
  return isRecord && name !== 'length' ? (fieldOf(owner.parts, name) ?? NOTHING) : term('member', name, [owner]);
}

function valueToKeep(name: string, value: Term): Term {
  if (value.kind === 'function') return value;
  // An empty list is there to be filled.
  if (show(value) === '[]' || show(value).length > MAX_VALUE) return term('name', name);
  return name === 'err' && value.kind === 'call' ? term('member', 'err', [value]) : value;
}

/** What one place in a pattern gets. Of a call's several results, the first is the call's own value. */
function shareOf(value: Term, item: Term, index: number): Term {
  if (item.kind === 'pair') return memberOf(value, part(item, 0).text);
  if (value.kind === 'list') return part(value, index);
  return index === 0 || item.text === 'err' ? value : term('member', String(index), [value]);
}

export function bind(pattern: Term, value: Term, bindings: Bindings): void {
  const name = variableOf(pattern);
  if (name !== undefined) bindings.local.set(name, valueToKeep(name, value));
  if (pattern.kind !== 'list') return;
  for (const [index, item] of pattern.parts.entries())
    bind(item.kind === 'pair' ? part(item, 1) : item, shareOf(value, item, index), bindings);
}

/** The bindings inside a function that is called with these values. */
export function entering(code: Term, args: Term[], outer: Bindings): Bindings {
  const inner = deeper(outer);
  const parameters = part(code, 0).parts.filter(({ text }) => !SELF.test(text));
  const positional = args.filter(({ kind }) => kind !== 'pair');
  for (const [index, parameter] of parameters.entries()) {
    const given = fieldOf(args, parameter.text) ?? positional[index];
    // What Go passes around as `t` has to stay recognisable.
    if (given && parameter.text !== 't') bind(parameter, given, inner);
    else inner.local.set(parameter.text, term('name', parameter.text));
  }
  return inner;
}

/** What a function gives, if all it does is name some values and return one. */
export function resultOf(code: Term, args: Term[], outer: Bindings): Term | undefined {
  const statements = part(code, 1).parts.flatMap((statement) =>
    statement.kind === 'block' ? statement.parts : statement,
  );
  const last = statements.at(-1);
  if (last?.kind !== 'return' || !statements.slice(0, -1).every(({ kind }) => kind === 'assign' || kind === 'string'))
    return undefined;
  const inner = entering(code, args, outer);
  for (const step of statements.slice(0, -1)) bind(part(step, 0), resolve(part(step, 1), inner), inner);
  return resolve(part(last, 0), inner);
}

function resolveVariable(of: Term, name: string, bindings: Bindings): Term {
  const local = bindings.local.get(name);
  if (local) return local.kind === 'function' ? of : local;
  const defined = bindings.depth < MAX_CALLS ? bindings.defined(name) : undefined;
  if (!defined || defined.kind === 'function' || defined.kind === 'class') return of;
  bind(of, resolve(defined, { ...bindings, local: new Map(), depth: bindings.depth + 1 }), bindings);
  return bindings.local.get(name) ?? of;
}

function resolveCall(call: Term, bindings: Bindings): Term {
  // Testing Library's queries find the same elements, and differ only in what they do when there is none.
  const callee = {
    ...part(call, 0),
    text: part(call, 0).text.replace(/^(query|find)(?=(All)?By(Text|Role|TestId|\w+Text)$)/, 'get'),
  };
  const args = argumentsOf(call).map((argument) => resolve(argument, bindings));
  const helper = functionNamed(callee, bindings);
  const result = helper && resultOf(helper, args, bindings);
  if (result) return result;
  if (pathOf(callee) === 'Object.entries' && args[0]?.kind === 'list') return args[0];
  if (MAKES_LIST.test(pathOf(callee))) {
    const items = args.filter(({ kind }) => kind !== 'pair');
    return { ...term('list', '', items), place: call.place, tags: [fieldOf(args, 'marks') ?? NOTHING] };
  }
  if (callee.kind !== 'member') return { ...call, parts: [resolve(callee, bindings), ...args] };
  const owner = resolve(part(callee, 0), bindings);
  if (args.length === 0 && KEEPS_VALUE.test(nameOf(callee))) return owner;
  return { ...call, parts: [{ ...callee, parts: [owner] }, ...args] };
}

/** The term, with every name whose value is known replaced by it. */
export function resolve(of: Term, bindings: Bindings): Term {
  const name = variableOf(of);
  if (name !== undefined) return resolveVariable(of, name, bindings);
  const each = (inner: Term) => resolve(inner, bindings);
  switch (of.kind) {
    case 'await':
      return each(part(of, 0));
    case 'member':
      return memberOf(each(part(of, 0)), of.text);
    case 'call':
      return resolveCall(of, bindings);
    case 'operator':
      return { ...operation(of.text, of.parts.map(each)), place: of.place };
    case 'pair':
    case 'assign':
      return { ...of, parts: [part(of, 0), each(part(of, 1))] };
    case 'function':
      return {
        ...of,
        parts: [NOTHING, resolve(part(of, 1), { ...entering(of, [], bindings), depth: bindings.depth })],
      };
    default:
      return of.parts.length > 0 ? { ...of, parts: of.parts.map(each) } : of;
  }
}

/** A field that a row leaves out is equal to any empty value. */
function truthOfComparison({ text, parts }: Term): boolean | undefined {
  if (!['==', '!=', 'is', 'is not'].includes(text) || !parts.every(isLiteral)) return undefined;
  const areSame = parts[0]?.text === parts[1]?.text || (parts.includes(NOTHING) && !parts.some(truthOf));
  return areSame === (text === '==' || text === 'is');
}

/** Undefined unless the condition is settled before the test runs. */
export function truthOf(condition: Term): boolean | undefined {
  if (isLiteral(condition)) return !['false', 'null', 'undefined', '0', ''].includes(condition.text);
  if (condition.kind !== 'operator') return undefined;
  const [left, right] = condition.parts.map(truthOf);
  if (condition.text === '!') return left === undefined ? undefined : !left;
  if (condition.text === '&&') return left === false || right === false ? false : left && right;
  if (condition.text === '||') return left || right || (left === false ? right : undefined);
  return truthOfComparison(condition);
}
