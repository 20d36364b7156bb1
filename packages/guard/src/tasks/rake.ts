// Follows Rake's tasks, each as the Ruby in its block.
import { parseArguments } from '../args.ts';
import { runSource } from '../scripts/files.ts';
import { type Source, sourceAt } from '../scripts/source.ts';
import type { TaskRunner } from './recipe.ts';

interface RakeTask {
  name: string;
  needs: string[];
  lines: string[];
  file: Source;
}

const MAX_FILES = 32;
const HEADER = /^(\s*)(namespace|task)[ (]+[:'"]?([\w-]+)(.*)$/;

/** Blocks are told by their indentation. */
function tasksIn(file: Source): RakeTask[] {
  const tasks: RakeTask[] = [];
  let open: { indent: number; name: string; task?: RakeTask }[] = [];
  for (const line of file.text.split('\n').filter((each) => each.trim() !== '')) {
    const indent = line.length - line.trimStart().length;
    open = open.filter((block) => block.indent < indent);
    const [, , kind, name = '', rest = ''] = HEADER.exec(line) ?? [];
    if (kind === 'namespace') open.push({ indent, name });
    if (kind === 'task') {
      const needs = rest.split(/ do\b|\{/)[0]?.match(/\w[\w:-]*/g) ?? [];
      const task = { name: [...open.map((block) => block.name), name].join(':'), needs, lines: [], file };
      tasks.push(task);
      open.push({ indent, name, task });
    }
    open.at(-1)?.task?.lines.push(line);
  }
  return tasks;
}

export const followRake: TaskRunner = (call, analysis) => {
  const { operands, values, has } = parseArguments(call.args, '-f --rakefile -r -I');
  if (has('-n --dry-run -T --tasks -D --describe -P --prereqs -h --help')) return;
  const listed = call.scope.elsewhere ? [] : (analysis.facts.list?.(`${call.scope.cwd}/lib/tasks`) ?? []);
  const more = listed
    .filter((name) => name.endsWith('.rake'))
    .slice(0, MAX_FILES)
    .map((name) => `lib/tasks/${name}`);
  const files = [values('-f --rakefile')[0] ?? 'Rakefile', ...more];
  const tasks = files.flatMap((file) => sourceAt(file, call.scope, analysis) ?? []).flatMap(tasksIn);
  const wanted = new Set(operands.length > 0 ? operands.map((word) => word.replace(/\[.*/, '')) : ['default']);
  // A set's loop also visits what is added to it meanwhile.
  for (const goal of wanted)
    for (const { name, needs, lines, file } of tasks.filter((task) => task.name === goal)) {
      for (const need of needs) wanted.add(need).add(name.replace(/[^:]*$/, need));
      const source = { ...file, name: `${file.name}, task ${name}`, text: lines.join('\n') };
      runSource(source, 'ruby', { ...call, args: [] }, analysis);
    }
};
