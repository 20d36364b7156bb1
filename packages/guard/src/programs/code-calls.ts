// Finds the calls in Python, JavaScript, Ruby, Perl, PHP or Elixir that the guard knows, and follows each.
import { chainBefore, expressionAt, itemsIn, readChain } from '../code/chains.ts';
import type { CallInCode, Code } from '../code/code.ts';
import { commandCalls } from '../code/commands.ts';
import { fileCalls } from '../code/files.ts';
import { modelCalls } from '../code/models.ts';
import { outlineOf } from '../code/outline.ts';
import { printCalls } from '../code/printing.ts';
import { reachOf } from '../code/reach.ts';
import { followSdkCall, mayDestroy, requestCalls, sdksIn } from '../code/services.ts';
import { statementCalls } from '../code/statements.ts';
import { languageOf, lineAt, readText } from '../code/text.ts';
import { valuesOf } from '../code/values.ts';
import { type Analysis, type Call, subScope } from '../effects.ts';
import { onFirstUse } from '../scan/pattern.ts';
import { DOWNLOADED, UNKNOWN_OUTPUT } from '../unknown.ts';

const MAX_CALL_LENGTH = 2000;
const KNOWN_CALLS = [fileCalls, commandCalls, statementCalls, modelCalls, requestCalls, printCalls];

function readCode(source: string, call: Call, analysis: Analysis, file: string | undefined): Code {
  const text = readText(source, languageOf(call.name));
  const script = { ...text, ...outlineOf(text) };
  const reach = onFirstUse(() => reachOf({ ...script, args: call.args }));
  // All the code on a command line was written to be run.
  return { ...script, call, analysis, file, mayRun: (place) => file === undefined || reach()(place) };
}

/** The arguments that follow a name with no brackets: a tagged template, or those of a language that needs none. */
function bareArguments(after: string, { language }: Code): string[] | undefined {
  if (/^§/.test(after) && language === 'javascript') return after.match(/^§\d+/) ?? undefined;
  if (language === 'python' || language === 'javascript' || /^ *=[^=~]/.test(after)) return undefined;
  return /^ *([§$@A-Z:]|glob\b|\w+:|from\b)/.test(after)
    ? itemsIn(expressionAt(after, 0).replace(/ (if|unless|or|for) .*/s, ''))
    : [];
}

function callAt(name: string, at: number, code: Code): CallInCode | undefined {
  const { bare, file } = code;
  const before = bare.slice(Math.max(at - 12, 0), at);
  const text = bare.slice(at, at + MAX_CALL_LENGTH);
  const [own, ...later] = readChain(text.replace(/^([\w$]+) +\(/, '$1(')).links;
  const args = own?.args ?? bareArguments(text.slice(name.length), code);
  if (!args || /\b(def|function|sub) $/.test(before) || !code.mayRun(at)) return undefined;
  const receiver = before.endsWith('.') ? chainBefore(bare, at - 1) : '';
  return { name, args, receiver, later, at, call: file ? { ...code.call, text: lineAt(at, code) } : code.call };
}

/** In Ruby, Perl and PHP, backticks run a command. */
function followBackticks(index: number, at: number, code: Code): void {
  if (code.strings[index]?.quote !== '`' || code.language === 'javascript' || !code.mayRun(at)) return;
  for (const line of valuesOf(`§${index}`, at, code)) code.analysis.script(line, 'posix', subScope(code.call.scope));
}

/** The real names of what is imported under others, as in `import rmtree as erase`. */
function aliasesIn({ bare }: Code): Map<string, string> {
  const imports = bare.match(/\bimport [^;\n]{1,200}/g)?.join('\n') ?? '';
  return new Map([...imports.matchAll(/\b(\w+) as (\w+)/g)].map(([, name = '', alias = '']) => [alias, name]));
}

/** With a `file`, `call.args` are that file's own arguments. */
export function followCode(source: string, call: Call, analysis: Analysis, file?: string): string {
  if (source.trimStart().startsWith(DOWNLOADED)) analysis.effects.push({ kind: 'run-download', call });
  const code = readCode(source, call, analysis, file);
  if (/(?<![.\w])(exec|eval)\s*\(.{0,80}\b(urlopen|requests\.get|fetch)\b/.test(code.bare))
    analysis.effects.push({ kind: 'run-download', call });
  const aliases = aliasesIn(code);
  const sdks = onFirstUse(() => sdksIn(code));
  for (const { 0: name, index } of code.bare.matchAll(/§\d+|(?<![\w$])[A-Za-z_$][\w$]*(?:[!?](?![=.]))?/g)) {
    if (name.startsWith('§')) followBackticks(Number(name.slice(1)), index, code);
    const follows = KNOWN_CALLS.flatMap((table) => table.get(aliases.get(name) ?? name) ?? []);
    const isSdkCall = mayDestroy(name) && sdks().length > 0;
    if (follows.length === 0 && !isSdkCall) continue;
    analysis.step();
    const found = callAt(name, index, code);
    if (!found) continue;
    for (const follow of follows) follow(found, code);
    if (isSdkCall) followSdkCall(sdks(), found, code);
  }
  return UNKNOWN_OUTPUT;
}
