// Expands a POSIX word into the arguments that it may become.
import {
  forEachChild,
  type ParameterDefaultOperation,
  type ParameterExpansionPart,
  type ParsedScript,
  type SyntaxNode,
  type Word,
  type WordPart,
} from 'unbash';
import { type Scope, Unreadable } from '../effects.ts';
import type { Facts } from '../types.ts';
import { hasUnknown, isStandIn, isWhollyUnknown, UNKNOWN_OUTPUT, unknown } from '../unknown.ts';
import { expandTilde, NO_UNSET, valuesOf } from './variables.ts';

export interface Expansion {
  scope: Scope;
  facts: Facts;
  /** Follows a substituted script, and returns its output. */
  substitute(script: ParsedScript | undefined): string;
  /** A path from which `content` can be read. */
  pipeFor(content: string): string;
  /** Inside a script, values decide which branches run, so none is made up. `fail` ends it, as `${1:?}` does. */
  script?: { fail(): void };
}

/** Parts one argument from the next inside a value. */
export const BREAK = '\0';
const MAX_FORMS = 4096;
const MAX_VALUE_LENGTH = 1024 * 1024;

/** The arguments of each form that the word may have. */
export function fieldsOf(word: Word, expansion: Expansion): string[][] {
  const quoted = /["']/.test(word.text);
  const isNoArguments = /^"\$\{?@\}?"$/.test(word.text) && expansion.scope.variables.get('#')?.[0] === '0';
  if (isNoArguments) return [[]];
  return formsOf(word, expansion, false).map((form) => form.split(BREAK).filter((field) => quoted || field !== ''));
}

export const expandWord = (word: Word, expansion: Expansion): string[] => fieldsOf(word, expansion).flat();

/** Every value that the word may have, with no splitting where `whole` is set. */
export function formsOf(word: Pick<Word, 'parts' | 'text' | 'value'>, expansion: Expansion, whole: boolean): string[] {
  const forms = word.parts ? join(word.parts, expansion, whole) : [word.value];
  if (!/^(\w+=)?[~{]/.test(word.text)) return forms;
  return forms.map((form) =>
    form.replace(/(?<=^(\w+=)?)~.*/s, (path) => expandTilde(path, expansion.scope, expansion.facts)),
  );
}

function join(parts: readonly WordPart[], expansion: Expansion, quoted: boolean): string[] {
  let forms = [''];
  for (const part of parts) {
    const values = partValues(part, expansion, quoted);
    if (forms.length * values.length > MAX_FORMS) throw new Unreadable(`it expands to more than ${MAX_FORMS} words`);
    forms = forms.flatMap((form) => values.map((value) => form + value));
    if (forms.reduce((sum, form) => sum + form.length, 0) > MAX_VALUE_LENGTH)
      throw new Unreadable('it expands to more than 1 MB');
  }
  return forms;
}

function partValues(part: WordPart, expansion: Expansion, quoted: boolean): string[] {
  const split = (values: string[]) => (quoted ? values : values.map((value) => value.replace(/\s+/g, BREAK)));
  switch (part.type) {
    case 'DoubleQuoted':
    case 'LocaleString':
      return join(part.parts, expansion, true);
    case 'SimpleExpansion':
      return split(requiredValues(part.text.slice(1), expansion));
    case 'ParameterExpansion':
      return split(parameterValues(part, expansion));
    case 'CommandExpansion':
      return split([substituted(expansion.substitute(part.script).trim(), expansion)]);
    case 'ProcessSubstitution':
      return [expansion.pipeFor(expansion.substitute(part.script))];
    case 'BraceExpansion':
      return (part.parts ? join(part.parts, expansion, true) : [part.text]).flatMap((text) =>
        expandBraces(part.parts && !text.startsWith('{') ? `{${text}}` : text),
      );
    case 'ArithmeticExpansion':
      followSubstitutions(part, expansion);
      return [substituted('1', expansion)];
    case 'ExtendedGlob':
    case 'Glob':
      followSubstitutions(part, expansion);
      return [part.text];
    default:
      return [part.value];
  }
}

const substituted = (output: string, { script }: Expansion) => (script && isStandIn(output) ? UNKNOWN_OUTPUT : output);

/** Under `set -u`, an argument that was not given ends the script. */
function requiredValues(name: string, { scope, facts, script }: Expansion): string[] {
  const isMissing = /^\d$/.test(name) && Number(name) > Number(scope.variables.get('#'));
  if (isMissing && scope.variables.has(NO_UNSET)) script?.fail();
  return valuesOf(name, scope, facts);
}

/** Follows the commands inside a node whose own value does not matter. */
export function followSubstitutions(node: SyntaxNode, expansion: Expansion): void {
  forEachChild(node, (child) => {
    if (child.type === 'Script') expansion.substitute(child);
    else followSubstitutions(child, expansion);
  });
}

function defaultValues(name: string, { operator, operand }: ParameterDefaultOperation, expansion: Expansion): string[] {
  const { scope, facts, script } = expansion;
  const values = valuesOf(name, scope, facts);
  const fallback = formsOf(operand, expansion, true);
  const isEmpty = values.every((value) => value === '');
  if (operator.endsWith('+')) return isEmpty && operator === ':+' ? [''] : fallback;
  if (operator.endsWith('?')) {
    if (isEmpty) script?.fail();
    // `${DIR:?}` cannot be empty, which is the usual cure for `rm -rf $DIR/*`.
    return values.map((value) => (isWhollyUnknown(value) ? unknown(`${name}:set`) : value));
  }
  // A script writes `${NAME:-}` to get past `set -u`, which says nothing of the value.
  const mayBeUnset = (value: string) =>
    isWhollyUnknown(value) && !(script && (value === UNKNOWN_OUTPUT || fallback.join('') === ''));
  const result = values.flatMap((value) => (value === '' || mayBeUnset(value) ? fallback : [value]));
  if (operator.endsWith('=')) scope.variables.set(name, result);
  return result;
}

function parameterValues(part: ParameterExpansionPart, expansion: Expansion): string[] {
  const { parameter, operation, prefix } = part;
  const values = valuesOf(parameter, expansion.scope, expansion.facts);
  if (operation?.type === 'Default') return defaultValues(parameter, operation, expansion);
  followSubstitutions(part, expansion);
  if (prefix) return [prefix === '#' ? substituted('1', expansion) : unknown(parameter)];
  if (!operation) return requiredValues(parameter, expansion);
  if (operation.type !== 'Remove') return [unknown(parameter)];
  return values.map((value) => {
    const pattern = operation.operand.text;
    if (hasUnknown(value)) return value;
    if (operation.operator === '%' && pattern === '/*') return value.replace(/\/[^/]*$/, '');
    if (operation.operator.startsWith('%') && /^[\w./-]+$/.test(pattern))
      return value.endsWith(pattern) ? value.slice(0, -pattern.length) : value;
    return unknown(parameter);
  });
}

function expandBraces(text: string): string[] {
  const pending = [text];
  const done = new Set<string>();
  for (let steps = 0, next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (++steps > MAX_FORMS) throw new Unreadable(`it expands to more than ${MAX_FORMS} words`);
    const group = /\{([^{}]*)\}/.exec(next);
    if (!group) done.add(next);
    else {
      const [before, after] = [next.slice(0, group.index), next.slice(group.index + group[0].length)];
      // The ends of a range stand for all of it.
      const choices = (group[1] ?? '').split(group[0].includes(',') ? ',' : '..');
      pending.push(...choices.reverse().map((choice) => before + choice + after));
    }
  }
  return [...done];
}
