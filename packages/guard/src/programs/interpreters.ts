// Python, Node, Perl, Ruby and PHP one-liners: finds the calls that delete, write, read or run something.
import { parseArguments } from '../args.ts';
import { type Analysis, byName, type Call, type Program, subScope } from '../effects.ts';
import { baseName } from '../paths.ts';
import { expandTilde, valuesOf } from '../shell/variables.ts';
import { DOWNLOADED, UNKNOWN_OUTPUT, unknown } from '../unknown.ts';
import { contentOf, touch } from './touch.ts';

interface Code {
  /** The code with each string replaced by `§` and its index, so that text in a string is never taken for a call. */
  bare: string;
  strings: string[];
  call: Call;
  analysis: Analysis;
}

const STRING_OR_COMMENT =
  /"""([\s\S]*?)"""|'''([\s\S]*?)'''|"([^"\\\n]*(?:\\.[^"\\\n]*)*)"|'([^'\\\n]*(?:\\.[^'\\\n]*)*)'|`([^`]*)`|(?<=^|\s)(?:#|\/\/)\s.*/g;
const CALLS =
  /(?<![\w$])(rmtree|remove_tree|rm_rf?|remove_(?:dir|entry\w*)|rmSync|rm_f|rm|rmdirSync|rimraf(?:Sync)?|removeSync|emptyDirSync|unlink(?:Sync)?|remove|delete|truncate(?:Sync)?|write(?:File(?:Sync)?|TextFile(?:Sync)?|_text|_bytes)?|file_put_contents|appendFile(?:Sync)?|read(?:File(?:Sync)?|TextFile(?:Sync)?|_text|_bytes|lines)?|file_get_contents|open|system|popen|Popen|run|call|check_call|check_output|getoutput|exec(?:File)?(?:Sync)?|spawn(?:Sync)?|shell_exec|passthru|execute(?:script)?|query|rename(?:Sync)?|move)\b\s*(\(|(?=[§$@A-Z]|glob\b))/g;
const MAX_ARGUMENT_LENGTH = 2000;

/** The arguments of the call that starts at `from`. */
function argumentsAt(bare: string, from: number): string[] {
  const args = [''];
  let depth = 0;
  for (const character of bare.slice(from, from + MAX_ARGUMENT_LENGTH)) {
    if ('([{'.includes(character)) depth += 1;
    if (')]}'.includes(character)) depth -= 1;
    if (depth < 0 || (depth === 0 && /[;\n]/.test(character))) break;
    if (depth === 0 && character === ',') args.push('');
    else args[args.length - 1] += character;
  }
  return args;
}

const stringsIn = ({ strings }: Code, expression: string) =>
  [...expression.matchAll(/§(\d+)/g)].map(([, index]) => strings[Number(index)] ?? '');

/** The path that an expression builds, taking its strings as parts to be joined. */
function pathOf(code: Code, expression: string, depth = 0): string {
  const { scope } = code.call;
  const { facts } = code.analysis;
  const pieces =
    /(?:environ|getenv|ENV|env)(?:\.get)?(?:\W*§(\d+)|[.{](\w+))|require\(§\d+\)|§(\d+)|\b(home(?:dir)?|gettempdir|tmpdir|mkd?temp\w*|cwd|getcwd|pwd|__dirname)\b|(?<![.\w])([$@]?[A-Za-z_]\w*)\b(?!\s*[.(=:§])/g;
  const parts = [...expression.matchAll(pieces)].flatMap(([, quotedName, name, index, place, variable]) => {
    if (quotedName ?? name) return valuesOf(name ?? code.strings[Number(quotedName)] ?? '', scope, facts);
    if (index)
      return [
        expandTilde((code.strings[Number(index)] ?? '').replace(/[$#]?\{[^}]*\}/g, UNKNOWN_OUTPUT), scope, facts),
      ];
    if (place)
      return [/home/.test(place) ? facts.home : /te?mp/.test(place) ? `${facts.tempFolders[0]}/made.tmp` : scope.cwd];
    if (!variable || /^(for|in|if|await|new|true|false|glob)$/i.test(variable)) return [];
    return [variableValue(code, variable, depth)];
  });
  return parts.join('/') || UNKNOWN_OUTPUT;
}

function variableValue(code: Code, name: string, depth: number): string {
  const escaped = name.replace(/[$@]/, '\\$&');
  const bound = new RegExp(String.raw`(?<![\w.])${escaped}\s*(?:=(?![=>])|\s(?:in|of)\s)\s*`).exec(code.bare);
  const source = bound && argumentsAt(code.bare, bound.index + bound[0].length)[0]?.replace(/:\s.*|\sif\s.*/s, '');
  if (!source || depth > 3) return unknown(name);
  const path = pathOf(code, source.replace(/\.rglob\(/, '.x(§-1,').replace(/^\s*[[(]([^,]*),.*/s, '$1'), depth + 1);
  return /rglob/.test(source)
    ? path.replace(/\/(?=[^/]*$)/, '/**/')
    : /listdir|iterdir|readdir/.test(source)
      ? `${path}/*`
      : path;
}

function followCall(code: Code, name: string, receiver: string, args: string[]): void {
  const { call, analysis } = code;
  const [first = '', second = ''] = args;
  // `Path(x).unlink()` names its file before the dot.
  const onReceiver =
    /^(unlink|write_\w+|read_\w+)$/.test(name) &&
    !/(\bos|fs|File|promises|§\d+\)|^)$/.test(receiver.replace(/Path\(§\d+\)$/, 'x'));
  const paths = () => [pathOf(code, onReceiver ? receiver : first)];
  const owner = /(\b(os|fs|fse|fsp|promises|File|FileUtils|IO|Deno|Bun|shutil)|require\(§\d+\))$/.test(receiver);

  if (/^(rmtree|remove_|rm_r|rimraf|emptyDir|removeSync)/.test(name))
    touch(analysis, 'delete', paths(), call, { recursive: true });
  else if (/^(rm|unlink)/.test(name) || (owner && /^(remove|delete)$/.test(name))) {
    touch(analysis, 'delete', paths(), call, { recursive: args.join().includes('recursive') });
  } else if (/^(rename|move)/.test(name) && owner) touch(analysis, 'move', paths(), call, { recursive: true });
  else if (/^(write.|file_put)/.test(name) || (owner && /^(write|truncate)/.test(name)))
    touch(analysis, 'overwrite', paths(), call);
  else if (name.startsWith('append')) touch(analysis, 'append', paths(), call);
  else if (/^(read[F_T]|file_get)/.test(name) || (owner && name.startsWith('read')))
    touch(analysis, 'read', paths(), call);
  else if (name === 'open') {
    const mode = stringsIn(code, second)[0] ?? 'r';
    touch(
      analysis,
      /^[w>]/.test(mode) ? 'overwrite' : mode.startsWith('a') ? 'append' : 'read',
      [pathOf(code, args[2]?.includes('=') === false ? args[2] : first)],
      call,
    );
  } else if (/^(execute|query)/.test(name)) {
    if (!code.strings.includes(':memory:'))
      analysis.effects.push({ kind: 'query', language: 'sql', text: stringsIn(code, first).join(' '), call });
  } else if (!/^(remove|delete|write|read|truncate|rename|move)/.test(name)) {
    const words = stringsIn(code, args.filter((arg, index) => index === 0 || !/[={]/.test(arg)).join());
    if (words.length > 1) analysis.run(words, call);
    else if (/^[\w./-]+ /.test(words[0] ?? ''))
      analysis.script((words[0] ?? '').replace(/[$#]?\{\w+\}/g, UNKNOWN_OUTPUT), 'posix', subScope(call.scope));
  }
}

function followCode(source: string, call: Call, analysis: Analysis): string {
  if (source.trimStart().startsWith(DOWNLOADED)) analysis.effects.push({ kind: 'run-download', call });
  const strings: string[] = [];
  const bare = source.replace(STRING_OR_COMMENT, (_, ...groups: (string | undefined)[]) => {
    const text = groups.slice(0, 5).find((group) => group !== undefined);
    if (text === undefined) return '';
    if (groups[4] !== undefined && /^(ruby|perl|php)/.test(call.name))
      analysis.script(text, 'posix', subScope(call.scope));
    return `§${strings.push(text.replace(/\\([\\'"])/g, '$1')) - 1}`;
  });
  if (/\b(exec|eval)\s*\(.{0,80}\b(urlopen|requests\.get|fetch)\b/.test(bare))
    analysis.effects.push({ kind: 'run-download', call });
  const code = { bare, strings, call, analysis };
  for (const { 0: whole, 1: name = '', index } of bare.matchAll(CALLS)) {
    const receiver =
      /((?:[\w$.]|\((?:[^()]|\([^()]*\))*\))*)\.$/.exec(bare.slice(Math.max(0, index - 200), index))?.[1] ?? '';
    followCall(code, name, receiver, argumentsAt(bare, index + whole.length));
  }
  return UNKNOWN_OUTPUT;
}

const interpreter =
  (codeOptions: string, valued = ''): Program =>
  (call, analysis) => {
    const { operands, values, has } = parseArguments(call.args, `${codeOptions} ${valued}`, true);
    const [script, ...args] = operands;
    if (call.name === 'python' && has('-m'))
      return analysis.run(call.args.slice(call.args.indexOf('-m') + 1 || Number.POSITIVE_INFINITY), call);
    if (has(codeOptions)) {
      if (/^(perl|ruby)$/.test(call.name) && has('-p -n')) touch(analysis, has('-i') ? 'edit' : 'read', operands, call);
      return followCode(values(codeOptions).join('\n'), call, analysis);
    }
    if (script === undefined || script.startsWith('-'))
      return has('-v -V --version') ? '' : followCode(call.stdin, call, analysis);
    const written = contentOf(analysis, [script], call.scope);
    if (written !== UNKNOWN_OUTPUT) return followCode(written, call, analysis);
    const name = /\.keelson[\\/]hooks[\\/]/.test(script) ? 'keelson' : baseName(script);
    return analysis.run([name, ...args], call);
  };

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
