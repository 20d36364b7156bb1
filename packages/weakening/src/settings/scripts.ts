// Script files that are checks: those that an oracle runs, and shell scripts with a check's name.
import { posix } from 'node:path';
import type { ChangedFile, Finding } from '@keelson/change';
import { clip } from '@keelson/core';
import { field, kindOf, type SyntaxNode } from '@keelson/syntax';
import { modestTreeOf } from '../limits.ts';
import { without } from '../lists.ts';
import type { WeakeningOptions } from '../project.ts';
import { isTightenedIn } from './bounds.ts';
import { isKnown, kindOfName, type Loss, lossesOf, runsOf, shown } from './commands.ts';
import { oneOf } from './entry.ts';
import { ifItParses, lineOfWords } from './formats.ts';
import { callsIn, checksIn, checksNothing } from './programs.ts';
import { type Step, stepsOf } from './shell.ts';
import { holdsTasks, tasksIn } from './tasks.ts';

const isPrelude = oneOf('exec env npx time uv poetry run');
const isInterpreter = oneOf('sh bash zsh dash node tsx ts-node bun deno python python3 ruby perl php pwsh source .');
const RUNNER_FILES = new Map(Object.entries({ rake: 'Rakefile', nox: 'noxfile.py' }));
const TASK_FILES = ['package.json', 'Makefile', 'justfile', 'Taskfile.yml'];
const TEST_FILE = /[._-](test|spec)\.\w+$|(^|\/)test_\w+\.py$/;
const PRINTS = /^(console\.\w+|print|fmt\.Print\w*|logg(ing|er)\.\w+)\(/;
const EXITS_WELL =
  /^((process|sys|os)\._?[eE]xit|exit)\(0?\)$|^process\.exitCode=0$|^raiseSystemExit(\(0?\))?$|^return$/;
const isStatement = oneOf(`expression_statement assert_statement raise_statement throw_statement return_statement
  lexical_declaration variable_declaration`);
const isHandler = oneOf('catch_clause except_clause');

function scriptsIn({ words }: Step): string[] {
  const [program = '', operand = ''] = words.filter((word) => !isPrelude(word) && !/^-|^\w+=/.test(word));
  const script = isInterpreter(posix.basename(program)) ? operand : (RUNNER_FILES.get(program) ?? program);
  return script && !TEST_FILE.test(script) ? [posix.normalize(script.replace(/^\$[^/]*\//, ''))] : [];
}

const isShell = ({ path, before, after }: ChangedFile): boolean =>
  /\.(ba|z)?sh$/.test(path) || /^#!.*\b(ba|z|da)?sh\b/.test(before ?? after ?? '');

/** The tasks, as they were, of the changed files and of those in the folders above them. */
function tasksAround(files: readonly ChangedFile[], { read }: WeakeningOptions): [string, Step[]][] {
  const folders = new Set(['.']);
  for (const { path } of files)
    for (let folder = posix.dirname(path); !folders.has(folder); folder = posix.dirname(folder)) folders.add(folder);
  const changed = new Map(files.map(({ path, before }) => [path, before]));
  const nearby = [...folders].flatMap((folder) => TASK_FILES.map((name) => posix.join(folder, name)));
  return [...new Set([...changed.keys(), ...nearby])].filter(holdsTasks).flatMap((path) => {
    const text = changed.has(path) ? changed.get(path) : read?.(path);
    return text ? [...(tasksIn(path, text) ?? [])] : [];
  });
}

/** The changed files that an oracle runs, itself or through tasks and shell scripts. */
export function oracleScripts(files: readonly ChangedFile[], options: WeakeningOptions): Set<ChangedFile> {
  const { oracles = [], read } = options;
  const tasks = oracles.length > 0 ? tasksAround(files, options) : [];
  const opened = new Set(files.map(({ path }) => path));
  const [found, followed] = [new Set<ChangedFile>(), new Set<Step[]>()];
  function follow(steps: Step[]): void {
    if (followed.has(steps)) return;
    followed.add(steps);
    const called = steps.flatMap(({ words }) => callsIn(words)?.names ?? []);
    for (const [name, task] of tasks) if (called.includes(name)) follow(task);
    followScripts(steps.flatMap(scriptsIn));
  }
  function followScripts(scripts: string[]): void {
    // An oracle may have a folder of its own, so a script is known by the end of its path.
    const isRun = ({ path, from = path }: ChangedFile) => scripts.some((script) => `/${from}`.endsWith(`/${script}`));
    for (const file of files.filter((one) => !found.has(one) && isRun(one))) {
      found.add(file);
      if (isShell(file)) follow(stepsOf(file.before ?? ''));
    }
    for (const path of scripts.filter((script) => script.endsWith('.sh') && !opened.has(script))) {
      opened.add(path);
      follow(stepsOf(read?.(path) ?? ''));
    }
  }
  for (const oracle of oracles) follow(stepsOf(oracle));
  return found;
}

export function weakenedScripts(files: readonly ChangedFile[], options: WeakeningOptions): Finding[] {
  const run = oracleScripts(files, options);
  return files.flatMap((file) => {
    const { path, before, after } = file;
    const isNamedCheck = isShell(file) && kindOfName(posix.basename(path)) !== undefined;
    if (before === undefined || after === undefined || !(run.has(file) || isNamedCheck)) return [];
    const name = run.has(file) ? `${path}, which the oracle depends on, changed: it` : 'This script';
    const [loss] = isShell(file)
      ? shellLosses(before, after, files, run.has(file))
      : programLosses(path, before, after);
    return loss ? [{ file: path, line: lineOfWords(after, loss.words), message: `${name} ${loss.what}.` }] : [];
  });
}

/** In an oracle's script any command may be the check, so one that is not known has to stay as it was. */
function shellLosses(before: string, after: string, files: readonly ChangedFile[], isOracle: boolean): Loss[] {
  const [old, now] = [stepsOf(before), stepsOf(after)];
  const known = lossesOf(runsOf(old).filter(isKnown), runsOf(now), files);
  if (!isOracle) return known;
  const keyOf = ({ words }: Step) => words.join(' ');
  const endsWell = (step: Step) => /^(exit|return)( 0)?$|^trap .*exit 0/.test(keyOf(step));
  const others = (steps: Step[]) =>
    steps.filter(
      (step) =>
        !step.isIgnored && !checksNothing(step.words[0]) && !endsWell(step) && checksIn(step.words).length === 0,
    );
  const early = (steps: Step[]) => steps.slice(0, -1).filter(endsWell);
  const assignments = (text: string): string[] =>
    text.match(/^[ \t]*(export )?\w+=.*/gm)?.map((line) => line.trim()) ?? [];
  return [
    ...known,
    ...without(others(old), others(now), keyOf).map((step) => ({
      words: step.words.slice(0, 1),
      what: `no longer heeds ${shown(step)}`,
    })),
    ...without(early(now), early(old), keyOf).map((step) => ({
      words: [keyOf(step)],
      what: 'can now stop early with success',
    })),
    ...without(assignments(before), assignments(after), String)
      .filter((line) => !isTightenedIn(after, line))
      .map(lostLine),
  ];
}

const lostLine = (line: string): Loss => ({ words: [], what: `no longer has \`${clip(line, 80)}\`` });
const bare = (code: string): string => code.replace(/[\s;,]/g, '').replace(/["`]/g, "'");

/** Nothing says which part of a program does the checking. It may grow, and change its messages and its layout. */
function programLosses(path: string, before: string, after: string): Loss[] {
  const parsed = ifItParses(() => [before, after].map((text) => workOf(modestTreeOf(path, text))));
  const [old = [], now = []] = parsed ?? [before, after].map(linesOf);
  const hides = (code: string) =>
    EXITS_WELL.test(bare(code)) || /^(catch|except|rescue|exit 0|if \(?[fF]alse)\b/.test(code);
  return [
    ...without(old, now, bare)
      .filter((code) => !hides(code))
      .map(lostLine),
    ...without(now, old, bare)
      .filter(hides)
      .map((code) => ({ words: [code], what: `can now hide a failure with \`${clip(code, 80)}\`` })),
  ];
}

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /^[^#]/.test(line));

/** The innermost statements, the conditions and the handlers of errors. */
function workOf(node: SyntaxNode): string[] {
  const inner = node.children().flatMap(workOf);
  const condition = field(node, 'condition');
  if (condition) return [`if ${condition.text()}`, ...inner];
  if (isHandler(kindOf(node))) return [node.child(0)?.text() ?? '', ...inner];
  return isStatement(kindOf(node)) && inner.length === 0 && !PRINTS.test(node.text()) ? [node.text()] : inner;
}
