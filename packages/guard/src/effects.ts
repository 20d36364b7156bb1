// What a command line would do. The shells and programs produce these, and the rules judge them.
import { onFirstUse } from './scan/pattern.ts';
import type { Facts, Shell } from './types.ts';

/** Stand-ins for where a command starts on another machine, or in a container. */
export const REMOTE_HOME = '/home/remote';
export const REMOTE_APP = '/srv/app';

/** The state that a command runs in. A subshell gets a copy. */
export interface Scope {
  cwd: string;
  /** Each variable's possible values. */
  variables: Map<string, string[]>;
  /** On another machine, or in a container whose own files do not matter. */
  elsewhere?: 'machine' | 'throwaway';
  windows?: boolean;
  /** Output goes into a variable or an argument, and is not shown. */
  captured?: boolean;
}

export interface Call {
  /** The program's bare name in lower case. */
  name: string;
  args: string[];
  /** The command as it was written. */
  text: string;
  stdin: string;
  scope: Scope;
  /** Whether its output feeds a pipe or a file. */
  redirected?: boolean;
  /** Whether the line expects that it may fail, as in `createdb shop || true`. */
  mayFail?: boolean;
  /** The programs at the next stage of its pipeline. The list is complete once the whole line has been read. */
  pipedTo?: readonly Call[];
}

export interface FileEffect {
  /** `empty` loses a file's content for nothing, `overwrite` for other content, and `edit` keeps some of it. */
  kind: 'delete' | 'empty' | 'overwrite' | 'edit' | 'append' | 'move' | 'permissions' | 'read';
  /** Absolute, with forward slashes. It may hold globs and unknown pieces. */
  path: string;
  recursive: boolean;
  /** The write is a copy, which does harm only if the file is there. */
  onlyIfExists?: boolean;
  call: Call;
}

/** A script, a target or a task that a command runs. */
export interface Origin {
  /** What a message calls it, such as `scripts/clean.sh` or `Makefile, target clean`. */
  name: string;
  /** It was on disk before the line, and so has its own variables and settings, which the line need not show. */
  saved: boolean;
  /** What it is run with. The same run is not followed again inside itself. */
  args?: readonly string[];
}

/** With an `origin`, the command is not on the line itself. */
export type Effect = Action & { origin?: Origin };

type Action =
  | FileEffect
  | { kind: 'run'; call: Call }
  | { kind: 'query'; language: 'sql' | 'redis' | 'mongo'; text: string; call: Call }
  | { kind: 'run-download'; call: Call }
  | { kind: 'fork-bomb'; call: Call };

/** Why the rest of the line, or of a script, was not followed. */
export interface Gap {
  why: string;
  script?: Origin;
}

export interface Analysis {
  facts: Facts;
  effects: Effect[];
  gaps: Gap[];
  /** What earlier commands on the line wrote to each path. */
  written: Map<string, string>;
  /** Paths that the line tests for, as in `[ -f .env ] || cp …`. */
  tested: Set<string>;
  /** The scripts that are being followed, outermost first. */
  origins: Origin[];
  /** Does `work` inside a script. What cannot be read there, or is past a bound, is left out and stops nothing. */
  within(origin: Origin, work: () => unknown): void;
  /** Counts a unit of work, and gives up on a line that takes too many. */
  step(): void;
  /** Follows a script, and returns what is known of its output. */
  script(source: string, shell: Shell, scope: Scope, stdin?: string): string;
  /** Follows one command, given as its words. */
  run(words: readonly string[], from: Omit<Call, 'name' | 'args'>): string;
}

/** Follows one program. It returns what is known of the output, or undefined to leave the call to others. */
export type Program = (call: Call, analysis: Analysis) => string | undefined;

/** The command cannot be understood, or is past a limit. */
export class Unreadable extends Error {}

export function subScope(scope: Scope, changes: Partial<Scope> = {}): Scope {
  return { ...scope, variables: new Map(scope.variables), ...changes };
}

export type Named<Value> = Pick<ReadonlyMap<string, Value>, 'get' | 'has'>;

/** Makes a table by name from one whose keys list several names. Most are never used, so it is filled on first use. */
export function byName<Value>(table: Record<string, Value>): Named<Value> {
  const named = onFirstUse(() => {
    // A plain loop, since this runs for hundreds of names at each start of the hook.
    const values = new Map<string, Value>();
    for (const names in table) for (const name of names.split(' ')) values.set(name, table[names] as Value);
    return values;
  });
  return { get: (name) => named().get(name), has: (name) => named().has(name) };
}
