// Git: how its arguments are read, the files that it touches, the commands that it runs, and what it prints.
import { type Arguments, parseArguments } from '../args.ts';
import { type Analysis, type Call, type Program, subScope } from '../effects.ts';
import { resolvePath } from '../paths.ts';
import type { Facts } from '../types.ts';
import { UNKNOWN_OUTPUT } from '../unknown.ts';
import { touch } from './touch.ts';

export interface GitCall extends Arguments {
  verb: string;
  args: string[];
  /** The call, in the folder that `-C` names. */
  call: Call;
}

const VALUED: Record<string, string> = {
  checkout: '-b -B --orphan',
  switch: '-c -C',
  restore: '-s --source',
  clean: '-e --exclude',
  push: '-o --push-option --repo',
  commit: '-m -F -C -c',
  rebase: '-x --exec --onto',
  stash: '-m',
  tag: '-m -F',
};

export function gitCall(call: Call): GitCall {
  const global = parseArguments(call.args, '-C -c --git-dir --work-tree --namespace', true);
  const [verb = '', ...args] = global.operands;
  const cwd = global
    .values('-C --work-tree')
    .reduce((from, folder) => resolvePath(folder, { ...call.scope, cwd: from }), call.scope.cwd);
  const moved = cwd === call.scope.cwd ? call : { ...call, scope: subScope(call.scope, { cwd }) };
  return { verb, args, call: moved, ...parseArguments(args, Object.hasOwn(VALUED, verb) ? VALUED[verb] : '') };
}

function touchFiles({ verb, call, operands, has }: GitCall, analysis: Analysis): void {
  // Without --force, git itself refuses to remove a file with changes.
  if (verb === 'rm' && !has('--cached -n'))
    touch(analysis, has('-f --force') ? 'delete' : 'move', operands, call, { recursive: has('-r') });
  if (verb === 'mv') touch(analysis, 'move', operands.slice(0, -1), call);
  if (verb === 'add' && has('-f --force')) touch(analysis, 'read', operands, call);
  if (verb === 'show') {
    const filesAtRevision = operands.flatMap((operand) => /:(.+)/.exec(operand)?.[1] ?? []);
    touch(analysis, 'read', filesAtRevision, call);
  }
}

function runCommands({ verb, args, call, values }: GitCall, analysis: Analysis): void {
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
  const { verb, args, has } = given;
  if (verb === 'rev-parse' && has('--show-toplevel')) return facts.root;
  if (verb === 'rev-parse' && has('--git-dir --git-common-dir')) return `${facts.root}/.git`;
  if (has('--show-current --abbrev-ref') && !args.some((arg) => /origin|@/.test(arg)))
    return facts.branch() ?? UNKNOWN_OUTPUT;
  if (verb === 'ls-files') return listedFiles(given);
  if (verb === 'tag') return `refs/tags/${UNKNOWN_OUTPUT}`;
  return verb === 'diff' && has('--name-only') ? '**/*' : UNKNOWN_OUTPUT;
}

export const git: Program = (call, analysis) => {
  const given = gitCall(call);
  touchFiles(given, analysis);
  runCommands(given, analysis);
  return outputOf(given, analysis.facts);
};
