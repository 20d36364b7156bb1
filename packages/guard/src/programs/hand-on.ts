// How one program hands a command on to another.
import { parseArguments } from '../args.ts';
import { type Analysis, type Call, type Program, REMOTE_APP, type Scope, subScope } from '../effects.ts';
import type { Shell } from '../types.ts';
import { DOWNLOADED, UNKNOWN_OUTPUT } from '../unknown.ts';

// A scope has these variables, which no script can name, once a wrapper has said where a command runs.
/** The machine, cluster or hosted app, by all the names that the wrapper was given. */
export const REMOTE_NAMES = ':remote';
export const CONTAINER_NAME = ':container';
export const ENV_FILES = ':env-files';

export function runScript(
  source: string,
  shell: Shell,
  call: Call,
  analysis: Analysis,
  scope = subScope(call.scope),
): string {
  // A download that is only an argument, as in `sh -c "echo $(curl …)"`, is data.
  if (new RegExp(String.raw`(^|[\n;&|])\s*${DOWNLOADED}`).test(source))
    analysis.effects.push({ kind: 'run-download', call });
  return analysis.script(source, shell, scope, source === call.stdin ? '' : call.stdin);
}

export function runWords(words: string[], call: Call, analysis: Analysis, changes: Partial<Scope> = {}): string {
  const scope = subScope(call.scope, changes);
  const start = words.findIndex((word) => !/^\w+=/.test(word));
  for (const word of words.slice(0, Math.max(start, 0)))
    scope.variables.set(word.slice(0, word.indexOf('=')), [word.slice(word.indexOf('=') + 1)]);
  return start < 0 ? UNKNOWN_OUTPUT : analysis.run(words.slice(start), { ...call, scope });
}

export const afterDashes: Program = (call, analysis) =>
  call.args.includes('--') ? runWords(call.args.slice(call.args.indexOf('--') + 1), call, analysis) : undefined;

/** A program that takes a script in one of `options`, or else a command after `--`. */
export const withCommandOption =
  (options: string): Program =>
  (call, analysis) => {
    const [source] = parseArguments(call.args, options).values(options);
    return source === undefined ? afterDashes(call, analysis) : runScript(source, 'posix', call, analysis);
  };

/** The call as it is on another machine or in a container, where none of this shell's variables are set. */
export function movedTo(call: Call, names: readonly string[], changes: Partial<Scope> = {}): Call {
  const known = [...(call.scope.variables.get(REMOTE_NAMES) ?? []), ...names];
  const variables = new Map(known.length > 0 ? [[REMOTE_NAMES, known]] : []);
  const scope: Scope = { ...call.scope, variables, elsewhere: 'machine', cwd: REMOTE_APP, windows: false, ...changes };
  return { ...call, scope };
}
