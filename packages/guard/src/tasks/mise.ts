// Follows mise's tasks: those in its TOML file, and those that are scripts in its task folders.
import { posix } from 'node:path';
import { parseArguments } from '../args.ts';
import type { Analysis, Call, Scope } from '../effects.ts';
import { runnerOf, runSource } from '../scripts/files.ts';
import { firstSource, foldersUpFrom, type Source, sourceAt } from '../scripts/source.ts';
import { fitsPattern } from '../shell/conditions.ts';
import { UNKNOWN_OUTPUT } from '../unknown.ts';
import { type Data, listOf, type Table, tableOf, textOf } from './data.ts';
import { inFolder, runRecipe, type TaskRunner, withArguments } from './recipe.ts';
import { readToml } from './toml.ts';

const FILES = [
  'mise.local.toml',
  'mise.toml',
  '.mise.toml',
  '.config/mise.toml',
  '.config/mise/config.toml',
  '.mise/config.toml',
];
const TASK_FOLDERS = ['mise-tasks', '.mise-tasks', 'mise/tasks', '.mise/tasks', '.config/mise/tasks'];
const VALUED = '-C --cd -E --env -j --jobs -o --output -s --shell -t --tool';
/** The commands of mise itself that are used most. Any other word may name a task. */
const OWN_VERBS =
  'exec x install i use u ls list tasks trust env activate doctor which where settings version upgrade fmt';

interface Run {
  root: string;
  configs: { file: Source; data: Table }[];
  done: Set<string>;
  call: Call;
  analysis: Analysis;
}

function rendered(text: string, { root, configs, call, analysis }: Run): string {
  const places = new Map([
    ['config_root', root],
    ['cwd', call.scope.cwd],
    ['env.HOME', analysis.facts.home],
  ]);
  return text.replace(/\{%[^{}]*%\}/g, '').replace(/\{\{([^{}]*)\}\}/g, (_, written: string) => {
    const name = written.trim();
    const own = configs.map(({ data }) => textOf(tableOf(data.get('vars')).get(name.replace(/^vars\./, ''))));
    return places.get(name) ?? own.find((value) => value && !value.includes('{{')) ?? UNKNOWN_OUTPUT;
  });
}

function scopeOf(task: Table, run: Run): Scope {
  const scope = inFolder(rendered(textOf(task.get('dir')) ?? '.', run), inFolder(run.root, run.call.scope));
  for (const table of [...run.configs.map(({ data }) => data), task])
    for (const [name, value] of tableOf(table.get('env')))
      if (typeof value === 'string') scope.variables.set(name, [rendered(value, run)]);
  for (const name of ['MISE_PROJECT_ROOT', 'MISE_CONFIG_ROOT']) scope.variables.set(name, [run.root]);
  return scope;
}

function followOthers(others: readonly Data[], run: Run): void {
  for (const other of others) {
    const [name = '', ...args] = (textOf(other) ?? textOf(tableOf(other).get('task')) ?? '').split(' ');
    followTask(name, args, run);
  }
}

function followScript(source: Source | undefined, task: Table, args: string[], run: Run): void {
  const runner = source && runnerOf(source);
  if (source && runner) runSource(source, runner, { ...run.call, args, scope: scopeOf(task, run) }, run.analysis);
}

function followWritten(name: string, task: Table, file: Source, args: string[], run: Run): void {
  const steps = listOf(task.get('run'));
  const call = { ...run.call, args, scope: scopeOf(task, run) };
  for (const [index, step] of steps.entries()) {
    if (typeof step !== 'string') {
      followOthers([step, ...listOf(tableOf(step).get('tasks'))], run);
      continue;
    }
    const takesArguments = index === steps.length - 1 && !/^\s*#!|\{\{ *(arg|usage)/.test(step) && !task.has('usage');
    runRecipe(withArguments(rendered(step, run), takesArguments ? args : []), file, `task ${name}`, call, run.analysis);
  }
  const script = textOf(task.get('file'));
  if (script) followScript(sourceAt(script, inFolder(run.root, call.scope), run.analysis), task, args, run);
}

const neededBy = (task: Table) => [...listOf(task.get('depends')), ...listOf(task.get('depends_post'))];

function followTask(wanted: string, args: string[], run: Run): boolean {
  const { root, configs, done, call, analysis } = run;
  if (done.has(wanted)) return true;
  done.add(wanted);
  const written = configs.flatMap(({ file, data }) =>
    [...tableOf(data.get('tasks'))]
      .map(([name, task]) => ({ name, file, task: task instanceof Map ? task : new Map([['run', task]]) }))
      .filter(({ name, task }) => fitsPattern(name, wanted) || listOf(task.get('alias')).includes(wanted)),
  );
  for (const { name, file, task } of written) {
    followOthers(neededBy(task), run);
    followWritten(name, task, file, args, run);
  }
  if (written.length > 0) return true;

  const path = wanted.replaceAll(':', '/');
  const files = TASK_FOLDERS.flatMap((folder) =>
    ['', '.sh', '.py', '/_default'].map((end) => `${root}/${folder}/${path}${end}`),
  );
  const source = firstSource(files, call.scope, analysis);
  const settings = readToml((source?.text.match(/(?<=^(#|\/\/) ?\[?MISE\]? ).*/gm) ?? []).join('\n'));
  followOthers(neededBy(settings), run);
  followScript(source, settings, args, run);
  return source !== undefined;
}

function followNearest([name = 'default', ...args]: string[], call: Call, analysis: Analysis): void {
  for (const root of foldersUpFrom(call.scope.cwd, analysis.facts.root)) {
    const files = FILES.flatMap((file) => sourceAt(posix.join(root, file), call.scope, analysis) ?? []);
    const configs = files.map((file) => ({ file, data: readToml(file.text) }));
    const run = { root, configs, done: new Set<string>(), call, analysis };
    if (
      followTask(
        name,
        args.filter((arg) => arg !== '--'),
        run,
      )
    )
      return;
  }
}

export const followMise: TaskRunner = (given, analysis) => {
  const outer = parseArguments(given.args, VALUED, true);
  const [verb, ...rest] = outer.operands.slice(outer.operands.slice(0, 2).join(' ') === 'tasks run' ? 1 : 0);
  if (verb === undefined || OWN_VERBS.split(' ').includes(verb)) return;
  const { operands, values, has } = parseArguments(/^(run|r)$/.test(verb) ? rest : [verb, ...rest], VALUED, true);
  if (has('-n --dry-run -h --help')) return;
  const call = { ...given, scope: inFolder(values('-C --cd')[0] ?? outer.values('-C --cd')[0], given.scope) };
  analysis.within({ name: 'mise', saved: true, args: given.args }, () => {
    for (const words of operands.join('\0').split('\0:::\0'))
      followNearest(words ? words.split('\0') : [], call, analysis);
  });
};
