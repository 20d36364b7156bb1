// From the words after a command's name to its operation's input.
import { decodeText, flagName, KeelsonError, type Operation, parseJson, type Schema } from '@keelson/core';
import { rejoinWords } from '@keelson/guard/quote';

type Input = Record<string, unknown>;

const LOOKS_LIKE_AN_OPTION = /^--?[a-z][\w-]*(=|$)/i;
/** The inputs for which `-` stands for stdin. */
const PROSE = ['text', 'summary'];
const DECIMAL = /^-?\d+(\.\d+)?$/;

function typed(value: unknown, shape: Schema | undefined): unknown {
  if (shape?.items) return [value].flat().map((item) => typed(item, shape.items));
  if (typeof value !== 'string') return value;
  if (shape?.type === 'object') {
    const { value: parsed, syntaxError } = parseJson(value, 'The option');
    if (syntaxError) throw new KeelsonError(syntaxError);
    return parsed;
  }
  if (shape?.type === 'integer' || shape?.type === 'number') return DECIMAL.test(value) ? Number(value) : value;
  return shape?.enum ? value.toLowerCase() : value;
}

function positionalValue(key: string, words: string[], shape: Schema | undefined): unknown {
  if (shape?.type === 'array') return typed(words, shape);
  return typed(key === 'command' ? rejoinWords(words) : words.join(' '), shape);
}

async function withPipedProse(input: Input): Promise<Input> {
  const key = PROSE.find((name) => input[name] === '-');
  if (!key) return input;
  const bytes = await process.getBuiltinModule('node:stream/consumers').buffer(process.stdin);
  return { ...input, [key]: decodeText(bytes, 'stdin') };
}

// Loading yargs takes a fifth of a short command's time, and plain words leave it nothing to do.
async function parse(operation: Operation, args: string[]): Promise<Input & { _: unknown[] }> {
  if (!args.some((word) => word.startsWith('-'))) return { _: args };
  return (await import('./parser.ts')).parseWords(operation, args);
}

export async function inputFrom(
  operation: Operation,
  args: string[],
  command: string,
): Promise<{ input: Input; batch: boolean }> {
  const { name, positionals = [] } = operation;
  const { properties = {} } = operation.input;
  const usageError = (message: string) => new KeelsonError({ message, remedy: `See \`${command} ${name} --help\`.` });
  const parsed = await parse(operation, args);

  const loose = parsed._.map(String);
  const stray = loose.find((word) => LOOKS_LIKE_AN_OPTION.test(word));
  if (stray)
    throw usageError(`There is no option ${stray.split('=')[0]}. Put text that starts with a hyphen after --.`);

  const input: Input = {};
  for (const [key, shape] of Object.entries(properties)) {
    const value = parsed[flagName(key)];
    if (Array.isArray(value) && shape.type !== 'array') throw usageError(`--${flagName(key)} is given twice.`);
    if (value !== undefined) input[key] = typed(value, shape);
  }

  // A positional that was given by its flag takes no word, and the last open one takes all that are left.
  const words = [...loose, ...((parsed['--'] as unknown[] | undefined) ?? []).map(String)];
  const open = positionals.filter((key) => !(key in input));
  for (const key of open) {
    const taken = words.splice(0, key === open.at(-1) ? words.length : 1);
    if (taken.length > 0) input[key] = positionalValue(key, taken, properties[key]);
  }
  if (words.length > 0) throw usageError(`"${words[0]}" is one argument too many.`);
  const batch = parsed.batch === true;
  return { input: batch ? input : await withPipedProse(input), batch };
}
