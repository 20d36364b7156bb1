// Facts from the syntax tree of TypeScript, JavaScript or Python. The grammars differ mostly in their names for things.
import { createRequire } from 'node:module';
import type { SgNode } from '@ast-grep/napi';
import { emptyFacts, ends, type Facts, type Path, variable } from './facts.ts';

/** A value that an expression reads, and where in the expression's own value it ends up. */
interface Read {
  path: Path;
  into: Path;
}

interface Scope {
  id: number;
  names: Set<string>;
  outer?: Scope;
}

const FUNCTION =
  /^(function(_declaration|_expression|_definition)?|generator_function(_declaration)?|arrow_function|method_definition|lambda)$/;
const NAME = /^(identifier|shorthand_property_identifier(_pattern)?|this)$/;
const MAX_DEPTH = 400;

let parser: typeof import('@ast-grep/napi') | undefined;
function treeOf(file: string, text: string): SgNode {
  if (!parser) {
    const load = createRequire(import.meta.url);
    parser = load('@ast-grep/napi') as typeof import('@ast-grep/napi');
    parser.registerDynamicLanguage({ python: load('@ast-grep/lang-python') });
  }
  return parser.parse(file.endsWith('.py') ? 'python' : /\.[cm]?ts$/.test(file) ? 'TypeScript' : 'Tsx', text).root();
}

export const hasGrammar = (file: string): boolean => /\.([cm]?[jt]sx?|py)$/.test(file);

const kindOf = (node: SgNode) => String(node.kind());
const partsOf = (node: SgNode | null | undefined) =>
  node?.children().filter((child) => child.isNamed() && kindOf(child) !== 'comment') ?? [];
const field = (node: SgNode | null | undefined, ...names: string[]) =>
  names.map((name) => node?.field(name as never) as SgNode | null | undefined).find(Boolean) ?? undefined;
const lineOf = (node: SgNode) => node.range().start.line + 1;
const unquoted = (node: SgNode | undefined) => node?.text().replace(/^["'`]|["'`]$/g, '') ?? '';
const within = (reads: Read[], key: string): Read[] => reads.map(({ path, into }) => ({ path, into: [key, ...into] }));
const select = (reads: Read[], key: string): Read[] =>
  reads.flatMap(({ path, into }) =>
    into.length === 0 ? [{ path: [...path, key], into }] : into[0] === key ? [{ path, into: into.slice(1) }] : [],
  );

function importsIn(root: SgNode): Facts['imports'] {
  const found = partsOf(root).flatMap((statement) => {
    const text = /^import|declaration$/.test(kindOf(statement)) ? statement.text().slice(0, 4000) : '';
    const [, names, module] =
      /^import\s([^'"]+)from\s*["'](.+?)["']/.exec(text) ?? /^\w+\s([^=]+)=\s*require\(["'](.+?)["']/.exec(text) ?? [];
    const [, pythonModule, pythonNames] =
      /^from\s+(\S+)\s+import([\s\S]+)/.exec(text) ?? /^import()\s([^'"]+)$/.exec(text) ?? [];
    return [...(names ?? pythonNames ?? '').matchAll(/([\w$*.]+)(?:\s*(?:\bas\b|:)\s*([\w$]+))?/g)].map(
      ([, name = '', local = name]) => [local, { name, module: module ?? (pythonModule || name).replaceAll('.', '/') }],
    );
  });
  return Object.fromEntries(found);
}

export function factsFromSyntax(file: string, text: string): Facts {
  const root = treeOf(file, text);
  const facts = { ...emptyFacts(), imports: importsIn(root) };
  let [scopes, depth] = [0, 0];

  function resolve(name: string, scope: Scope | undefined): string {
    if (name === 'this' || name === 'self') return variable(0, 'this');
    return !scope || scope.names.has(name) ? variable(scope?.id ?? 0, name) : resolve(name, scope.outer);
  }

  function flow(reads: Read[], to: Path, node: SgNode): void {
    for (const { path, into } of reads) facts.flows.push({ from: path, to: [...to, ...into], line: lineOf(node) });
  }

  /** Gives `reads` to a name, a property, or a pattern that takes them apart. */
  function bind(target: SgNode | undefined, reads: Read[], scope: Scope, declares: boolean): void {
    if (!target) return;
    const kind = kindOf(target);
    if (NAME.test(kind)) {
      if (declares) scope.names.add(target.text());
      flow(
        kind.startsWith('shorthand') ? select(reads, target.text()) : reads,
        [resolve(target.text(), scope)],
        target,
      );
    } else if (kind === 'pair_pattern')
      bind(field(target, 'value'), select(reads, unquoted(field(target, 'key'))), scope, declares);
    else if (/^(member_expression|attribute|subscript(_expression)?)$/.test(kind))
      for (const { path } of read(target, scope)) flow(reads, path, target);
    else if (/parameter$|assignment_pattern$/.test(kind))
      bind(field(target, 'pattern', 'name', 'left') ?? partsOf(target)[0], reads, scope, declares);
    else for (const part of partsOf(target)) bind(part, reads, scope, declares);
  }

  function define(node: SgNode, outer: Scope, name = field(node, 'name')?.text()): number {
    scopes += 1;
    const scope: Scope = { id: scopes, names: new Set(), outer };
    const single = field(node, 'parameter');
    const parameters = (single ? [single] : partsOf(field(node, 'parameters'))).filter(
      (each) => !/^(self|cls|this\b.*|[*/])$/.test(each.text()),
    );
    if (name)
      facts.functions.push({
        name,
        scope: scope.id,
        parameters: parameters.map((each) => /\w+/.exec(each.text())?.[0] ?? ''),
      });
    for (const [slot, parameter] of parameters.entries())
      bind(parameter, [{ path: [ends.parameter(scope.id, slot)], into: [] }], scope, true);
    const body = field(node, 'body');
    const value = read(body, scope);
    if (body) flow(value, [ends.returned(scope.id)], body);
    return scope.id;
  }

  function call(node: SgNode, scope: Scope): Read[] {
    const callee = field(node, 'function', 'constructor');
    const method = field(callee, 'property', 'attribute')?.text();
    const receiver = read(method ? field(callee, 'object') : undefined, scope);
    const id =
      facts.calls.push({
        callee: (callee?.text() ?? '').replace(/\([^()]*\)|[\s?!]/g, '').slice(-120),
        line: lineOf(node),
      }) - 1;
    const given = field(node, 'arguments');
    const all = given && /arguments|argument_list/.test(kindOf(given)) ? partsOf(given) : given ? [given] : [];
    const result: Read[] = [{ path: [ends.result(id)], into: [] }];
    if (method === 'get' && all[0] && kindOf(all[0]) === 'string') result.push(...select(receiver, unquoted(all[0])));
    else result.push(...receiver);
    for (const [position, argument] of all.entries()) {
      const keyword = kindOf(argument) === 'keyword_argument' ? field(argument, 'name')?.text() : undefined;
      if (FUNCTION.test(kindOf(argument))) {
        const callback = define(argument, scope);
        if (/^(map|flatMap|forEach|filter|find|then)$/.test(method ?? ''))
          flow(receiver, [ends.parameter(callback, 0)], argument);
        result.push({ path: [ends.returned(callback)], into: [] });
        continue;
      }
      const reads = read(keyword ? field(argument, 'value') : argument, scope);
      flow(reads, [ends.argument(id, keyword ?? position)], node);
      if (/^(push|append|extend|unshift)$/.test(method ?? '')) for (const { path } of receiver) flow(reads, path, node);
    }
    return result;
  }

  function evaluate(node: SgNode, scope: Scope): Read[] {
    const kind = kindOf(node);
    const inner = (...names: string[]) => read(field(node, ...names), scope);
    if (NAME.test(kind)) {
      const own = [{ path: [resolve(node.text(), scope)], into: [] }];
      return kind.startsWith('shorthand') ? within(own, node.text()) : own;
    }
    if (/^(call(_expression)?|new_expression)$/.test(kind)) return call(node, scope);
    if (/^(member_expression|attribute)$/.test(kind)) {
      const property = field(node, 'property', 'attribute')?.text() ?? '';
      return select(inner('object'), property).filter(() => property !== 'length');
    }
    if (/^subscript(_expression)?$/.test(kind)) {
      const key = field(node, 'index', 'subscript');
      return key && kindOf(key) === 'string'
        ? select(inner('object', 'value'), unquoted(key))
        : inner('object', 'value');
    }
    if (kind === 'pair') return within(inner('value'), unquoted(field(node, 'key')));
    if (FUNCTION.test(kind)) define(node, scope);
    else if (
      /^(variable_declarator|(augmented_)?assignment(_expression)?|public_field_definition|for_(in_)?(statement|clause))$/.test(
        kind,
      ) &&
      field(node, 'name', 'left')
    ) {
      const [target, value] = [field(node, 'name', 'left'), field(node, 'value', 'right')];
      if (value && FUNCTION.test(kindOf(value))) define(value, scope, /\w+$/.exec(target?.text() ?? '')?.[0]);
      else bind(target, read(value, scope), scope, !/_expression$|^augmented/.test(kind));
      inner('body');
    } else if (kind === 'return_statement')
      flow(
        partsOf(node).flatMap((part) => read(part, scope)),
        [ends.returned(scope.id)],
        node,
      );
    else if (!/^import|^type|^interface/.test(kind)) {
      const parts = partsOf(node).map((part) => read(part, scope));
      // A test of a value does not carry the value on.
      const isTest =
        /^(comparison_operator|not_operator|unary_expression)$/.test(kind) ||
        /^([=!]=|[<>]|instanceof)/.test(field(node, 'operator')?.text() ?? '');
      if (kind === 'ternary_expression') parts.shift();
      if (!isTest && !/statement|block|declaration/.test(kind)) return parts.flat();
    }
    return [];
  }

  function read(node: SgNode | undefined, scope: Scope): Read[] {
    if (!node || depth > MAX_DEPTH) return [];
    depth += 1;
    const reads = evaluate(node, scope);
    depth -= 1;
    return reads;
  }

  read(root, { id: 0, names: new Set() });
  return facts;
}
