// From words on a command line to an operation's input.
import { flagName, KeelsonError, type Operation, parseJson, type Schema } from '@keelson/core';
import yargsParser from 'yargs-parser';

export interface Globals {
  folder?: string;
  json: boolean;
  yes: boolean;
  help: boolean;
  version: boolean;
}

/** Takes out the options that every command has, so that they can come before its name too. */
export function splitGlobals(argv: readonly string[]): { globals: Globals; words: string[] } {
  const globals: Globals = { json: false, yes: false, help: false, version: false };
  const switches = new Map(
    Object.entries({
      '--json': 'json',
      '--yes': 'yes',
      '-y': 'yes',
      '--help': 'help',
      '-h': 'help',
      '--version': 'version',
    } as const),
  );
  const words: string[] = [];
  for (let index = 0; index < argv.length; index += 1) {
    const word = argv[index] ?? '';
    const name = switches.get(word);
    if (word === '--') return { globals, words: [...words, ...argv.slice(index)] };
    if (name) globals[name] = true;
    else if (word === '-C') globals.folder = argv[++index] ?? '';
    else words.push(word);
  }
  return { globals, words };
}

function parse({ input, batch }: Operation, args: string[]): yargsParser.Arguments {
  const flags = Object.entries(input.properties ?? {}).map(([key, { type }]) => ({ name: flagName(key), type }));
  const named = (test: (type: Schema['type']) => boolean) =>
    flags.filter(({ type }) => test(type)).map(({ name }) => name);
  const valued = named((type) => type !== 'boolean');
  const { argv, error } = yargsParser.detailed(args, {
    boolean: [...named((type) => type === 'boolean'), ...(batch ? ['batch'] : [])],
    string: valued,
    narg: Object.fromEntries(valued.map((name) => [name, 1])),
    configuration: {
      'camel-case-expansion': false,
      'dot-notation': false,
      'parse-positional-numbers': false,
      'populate--': true,
      'unknown-options-as-args': true,
      'nargs-eats-options': true,
    },
  });
  if (error) throw new KeelsonError({ message: `${error.message}.`, remedy: 'Give it a value.' });
  return argv;
}

function typed(value: unknown, shape: Schema | undefined): unknown {
  if (shape?.items) return [value].flat().map((item) => typed(item, shape.items));
  if (typeof value !== 'string') return value;
  if (shape?.type === 'object') {
    const { value: parsed, syntaxError } = parseJson(value, 'The option');
    if (syntaxError) throw new KeelsonError(syntaxError);
    return parsed;
  }
  if (shape?.type === 'integer' || shape?.type === 'number')
    return /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
  return shape?.enum ? value.toLowerCase() : value;
}

// The shell took the quotes off, so a word with a space in it was one argument.
const requoted = (word: string) => (/[\s'"]|^$/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : word);

export function inputFrom(
  operation: Operation,
  args: string[],
  command: string,
): { input: Record<string, unknown>; batch: boolean } {
  const parsed = parse(operation, args);
  const {
    positionals = [],
    input: { properties = {} },
  } = operation;
  const fail = (message: string) =>
    new KeelsonError({ message, remedy: `See \`${command} ${operation.name} --help\`.` });
  const loose = parsed._.map(String);
  const stray = loose.find((word) => /^--?[a-z][\w-]*(=|$)/i.test(word));
  if (stray) throw fail(`There is no option ${stray.split('=')[0]}. Put text that starts with a hyphen after --.`);

  const input: Record<string, unknown> = {};
  for (const [key, shape] of Object.entries(properties)) {
    const value = parsed[flagName(key)];
    if (Array.isArray(value) && shape.type !== 'array') throw fail(`--${flagName(key)} is given twice.`);
    if (value !== undefined) input[key] = typed(value, shape);
  }
  const words = [...loose, ...((parsed['--'] as unknown[] | undefined) ?? []).map(String)];
  const open = positionals.filter((key) => !(key in input));
  for (const key of open) {
    const taken = words.splice(0, key === open.at(-1) ? words.length : 1);
    const text = (key === 'command' && taken.length > 1 ? taken.map(requoted) : taken).join(' ');
    if (taken.length > 0) input[key] = typed(properties[key]?.type === 'array' ? taken : text, properties[key]);
  }
  if (words.length > 0) throw fail(`"${words[0]}" is one argument too many.`);
  return { input, batch: parsed.batch === true };
}
