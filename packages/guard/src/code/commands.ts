// The calls in code that run a command, or one of a framework's tasks.
import { byName, type Call, subScope } from '../effects.ts';
import { resolvePath } from '../paths.ts';
import { UNKNOWN_OUTPUT } from '../unknown.ts';
import { isNamed, type Link, namedIn, readChain, splitOutside } from './chains.ts';
import type { CallInCode, Code, Follow } from './code.ts';
import { looksLikeSql } from './statements.ts';
import { stringsIn } from './text.ts';
import { optionOf, type Site, sourcesOf, valuesOf } from './values.ts';

const MAX_DEPTH = 3;
/** These hand the output back to the code. */
const CAPTURES = /^(check_output|getoutput|shell_exec|exec\w*|popen|\$|capture\w+)$/;
/** What has a `run` or a `call` that takes a command. An agent's or an app's takes something else. */
const RUNS_COMMANDS = /^(|subprocess|sp|sub|s|c|ctx|conn|context|session|System|Deno|__import__\(.*)$/;
/** Their first argument is the name of a task. */
const FRAMEWORKS = [
  { caller: /(^|\.)call_command$/, program: 'manage.py' },
  { caller: /Artisan *\.call$/, program: 'artisan' },
  { caller: /Mix\.Task\.run$/, program: 'mix' },
  { caller: /Rake *\.Task\[§\d+\]\.(invoke|execute)$/, program: 'rake' },
];

/** The list in Python's `' '.join(list)`, or in JavaScript's `list.join(' ')`. */
function joinedList([head, next, ...more]: readonly Link[], text: string): string | undefined {
  if (next?.name !== 'join' || more.length > 0) return undefined;
  if (head?.name.startsWith('§')) return next.args?.[0];
  return head?.name === '[]' ? text.slice(0, text.lastIndexOf('.join')) : undefined;
}

/** The items of a list that is written out, or of several that are added together. */
function itemsOf(text: string): string[] | undefined {
  const parts = splitOutside(text, '+');
  if (parts.length > 1) return parts.some((part) => part.startsWith('[')) ? parts : undefined;
  const [head, next] = readChain(text).links;
  return head?.name === '[]' && !next ? head.args : undefined;
}

/** The lists of words that an argument may be. Any other value is one word. */
function wordLists({ text, at }: Site, code: Code, depth = 0): string[][] {
  code.analysis.step();
  if (text === 'sys.executable' || text === 'process.execPath') return [[code.call.name]];
  const items = itemsOf(text);
  if (items) return [items.flatMap((item) => wordLists({ text: item, at }, code, depth + 1)[0] ?? [])];
  const { links } = readChain(text);
  const joined = joinedList(links, text);
  if (joined) return wordLists({ text: joined, at }, code, depth + 1).map((words) => [words.join(' ')]);
  const [head, next] = links;
  if (head && links.at(-1)?.name === 'split') {
    const line = head.name === 'shlex' ? (next?.args?.[0] ?? '') : head.name;
    return valuesOf(line, at, code).map((value) => value.split(' '));
  }
  const sources = depth < MAX_DEPTH ? sourcesOf(text, at, code).filter(({ bound }) => !bound?.loops) : [];
  if (sources.length > 0) return sources.flatMap((source) => wordLists(source, code, depth + 1));
  return valuesOf(text, at, code).map((value) => [value]);
}

function callOf({ name, args, at, call }: CallInCode, code: Code): Call {
  const cwd = resolvePath(optionOf(args, /^(cwd|chdir|cd)$/, at, code) ?? '.', call.scope);
  const keepsOutput =
    (CAPTURES.test(name) && !args.join().includes('stdio')) || /capture_output|PIPE/.test(args.join());
  const captured = call.scope.captured || (keepsOutput && code.file !== undefined);
  return { ...call, stdin: '', scope: subScope(call.scope, { cwd, captured }) };
}

function runWords(words: string[], more: string[], call: Call, { analysis }: Code): void {
  const [line = UNKNOWN_OUTPUT] = words;
  if (looksLikeSql(line) || !/^\s*[\w./~-]/.test(line)) return;
  if (words.length === 1 && /\s/.test(line)) analysis.script(line, 'posix', call.scope);
  else if (words.length + more.length > 1 || line.includes('/')) analysis.run([...words, ...more], call);
}

const runs: Follow = (found, code) => {
  const { name, args, receiver, at } = found;
  const framework = FRAMEWORKS.find(({ caller }) => caller.test(`${receiver}.${name}`));
  if (framework) {
    const words = stringsIn(`${receiver} ${args}`, code).flatMap((text) => text.split(' '));
    code.analysis.run([framework.program, ...words], found.call);
    return;
  }
  if (receiver.startsWith('RegExp') || (/^(run|call|cmd|shell|local)$/.test(name) && !RUNS_COMMANDS.test(receiver)))
    return;
  const [first = '', ...others] = args.filter((arg, index) => index === 0 || !(isNamed(arg) || arg.includes('=>')));
  // Deno names the arguments, and the `exec` family repeats the program's name before them.
  const more = [...others, namedIn(args.slice(1), /^args$/) ?? '[]']
    .flatMap((text) => wordLists({ text, at }, code)[0] ?? [])
    .slice(/^exec[lv]/.test(name) ? 1 : 0);
  for (const words of wordLists({ text: first.replace(/^args=/, ''), at }, code))
    runWords(words, more, callOf(found, code), code);
};

export const commandCalls = byName<Follow>({
  'system popen Popen run call check_call check_output getoutput getstatusoutput shell_exec passthru': runs,
  'exec execSync execAsync execFile execFileSync spawn spawnSync execa execaSync execaCommand $': runs,
  'create_subprocess_shell create_subprocess_exec capture2 capture3 sh cmd shell local': runs,
  'call_command execv execvp execl execlp Command': runs,
  // GitPython
  'reset clean'({ name, args, receiver, call }, code) {
    const isHard = namedIn(args, /^working_tree$/) === 'True';
    if (/\.(git|head)$/.test(receiver) && code.file === undefined)
      code.analysis.run(['git', name, ...(isHard ? ['--hard'] : stringsIn(args.join(), code))], call);
  },
  'invoke execute'(found, code) {
    if (found.receiver.includes('Task[')) runs(found, code);
  },
});
