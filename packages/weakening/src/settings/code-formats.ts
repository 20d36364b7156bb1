// Settings that are written as programs. They are read, and never run.
import { field, kindOf, partsOf, type SyntaxNode } from '@keelson/syntax';
import { modestTreeOf } from '../limits.ts';
import type { Entry } from './entry.ts';

const MAX_DEPTH = 50;
const GRADLE_TOKEN = /"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|[\w.]+|[{}()\n;]/g;

const unquoted = (text: string): string => text.replace(/^["'`]|["'`]$/g, '');

/** The values in a JavaScript file's objects, by their keys. A constant is read in the first place that uses it. */
export function scriptEntries(text: string): Entry[] {
  const root = modestTreeOf('config.ts', text);
  if (root.find({ rule: { kind: 'ERROR' } })) throw new Error('The script does not parse.');
  const declarators = root.findAll({ rule: { kind: 'variable_declarator' } });
  const constants = new Map(declarators.map((node) => [field(node, 'name')?.text(), field(node, 'value')]));

  function read(node: SyntaxNode | undefined, path: string[]): Entry[] {
    if (!node) return [];
    const leaf = (value: string) => (path.length > 0 ? [{ path, value }] : []);
    switch (kindOf(node)) {
      case 'pair':
        return read(field(node, 'value'), [...path, unquoted(field(node, 'key')?.text() ?? '')]);
      case 'shorthand_property_identifier':
        return constant(node.text(), [...path, node.text()]) ?? [];
      case 'identifier':
        return constant(node.text(), path) ?? leaf(node.text());
      case 'assignment_expression':
        return read(field(node, 'right'), [...path, ...assignedKeys(node)]);
      case 'call_expression':
        return read(field(node, 'arguments'), field(node, 'function')?.text() === 'globalIgnores' ? ['ignores'] : path);
      case 'ternary_expression':
        return [field(node, 'consequence'), field(node, 'alternative')].flatMap((branch) => read(branch, path));
      case 'string':
      case 'template_string':
      case 'regex':
      case 'number':
      case 'true':
      case 'false':
        return leaf(unquoted(node.text()));
      case 'member_expression':
      case 'import_statement':
      case 'variable_declarator':
        return [];
      default:
        return partsOf(node).flatMap((part) => read(part, path));
    }
  }

  function constant(name: string, path: string[]): Entry[] | undefined {
    const value = constants.get(name);
    constants.delete(name);
    return value && read(value, path);
  }

  return read(root, []);
}

/** For `config.test.retry = 2`, the keys after the object's own name. */
function assignedKeys(assignment: SyntaxNode): string[] {
  const keys = field(assignment, 'left')?.text().split('.') ?? [];
  return keys.slice(keys[0] === 'module' ? 2 : 1);
}

/** Groovy and Kotlin alike: a statement's literals, under the names in it and in the heads of the blocks around it. */
export function gradleEntries(text: string): Entry[] {
  const entries: Entry[] = [];
  const blocks: string[][] = [];
  let tokens: string[] = [];
  let brackets = 0;
  function endStatement(): void {
    entries.push(...statementEntries(tokens, blocks.flat().slice(0, MAX_DEPTH)));
    [tokens, brackets] = [[], 0];
  }
  function openBlock(): void {
    blocks.push(tokens.flatMap((word) => unquoted(word).split('.')));
    if (blocks.length > MAX_DEPTH) throw new Error('The blocks are nested too deep.');
    [tokens, brackets] = [[], 0];
  }
  for (const [token] of `${text}\n`.matchAll(GRADLE_TOKEN)) {
    if (token === '(') brackets += 1;
    else if (token === ')') brackets -= 1;
    else if (token === '{') openBlock();
    else if (/^["'\w.]/.test(token)) tokens.push(token);
    else if (token === '}' || brackets <= 0) endStatement();
    if (token === '}') blocks.pop();
  }
  return entries;
}

function statementEntries(tokens: string[], around: string[]): Entry[] {
  const isLiteral = (token: string) => /^(["'\d]|(true|false)$)/.test(token);
  const names = tokens.filter((token) => !isLiteral(token)).flatMap((token) => token.split('.'));
  const isFiller = (name: string) => /^(|set|add(All)?|(list|set)Of|toBigDecimal|BigDecimal)$/.test(name);
  const path = [...around, ...names.filter((name) => !isFiller(name))];
  return tokens.filter(isLiteral).map((token) => ({ path, value: unquoted(token) }));
}
