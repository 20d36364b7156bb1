// `find` and `fd`: what they would find, as globs, and the commands that they run on it.
import { parseArguments } from '../args.ts';
import { byName, type Program } from '../effects.ts';
import { touch } from './touch.ts';

const RUNS_COMMAND = /^-(exec|ok)(dir)?$/;
const TAKES_TEXT = /^-(i?(name|path|wholename|regex)|printf)$/;

/** Parts the words of find itself from those of the commands that it runs. */
function partsOf(args: string[]): { own: string[]; commands: string[][] } {
  const own: string[] = [];
  const commands: string[][] = [];
  const endsCommand = (index: number) => args[index] === ';' || (args[index] === '+' && args[index - 1] === '{}');
  for (let index = 0; index < args.length; index += 1) {
    const arg = args[index] ?? '';
    own.push(arg);
    if (!RUNS_COMMAND.test(arg) || TAKES_TEXT.test(args[index - 1] ?? '')) continue;
    const start = index + 1;
    while (index < args.length && !endsCommand(index)) index += 1;
    commands.push(args.slice(start, index));
  }
  return { own, commands };
}

/** The globs that `-name` and `-path` ask for. Tests that are negated, or that only prune, narrow nothing. */
function namesWanted(args: string[]): string[] {
  const pruned = args.indexOf('-prune');
  const tests = pruned >= 0 && args[pruned + 1] === '-o' ? args.slice(pruned) : args;
  const valuesOf = (test: RegExp) =>
    tests.filter((_, index) => test.test(tests[index - 1] ?? '') && !/^(!|-not)$/.test(tests[index - 2] ?? ''));
  const names = valuesOf(/^-i?name$/);
  const paths = valuesOf(/^-i?(path|wholename)$/).map((path) => path.replace(/^(\*|\.)\/?/, ''));
  const [folder] = paths;
  const needsBoth = folder?.endsWith('/*') && names.length > 0 && !tests.some((test) => /^-or?$/.test(test));
  if (needsBoth) return names.map((name) => `${folder}*/${name}`);
  return names.length + paths.length > 0 ? [...names, ...paths] : ['*'];
}

function globsFound(args: string[]): string[] {
  // Nothing is lost with an empty file or a broken link.
  if (args.includes('-empty') || args.includes('-xtype')) return [];
  const firstTest = args.findIndex((arg) => /^[-(!]/.test(arg));
  const starts = firstTest === 0 ? ['.'] : upTo(args, firstTest);
  const depth = args[args.indexOf('-maxdepth') + 1] === '1' ? '' : '**/';
  const names = namesWanted(args);
  return starts.flatMap((start) => names.map((name) => `${start}/${depth}${name}`));
}

/** The words before `end`, or all of them if it was not found. */
const upTo = (words: string[], end: number) => (end < 0 ? words : words.slice(0, end));

const find: Program = (call, analysis) => {
  const args = call.args.filter((arg, index) => index > 0 || !/^-[HLP]$/.test(arg));
  const { own, commands } = partsOf(args);
  const found = globsFound(own);
  const deletes = own.some((arg, index) => arg === '-delete' && !TAKES_TEXT.test(own[index - 1] ?? ''));
  if (deletes) touch(analysis, 'delete', found, call, { recursive: true });
  for (const command of commands) {
    for (const path of found) {
      const words = command.map((word) => word.replaceAll('{}', () => path));
      analysis.run(words, call);
    }
  }
  return found.join('\n');
};

/** The nearest glob to one of fd's regular expressions. A plain word is taken for a whole name. */
function globLike(expression: string): string {
  if (expression === '.') return '*';
  return expression
    .replace(/^(?!\^)|(?<!\$)$/g, '*')
    .replace(/[\\^$]/g, '')
    .replace(/^\*([\w.]+)\*$/, '$1');
}

const fd: Program = (call, analysis) => {
  const exec = call.args.findIndex((arg) => /^(-[xX]|--exec(-batch)?)$/.test(arg));
  const { operands, values, has } = parseArguments(upTo(call.args, exec), '-e --extension -t --type -E --exclude -d');
  const [pattern = '.', start = '.'] = operands;
  const glob = has('-g --glob') ? pattern : globLike(pattern);
  const names = has('-e --extension') ? values('-e --extension').map((ending) => `*.${ending}`) : [glob];
  const found = names.map((name) => `${start}/**/${name}`);
  if (exec >= 0) analysis.run([...call.args.slice(exec + 1).filter((word) => word !== '{}'), ...found], call);
  return found.join('\n');
};

export const finders = byName<Program>({ 'find gfind': find, 'fd fdfind': fd });
