// The built-in commands of cmd, as the POSIX commands that do the same.
import { type Analysis, byName, type Call, type Scope } from '../effects.ts';

interface Given {
  /** All of them in one string, in lower case, as in `/s/q`. */
  switches: string;
  operands: string[];
  scope: Scope;
}

type Builtin = (given: Given, run: (...words: string[]) => string) => string;

/** A long word after the slash is more likely a path. */
const isSwitch = (arg: string) => /^(\/[a-z?-]+(:\S*)?)+$/i.test(arg) && !/\/\w{6}/.test(arg);
const anywhereBelow = (path: string) => path.replace(/(?<=^|[\\/])(?=[^\\/]*\*[^\\/]*$)/, '**/');

const builtins = byName<Builtin>({
  'rd rmdir': ({ switches, operands }, run) => (switches.includes('/s') ? run('rm', '-r', '--', ...operands) : ''),
  'del erase': ({ switches, operands }, run) =>
    run('rm', '-r', '--', ...(switches.includes('/s') ? operands.map(anywhereBelow) : operands)),
  'cd chdir': ({ operands }, run) => (operands.length > 0 ? run('cd', operands.join(' ')) : ''),
  'type more': ({ operands }, run) => run('cat', '--', ...operands),
  'findstr find': ({ switches, operands }, run) =>
    run('grep', '--', ...(switches.includes('/c:') ? ['.'] : []), ...operands),
  'copy xcopy': ({ operands }, run) => run('cp', '--', ...operands),
  'move ren rename': ({ operands }, run) => run('mv', '--', ...operands),
  set({ operands, scope }) {
    const [, variable = '', value = ''] = /^(\w+)=(.*)$/.exec(operands.join(' ')) ?? [];
    scope.variables.set(variable.toLowerCase(), [value]);
    return '';
  },
});

export function translateCmd(call: Call, analysis: Analysis): string | undefined {
  // A switch needs no space before it, as in `rd/s`.
  const [name = '', ...attached] = call.name.split(/(?=\/)/);
  const switches = [...attached, ...call.args.filter(isSwitch)].join('').toLowerCase();
  if (switches.includes('/?')) return '';
  const operands = call.args.filter((arg) => !isSwitch(arg));
  return builtins.get(name)?.({ switches, operands, scope: call.scope }, (...words) => analysis.run(words, call));
}
