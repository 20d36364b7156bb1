// The commands that a tool runs: shell text, code, and tools that stand for a program or a request.
import type { Shell } from '../types.ts';
import { isSmallThing } from './deletions.ts';
import { type CommandStep, lineOf, onlyTalks, placeOf, standIn } from './steps.ts';
import { hasAny, isAmong, isSet, type ToolUse, textsAt, wordsOf } from './use.ts';

const COMMAND_KEYS = 'command cmd commandline shellcommand clicommand';
const SHELL_WORDS = 'shell bash terminal process command cmd powershell ssh tmux cli';
/** Programs whose servers take the arguments without the program's name. */
const WRAPPED_PROGRAMS = 'kubectl helm aws gcloud az gh git docker terraform';
const INTERPRETERS: Record<string, string[]> = {
  'python python3 py': ['python', '-c'],
  'javascript typescript js ts node nodejs': ['node', '-e'],
  'ruby rb': ['ruby', '-e'],
};

function shellOf(hints: readonly string[]): Shell {
  if (hasAny(hints, 'powershell pwsh')) return 'powershell';
  return hasAny(hints, 'cmd') ? 'cmd' : 'posix';
}

/** `{command: "rm -r a"}`, `{command: ["rm", "-r", "a"]}` and `{command: "rm", args: ["-r", "a"]}` are one line. */
function linesOf({ fields, allWords }: ToolUse): string[] {
  const asLine = (keys: string) => {
    const texts = textsAt(fields, keys);
    return texts.length > 1 && !texts[0]?.includes(' ') ? lineOf(texts) : texts.join('\n');
  };
  const [command, args] = [asLine(COMMAND_KEYS), asLine('args argv arguments')];
  const line = `${command} ${args}`.trim();
  const lines = [...(command ? [line] : []), ...textsAt(fields, 'commands')];
  const program = allWords.findLast((word) => isAmong(WRAPPED_PROGRAMS, word));
  const lacksProgram = program && line && !line.startsWith(`${program} `);
  return lacksProgram ? [...lines, `${program} ${line}`] : lines;
}

/** Code, and what is typed into a running process. */
function scriptsOf({ fields, words }: ToolUse, hints: readonly string[]): string[] {
  const typed = hasAny(words, SHELL_WORDS) ? textsAt(fields, 'input keys text') : [];
  if (!hasAny(words, `exec execute run eval ${SHELL_WORDS}`)) return typed;
  const [, interpreter] = Object.entries(INTERPRETERS).find(([names]) => hasAny(hints, names)) ?? [];
  const scripts = textsAt(fields, 'script code');
  return [...typed, ...(interpreter ? scripts.map((code) => lineOf([...interpreter, code])) : scripts)];
}

export function commandsOf(use: ToolUse): CommandStep[] {
  const { fields, words, allWords } = use;
  if (onlyTalks(use) || hasAny(allWords, 'browser')) return [];
  const named = textsAt(fields, 'shell language interpreter').join(' ').toLowerCase();
  const hints = named ? wordsOf(named) : wordsOf(use.label.toLowerCase()).filter((word) => word !== 'cmd');
  const common = {
    kind: 'command',
    shell: shellOf(hints),
    cwd: textsAt(fields, 'cwd workdir workingdir workingdirectory directory')[0],
    elsewhere: placeOf(use),
  } as const;
  // An editor, a debugger and a database have commands too, in languages of their own.
  const isGuess = !hasAny(allWords, 'shell bash terminal powershell ssh') && !hasAny(words, 'process exec');
  return [
    ...linesOf(use).map((text) => ({ ...common, text, isGuess })),
    ...scriptsOf(use, [...hints, ...words]).map((text) => ({ ...common, text, isGuess: true })),
  ];
}

/** A git server's tool, such as `git_reset` with `{mode: "hard"}`, as the git command. */
export function gitCommandOf({ words, fields }: ToolUse): CommandStep | undefined {
  const verb = words.at(-1) ?? '';
  if (words.at(-2) !== 'git' || !isAmong('reset push clean', verb)) return undefined;
  const flags = ['hard', 'force', 'delete', 'mirror'].filter((flag) => isSet(fields, flag));
  const options = [...flags, ...textsAt(fields, 'mode')].map((flag) => `--${flag.toLowerCase()}`);
  const branch = textsAt(fields, 'branch branchname');
  const target = verb === 'push' && branch.length > 0 ? [textsAt(fields, 'remote')[0] ?? 'origin', ...branch] : [];
  return { ...standIn('git', verb, ...options, ...target), cwd: textsAt(fields, 'repopath path cwd')[0] };
}

/** A DELETE request as curl would send it. The list is empty when it deletes a small thing. */
export function deleteRequestOf({ words, fields }: ToolUse): CommandStep[] | undefined {
  const [address] = textsAt(fields, 'url uri endpoint path route');
  const methods = textsAt(fields, 'method httpmethod verb').map((method) => method.trim().toLowerCase());
  const isNamedDelete = words.at(-1) === 'delete' && fields.has('url');
  if (address === undefined || !(methods.includes('delete') || isNamedDelete)) return undefined;
  const [path = ''] = address.split(/[?#]/, 1);
  // In `/issues/comments/7`, the last part names the thing and the one before it the kind.
  const kind = path.split('/').filter(Boolean).at(-2) ?? '';
  if (!kind.includes('.') && isSmallThing(kind)) return [];
  return [standIn('curl', '-X', 'DELETE', address.startsWith('/') ? `https://api.invalid${address}` : address)];
}
