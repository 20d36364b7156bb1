// Package runners, and the scripts in package.json.
import { posix } from 'node:path';
import { parseArguments } from '../args.ts';
import { type Analysis, byName, type Call, type Program, subScope } from '../effects.ts';
import { resolvePath } from '../paths.ts';
import { quoteWord } from '../quote.ts';
import { hasUnknown, UNKNOWN_OUTPUT } from '../unknown.ts';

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

function scriptsAt(
  folder: string,
  { facts }: Analysis,
): { folder: string; scripts: Record<string, unknown> } | undefined {
  for (let here = folder; !hasUnknown(here); here = posix.dirname(here)) {
    const text = facts.read(`${here}/package.json`);
    try {
      if (text !== undefined) return { folder: here, scripts: { ...JSON.parse(text.replace(/^\uFEFF/, '')).scripts } };
    } catch {
      // The package manager will refuse it too.
      return undefined;
    }
    if (here === facts.root || here === posix.dirname(here)) break;
  }
  return undefined;
}

function runPackageScript(name: string, args: string[], call: Call, analysis: Analysis): string | undefined {
  const found = call.scope.elsewhere ? undefined : scriptsAt(call.scope.cwd, analysis);
  if (!found || typeof found.scripts[name] !== 'string') return undefined;
  const marker = `:script ${found.folder} ${name}`;
  if (call.scope.variables.has(marker)) return '';
  const quoted = args.map((arg) => ` ${quoteWord(arg)}`).join('');
  for (const step of [`pre${name}`, name, `post${name}`]) {
    const source = found.scripts[step];
    const scope = subScope(call.scope, { cwd: found.folder, windows: false });
    scope.variables.set(marker, []);
    if (typeof source === 'string') analysis.script(step === name ? source + quoted : source, 'posix', scope);
  }
  return UNKNOWN_OUTPUT;
}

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

  const isRun = /^run(-script)?$/.test(verb);
  const [name = '', ...args] = isRun
    ? parseArguments(rest, valued, true).operands
    : [verb === 't' ? 'test' : verb, ...rest];
  if (!isRun && !mayNameScript(call.name, name)) return undefined;
  const passed = call.name === 'npm' ? parseArguments(args, valued).operands : args.filter((arg) => arg !== '--');
  // With no such script, these managers run the installed program of that name.
  return (
    runPackageScript(name, passed, call, analysis) ??
    (call.name === 'npm' || name === '' ? undefined : analysis.run([name, ...passed], call))
  );
};

export const packagePrograms = byName<Program>({
  'npx pnpx bunx': runner,
  'npm pnpm yarn bun': manager,
  'run-s run-p npm-run-all'(call, analysis) {
    for (const name of parseArguments(call.args).operands) runPackageScript(name, [], call, analysis);
    return UNKNOWN_OUTPUT;
  },
});
