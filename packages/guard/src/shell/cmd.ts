// The built-in commands of cmd, as the POSIX commands that do the same.
import { posix } from 'node:path';
import { type Analysis, byName, type Call, subScope } from '../effects.ts';
import { resolvePath, slashed } from '../paths.ts';

interface Given {
  /** All of them in one string, in lower case, as in `/s/q`. */
  switches: string;
  operands: string[];
  call: Call;
  analysis: Analysis;
}

type Builtin = (given: Given, run: (...words: string[]) => string) => string;

/** A long word after the slash is more likely a path. */
const isSwitch = (arg: string) => /^(\/[a-z?-]+(:[^/]*)?)+$/i.test(arg) && !/^[^:]*\/\w{6}/.test(arg);
const anywhereBelow = (path: string) => path.replace(/(?<=^|[\\/])(?=[^\\/]*\*[^\\/]*$)/, '**/');
const asFile = (path: string) => (/^nul:?$/i.test(path) ? '/dev/null' : slashed(path));
/** To the commands that delete, a comma or a semicolon parts two names. One with a space was in quotes. */
const namesIn = (operand: string) => (operand.includes(' ') ? [operand] : operand.split(/[,;]/));

export function quotedIfSpaced(word: string): string {
  return /\s/.test(word.replace(/"[^"]*"/g, '')) ? `"${word}"` : word;
}

/** Git Bash turns `/s` into a path, so people write `//s` there. */
export const withSingleSlash = (arg: string): string => arg.replace(/^\/(?=\/[a-z?-]+(:.*)?$)/i, '');

/** The command in what follows `cmd` on a command line. Undefined when there is none. */
export function commandOfCmd(line: string): string | undefined {
  const [, options = '', command] = /^((?:\s*\/(?![ck])\w(?::\w+)?)*)\s*\/[ck]\s*(.*)$/is.exec(line) ?? [];
  if (!command?.startsWith('"')) return command;
  // cmd drops the first quote and the last, unless they are the only two and hold a program's path.
  const holdsProgram = /^"[^"&<>|]*\.(exe|cmd|bat)"[^"]*$/i.test(command) && /^"([a-z]:|\.*\\)/i.test(command);
  const keepsQuotes = holdsProgram && !/\/s/i.test(options);
  return keepsQuotes ? command : command.slice(1).replace(/"(?=[^"]*$)/, '');
}

const search: Builtin = ({ switches, operands, call }, run) => {
  const phrases = call.args.flatMap((arg) => /^\/c:(.*)/is.exec(arg)?.[1] ?? []);
  const [first = '', ...rest] = operands;
  // findstr looks for any of the words, and find for the whole text.
  const written = call.name === 'findstr' ? first.split(' ') : [first];
  const patterns = (phrases.length > 0 ? phrases : written).flatMap((pattern) => ['-e', pattern]);
  const files = phrases.length > 0 ? operands : rest;
  const has = (letter: string) => new RegExp(`/${letter}(/|$)`).test(switches);
  const options = Object.entries({ i: '-i', v: '-v', c: '-c', m: '-l' }).flatMap(([key, as]) => (has(key) ? [as] : []));
  const below = (path: string) => [
    '-r',
    `--include=${posix.basename(path).replace(/^\*\.\*$/, '*')}`,
    posix.dirname(path),
  ];
  return run('grep', ...options, ...patterns, ...(has('s') ? files.map(slashed).flatMap(below) : files));
};

/** `start "title" /d folder /wait program …` */
const start: Builtin = ({ call, analysis }) => {
  const words = [...call.args];
  // The first quoted word is the window's title.
  if (words.length > 1 && /^$|^[^\\/]* [^\\/]*$/.test(words[0] ?? '')) words.shift();
  let { cwd } = call.scope;
  while (words[0]?.startsWith('/'))
    if (words.shift()?.toLowerCase() === '/d') cwd = resolvePath(words.shift() ?? '.', call.scope);
  return analysis.script(words.map(quotedIfSpaced).join(' '), 'cmd', subScope(call.scope, { cwd }));
};

const forFiles: Builtin = ({ switches, call, analysis }) => {
  const after = (name: string) => call.args.find((_, index) => call.args[index - 1]?.toLowerCase() === name);
  const files = `${after('/p') ?? '.'}/${switches.includes('/s') ? '**/' : ''}${after('/m') ?? '*'}`;
  const command = (after('/c') ?? '').replace(/@(path|file|relpath)/gi, () => `"${files}"`);
  return analysis.script(command, 'cmd', subScope(call.scope));
};

const builtins = byName<Builtin>({
  'rd rmdir': ({ switches, operands }, run) =>
    switches.includes('/s') ? run('rm', '-r', '--', ...operands.flatMap(namesIn)) : '',
  'del erase'({ switches, operands }, run) {
    const names = operands.flatMap(namesIn);
    return run('rm', '-r', '--', ...(switches.includes('/s') ? names.map(anywhereBelow) : names));
  },
  'cd chdir': ({ operands }, run) => (operands.length > 0 ? run('cd', operands.join(' ')) : ''),
  dir({ switches, operands: [path = '.'] }) {
    const names = path.includes('*') ? path : `${path}/*`;
    return switches.includes('/s') ? anywhereBelow(names) : names;
  },
  'type more': ({ operands }, run) => run('cat', '--', ...operands.map(asFile)),
  'echo. echo: echo( break': () => '',
  'findstr find': search,
  copy: ({ switches, operands }, run) =>
    run('cp', ...(switches.includes('/-y') ? ['-i'] : []), '--', ...operands.map(asFile)),
  xcopy({ switches, operands: [source = '', target = '.'] }, run) {
    if (switches.includes('/l')) return '';
    // It copies what is in a folder, not the folder.
    const options = [...(/\/[se]/.test(switches) ? ['-rT'] : []), ...(/\/(d|-y)/.test(switches) ? ['-u'] : [])];
    return run('cp', ...options, '--', slashed(source), slashed(target));
  },
  move: ({ operands }, run) => run('mv', '--', ...operands.map(asFile)),
  'ren rename': ({ operands: [source = '', name = ''] }, run) =>
    run('mv', '-n', '--', slashed(source), posix.join(posix.dirname(slashed(source)), name)),
  start,
  forfiles: forFiles,
  set({ operands, call }, run) {
    if (!operands.join('').includes('=')) return run('printenv', ...operands);
    const [, variable = '', value = ''] = /^(\w+)=(.*)$/.exec(operands.join(' ')) ?? [];
    call.scope.variables.set(variable.toLowerCase(), [value]);
    return '';
  },
});

export function translateCmd(call: Call, analysis: Analysis): string | undefined {
  // A switch needs no space before it, as in `rd/s`.
  const [name = '', ...attached] = call.name.split(/(?=\/)/);
  const switches = [...attached, ...call.args.filter(isSwitch)].join('').toLowerCase();
  if (switches.includes('/?')) return '';
  const given = { switches, operands: call.args.filter((arg) => !isSwitch(arg)), call, analysis };
  return builtins.get(name)?.(given, (...words) => analysis.run(words, call));
}
