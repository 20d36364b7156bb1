// Interpreters, and the consoles of frameworks: finds the code that each is given.
import { type Arguments, parseArguments } from '../args.ts';
import { type Analysis, byName, type Call, type Program } from '../effects.ts';
import { baseName } from '../paths.ts';
import { runSource, sourceOnStdin } from '../scripts/files.ts';
import { firstSource } from '../scripts/source.ts';
import { UNKNOWN_OUTPUT } from '../unknown.ts';
import { followCode } from './code-calls.ts';
import { touch } from './touch.ts';

/** Follows the first of the files that can be read. */
function followSource(files: readonly string[], args: string[], call: Call, analysis: Analysis): void {
  const source = firstSource(files, call.scope, analysis);
  if (source) runSource(source, call.name, { ...call, args }, analysis);
}

/** A file is also judged by its name, like a program: `manage.py flush` does its harm in a library. */
function followFile(file: string, args: string[], call: Call, analysis: Analysis): string {
  const name = /\.keelson[\\/]hooks[\\/]/.test(file) ? 'keelson' : baseName(file);
  const output = analysis.run([name, ...args], call);
  followSource(/\.\w+$/.test(file) ? [file] : [file, `${file}.js`, `${file}.ts`], args, call, analysis);
  return output;
}

function followModule(call: Call, analysis: Analysis): string {
  const option = call.args.indexOf('-m');
  const [module = '', ...args] = option < 0 ? [] : call.args.slice(option + 1);
  const path = module.replaceAll('.', '/');
  const output = analysis.run([module, ...args], call);
  followSource(
    [path, `src/${path}`].flatMap((start) => [`${start}.py`, `${start}/__main__.py`]),
    args,
    call,
    analysis,
  );
  return output;
}

function followStdin(call: Call, analysis: Analysis, args: string[] = []): string {
  const source = sourceOnStdin(call, analysis);
  return source ? runSource(source, call.name, { ...call, args }, analysis) : followCode(call.stdin, call, analysis);
}

function followOneLiner(code: string, { operands, has }: Arguments, call: Call, analysis: Analysis): string {
  const filtersFiles = /^(perl|ruby)$/.test(call.name);
  if (filtersFiles && has('-p -n')) touch(analysis, has('-i') ? 'edit' : 'read', operands, call);
  const printsResult = !filtersFiles && has('-p --print');
  return followCode(printsResult ? code.replace(/(^|;)([^;]+);?$/, '$1console.log($2)') : code, call, analysis);
}

const interpreter =
  (codeOptions: string, valued = ''): Program =>
  (call, analysis) => {
    const given = parseArguments(call.args, `${codeOptions} ${valued}`, true);
    const { operands, values, has } = given;
    if (/^(python|py|pypy)$/.test(call.name) && has('-m')) return followModule(call, analysis);
    if (has(codeOptions)) return followOneLiner(values(codeOptions).join('\n'), given, call, analysis);
    // These check the syntax, or run tests, which work on things of their own.
    if (has(call.name === 'php' ? '-l' : '-c --check --test')) return UNKNOWN_OUTPUT;
    const [file, ...args] = operands;
    if (file !== undefined && !file.startsWith('-')) return followFile(file, args, call, analysis);
    return has('-v -V --version') ? '' : followStdin(call, analysis, args);
  };

const NODE_VALUED = '-r --require --import --loader --input-type --env-file --tsconfig -P --project --conditions';

const deno: Program = (call, analysis) => {
  const [verb = '', ...rest] = parseArguments(call.args, '', true).operands;
  if (verb === 'eval') return followCode(call.args.at(-1) ?? '', call, analysis);
  const [file = '', ...args] = verb === 'run' ? parseArguments(rest, '-c --config', true).operands : [verb, ...rest];
  return /\.[cm]?[jt]sx?$/.test(file) ? followFile(file, args, call, analysis) : undefined;
};

/**
 * A framework's way to run code of `language` with the app loaded. The code follows one of `options`, or else is the
 * operand after the verb, a file, or the standard input. The call is then judged by its own words as well.
 */
const appConsole =
  (language: string, verbs: RegExp, options = ''): Program =>
  (given, analysis) => {
    const at = given.args.findIndex((arg) => verbs.test(arg));
    if (at < 0) return undefined;
    const call = { ...given, name: language };
    const { operands, values, has } = parseArguments(
      given.args.slice(at + 1),
      `${options} -e --environment --settings`,
    );
    const [code = '-', ...args] = has(options) ? [values(options).join('\n')] : operands;
    // Rails rolls back all that is done in a sandbox.
    if (has('--sandbox')) return undefined;
    if (code === '-') followStdin(call, analysis);
    else if (/^[\w./-]+\.(rb|py|php|exs)$/.test(code)) followSource([code], args, call, analysis);
    else followCode(code, call, analysis);
    return undefined;
  };

export const interpreters = byName<Program>({
  'python py pypy ipython': interpreter('-c', '-m -W -X'),
  'node nodejs tsx ts-node vite-node esno jiti zx': interpreter('-e --eval -p --print', NODE_VALUED),
  perl: interpreter('-e -E', '-M -m -I'),
  'ruby irb': interpreter('-e', '-r -I'),
  php: interpreter('-r', '-d'),
  'rscript julia lua': interpreter('-e'),
  elixir: interpreter('-e --eval'),
  deno,
  bun: (call, analysis) =>
    /^(-e|--eval|-p|--print)$/.test(call.args[0] ?? '') ? followCode(call.args[1] ?? '', call, analysis) : undefined,
  rails: appConsole('ruby', /^(runner|r|console|c)$/),
  'manage.py django-admin django flask': appConsole('python', /^shell(_plus)?$/, '-c --command'),
  'artisan sail': appConsole('php', /^tinker$/, '--execute'),
  'wp drush': appConsole('php', /^(eval|eval-file|php:eval|ev)$/),
  'mix iex': appConsole('elixir', /^(run|eval)$/, '-e --eval'),
});
