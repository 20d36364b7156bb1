// The programs that are known to change no file, and the arguments with which they do not.
import { byName } from './effects.ts';

type Test = (args: readonly string[]) => boolean;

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

/** `args` is undefined if the shell would have to expand one of them. */
export function changesNoFile(program: string, args: readonly string[] | undefined): boolean {
  return harmless.has(program) || (args !== undefined && (harmlessWhen.get(program)?.(args) ?? false));
}
