// Reads the launcher's arguments as the installed CLI would, for the few commands that work without it.
import { KeelsonError } from '@keelson/core';

export interface CommandLine {
  words: string[];
  /** How many of the words stand before `--` and any option, and so can name a command. The guard relies on it. */
  leading: number;
  /** A command's own options, by their spelling. One that was given no value has `true`. */
  options: Map<string, string | true>;
  folder?: string;
  json: boolean;
  help: boolean;
}

const VALUED = ['--shell', '--command', '--id'];

export function readCommandLine(argv: readonly string[]): CommandLine {
  const line: CommandLine = { words: [], leading: 0, options: new Map(), json: false, help: false };
  const rest = [...argv];
  for (let word = rest.shift(); word !== undefined && word !== '--'; word = rest.shift()) {
    const [, option, attached] = /^(--?[a-z][\w-]*)(?:=(.*))?$/is.exec(word) ?? [];
    if (word === '-C') line.folder = rest.shift() ?? '';
    else if (word === '--json') line.json = true;
    else if (word === '--help' || word === '-h') line.help = true;
    else if (!option) {
      line.words.push(word);
      if (line.options.size === 0) line.leading = line.words.length;
    } else if (VALUED.includes(option)) line.options.set(option, attached ?? rest.shift() ?? true);
    // None of these commands asks a question, so `--yes` has nothing to answer.
    else if (word !== '--yes' && word !== '-y') line.options.set(option, attached ?? true);
  }
  line.words.push(...rest);
  return line;
}

// The shell took the quotes off, so a word with a space in it was one argument.
const requoted = (word: string): string => (/[\s'"]|^$/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : word);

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
      throw fail(`There is no option ${option} while Keelson is not installed.`);
    if (VALUED.includes(option)) {
      if (value === true) throw fail(`${option} needs a value.`);
      input.set(option, value);
    } else if (value === true || value === 'true') input.set(option, '');
  }
  const words = line.words.slice(name.split(' ').length);
  if (words.length === 0) return input;
  if (!positional || input.has(positional)) throw fail(`"${words[0]}" is one argument too many.`);
  return input.set(positional, (words.length > 1 ? words.map(requoted) : words).join(' '));
}
