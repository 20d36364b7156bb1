// Short names for commands, from the config and from `.keelson/aliases.json`, which proposals may change.
import { join } from 'node:path';
import {
  isRecord,
  KeelsonError,
  layout,
  loadConfig,
  newerFormat,
  type Operation,
  type OperationContext,
  parseJson,
  readText,
} from '@keelson/core';

type Where = Pick<OperationContext, 'root' | 'env'>;
type Alias = { command: string; file: string; line?: number };

export function aliasesOf({ root, env }: Where): Map<string, Alias> {
  const file = layout.aliases;
  const { value = {}, syntaxError, lineOf } = parseJson(readText(join(root, file), file) ?? '', file);
  const { version, aliases = {} } = isRecord(value) ? value : { version: 1, aliases: value };
  const unreadable = syntaxError ?? newerFormat(file, version, 1);
  if (unreadable) throw new KeelsonError(unreadable);
  if (!isRecord(aliases) || Object.values(aliases).some((command) => typeof command !== 'string')) {
    throw new KeelsonError({
      file,
      line: lineOf(['aliases']),
      message: 'Each alias has to be a name with a command.',
      remedy: 'Write {"aliases": {"r": "memory recall"}}.',
    });
  }
  return new Map<string, Alias>([
    ...Object.entries(aliases).map(
      ([name, command]) =>
        [name.toLowerCase(), { command: `${command}`, file, line: lineOf(['aliases', name]) }] as const,
    ),
    ...Object.entries(loadConfig(root, env).config.aliases).map(
      ([name, command]) => [name.toLowerCase(), { command, file: layout.config }] as const,
    ),
  ]);
}

/** The words with their alias spelt out, or undefined if they start with none. */
export function expandAlias(
  where: Where,
  [name = '', ...rest]: readonly string[],
  operations: readonly Operation[],
): string[] | undefined {
  const alias = aliasesOf(where).get(name.toLowerCase());
  if (!alias) return undefined;
  const own = [...alias.command.replace(/^\s*keelson\s+/, '').matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(
    ([word, double, single]) => double ?? single ?? word,
  );
  const words = [...own, ...rest];
  // Aliases need no trust, and the guard cannot see through one.
  const isForPeople = operations.some(
    (operation) => operation.audience === 'person' && `${words.join(' ')} `.startsWith(`${operation.name} `),
  );
  if (!isForPeople && !own.some((word) => /^--(oracle|out|force|run|background)\b/.test(word))) return words;
  const message = `The alias "${name}" hides a command for people, or an option that runs or overwrites something.`;
  throw new KeelsonError({ file: alias.file, line: alias.line, message, remedy: 'Type that part out.' }, 'refused');
}
