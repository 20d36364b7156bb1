// Follows the tasks of a Taskfile.
import { posix } from 'node:path';
import { parseArguments } from '../args.ts';
import type { Analysis, Call, Scope } from '../effects.ts';
import { quoteWord } from '../quote.ts';
import { firstSource, type Source } from '../scripts/source.ts';
import { valuesOf } from '../shell/variables.ts';
import { UNKNOWN_OUTPUT } from '../unknown.ts';
import { type Data, listOf, type Table, tableOf, textOf } from './data.ts';
import { inFolder, nearestSource, runRecipe, splitAssignments, type TaskRunner, withinPart } from './recipe.ts';
import { readYaml } from './yaml.ts';

const FILES = [
  'Taskfile.yml',
  'Taskfile.yaml',
  'taskfile.yml',
  'taskfile.yaml',
  'Taskfile.dist.yml',
  'Taskfile.dist.yaml',
];
const VALUED = '-d --dir -t --taskfile -o --output -C --concurrency -I --interval';
const RUNS_NOTHING = '-n --dry -l --list -a --list-all --summary --status -i --init -h --help --version';
const MAX_LENGTH = 64 * 1024;

type Variables = ReadonlyMap<string, string>;

interface Run {
  file: Source;
  data: Table;
  done: Set<string>;
  call: Call;
  analysis: Analysis;
}

/** Fills in `{{.NAME}}` and `{{.NAME | default "x"}}`. Both sides of an `{{if}}` are kept. */
function rendered(text: string, variables: Variables, { call, analysis }: Run): string {
  const result = text.replace(/\{\{-?([^{}]*)\}\}/g, (_, written: string) => {
    if (/^(if|else|end|range)\b/.test(written.trim())) return ' ';
    const [, name, fallback] = /^\.(\w+)(?: *\| *default +"([^"]*)")?$/.exec(written.trim()) ?? [];
    if (!name) return UNKNOWN_OUTPUT;
    return variables.get(name) ?? fallback ?? valuesOf(name, call.scope, analysis.facts).join(' ');
  });
  return result.length > MAX_LENGTH ? UNKNOWN_OUTPUT : result;
}

function withVariables(outer: Variables, written: Data | undefined, run: Run): Variables {
  const variables = new Map(outer);
  for (const [name, value] of tableOf(written))
    variables.set(name, rendered(textOf(value) ?? UNKNOWN_OUTPUT, variables, run));
  return variables;
}

function scopeOf(task: Table, variables: Variables, run: Run): Scope {
  const scope = inFolder(rendered(textOf(task.get('dir')) ?? '.', variables, run), run.call.scope);
  for (const table of [run.data, task])
    for (const [name, value] of tableOf(table.get('env')))
      scope.variables.set(name, [rendered(textOf(value) ?? UNKNOWN_OUTPUT, variables, run)]);
  return scope;
}

/** `docs:build` is the task `build` of the file that is included as `docs`. */
function followIncluded(name: string, given: Variables, run: Run): void {
  const [namespace = '', ...rest] = name.split(':');
  const include = tableOf(run.data.get('includes')).get(namespace);
  const path = textOf(include) ?? textOf(tableOf(include).get('taskfile'));
  if (path === undefined) return;
  const here = inFolder(posix.dirname(run.file.path), run.call.scope);
  const file = firstSource([path, ...FILES.map((each) => `${path}/${each}`)], here, run.analysis);
  const call = { ...run.call, scope: inFolder(textOf(tableOf(include).get('dir')), run.call.scope) };
  if (file) followTask(rest.join(':') || 'default', given, { ...run, file, data: tableOf(readYaml(file.text)), call });
}

function followTask(wanted: string, given: Variables, run: Run): void {
  const { file, data, done, analysis } = run;
  analysis.step();
  const key = [file.path, wanted, ...given.values()].join('\0');
  if (done.has(key)) return;
  done.add(key);
  const [name, written] =
    [...tableOf(data.get('tasks'))].find(
      ([each, task]) => each === wanted || listOf(tableOf(task).get('aliases')).includes(wanted),
    ) ?? [];
  if (written === undefined) {
    followIncluded(wanted, given, run);
    return;
  }
  const task = written instanceof Map ? written : new Map([['cmds', written]]);
  const variables = withVariables(
    new Map([...withVariables(given, data.get('vars'), run), ...given]),
    task.get('vars'),
    run,
  );
  const scope = scopeOf(task, variables, run);
  const needed = listOf(task.get('deps')).map((each) => (typeof each === 'string' ? new Map([['task', each]]) : each));
  for (const step of [...needed, ...listOf(task.get('cmds')), ...listOf(task.get('cmd'))]) {
    const fields = tableOf(step);
    const other = textOf(fields.get('task'));
    const command = textOf(step) ?? textOf(fields.get('cmd') ?? fields.get('defer'));
    if (other) followTask(other, withVariables(variables, fields.get('vars'), run), run);
    if (command)
      runRecipe(rendered(command, variables, run), file, `task ${name}`, { ...run.call, args: [], scope }, analysis);
  }
}

export const followTaskfile: TaskRunner = (given, analysis) => {
  const { operands, afterDashes, values, has } = parseArguments(given.args, VALUED);
  if (has(RUNS_NOTHING)) return;
  const named = values('-t --taskfile');
  const file = nearestSource(FILES, inFolder(values('-d --dir')[0], given.scope), analysis);
  const chosen = named.length > 0 ? firstSource(named, given.scope, analysis) : file;
  if (!chosen) return;
  const folder = posix.dirname(chosen.path);
  const { assigned, rest } = splitAssignments(operands.slice(0, operands.length - afterDashes.length));
  assigned.set('CLI_ARGS', afterDashes.map(quoteWord).join(' ')).set('ROOT_DIR', folder).set('TASKFILE_DIR', folder);
  const call = { ...given, scope: inFolder(folder, given.scope) };
  withinPart(chosen, 'a task', given, analysis, () => {
    const run = { file: chosen, data: tableOf(readYaml(chosen.text)), done: new Set<string>(), call, analysis };
    for (const name of rest.length > 0 ? rest : ['default']) followTask(name, assigned, run);
  });
};
