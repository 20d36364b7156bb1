// Git: how its arguments are read, the files that it touches, the commands that it runs, and what it prints.
import { posix } from 'node:path';
import { type Arguments, parseArguments } from '../args.ts';
import { type Analysis, type Call, type Program, subScope } from '../effects.ts';
import { resolvePath, slashed } from '../paths.ts';
import { quoteWord } from '../quote.ts';
import type { Facts } from '../types.ts';
import { hasUnknown, UNKNOWN_OUTPUT, unknown } from '../unknown.ts';
import { touch } from './touch.ts';

export interface GitCall extends Arguments {
  verb: string;
  args: string[];
  /** The call, in the folder that `-C` names. */
  call: Call;
  /** The `.git` folder, when the call names one. */
  store?: string;
  /** The `key=value` of each `-c`. */
  settings: string[];
}

/** What `git tag` prints. */
export const EVERY_TAG = `refs/tags/${UNKNOWN_OUTPUT}`;

/** What a short `git status` prints. It may be nothing, so a script's test of it stays open. */
export const CHANGED_FILES = unknown(':changed');

const VALUED: Record<string, string> = {
  checkout: '-b -B --orphan',
  switch: '-c -C --create --force-create --orphan',
  clone: '-b --branch --depth -o --origin -c --config --reference --filter -j --jobs',
  init: '-b --initial-branch --template',
  worktree: '-b -B --reason',
  archive: '-o --output --format --prefix',
  restore: '-s --source',
  clean: '-e --exclude',
  push: '-o --push-option --repo',
  commit: '-m --message -F --file -C -c --author --date --fixup --squash',
  rebase: '-x --exec --onto',
  stash: '-m --message',
  tag: '-m -F',
};

const parsed = new WeakMap<Call, GitCall>();

/** Each rule asks for it, and again for every later command of the line, so it is worked out once. */
export function gitCall(call: Call): GitCall {
  const given = parsed.get(call) ?? parseGit(call);
  parsed.set(call, given);
  return given;
}

/** The options that come before the verb. The verb and all after it are the operands. */
export const parseGitOptions = (args: readonly string[]): Arguments =>
  parseArguments(args, '-C -c --git-dir --work-tree --namespace', true);

function parseGit(call: Call): GitCall {
  const global = parseGitOptions(call.args);
  const [verb = '', ...args] = global.operands;
  const from = (cwd: string, folder: string) => resolvePath(folder, { ...call.scope, cwd });
  const start = global.values('-C').reduce(from, call.scope.cwd);
  const placeIn = (option: string, variable: string) => {
    const folder = global.values(option).at(-1) ?? call.scope.variables.get(variable)?.at(-1);
    return folder ? from(start, folder) : undefined;
  };
  const cwd = placeIn('--work-tree', 'GIT_WORK_TREE') ?? start;
  // With only its files put elsewhere, the repository is still the one where the command starts.
  const store = placeIn('--git-dir', 'GIT_DIR') ?? (cwd === start ? undefined : start);
  const moved = cwd === call.scope.cwd ? call : { ...call, scope: subScope(call.scope, { cwd }) };
  const given = parseArguments(args, Object.hasOwn(VALUED, verb) ? VALUED[verb] : '');
  return { verb, args, call: moved, store, settings: global.values('-c'), ...given };
}

/** The folder where a command makes a repository or a worktree. */
export function folderMadeBy({ verb, operands: [first = '.', second], call }: GitCall): string | undefined {
  if (verb === 'init') return resolvePath(first, call.scope);
  if (verb === 'clone') return resolvePath(second ?? posix.basename(first, '.git'), call.scope);
  return verb === 'worktree' && first === 'add' && second ? resolvePath(second, call.scope) : undefined;
}

function touchFiles({ verb, call, operands, has }: GitCall, analysis: Analysis): void {
  // Without --force, git itself refuses to remove a file with changes.
  if (verb === 'rm' && !has('--cached -n'))
    touch(analysis, has('-f --force') ? 'delete' : 'move', operands, call, { recursive: has('-r') });
  if (verb === 'mv') touch(analysis, 'move', operands.slice(0, -1), call);
  if (verb === 'mv' && has('-f --force')) {
    const by = { copyOf: resolvePath(operands[0] ?? '', call.scope) };
    touch(analysis, 'overwrite', operands.slice(-1), call, { by });
  }
  if (verb === 'add' && has('-f --force')) touch(analysis, 'read', operands, call);
  if (verb === 'show') {
    const filesAtRevision = operands.flatMap((operand) => /:(.+)/.exec(operand)?.[1] ?? []);
    touch(analysis, 'read', filesAtRevision, call);
  }
}

function runCommands({ verb, args, call, values, settings }: GitCall, analysis: Analysis): void {
  const alias = settings.findLast((setting) => setting.startsWith(`alias.${verb}=`))?.replace(/^[^=]*=/, '');
  if (alias) {
    const command = alias.startsWith('!') ? alias.slice(1) : `git ${alias}`;
    analysis.script([command, ...args.map((arg) => quoteWord(arg))].join(' '), 'posix', subScope(call.scope));
  }
  if (verb === 'rebase')
    for (const command of values('-x --exec')) analysis.script(command, 'posix', subScope(call.scope));
  if (verb === 'bisect' && args[0] === 'run') analysis.run(args.slice(1), call);
  if (verb === 'submodule' && args[0] === 'foreach') {
    const command = parseArguments(args.slice(1), '', true).operands.join(' ');
    analysis.script(command, 'posix', subScope(call.scope, { cwd: UNKNOWN_OUTPUT }));
  }
}

function listedFiles({ operands, has }: GitCall): string {
  if (has('-i --ignored -d --deleted')) return '';
  if (operands.length === 0) return '**/*';
  return operands.map((glob) => (glob.startsWith('*') ? `**/${glob}` : glob)).join('\n');
}

function outputOf(given: GitCall, facts: Facts): string {
  const { verb, args, has, call } = given;
  const repository = () =>
    (call.scope.elsewhere || hasUnknown(call.scope.cwd) ? undefined : facts.repositoryAt?.(call.scope.cwd)) ?? facts;
  if (verb === 'rev-parse' && has('--show-toplevel')) return slashed(repository().root);
  if (verb === 'rev-parse' && has('--git-dir --git-common-dir')) return `${facts.root}/.git`;
  if (has('--show-current --abbrev-ref') && !args.some((arg) => /origin|@/.test(arg)))
    return repository().branch() ?? UNKNOWN_OUTPUT;
  if (verb === 'ls-files') return listedFiles(given);
  if (verb === 'tag') return EVERY_TAG;
  if (verb === 'status' && has('-s --short --porcelain')) return CHANGED_FILES;
  return verb === 'diff' && has('--name-only') ? '**/*' : UNKNOWN_OUTPUT;
}

export const git: Program = (call, analysis) => {
  const given = gitCall(call);
  touchFiles(given, analysis);
  runCommands(given, analysis);
  return outputOf(given, analysis.facts);
};
