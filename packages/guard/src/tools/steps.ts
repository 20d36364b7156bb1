// What a tool call does, in the terms that the guard has for commands and files.
import type { Effect, Scope } from '../effects.ts';
import type { FileAction } from '../file-action.ts';
import { quoteWord } from '../quote.ts';
import type { Shell } from '../types.ts';
import { hasAny, type ToolUse } from './use.ts';

export interface CommandStep {
  kind: 'command';
  text: string;
  shell?: Shell;
  cwd?: string;
  elsewhere?: Scope['elsewhere'];
  /** The text may not be a command at all, so failing to parse it says nothing. */
  isGuess?: boolean;
  /** The text is a command that does the same as the tool, and nobody wrote it. */
  isStandIn?: boolean;
}

export type Step =
  CommandStep | Omit<Extract<Effect, { kind: 'query' }>, 'call'> | { kind: 'file'; action: FileAction };

export const lineOf = (words: readonly string[]): string => words.map(quoteWord).join(' ');
export const standIn = (...words: string[]): CommandStep => ({ kind: 'command', text: lineOf(words), isStandIn: true });

/** Tools that take a statement or a command in order to find it, keep it or talk about it. */
const TALKS = [
  'search find lookup recall ask docs documentation list get describe history',
  'explain validate lint check format analyze suggest generate translate parse',
  'save remember memory note snippet issue comment message feedback thinking',
].join(' ');
const RUNS = 'exec execute run';

export function onlyTalks({ words }: ToolUse): boolean {
  const lastOf = (list: string) => words.findLastIndex((word) => hasAny([word], list));
  // The server's name may come first, so the later word decides: `docs_run_sql` runs, and `run_search` does not.
  return lastOf(TALKS) > lastOf(RUNS);
}

const MACHINES = 'ssh sftp remote pod pods container docker kubectl kubernetes k8s vm ec2 ssm';

/** Where the files are that a tool works on, if not on this machine. */
export function placeOf({ allWords, fields }: ToolUse): Scope['elsewhere'] {
  if (hasAny(allWords, 'sandbox e2b')) return 'throwaway';
  const namesMachine = hasAny([...fields.keys()], 'host hostname pod podname container containerid instanceid');
  return namesMachine || hasAny(allWords, MACHINES) ? 'machine' : undefined;
}
