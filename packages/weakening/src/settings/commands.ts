// Each check that a task ran must still be run by it, as strictly.
import type { ChangedFile, Finding } from '@keelson/change';
import { clip } from '@keelson/core';
import { loosenings } from './direction.ts';
import { oneOf } from './entry.ts';
import { lineOfWords } from './formats.ts';
import { type Check, callsIn, checksIn, checksNothing } from './programs.ts';
import { type Step, stepsOf } from './shell.ts';
import { CI, holdsTasks, type Tasks, tasksIn } from './tasks.ts';

/** A check as one task runs it. */
export interface Run extends Check, Step {}

export interface Loss {
  /** What to look for in the file. */
  words: string[];
  /** What the task does now, such as "no longer runs `tsc`". */
  what: string;
}

const isTesting = oneOf('testenv unit e2e spec integration coverage cov env_run_base');
const KINDS: [string, (word: string) => boolean][] = [
  ['lint', oneOf('lint vet clippy style')],
  ['types', oneOf('types typecheck typing tsc mypy')],
  ['test', (word) => /(?<!la)tests?$/.test(word) || isTesting(word)],
  ['any', oneOf('check checks verify validate ci qa oracle')],
];
const isForPeople = oneOf('watch fix update debug dev ui open write');
const MAX_STEPS = 500;
/** A command that changed is compared with this many that run the same tool. */
const MAX_RIVALS = 30;
const UNKNOWN = 'unknown';

export const isKnown = ({ kind }: Run): boolean => kind !== UNKNOWN;
const doesNothing = ({ words: [program, first] }: Step): boolean =>
  checksNothing(program) || program === 'exit' || first === '-e' || first === '-c';

/** What a task's name says that it checks. */
export function kindOfName(name: string): string | undefined {
  const words = name.toLowerCase().split(/[^a-z\d_]+/);
  return words.some(isForPeople) ? undefined : KINDS.find(([, has]) => words.some(has))?.[0];
}

/** The checks of a task and of all that it calls. A call that leads out of the file is a check by its name alone. */
export function runsOf(steps: Step[], tasks: Tasks = new Map(), seen = new Set<string>()): Run[] {
  return steps.slice(0, MAX_STEPS).flatMap((step) => {
    const checks = checksIn(step.words);
    if (checks.length > 0) return checks.map((check) => ({ ...step, ...check }));
    const { names, args = [] } = callsIn(step.words) ?? {};
    if (!names)
      return doesNothing(step) ? [] : [{ ...step, kind: UNKNOWN, tool: step.words.slice(0, 2).join(' '), flags: [] }];
    const named = names.flatMap((name) =>
      name.endsWith('*') ? [...tasks.keys()].filter((key) => key.startsWith(name.replace(/\*+$/, ''))) : [name],
    );
    return named.flatMap((name) => {
      const [called, kind] = [tasks.get(name), kindOfName(name)];
      if (!called) return kind ? [{ ...step, kind, tool: `task ${name}`, flags: handedOn(args) }] : [];
      if (seen.has(name)) return [];
      const given = called.map(({ words, isIgnored }) => ({
        words: [...words, ...args],
        isIgnored: isIgnored || step.isIgnored,
      }));
      return runsOf(given, tasks, seen.add(name));
    });
  });
}

/** What follows `npm test --` goes to a runner that is not known here, and JavaScript's share their options. */
const handedOn = (args: string[]) => checksIn(['jest', ...args])[0]?.flags ?? [];

export const shown = ({ words }: Step): string => `\`${clip(words.join(' '), 80)}\``;

export function lossesOf(before: Run[], after: Run[], files: readonly ChangedFile[]): Loss[] {
  const newcomers = after.filter(({ tool, isIgnored }) => !isIgnored && !before.some((old) => old.tool === tool));
  return before.flatMap((old): Loss[] => {
    if (old.isIgnored) return [];
    if (after.some((run) => !run.isIgnored && run.tool === old.tool && String(run.words) === String(old.words)))
      return [];
    const same = after.filter(({ tool }) => tool === old.tool).slice(0, MAX_RIVALS);
    const faults = same.map((run) => ({ words: run.words, what: faultOf(old, run, files) }));
    if (faults.some(({ what }) => what === '')) return [];
    // The command that changed is the one to name.
    const fault = faults.findLast(({ words }) => !before.some((run) => String(run.words) === String(words)));
    if (fault ?? faults[0]?.what.startsWith('ignores')) return [fault ?? (faults[0] as Loss)];
    const isVague = !isKnown(old) || old.tool.startsWith('task ');
    const isReplaced = newcomers.some((run) => [old.kind, 'any'].includes(run.kind) || (isVague && isKnown(run)));
    return isReplaced || isMovedToScript(old, files) ? [] : [{ words: [], what: `no longer runs ${shown(old)}` }];
  });
}

/** Empty if the new run is as strict. */
function faultOf(old: Run, run: Run, files: readonly ChangedFile[]): string {
  if (run.isIgnored) return `ignores the result of ${shown(run)}`;
  const [loosening] = loosenings(old.flags, run.flags, files);
  return loosening ? `runs a weaker ${shown(run)}: ${loosening.what}` : '';
}

const isMovedToScript = ({ words }: Run, files: readonly ChangedFile[]): boolean =>
  files.some(
    ({ path, before, after }) =>
      before === undefined && /\.(sh|mk)$|file$/.test(path) && after?.includes(words.join(' ')),
  );

/** The tasks that are checks, by their names or because an oracle calls them, with their runs on both sides. */
export function checkingTasks(file: ChangedFile, oracles: readonly string[]) {
  const [before, after] = [tasksIn(file.from ?? file.path, file.before ?? ''), tasksIn(file.path, file.after ?? '')];
  if (!before || !after) return [];
  const called = oracles
    .flatMap((oracle) => stepsOf(oracle))
    .flatMap(({ words }) => {
      const names = callsIn(words)?.names ?? [];
      return words.join() === 'make' && /makefile$/i.test(file.path) ? [...before.keys()].slice(0, 1) : names;
    });
  // A task that is gone fails whoever calls it.
  const names = [...before.keys()].filter((name) => after.has(name) && (called.includes(name) || kindOfName(name)));
  const runsIn = (tasks: Tasks, name: string) => runsOf(tasks.get(name) ?? [], tasks, new Set([name]));
  return names.map((name) => {
    const [old, now] = [runsIn(before, name), runsIn(after, name)];
    // A program that is not known is taken for the check only in a task that has no other.
    const checks = name === CI || old.some(isKnown) ? old.filter(isKnown) : old;
    const calls = before.get(name)?.filter(({ words }) => callsIn(words)).length ?? 0;
    return { name, calls, before: checks, after: now };
  });
}

export function weakenedCommands(files: readonly ChangedFile[], oracles: readonly string[]): Finding[] {
  const tasks = files
    .filter(({ path, from = path }) => holdsTasks(path) || holdsTasks(from))
    .flatMap((file) => checkingTasks(file, oracles).map((task) => ({ ...task, file })));
  const inCi = tasks.filter(({ name }) => name === CI).flatMap(({ after }) => after);
  const reported = new Set<string>();
  // A fault in one task shows in each that calls it, and is told once, for the one that calls least.
  return tasks
    .toSorted((a, b) => a.calls - b.calls)
    .flatMap(({ file, name, before, after }) =>
      lossesOf(before, name === CI ? inCi : after, files)
        .filter(({ what }) => !reported.has(file.path + what) && reported.add(file.path + what))
        .map(({ words, what }) => ({
          file: file.path,
          line: lineOfWords(file.after ?? '', [
            name === CI ? '' : headOf(file.path, name),
            words.slice(0, 2).join(' '),
          ]),
          message: `${name === CI ? CI : `\`${name}\``} ${what}.`,
        })),
    );
}

function headOf(path: string, task: string): string {
  const name = task.replace(/^(oracle|tox) /, '');
  return path.endsWith('.json') ? `"${name}"` : `${name}${task.startsWith('tox ') ? ']' : ':'}`;
}
