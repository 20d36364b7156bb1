// What today's interface has lost of a released one, apart from TypeScript types: a sentence for each loss.
import { schemaBreaks } from './schema-breaks.js';

const gone = (kind, released, today = []) =>
  released.filter((name) => !today.includes(name)).map((name) => `${kind} ${name} is gone`);

const compareEach = (kind, released, today, compare) =>
  Object.entries(released).flatMap(([name, before]) =>
    today[name] ? compare(before, today[name], `${kind} ${name}:`) : [`${kind} ${name} is gone`],
  );

const entryBreaks = (released, today, path) => gone(`${path} export`, released, today);

const commandBreaks = (released, today, path) => [
  ...released.positionals
    .filter((name, index) => today.positionals[index] !== name)
    .map((name) => `${path} positional ${name} is gone or has moved`),
  ...schemaBreaks(released.flags, today.flags, 'input', path),
  ...schemaBreaks(released.output, today.output, 'output', `${path} output`),
];

// The default toolset is offered whatever the config says, so a tool may move there.
const toolBreaks = (released, today, path) => [
  ...([released.toolset, 'default'].includes(today.toolset) ? [] : [`${path} left the toolset ${released.toolset}`]),
  ...schemaBreaks(released.input, today.input, 'input', path),
];

export const interfaceBreaks = (released, today) => [
  ...compareEach('entry point', released.exports, today.exports, entryBreaks),
  ...compareEach('command', released.commands, today.commands, commandBreaks),
  ...compareEach('tool', released.tools, today.tools, toolBreaks),
  ...schemaBreaks(released.config, today.config, 'input', 'config'),
  ...Object.entries(released.names).flatMap(([kind, names]) => gone(kind, names, today.names[kind])),
];
