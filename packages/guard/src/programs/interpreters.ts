// Python, Node, Perl, Ruby and PHP: finds the code that each is given.
import { parseArguments } from '../args.ts';
import { type Analysis, byName, type Call, type Program } from '../effects.ts';
import { baseName } from '../paths.ts';
import { UNKNOWN_OUTPUT } from '../unknown.ts';
import { followCode } from './code-calls.ts';
import { contentOf, touch } from './touch.ts';

/** A file that this line wrote is read as code. Any other is known only by its name, like a program. */
function followFile(file: string, args: string[], call: Call, analysis: Analysis): string {
  const written = contentOf(analysis, [file], call.scope);
  if (written !== UNKNOWN_OUTPUT) return followCode(written, call, analysis);
  const name = /\.keelson[\\/]hooks[\\/]/.test(file) ? 'keelson' : baseName(file);
  return analysis.run([name, ...args], call);
}

function followModule(call: Call, analysis: Analysis): string {
  const option = call.args.indexOf('-m');
  return option < 0 ? '' : analysis.run(call.args.slice(option + 1), call);
}

function interpreter(codeOptions: string, valued = ''): Program {
  return (call, analysis) => follow(codeOptions, valued, call, analysis);
}

function follow(codeOptions: string, valued: string, call: Call, analysis: Analysis): string {
  const { operands, values, has } = parseArguments(call.args, `${codeOptions} ${valued}`, true);
  if (call.name === 'python' && has('-m')) return followModule(call, analysis);
  if (has(codeOptions)) {
    const filtersFiles = /^(perl|ruby)$/.test(call.name) && has('-p -n');
    if (filtersFiles) touch(analysis, has('-i') ? 'edit' : 'read', operands, call);
    return followCode(values(codeOptions).join('\n'), call, analysis);
  }
  const [file, ...args] = operands;
  if (file !== undefined && !file.startsWith('-')) return followFile(file, args, call, analysis);
  return has('-v -V --version') ? '' : followCode(call.stdin, call, analysis);
}

export const interpreters = byName<Program>({
  'python py pypy': interpreter('-c', '-m -W -X'),
  'node nodejs tsx ts-node': interpreter('-e --eval -p --print', '-r --require --import --input-type --env-file'),
  perl: interpreter('-e -E', '-M -m -I'),
  ruby: interpreter('-e', '-r -I'),
  php: interpreter('-r', '-d'),
  'rscript julia lua': interpreter('-e'),
  deno: (call, analysis) => (call.args[0] === 'eval' ? followCode(call.args.at(-1) ?? '', call, analysis) : undefined),
  bun: (call, analysis) =>
    /^(-e|--eval)$/.test(call.args[0] ?? '') ? followCode(call.args[1] ?? '', call, analysis) : undefined,
});
