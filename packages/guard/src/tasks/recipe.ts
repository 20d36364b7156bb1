// What the task runners have in common.
import { type Analysis, type Call, type Scope, subScope } from '../effects.ts';
import { resolvePath } from '../paths.ts';
import { quoteWord } from '../quote.ts';
import { runnerOf, runSource } from '../scripts/files.ts';
import { firstSource, foldersUpFrom, type Source } from '../scripts/source.ts';
import { setPositionals } from '../shell/builtins.ts';

export type TaskRunner = (call: Call, analysis: Analysis) => void;

export const inFolder = (folder: string | undefined, scope: Scope): Scope =>
  subScope(scope, { cwd: resolvePath(folder ?? '.', scope), windows: false });

/** The nearest file of one of these names, in the working folder or above it. */
export function nearestSource(names: readonly string[], scope: Scope, analysis: Analysis): Source | undefined {
  const folders = foldersUpFrom(scope.cwd, analysis.facts.root);
  return firstSource(
    folders.flatMap((folder) => names.map((name) => `${folder}/${name}`)),
    scope,
    analysis,
  );
}

/** Does `work` as a named part of a file, such as `target clean`. */
export function withinPart(file: Source, part: string, call: Call, analysis: Analysis, work: () => unknown): void {
  analysis.within({ name: `${file.name}, ${part}`, saved: file.saved, args: call.args }, work);
}

/** Follows commands for the shell, or a whole script if its first line says what runs it. */
export function runRecipe(text: string, file: Source, part: string, call: Call, analysis: Analysis): void {
  const runner = text.trimStart().startsWith('#!') ? runnerOf({ path: file.path, text }) : 'sh';
  if (runner === 'sh') {
    const scope = subScope(call.scope);
    setPositionals(scope, call.args);
    withinPart(file, part, call, analysis, () => analysis.script(text, 'posix', scope, call.stdin));
  } else if (runner) runSource({ ...file, name: `${file.name}, ${part}`, text }, runner, call, analysis);
}

export const withArguments = (command: string, args: readonly string[]): string =>
  [command.trimEnd(), ...args.map(quoteWord)].join(' ');

/** Takes `NAME=value` words out of a list. */
export function splitAssignments(words: readonly string[]): { assigned: Map<string, string>; rest: string[] } {
  const assigned = new Map<string, string>();
  const rest = words.filter((word) => {
    const [, name, value = ''] = /^([\w-]+):?=(.*)$/s.exec(word) ?? [];
    if (name) assigned.set(name, value);
    return !name;
  });
  return { assigned, rest };
}

/** Takes off the indent of the first line that has text, wherever a line has it. */
export function dedent(lines: readonly string[]): string {
  const indent = /^\s*/.exec(lines.find((line) => line.trim() !== '') ?? '')?.[0] ?? '';
  return lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line)).join('\n');
}
