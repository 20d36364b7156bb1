// Whether a command is known to change no file. Whatever is not listed here is taken to change some.
import { type Command, forEachChild, parse, type Redirection, type SyntaxNode, type Word } from 'unbash';
import { byName } from './effects.ts';
import type { Shell } from './types.ts';

type Test = (args: readonly string[]) => boolean;

const MAX_LENGTH = 4096;

const always: Test = () => true;
const without =
  (writes: RegExp): Test =>
  (args) =>
    !args.some((arg) => writes.test(arg));

const gitVerbs = byName<Test>({
  'status rev-parse ls-files ls-tree ls-remote cat-file merge-base describe check-ignore for-each-ref': always,
  'diff log show blame shortlog rev-list grep': without(/^(--ou|--ext|--op|-O)/),
  // A branch is no file, so it does not matter what these do to one.
  'branch tag remote': always,
  'stash worktree': ([action]) => action === 'list',
});

function readsRepository(args: readonly string[]): boolean {
  const [first = '', ...rest] = args;
  if (first === '--no-pager') return readsRepository(rest);
  if (first === '-C') return readsRepository(rest.slice(1));
  return gitVerbs.get(first)?.(rest) ?? false;
}

/** These change nothing whatever their arguments are, so the arguments need not be known. */
const harmless = new Set([
  ...['cat', 'head', 'tail', 'ls', 'wc', 'stat', 'du', 'df', 'nl', 'od', 'cmp', 'diff', 'comm', 'cut', 'tr', 'jq'],
  ...['grep', 'egrep', 'fgrep', 'echo', 'printf', 'pwd', 'cd', 'test', '[', 'true', 'false', 'sleep', 'which', 'type'],
  ...['basename', 'dirname', 'realpath', 'readlink', 'whoami', 'id', 'uname', 'date', 'ps', 'printenv', 'column'],
]);

const harmlessWhen = byName<Test>({
  git: readsRepository,
  find: without(/^-(delete|exec|ok|fprint|fls)/),
  rg: without(/^--(pre|hostname-bin)/),
  sort: without(/^(-\w*o|--o|--c)/),
  tree: without(/^-\w*[oR]/),
  uniq: (args) => args.every((arg) => arg.startsWith('-')),
  // Only the form that prints some lines, since a script can write files and run commands.
  sed: ([option, script = '', ...files]) => option === '-n' && /^[\d,$]+p$/.test(script) && without(/^-/)(files),
});

const READING_CMDLET =
  /^(get-(content|childitem|item|location|command)|select-(string|object)|test-path|dir|ls|cat)( |$)/i;

const isSpelledOut = ({ text }: Pick<Word, 'text'>): boolean => !/[$`{]/.test(text.replace(/'[^'"]*'/g, ''));

function onlyReads({ name, args, prefix }: Command): boolean {
  // A variable such as GIT_EXTERNAL_DIFF makes a reader run something else.
  if (!name || prefix.some(({ type }) => type === 'Assignment')) return false;
  if (harmless.has(name.text)) return true;
  const words = args.flatMap((arg) => (arg.type === 'Word' && isSpelledOut(arg) ? [arg.value] : []));
  return words.length === args.length && (harmlessWhen.get(name.text)?.(words) ?? false);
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
