// Package runners, and the scripts in package.json.
import { posix } from 'node:path';
import { parseArguments } from '../args.ts';
import { type Analysis, byName, type Call, type Program, subScope } from '../effects.ts';
import { resolvePath } from '../paths.ts';
import type { Source } from '../scripts/source.ts';
import { inFolder, nearestSource, withArguments } from '../tasks/recipe.ts';
import { UNKNOWN_OUTPUT } from '../unknown.ts';

const FOLDER_OPTIONS = '--prefix -C --dir --cwd --workspace';
/** Verbs that never name a script. */
const OWN_VERBS = [
  'add install i ci remove rm uninstall update up upgrade link prune dedupe',
  'publish unpublish pack version deprecate npm',
  'list ls why info view audit outdated',
  'init create config cache store',
];

function mayNameScript(manager: string, verb: string): boolean {
  if (manager === 'npm') return /^(test|start|stop|restart)$/.test(verb);
  return !OWN_VERBS.some((verbs) => verbs.split(' ').includes(verb));
}

function scriptsIn({ text }: Source, key = 'scripts'): Record<string, unknown> {
  try {
    return { ...JSON.parse(text)[key] };
  } catch {
    // The package manager will refuse it too.
    return {};
  }
}

/** What jq printed is unknown, but its filter says which scripts it set in the file that the line then replaced. */
function scriptsSetByJq({ saved }: Source, { effects }: Analysis): Record<string, string> {
  const filters = saved
    ? []
    : effects.flatMap(({ kind, call }) => (kind === 'run' && call.name === 'jq' ? call.args : []));
  const settings = filters.flatMap((filter) => [
    ...filter.matchAll(/\.scripts(?:\.|\[)"?([\w:-]+)"?\]? ?= ?"([^"]*)"/g),
  ]);
  return Object.fromEntries(settings.map(([, name, command]) => [name, command]));
}

/** It is one line that the shell gets as it stands, so it is judged as strictly as the command line is. */
function runScript(source: string, name: string, file: Source, call: Call, analysis: Analysis): void {
  const scope = inFolder(posix.dirname(file.path), call.scope);
  const origin = { name: `${file.name}, script ${name}`, saved: false, args: [] };
  analysis.within(origin, () => analysis.script(source, 'posix', scope));
}

function runPackageScript(name: string, args: string[], call: Call, analysis: Analysis): string | undefined {
  const file = nearestSource(['package.json'], call.scope, analysis);
  const scripts = file ? { ...scriptsIn(file), ...scriptsSetByJq(file, analysis) } : {};
  if (!file || typeof scripts[name] !== 'string') return undefined;
  for (const step of [`pre${name}`, name, `post${name}`]) {
    const source = scripts[step];
    if (typeof source === 'string')
      runScript(withArguments(source, step === name ? args : []), step, file, call, analysis);
  }
  return UNKNOWN_OUTPUT;
}

/** `npm pkg set scripts.name=command`, which a later command on the line may run. */
function setScripts(assignments: readonly string[], { scope }: Call, analysis: Analysis): undefined {
  const file = nearestSource(['package.json'], scope, analysis);
  const scripts = file ? scriptsIn(file) : {};
  for (const assignment of assignments) {
    const [, name, command] = /^scripts[.[]["']?([^=\]"']+)["']?\]?=(.*)$/s.exec(assignment) ?? [];
    if (name) scripts[name] = command;
  }
  analysis.written.set(file?.path ?? resolvePath('package.json', scope), JSON.stringify({ scripts }));
}

/** A tool that keeps its scripts under `key` in a JSON file, and runs them with one of `verbs`. */
const scriptsOf =
  (fileName: string, key: string, verbs: RegExp): Program =>
  (call, analysis) => {
    const { operands } = parseArguments(call.args, '', true);
    const [name = '', ...args] = operands.slice(verbs.test(operands[0] ?? '') ? 1 : 0);
    const file = mayNameScript(call.name, name) ? nearestSource([fileName], call.scope, analysis) : undefined;
    const steps = file ? [scriptsIn(file, key)[name]].flat().filter((step) => typeof step === 'string') : [];
    if (!file || steps.length === 0) return undefined;
    // Composer writes `@php` for its own PHP, and `@name` for another script.
    for (const step of steps)
      runScript(
        withArguments(
          step.replace(/^@(php )?/, (_, php) => php ?? 'composer '),
          args,
        ),
        name,
        file,
        call,
        analysis,
      );
    return UNKNOWN_OUTPUT;
  };

const runner: Program = (call, analysis) => {
  const { operands, values } = parseArguments(call.args, '-p --package -c --call --filter -w --workspace', true);
  const [line] = values('-c --call');
  if (line !== undefined) return analysis.script(line, 'posix', subScope(call.scope));
  const [name = '', ...args] = operands;
  return analysis.run(
    [name.replace(/(?<=.)@[^/]*$/, ''), ...args.filter((arg, index) => index > 0 || arg !== '--')],
    call,
  );
};

const manager: Program = (original, analysis) => {
  const folders = `${FOLDER_OPTIONS}${original.name === 'npm' ? ' -w' : ''}`;
  const valued = `${folders} --filter -F --loglevel --registry`;
  const [folder = '.'] = parseArguments(original.args, valued).values(folders);
  const call = { ...original, scope: subScope(original.scope, { cwd: resolvePath(folder, original.scope) }) };
  const words = parseArguments(call.args, valued, true).operands;
  const [verb = '', ...rest] = words[0] === 'workspace' ? words.slice(2) : words;
  if (/^(exec|x|dlx)$/.test(verb)) return runner({ ...call, args: rest }, analysis);
  if (/^(pm )?pkg set /.test(words.join(' '))) return setScripts(rest, call, analysis);
  if (verb === 'set-script') return setScripts([`scripts.${rest[0]}=${rest[1]}`], call, analysis);
  // An install is too common to read the disk for, so its hooks are followed only if this line wrote them.
  if (/^(install|i|ci)$/.test(verb) && analysis.written.has(resolvePath('package.json', call.scope)))
    for (const hook of ['preinstall', 'postinstall', 'prepare']) runPackageScript(hook, [], call, analysis);
  return followVerb(verb, rest, valued, call, analysis);
};

function followVerb(verb: string, rest: string[], valued: string, call: Call, analysis: Analysis): string | undefined {
  const isRun = /^run(-script)?$/.test(verb);
  const [name = '', ...args] = isRun
    ? parseArguments(rest, valued, true).operands
    : [verb === 't' ? 'test' : verb, ...rest];
  if (!isRun && !mayNameScript(call.name, name)) return undefined;
  const passed = call.name === 'npm' ? parseArguments(args, valued).operands : args.filter((arg) => arg !== '--');
  // With no such script, these managers run the installed program of that name, and Bun runs a file too.
  const program = call.name === 'bun' && /\.[cm]?[jt]sx?$/.test(name) ? ['node', name] : [name];
  return (
    runPackageScript(name, passed, call, analysis) ??
    (call.name === 'npm' || name === '' ? undefined : analysis.run([...program, ...passed], call))
  );
}

export const packagePrograms = byName<Program>({
  'npx pnpx bunx': runner,
  'npm pnpm yarn bun': manager,
  composer: scriptsOf('composer.json', 'scripts', /^run(-script)?$/),
  deno: scriptsOf('deno.json', 'tasks', /^task$/),
  'run-s run-p npm-run-all'(call, analysis) {
    for (const name of parseArguments(call.args).operands) runPackageScript(name, [], call, analysis);
    return UNKNOWN_OUTPUT;
  },
});
