// Facts from a syntax tree. Each expression is read for the values that it carries, and each copy is noted as a flow.
import { field, kindOf, lineOf, partsOf, type SyntaxNode, treeOf } from '@keelson/syntax';
import { emptyFacts, ends, type Facts, type Path, variable } from './facts.ts';
import { importsIn } from './imports.ts';
import { roleOf, unquoted } from './nodes.ts';

/** A value that an expression reads, and where in the expression's own value it ends up. */
interface Read {
  path: Path;
  into: Path;
}

interface Scope {
  id: number;
  names: Set<string>;
  outer?: Scope;
  /** Shared by all the scopes of a file. */
  file: { facts: Facts; lastScope: number; depth: number };
}

interface Call {
  id: number;
  node: SyntaxNode;
  method: string;
  /** What the method is called on. */
  receiver: Read[];
}

const MAX_DEPTH = 400;
const MAX_CALLEE = 120;
const NOT_A_PARAMETER = /^(self|cls|this\b.*|[*/])$/;
const HANDS_ITEMS_TO_CALLBACK = new Set(['map', 'flatMap', 'forEach', 'filter', 'find', 'then']);
const ADDS_TO_RECEIVER = new Set(['push', 'append', 'extend', 'unshift']);

const whole = (name: string): Read => ({ path: [name], into: [] });

/** The reads of `{ key: value }`, given those of the value. */
const within = (reads: Read[], key: string): Read[] => reads.map(({ path, into }) => ({ path, into: [key, ...into] }));

/** The reads of `value.key`, given those of the value. */
function select(reads: Read[], key: string): Read[] {
  return reads.flatMap(({ path, into }) => {
    if (into.length === 0) return [{ path: [...path, key], into }];
    return into[0] === key ? [{ path, into: into.slice(1) }] : [];
  });
}

/** As `select`, if the key is written out. Any other key could pick any part. */
function selectByKey(reads: Read[], key: SyntaxNode | undefined): Read[] {
  return key && kindOf(key) === 'string' ? select(reads, unquoted(key)) : reads;
}

function resolve(name: string, scope: Scope | undefined): string {
  if (name === 'this' || name === 'self') return variable(0, 'this');
  return !scope || scope.names.has(name) ? variable(scope?.id ?? 0, name) : resolve(name, scope.outer);
}

function flow(reads: Read[], to: Path, node: SyntaxNode, { file }: Scope): void {
  for (const { path, into } of reads) file.facts.flows.push({ from: path, to: [...to, ...into], line: lineOf(node) });
}

/** Gives `reads` to a name, a property, or a pattern that takes them apart. */
function bind(target: SyntaxNode | undefined, reads: Read[], scope: Scope, declares: boolean): void {
  if (!target) return;
  const role = roleOf(target);
  if (role === 'name' || role === 'shorthand') {
    const name = target.text();
    if (declares) scope.names.add(name);
    flow(role === 'shorthand' ? select(reads, name) : reads, [resolve(name, scope)], target, scope);
  } else if (role === 'member' || role === 'subscript') {
    for (const { path } of read(target, scope)) flow(reads, path, target, scope);
  } else {
    bindPattern(target, reads, scope, declares);
  }
}

function bindPattern(pattern: SyntaxNode, reads: Read[], scope: Scope, declares: boolean): void {
  const kind = kindOf(pattern);
  if (kind === 'pair_pattern') {
    bind(field(pattern, 'value'), select(reads, unquoted(field(pattern, 'key'))), scope, declares);
  } else if (/parameter$|assignment_pattern$/.test(kind)) {
    bind(field(pattern, 'pattern', 'name', 'left') ?? partsOf(pattern)[0], reads, scope, declares);
  } else {
    for (const part of partsOf(pattern)) bind(part, reads, scope, declares);
  }
}

/** Reads a function, and returns the id of its scope. */
function define(node: SyntaxNode, outer: Scope, name = field(node, 'name')?.text()): number {
  const { file } = outer;
  file.lastScope += 1;
  const scope: Scope = { id: file.lastScope, names: new Set(), outer, file };
  const single = field(node, 'parameter');
  const written = single ? [single] : partsOf(field(node, 'parameters'));
  const parameters = written.filter((each) => !NOT_A_PARAMETER.test(each.text()));
  if (name) {
    const names = parameters.map((each) => /\w+/.exec(each.text())?.[0] ?? '');
    file.facts.functions.push({ name, scope: scope.id, parameters: names });
  }
  for (const [slot, parameter] of parameters.entries())
    bind(parameter, [whole(ends.parameter(scope.id, slot))], scope, true);
  const body = field(node, 'body');
  if (body) flow(read(body, scope), [ends.returned(scope.id)], body, scope);
  return scope.id;
}

function argumentsOf(call: SyntaxNode): SyntaxNode[] {
  const given = field(call, 'arguments');
  if (!given) return [];
  // A tagged template and a lone generator stand in no list.
  return /arguments|argument_list/.test(kindOf(given)) ? partsOf(given) : [given];
}

/** Returns what the callback adds to the call's result. */
function passCallback({ method, receiver }: Call, callback: SyntaxNode, scope: Scope): Read {
  const id = define(callback, scope);
  if (HANDS_ITEMS_TO_CALLBACK.has(method)) flow(receiver, [ends.parameter(id, 0)], callback, scope);
  return whole(ends.returned(id));
}

function passValue({ id, node, method, receiver }: Call, argument: SyntaxNode, position: number, scope: Scope): void {
  const keyword = kindOf(argument) === 'keyword_argument' ? field(argument, 'name')?.text() : undefined;
  const reads = read(keyword ? field(argument, 'value') : argument, scope);
  flow(reads, [ends.argument(id, keyword ?? position)], node, scope);
  if (ADDS_TO_RECEIVER.has(method)) for (const { path } of receiver) flow(reads, path, node, scope);
}

function readCall(node: SyntaxNode, scope: Scope): Read[] {
  const callee = field(node, 'function', 'constructor');
  const method = field(callee, 'property', 'attribute')?.text() ?? '';
  const receiver = method ? read(field(callee, 'object'), scope) : [];
  const dottedName = (callee?.text() ?? '').replace(/\([^()]*\)|[\s?!]/g, '').slice(-MAX_CALLEE);
  const id = scope.file.facts.calls.push({ callee: dottedName, line: lineOf(node) }) - 1;
  const call = { id, node, method, receiver };
  const given = argumentsOf(node);
  const result = [whole(ends.result(id)), ...(method === 'get' ? selectByKey(receiver, given[0]) : receiver)];
  for (const [position, argument] of given.entries()) {
    if (roleOf(argument) === 'function') result.push(passCallback(call, argument, scope));
    else passValue(call, argument, position, scope);
  }
  return result;
}

function readMember(node: SyntaxNode, scope: Scope): Read[] {
  const object = read(field(node, 'object'), scope);
  const property = field(node, 'property', 'attribute')?.text() ?? '';
  return property === 'length' ? [] : select(object, property);
}

/** A `for` loop counts as an assignment with a body. */
function readAssignment(node: SyntaxNode, scope: Scope): Read[] {
  const target = field(node, 'name', 'left');
  if (!target) return readParts(node, scope);
  const value = field(node, 'value', 'right');
  if (value && roleOf(value) === 'function') define(value, scope, /\w+$/.exec(target.text())?.[0]);
  else bind(target, read(value, scope), scope, roleOf(node) === 'declaration');
  read(field(node, 'body'), scope);
  return [];
}

function isTest(node: SyntaxNode, kind: string): boolean {
  if (/^(comparison_operator|not_operator|unary_expression)$/.test(kind)) return true;
  return /^([=!]=|[<>]|instanceof)/.test(field(node, 'operator')?.text() ?? '');
}

/** Any other expression carries all that its parts do. A statement, and a test of a value, carry nothing. */
function readParts(node: SyntaxNode, scope: Scope): Read[] {
  const kind = kindOf(node);
  if (/^import|^type|^interface/.test(kind)) return [];
  const parts = partsOf(node).map((part) => read(part, scope));
  if (/statement|block|declaration/.test(kind) || isTest(node, kind)) return [];
  return (kind === 'ternary_expression' ? parts.slice(1) : parts).flat();
}

function evaluate(node: SyntaxNode, scope: Scope): Read[] {
  switch (roleOf(node)) {
    case 'name':
      return [whole(resolve(node.text(), scope))];
    case 'shorthand':
      return within([whole(resolve(node.text(), scope))], node.text());
    case 'member':
      return readMember(node, scope);
    case 'subscript':
      return selectByKey(read(field(node, 'object', 'value'), scope), field(node, 'index', 'subscript'));
    case 'pair':
      return within(read(field(node, 'value'), scope), unquoted(field(node, 'key')));
    case 'call':
      return readCall(node, scope);
    case 'declaration':
    case 'reassignment':
      return readAssignment(node, scope);
    case 'function':
      define(node, scope);
      return [];
    case 'return': {
      const value = partsOf(node).flatMap((part) => read(part, scope));
      flow(value, [ends.returned(scope.id)], node, scope);
      return [];
    }
    default:
      return readParts(node, scope);
  }
}

function read(node: SyntaxNode | undefined, scope: Scope): Read[] {
  const { file } = scope;
  if (!node || file.depth > MAX_DEPTH) return [];
  file.depth += 1;
  const reads = evaluate(node, scope);
  file.depth -= 1;
  return reads;
}

export function factsFromSyntax(file: string, text: string): Facts {
  const root = treeOf(file, text);
  const facts = { ...emptyFacts(), imports: importsIn(root) };
  read(root, { id: 0, names: new Set(), file: { facts, lastScope: 0, depth: 0 } });
  return facts;
}
