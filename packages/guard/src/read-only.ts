// Whether a command is known to change no file. Whatever is not listed here is taken to change some.
import { type Command, forEachChild, parse, type Redirection, type SyntaxNode, type Word } from 'unbash';
import { changesNoFile } from './read-only-programs.ts';
import type { Shell } from './types.ts';

const MAX_LENGTH = 4096;
const READING_CMDLET =
  /^(get-(content|childitem|item|location|command)|select-(string|object)|test-path|dir|ls|cat)( |$)/i;

const QUOTED = /\\.|'[^']*'|"((?:\\.|[^"\\])*)"/gs;

function isSpelledOut({ text }: Pick<Word, 'text'>): boolean {
  // Inside double quotes a variable is still expanded, but braces are not.
  const active = text.replace(QUOTED, (_, inDouble = '') => inDouble.replace(/\\.|\{/gs, ''));
  return !/[$`{]/.test(active);
}

function onlyReads({ name, args, prefix }: Command): boolean {
  // A variable such as GIT_EXTERNAL_DIFF makes a reader run something else.
  if (!name || prefix.some(({ type }) => type === 'Assignment')) return false;
  const words = args.flatMap((arg) => (arg.type === 'Word' && isSpelledOut(arg) ? [arg.value] : []));
  return changesNoFile(name.text, words.length === args.length ? words : undefined);
}

function writesNoFile({ operator, target }: Extract<Redirection, { type: 'Redirect' }>): boolean {
  const namesDescriptor = operator.endsWith('&') && /^(\d+|-)$/.test(target?.text ?? '');
  return operator === '<' || namesDescriptor || target?.text === '/dev/null';
}

function mayWrite(node: SyntaxNode): boolean {
  if ('errors' in node && node.errors?.length) return true;
  // The parser gives up on a substitution that is nested too deeply.
  if ('script' in node && !node.script) return true;
  if (node.type === 'Command' && !onlyReads(node)) return true;
  if (node.type === 'Redirect' && !writesNoFile(node)) return true;
  const children: SyntaxNode[] = [];
  forEachChild(node, (child) => void children.push(child));
  return children.some(mayWrite);
}

/** Whether a command line is known to change no file. */
export function isReadOnly(command: string, shell: Shell = 'posix'): boolean {
  if (command.length > MAX_LENGTH) return false;
  if (shell !== 'posix') {
    const isPlain = !/[;&>(){}$`%^\r\n]/.test(command);
    const reads = (stage: string) => READING_CMDLET.test(stage) || (/^git /.test(stage) && isReadOnly(stage));
    return isPlain && command.split('|').every((stage) => reads(stage.trim()));
  }
  return !mayWrite(parse(command));
}
