// The POSIX built-in commands that change the shell's own state.
import { parseArguments } from '../args.ts';
import { type Analysis, byName, type Scope } from '../effects.ts';
import { inProject, MISSING_FOLDER, resolvePath } from '../paths.ts';
import { hasUnknown, UNKNOWN_OUTPUT, unknown } from '../unknown.ts';
import { NO_UNSET } from './variables.ts';
import { BREAK } from './words.ts';

interface ShellState {
  analysis: Analysis;
  scope: Scope;
  stdin: string;
  /** Whether the line goes on if this command fails. */
  unchecked?: boolean;
}

/** It returns its output, or undefined to leave the command to the programs. */
type Builtin = (args: string[], state: ShellState) => string | undefined;

export const POSITIONALS = [...'123456789@*#'];

/** The arguments of the script or function, if they are known. */
export function positionalsOf({ variables }: Scope): string[] | undefined {
  const [all, ...others] = variables.get('@') ?? [];
  if (all === undefined || others.length > 0) return undefined;
  return variables.get('#')?.[0] === '0' ? [] : all.split(BREAK);
}

export function setPositionals({ variables }: Scope, args: readonly string[]): void {
  for (let index = 0; index < 9; index += 1) variables.set(`${index + 1}`, [args[index] ?? '']);
  for (const name of ['@', '*']) variables.set(name, [args.join(BREAK)]);
  variables.set('#', [`${args.length}`]);
}

const readLines =
  (valued: string): Builtin =>
  (args, { scope, stdin }) => {
    const lines = stdin.split('\n').filter(Boolean);
    const isKnown = lines.length > 0 && stdin !== UNKNOWN_OUTPUT;
    for (const variable of parseArguments(args, valued).operands)
      scope.variables.set(variable, isKnown ? lines : [unknown(variable)]);
    return '';
  };

const builtins = byName<Builtin>({
  read: readLines('-d -p -n -t -u'),
  'mapfile readarray': readLines('-d'),
  unset(args, { scope }) {
    for (const variable of args) scope.variables.set(variable, ['']);
    return '';
  },
  set([first, ...rest], { scope }) {
    if (/^-[a-z]*u/.test(first ?? '') || rest.includes('nounset')) scope.variables.set(NO_UNSET, []);
    if (first !== '--') return undefined;
    setPositionals(scope, rest);
    return '';
  },
  shift([count = '1'], { scope }) {
    const args = positionalsOf(scope);
    // A count that is worked out is nearly always that of the options which `getopts` has read.
    const isKnown = args && (!hasUnknown(count) || !args[0]?.startsWith('-'));
    if (isKnown) setPositionals(scope, args.slice(Number(count) || 0));
    else for (const name of POSITIONALS) scope.variables.delete(name);
    return '';
  },
  // After `cd missing; rm -rf *` the shell is still where it was. An earlier command may have made the folder.
  cd(args, { analysis: { effects, facts }, scope, unchecked }) {
    if (!unchecked || effects.length > 0 || scope.elsewhere || args.at(-1) === '-') return undefined;
    const target = resolvePath(args.at(-1) ?? '/', scope);
    if (hasUnknown(target) || facts.kindOf(target)) return undefined;
    if (inProject(target, facts)) return '';
    scope.variables.set(MISSING_FOLDER, [target]);
    return undefined;
  },
});

export const followBuiltin = (name: string, args: string[], state: ShellState): string | undefined =>
  builtins.get(name)?.(args, state);
