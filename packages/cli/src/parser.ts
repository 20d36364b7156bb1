// yargs, set up from an operation's schema. Only the named command is declared, since all of them would slow each start.
import { flagName, KeelsonError, type Operation, type Schema } from '@keelson/core';
import yargs, { type Argv, type Options } from 'yargs';

const BATCH: Options = { type: 'boolean', describe: 'Read inputs as JSON Lines on stdin, and write a line for each.' };
const SHOWN_TYPES = {
  string: 'string',
  object: 'string',
  integer: 'number',
  number: 'number',
  boolean: 'boolean',
  array: 'array',
} as const;

/** Users' text arrives as it was typed: no number is reformatted, and text that starts with a hyphen is no option. */
const AS_TYPED = {
  'camel-case-expansion': false,
  'dot-notation': false,
  'parse-positional-numbers': false,
  'populate--': true,
  'unknown-options-as-args': true,
  'nargs-eats-options': true,
};

function plainYargs(): Argv {
  return yargs().detectLocale(false).help(false).version(false).exitProcess(false);
}

function optionsOf(
  { input, batch }: Operation,
  optionFor: (shape: Schema, key: string) => Options,
): Record<string, Options> {
  const options = Object.entries(input.properties ?? {}).map(([key, shape]) => [flagName(key), optionFor(shape, key)]);
  return { ...Object.fromEntries(options), ...(batch && { batch: BATCH }) };
}

/** Values stay text here. The schema gives them their types, and checks them as it does an MCP client's. */
export function parseWords(operation: Operation, args: readonly string[]): Record<string, unknown> & { _: unknown[] } {
  return plainYargs()
    .parserConfiguration(AS_TYPED)
    .options(optionsOf(operation, ({ type }) => (type === 'boolean' ? { type } : { type: 'string', nargs: 1 })))
    .fail((message) => {
      throw new KeelsonError({ message: `${message}.`, remedy: 'Give it a value.' });
    })
    .parseSync(args);
}

export function commandHelp(operation: Operation, command: string): Promise<string> {
  const { name, description, examples, positionals = [], input } = operation;
  const placeholders = positionals.map((key) => (input.required?.includes(key) ? `<${key}>` : `[${key}]`));
  const shown = (shape: Schema, key: string): Options => ({
    type: shape.type && SHOWN_TYPES[shape.type],
    describe: [shape.description, (shape.enum ?? shape.items?.enum)?.join(', ')].filter(Boolean).join(' '),
    hidden: positionals.includes(key) && !shape.description,
  });
  const exampleLines = examples.map((example) => `  ${command} ${example}`).join('\n');
  return plainYargs()
    .usage(`${[command, name, ...placeholders].join(' ')}\n\n${description}`)
    .options(optionsOf(operation, shown))
    .epilogue(`Examples:\n${exampleLines}\n\nEverywhere: -C <dir>, --json, --yes, --help`)
    .wrap(100)
    .getHelp();
}

/** yargs' "Did you mean …?" for a word that is close to one of `known`. */
export function recommendation(word: string, known: readonly string[]): string | undefined {
  let advice: string | undefined;
  const parser = plainYargs()
    .recommendCommands()
    .fail((message) => {
      advice = message;
    });
  for (const name of new Set(known)) parser.command(name, '');
  parser.parseSync([word]);
  return advice;
}
