// A change is read inside a hook, which no file may crash or hold up.
import { createContext, Script } from 'node:vm';
import { KeelsonError } from '@keelson/core';
import { type SyntaxNode, treeOf } from '@keelson/syntax';

const MAX_CHARACTERS = 500_000;
/** Finding a node's column takes as long as its line is. */
const MAX_LINE = 20_000;
/** The parser cannot be interrupted, and is slow on nested brackets. Those in strings count too, hence the margin. */
const MAX_OPEN_BRACKETS = 5000;
const MILLISECONDS = { atLeast: 4000, perFile: 10 };

function hasTooManyBrackets(text: string): boolean {
  let open = 0;
  for (const [bracket] of text.matchAll(/[()[\]{}]/g)) {
    open = '([{'.includes(bracket) ? open + 1 : Math.max(0, open - 1);
    if (open > MAX_OPEN_BRACKETS) return true;
  }
  return false;
}

/** Throws for a text that is too long or too deeply nested, so it belongs inside `attempt`. */
export function modestTreeOf(file: string, text: string): SyntaxNode {
  const isLong = text.length > MAX_CHARACTERS || text.split('\n').some((line) => line.length > MAX_LINE);
  if (isLong || hasTooManyBrackets(text)) throw new RangeError(`${file} is too much to parse.`);
  return treeOf(file, text);
}

const CALL = new Script('read()');
let context: { read?: () => unknown } | undefined;

/**
 * Undefined if reading this many files fails or takes too long. A script's timeout is the one way to stop code that
 * never yields, such as a regular expression. That a parser is missing is for the caller to know, and is thrown.
 */
export function attempt<Result>(read: () => Result, files = 1): Result | undefined {
  context ??= createContext();
  context.read = read;
  try {
    return CALL.runInContext(context, { timeout: MILLISECONDS.atLeast + MILLISECONDS.perFile * files });
  } catch (error) {
    if (error instanceof KeelsonError) throw error;
    return undefined;
  } finally {
    context.read = undefined;
  }
}

/** Undefined for each file that cannot be read. A timer costs a thread, so one serves until a file fails. */
export function attemptEach<File, Result>(
  files: readonly File[],
  read: (file: File) => Result,
): (Result | undefined)[] {
  const results: (Result | undefined)[] = [];
  const readRest = () => files.slice(results.length).every((file) => results.push(read(file)));
  while (results.length < files.length && !attempt(readRest, files.length)) results.push(undefined);
  return results;
}

/** All that is found in the files that can be read. */
export const inEach = <File, Item>(files: readonly File[], read: (file: File) => Item[]): Item[] =>
  attemptEach(files, read).flatMap((items) => items ?? []);
