// What an alias may stand for, which depends on the table of commands.
import { KeelsonError, type Operation, type OperationContext } from '@keelson/core';
import { readAliases } from '@keelson/workflows/data';

const RUNS_OR_OVERWRITES = /^--(oracle|out|force|run|background)\b/;

function wordsOf(command: string): string[] {
  const words = command.replace(/^\s*keelson\s+/, '').matchAll(/"([^"]*)"|'([^']*)'|\S+/g);
  return [...words].map(([word, double, single]) => double ?? single ?? word);
}

/** The words with their alias spelt out, or undefined if they start with none. */
export function expandAlias(
  where: Pick<OperationContext, 'root' | 'env'>,
  [name = '', ...rest]: readonly string[],
  operations: readonly Operation[],
): string[] | undefined {
  const alias = readAliases(where).get(name.toLowerCase());
  if (!alias) return undefined;
  const own = wordsOf(alias.command);
  const words = [...own, ...rest];
  // Aliases need no trust, and the guard cannot see through one.
  const isForPeople = operations.some(
    (operation) => operation.audience === 'person' && `${words.join(' ')} `.startsWith(`${operation.name} `),
  );
  const trustsBase = words.some((word) => word.startsWith('--trust-base'));
  if (!isForPeople && !trustsBase && !own.some((word) => RUNS_OR_OVERWRITES.test(word))) return words;
  const message = `The alias "${name}" hides a command for people, or an option that runs or overwrites something.`;
  throw new KeelsonError({ file: alias.file, line: alias.line, message, remedy: 'Type that part out.' }, 'refused');
}
