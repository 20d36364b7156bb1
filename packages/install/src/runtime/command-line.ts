// Reads the launcher's arguments as the installed CLI would, for the few commands that work without it.
// yargs would double the script that each project commits, and that every hook loads.
import { KeelsonError } from '@keelson/core';
import { rejoinWords } from '@keelson/guard/quote';

export interface CommandLine {
  words: string[];
  /** How many of the words stand before `--` and any option, and so can name a command. The guard relies on it. */
  leading: number;
  /** A command's own options, by their spelling. One that was given no value has `true`. */
  options: Map<string, string | true>;
  folder?: string;
  json: boolean;
  help: boolean;
  yes: boolean;
}

const VALUED = ['--shell', '--command', '--id', '--path'];

/** Joins the values of `--path`, which may be given more than once. No argument can hold it. */
export const REPEATED = '\0';

const OPTION = /^(--?[a-z][\w-]*)(?:=(.*))?$/is;

function setOption({ options }: CommandLine, option: string, value: string | undefined): void {
  const earlier = option === '--path' ? options.get(option) : undefined;
  options.set(option, typeof earlier === 'string' && value ? earlier + REPEATED + value : (value ?? true));
}

/** Takes one word, and from `rest` its value if it needs one. */
function take(line: CommandLine, word: string, rest: string[]): void {
  const [, option, attached] = OPTION.exec(word) ?? [];
  if (word === '-C') line.folder = rest.shift() ?? '';
  else if (word === '--yes' || word === '-y') line.yes = true;
  else if (word === '--json') line.json = true;
  else if (word === '--help' || word === '-h') line.help = true;
  else if (option) setOption(line, option, attached ?? (VALUED.includes(option) ? rest.shift() : undefined));
  else {
    line.words.push(word);
    if (line.options.size === 0) line.leading = line.words.length;
  }
}

export function readCommandLine(argv: readonly string[]): CommandLine {
  const line: CommandLine = { words: [], leading: 0, options: new Map(), json: false, help: false, yes: false };
  const rest = [...argv];
  for (let word = rest.shift(); word !== undefined && word !== '--'; word = rest.shift()) take(line, word, rest);
  line.words.push(...rest);
  return line;
}

export interface Usage {
  /** What follows the command's name, for the help. */
  usage: string;
  /** The option that the words after the name stand for. */
  positional?: string;
  options?: string[];
}

/** The values for one command, by the spelling of their options. A switch is there only when it is on. */
export function inputFor(
  name: string,
  { usage, positional, options = [] }: Usage,
  line: CommandLine,
): Map<string, string> {
  const fail = (message: string): KeelsonError =>
    new KeelsonError({ message, remedy: `Usage: ${`${name} ${usage}`.trim()}` });
  const input = new Map<string, string>();
  for (const [option, value] of line.options) {
    if (option !== positional && !options.includes(option))
      throw fail(`There is no option ${option} in the committed launcher.`);
    if (VALUED.includes(option)) {
      if (value === true) throw fail(`${option} needs a value.`);
      input.set(option, value);
    } else if (value === true || value === 'true') input.set(option, '');
  }
  const words = line.words.slice(name.split(' ').length);
  if (words.length === 0) return input;
  if (!positional || input.has(positional)) throw fail(`"${words[0]}" is one argument too many.`);
  return input.set(positional, rejoinWords(words));
}
