// Every program that a line starts. The effects leave out those that only run another, such as `ssh` or `npm run`.
import { startAnalysis } from '../analyse.ts';
import { programName } from '../analysis.ts';
import { isRehearsal } from '../args.ts';
import type { Scope } from '../effects.ts';
import { parseWindows, type Statement } from '../shell/windows-syntax.ts';
import type { Facts, Shell } from '../types.ts';

/** Cmdlets and cmd's own commands as they were written, since they are followed under their POSIX twins' names. */
function writtenCalls(statements: readonly Statement[]): string[][] {
  return statements.flat().flatMap((stage) => {
    const words = stage.map((token) => token.map((piece) => ('text' in piece ? piece.text : '')).join(''));
    const isString = stage[0]?.some((piece) => 'quote' in piece);
    const inner = stage.flat().flatMap((piece) => ('body' in piece ? writtenCalls(piece.body) : []));
    return isString ? inner : [words, ...inner];
  });
}

/** The words of each call, without rehearsals. Of a line that cannot be read, the calls up to that point. */
export function callsOf(command: string, shell: Shell, scope: Scope, facts: Facts): (readonly string[])[] {
  const calls: (readonly string[])[] = [];
  const analysis = startAnalysis(facts);
  const { run, script } = analysis;
  analysis.run = (words, ...rest) => {
    calls.push(words);
    return run(words, ...rest);
  };
  analysis.script = (source, language, ...rest) => {
    const output = script(source, language, ...rest);
    if (language !== 'posix') calls.push(...writtenCalls(parseWindows(source, language)));
    return output;
  };
  try {
    analysis.script(command, shell, scope);
  } catch {
    // The built-in rules have followed the same line, and report this.
  }
  return calls.filter(([program, ...args]) => program && !isRehearsal(args, programName(program)));
}
