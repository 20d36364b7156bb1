// Commands that move the shell, or whose output later commands depend on.
import { posix } from 'node:path';
import { parseArguments } from '../args.ts';
import { byName, type Program } from '../effects.ts';
import { isGlob, resolvePath } from '../paths.ts';
import { valuesOf } from '../shell/variables.ts';
import { UNKNOWN_OUTPUT, unknown } from '../unknown.ts';

const unescaped = (text: string) => text.replace(/\\[n0]/g, '\n').replaceAll('\\t', '\t');

export const basicPrograms = byName<Program>({
  'cd pushd popd'({ name, args, scope }, { facts }) {
    const [target] = parseArguments(args).operands;
    const stack = scope.variables.get(':folders') ?? [];
    const previous = scope.cwd;
    if (name === 'popd') scope.cwd = stack.at(-1) ?? unknown('OLDPWD');
    else
      scope.cwd = resolvePath(
        target === undefined || target === '-' ? (valuesOf(target ? 'OLDPWD' : 'HOME', scope, facts)[0] ?? '') : target,
        scope,
      );
    scope.variables.set('OLDPWD', [previous]);
    if (name !== 'cd') scope.variables.set(':folders', name === 'popd' ? stack.slice(0, -1) : [...stack, previous]);
    return '';
  },
  'true false :': () => '',
  yes: () => 'y',
  pwd: ({ scope }) => scope.cwd,
  'date uuidgen seq nproc': () => '1',
  'whoami hostname uname': () => 'name',
  echo: ({ args }) => unescaped(args.filter((arg, index) => index > 0 || !/^-[neE]+$/.test(arg)).join(' ')),
  printf({ args: [format = '', ...values] }) {
    if (format.split('%').length === 2)
      return values.map((value) => unescaped(format).replace(/%\w/, () => value)).join('');
    return unescaped(format).replace(/%[-\d.]*\w/g, () => values.shift() ?? '');
  },
  mktemp({ args, scope }, { facts }) {
    const { operands, values, has } = parseArguments(args, '-p');
    const folder =
      values('-p --tmpdir')[0] ??
      (operands[0] && !has('-t --tmpdir') ? posix.dirname(operands[0]) : facts.tempFolders[0]);
    return resolvePath(`${folder ?? '/tmp'}/made.tmp`, scope);
  },
  dirname: ({ args }) =>
    posix.dirname(args.at(-1) ?? '').replace(/^\.$/, args.at(-1)?.startsWith('\uE000') ? UNKNOWN_OUTPUT : '.'),
  basename: ({ args }) => posix.basename(args[0] ?? ''),
  'realpath readlink cygpath wslpath': ({ args, scope }) => resolvePath(args.at(-1) ?? '', scope),
  'which type': ({ args }) => args.at(-1),
  'test ['({ args, scope }, { tested }) {
    for (const path of args) tested.add(resolvePath(path, scope));
    return '';
  },
  ls({ args }) {
    const { operands, has } = parseArguments(args);
    return (operands.length > 0 ? operands : ['.'])
      .map((path) => (has('-d') || isGlob(path) ? path : `${path}/*`))
      .join('\n');
  },
});
