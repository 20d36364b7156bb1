// One command's help. yargs takes longer to load than most commands take to run, so only its parser is used for those.
import { flagName, type Operation, type Schema } from '@keelson/core';
import yargs, { type Options } from 'yargs';

function optionOf({ type, description, enum: choices, items }: Schema): Options {
  const describe = [description, (choices ?? items?.enum)?.join(', ')].filter(Boolean).join(' ');
  return { describe, type: type === 'integer' ? 'number' : type === 'object' ? 'string' : type };
}

export function commandHelp(
  { name, description, examples, positionals = [], input, batch }: Operation,
  command: string,
): Promise<string> {
  const placeholders = positionals.map((key) => (input.required?.includes(key) ? `<${key}>` : `[${key}]`));
  const options = Object.entries(input.properties ?? {}).map(([key, shape]) => [
    flagName(key),
    { ...optionOf(shape), hidden: positionals.includes(key) && !shape.description },
  ]);
  return yargs()
    .usage(`${[command, name, ...placeholders].join(' ')}\n\n${description}`)
    .options(Object.fromEntries(options))
    .options(
      batch
        ? { batch: { type: 'boolean', describe: 'Read inputs as JSON Lines on stdin, and write a line for each.' } }
        : {},
    )
    .epilogue(
      `Examples:\n${examples.map((example) => `  ${command} ${example}`).join('\n')}\n\nEverywhere: -C <dir>, --json, --yes, --help`,
    )
    .detectLocale(false)
    .help(false)
    .version(false)
    .wrap(100)
    .getHelp();
}
