// Code that is being followed, and the calls that are found in it.
import type { Analysis, Call } from '../effects.ts';
import { type Link, readChain } from './chains.ts';
import { bindingAt, type Outline } from './outline.ts';
import type { Text } from './text.ts';

export interface Code extends Text, Outline {
  /** The run of the interpreter. For a file, its arguments are the file's own. */
  call: Call;
  analysis: Analysis;
  /** Undefined for code that is on the command line. */
  file: string | undefined;
  mayRun(place: number): boolean;
}

export interface CallInCode {
  name: string;
  args: string[];
  /** What stands before the dot. */
  receiver: string;
  /** The calls that are chained after it. */
  later: Link[];
  at: number;
  /** What its effects are put down to. */
  call: Call;
}

export type Follow = (found: CallInCode, code: Code) => void;

const MAX_ALIASES = 4;

/** The links of a chain, with the variable that it starts from replaced by what that was given. */
export function linksBehind(expression: string, place: number, code: Code, depth = 0): Link[] {
  const [head, ...rest] = readChain(expression).links;
  if (!head) return [];
  const bound = head.name === '[]' ? undefined : bindingAt(head.name, place, code);
  const source = head.name === '[]' ? head.args?.[0] : bound?.expression();
  if (!source || depth >= MAX_ALIASES) return [head, ...rest];
  const called = bound && head.args ? [{ name: '[]', args: head.args }] : [];
  return [...linksBehind(source, bound?.at ?? place, code, depth + 1), ...called, ...rest];
}
