// Follows the task runners of Python projects.
import { posix } from 'node:path';
import { parseArguments } from '../args.ts';
import { runSource } from '../scripts/files.ts';
import { type Data, listOf, type Table, tableOf, textOf } from './data.ts';
import { inFolder, nearestSource, runRecipe, type TaskRunner, withArguments } from './recipe.ts';
import { readToml } from './toml.ts';

/** For a tool whose tasks are the functions of one file. */
export const functionsIn =
  (fileName: string): TaskRunner =>
  (call, analysis) => {
    const isListing = parseArguments(call.args).has('-l --list -h --help --dry');
    const source = isListing ? undefined : nearestSource([fileName], call.scope, analysis);
    const args = call.args.map((arg) => arg.replace(/(?<=\w)-/g, '_'));
    if (source) runSource(source, 'python', { ...call, args }, analysis);
  };

/** The commands of a task, and of the other tasks that it runs. */
function commandsFor(first: string, tasks: Table): { name: string; command: string }[] {
  const textsIn = (data: Data | undefined) => listOf(data).flatMap((each) => textOf(each) ?? []);
  const wanted = new Set([first]);
  const commands = [];
  // A set's loop also visits what is added to it meanwhile.
  for (const name of wanted) {
    const task = tasks.get(name);
    const fields = tableOf(task);
    const lists = ['sequence', 'composite', 'deps', 'depends-on'].flatMap((key) => listOf(fields.get(key)));
    for (const other of textsIn(Array.isArray(task) ? task : lists)) wanted.add(other);
    commands.push({ name, command: textsIn(textOf(task) ?? fields.get('cmd') ?? fields.get('shell')).join(' ') });
  }
  return commands;
}

/** For a tool that lists its tasks in a TOML file, in the table at `path`. `verb` comes before the task's name. */
export const tableIn =
  (fileName: string, path: string, verb?: string): TaskRunner =>
  (call, analysis) => {
    const { operands, has } = parseArguments(call.args, '', true);
    if (has('-d --dry-run -h --help') || (verb && operands[0] !== verb)) return;
    const [first = '', ...args] = operands.slice(verb ? 1 : 0);
    const file = nearestSource([fileName], call.scope, analysis);
    if (!file) return;
    const tasks = path.split('.').reduce((table, key) => tableOf(table.get(key)), readToml(file.text));
    const own = { ...call, args: [], scope: inFolder(posix.dirname(file.path), call.scope) };
    for (const { name, command } of commandsFor(first, tasks))
      runRecipe(withArguments(command, name === first ? args : []), file, `task ${name}`, own, analysis);
  };
