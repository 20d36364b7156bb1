// Script files: run by their path, or given to a shell.
import { posix } from 'node:path';
import { isRehearsal, parseArguments } from '../args.ts';
import { type Analysis, byName, type Call, type Program, type Scope, subScope } from '../effects.ts';
import { baseName, isWithin, resolvePath } from '../paths.ts';
import { followCode } from '../programs/code-calls.ts';
import { isSecretName } from '../scan/names.ts';
import { POSITIONALS, setPositionals } from '../shell/builtins.ts';
import { NO_UNSET, restoreVariables, savedVariables } from '../shell/variables.ts';
import { DOWNLOADED, UNKNOWN_OUTPUT } from '../unknown.ts';
import { type Source, sourceAt } from './source.ts';

/** What runs a file, by its extension or by the program on its first line. */
const runners = byName<string>({
  'sh bash zsh dash ksh ash command': 'sh',
  'ps1 pwsh powershell': 'powershell',
  'cmd bat': 'cmd',
  'py python pypy uv': 'python',
  'js cjs mjs ts cts mts tsx node nodejs ts-node bun deno zx': 'node',
  'rb ruby': 'ruby',
  'pl perl': 'perl',
  php: 'php',
  'exs elixir': 'elixir',
});

/** A parser refuses an option that it does not know, and `"$@"` hands it on. */
const PARSES_OPTIONS =
  /getopt|argparse|click|typer|commander|yargs|optparse|parseArgs|(unknown|invalid) (opt|arg)|"\$@"/i;

/** Undefined for a file that says it is for some other program. With no word of what runs it, the shell does. */
export function runnerOf({ path, text }: Pick<Source, 'path' | 'text'>): string | undefined {
  const [, shebang] = /^\s*#!(.{0,200})/.exec(text) ?? [];
  if (shebang === undefined) return runners.get(posix.extname(path).slice(1).toLowerCase() || 'sh');
  const programs = shebang.split(/\s+/).map((word) => runners.get(baseName(word).replace(/[\d.]+$/, '')));
  return programs.find(Boolean);
}

/** `--help` and `--dry-run` make a script harmless only if it looks at them. */
function isOnlyAsked({ text }: Source, args: readonly string[]): boolean {
  if (!isRehearsal(args)) return false;
  const asksHelp = args.some((arg) => /^-*(h|help|usage|version)$|\?$/i.test(arg));
  return PARSES_OPTIONS.test(text) || (asksHelp ? /help\b|usage/i : /dry.?run|what.?if|should.?process/i).test(text);
}

/** Follows the text of a script, with `call.args` as its own arguments. */
export function runSource(source: Source, runner: string, call: Call, analysis: Analysis): string {
  if (isOnlyAsked(source, call.args)) return UNKNOWN_OUTPUT;
  const captured = call.scope.captured || (call.redirected && !call.pipedTo);
  const scope = subScope(call.scope, { captured, windows: runner === 'powershell' || runner === 'cmd' });
  if (source.text.trimStart().startsWith(DOWNLOADED)) analysis.effects.push({ kind: 'run-download', call });
  analysis.within({ name: source.name, saved: source.saved, args: call.args }, () => {
    if (runner === 'sh') return runPosix(source, call, scope, analysis);
    if (runner === 'powershell' || runner === 'cmd') return runWindows(source, runner, call, scope, analysis);
    return followCode(source.text, { ...call, name: runner, scope }, analysis, source.path);
  });
  return UNKNOWN_OUTPUT;
}

function runPosix({ path, text }: Source, call: Call, scope: Scope, analysis: Analysis): void {
  setPositionals(scope, call.args);
  scope.variables.delete(NO_UNSET);
  for (const name of ['0', 'BASH_SOURCE']) scope.variables.set(name, [path]);
  analysis.script(text, 'posix', scope, call.stdin);
}

function runWindows(source: Source, shell: 'powershell' | 'cmd', call: Call, scope: Scope, analysis: Analysis): void {
  const folder = posix.dirname(source.path);
  scope.variables.set('psscriptroot', [folder]);
  const text =
    shell === 'cmd'
      ? source.text
          .replace(/^[ \t]*@?(rem\b|::).*/gim, '')
          .replace(/%~dp0/gi, () => `${folder}/`)
          .replace(/%~?([1-9])/g, (_, place: string) => call.args[Number(place) - 1] ?? UNKNOWN_OUTPUT)
      : source.text;
  const start = analysis.effects.length;
  try {
    analysis.script(text, shell, scope);
  } finally {
    // This reader gives a command the whole text that it is in, of which a message shows only the start.
    for (const { call: inner } of analysis.effects.slice(start))
      if (inner.text === text) inner.text = [inner.name, ...inner.args].join(' ');
  }
}

/** A program that is named by its path may be a script. */
export function followExecutable(program: string, call: Call, analysis: Analysis): string | undefined {
  const isPath = program.includes('/') || (call.scope.windows && /\\|\.(cmd|bat|ps1)$/i.test(program));
  // `uv run` and its like take a bare name too.
  const isPython = program.endsWith('.py') && /\b(uv|pipx|pdm|hatch|rye) run\b(?!.*\bpython)/.test(call.text);
  const source = (isPath || isPython) && !/\.exe$/i.test(program) ? sourceAt(program, call.scope, analysis) : undefined;
  const runner = source && runnerOf(source);
  // Anything may be downloaded under a bare name, and most such files are compiled programs.
  if (!source || !runner || (source.text.includes(DOWNLOADED) && !/\.(sh|ps1)$/.test(source.path))) return undefined;
  return runSource(source, runner, call, analysis);
}

/** The file on the standard input, after `< file` or `cat file |`. */
export function sourceOnStdin({ stdin, scope }: Call, analysis: Analysis): Source | undefined {
  if (stdin !== UNKNOWN_OUTPUT) return undefined;
  const read = analysis.effects.findLast(({ kind, call }) => kind !== 'run' || call.name === 'cat');
  if (read?.kind !== 'read' || !/^(cat)?$/.test(read.call.name)) return undefined;
  return sourceAt(read.path, { ...scope, elsewhere: read.call.scope.elsewhere }, analysis);
}

const posixShell: Program = (call, analysis) => {
  // A cluster such as `-euo` takes the name of an option too.
  const args = call.args.filter(
    (arg, index) => !/^[-+]\w*[oO]$/.test(call.args[index - 1] ?? '') && !/^\+\w+$/.test(arg),
  );
  const { operands, has } = parseArguments(
    args.map((arg) => arg.replace(/^(-\w*)[oO]$/, '$1e')),
    '--rcfile',
    true,
  );
  if (has('-c -n --version')) return undefined;
  const [file = '-', ...rest] = has('-s') ? ['-', ...operands] : operands;
  const source = file === '-' ? sourceOnStdin(call, analysis) : sourceAt(file, call.scope, analysis);
  return source && runSource(source, 'sh', { ...call, args: rest }, analysis);
};

/** Settings, whose values no message may show, and the start-up files of the user's shell and version managers. */
const isSetup = (path: string, { facts }: Analysis) =>
  /[./]env(rc)?(\.(?!sh$)[^/]*)?$/.test(path) || (path.startsWith(`${facts.home}/.`) && !isWithin(facts.root, path));

/** A sourced file runs in the shell itself, which keeps its variables, functions and folder. */
const sourced: Program = (call, analysis) => {
  const [file = '', ...args] = call.args;
  const { variables } = call.scope;
  const source = isSetup(resolvePath(file, call.scope), analysis) ? undefined : sourceAt(file, call.scope, analysis);
  if (!source?.saved || source.text.includes(DOWNLOADED)) return undefined;
  const outer = savedVariables(['BASH_SOURCE', ...(args.length > 0 ? POSITIONALS : [])], call.scope);
  if (args.length > 0) setPositionals(call.scope, args);
  variables.set('BASH_SOURCE', [source.path]);
  analysis.within({ name: source.name, saved: true, args }, () => analysis.script(source.text, 'posix', call.scope));
  restoreVariables(outer, call.scope);
  // A secret is known by its variable's name, which a value would take the place of.
  for (const name of [...variables.keys()].filter(isSecretName)) variables.delete(name);
  return UNKNOWN_OUTPUT;
};

const powerShell: Program = (call, analysis) => {
  const at = call.args.findIndex((arg) => /\.ps1$/i.test(arg) || /^[-/](c|command)$/i.test(arg));
  const [file = '', ...args] = at < 0 ? [] : call.args.slice(at);
  const source = /\.ps1$/i.test(file) ? sourceAt(file, { ...call.scope, windows: true }, analysis) : undefined;
  return source && runSource(source, 'powershell', { ...call, args }, analysis);
};

const shells = byName<Program>({
  'sh bash zsh dash ksh ash': posixShell,
  'source .': sourced,
  'powershell pwsh': powerShell,
});

/** Follows a shell that is given a file which can be read. */
export const followShellFile: Program = (call, analysis) => shells.get(call.name)?.(call, analysis);
