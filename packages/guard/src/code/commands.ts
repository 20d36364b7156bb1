// The calls in code that run a command, or one of a framework's tasks.
import { byName, type Call, subScope } from '../effects.ts';
import { resolvePath } from '../paths.ts';
import { UNKNOWN_OUTPUT } from '../unknown.ts';
import { isNamed, readChain } from './chains.ts';
import type { CallInCode, Code, Follow } from './code.ts';
import { looksLikeSql } from './statements.ts';
import { stringsIn } from './text.ts';
import { optionOf, type Site, sourcesOf, valuesOf } from './values.ts';

const MAX_DEPTH = 3;
/** These hand the output back to the code. */
const CAPTURES = /^(check_output|getoutput|shell_exec|exec\w*|popen|\$|capture\w+)$/;
/** Their first argument is the name of a task. */
const FRAMEWORKS = [
  { caller: /(^|\.)call_command$/, program: 'manage.py' },
  { caller: /Artisan *\.call$/, program: 'artisan' },
  { caller: /Mix\.Task\.run$/, program: 'mix' },
  { caller: /Rake *\.Task\[§\d+\]\.(invoke|execute)$/, program: 'rake' },
];

/** The lists of words that an argument may be. Any other value is one word. */
function wordLists({ text, at }: Site, code: Code, depth = 0): string[][] {
  if (text === 'sys.executable' || text === 'process.execPath') return [[code.call.name]];
  const { links, rest } = readChain(text);
  const [head, next] = links;
  if (head?.name === '[]' && !next)
    return [(head.args ?? []).flatMap((item) => wordLists({ text: item, at }, code, depth + 1)[0] ?? [])];
  const isSplit = links.at(-1)?.name === 'split' && head;
  if (isSplit)
    return valuesOf(head.name === 'shlex' ? (next?.args?.[0] ?? '') : head.name, at, code).map((line) =>
      line.split(' '),
    );
  const isVariable = head && !head.args && !next && rest === '' && depth < MAX_DEPTH;
  const sources = isVariable ? sourcesOf(head.name, at, code).filter(({ bound }) => !bound?.loops) : [];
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

const runs: Follow = (found, code) => {
  const { name, args, receiver, at } = found;
  if (receiver.startsWith('RegExp')) return;
  const [first = '', ...others] = args.filter((arg, index) => index === 0 || !(isNamed(arg) || arg.includes('=>')));
  const more = others.flatMap((text) => wordLists({ text, at }, code)[0] ?? []);
  const framework = FRAMEWORKS.find(({ caller }) => caller.test(`${receiver}.${name}`));
  if (framework) {
    const words = stringsIn(`${receiver} ${args}`, code).flatMap((text) => text.split(' '));
    code.analysis.run([framework.program, ...words], found.call);
    return;
  }
  for (const words of wordLists({ text: first, at }, code)) {
    const [line = UNKNOWN_OUTPUT] = words;
    if (looksLikeSql(line) || !/^\s*[\w./~-]/.test(line)) continue;
    const call = callOf(found, code);
    if (words.length === 1 && /\s/.test(line)) code.analysis.script(line, 'posix', call.scope);
    else if (words.length + more.length > 1 || line.includes('/')) code.analysis.run([...words, ...more], call);
  }
};

export const commandCalls = byName<Follow>({
  'system popen Popen run call check_call check_output getoutput getstatusoutput shell_exec passthru': runs,
  'exec execSync execAsync execFile execFileSync spawn spawnSync execa execaSync execaCommand $': runs,
  'create_subprocess_shell create_subprocess_exec capture2 capture3 sh cmd shell': runs,
  call_command: runs,
  'invoke execute'(found, code) {
    if (found.receiver.includes('Task[')) runs(found, code);
  },
});
