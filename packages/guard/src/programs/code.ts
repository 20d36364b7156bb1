// Reads just enough of Python, JavaScript, Perl, Ruby or PHP to tell which path an expression stands for.
import { type Analysis, type Call, subScope } from '../effects.ts';
import { anyOf, compile, onFirstUse } from '../scan/pattern.ts';
import { expandTilde, valuesOf } from '../shell/variables.ts';
import { UNKNOWN_OUTPUT, unknown } from '../unknown.ts';

export interface Code {
  /** The code with each string replaced by `§` and its index, so that text in a string is never taken for a call. */
  bare: string;
  strings: string[];
  call: Call;
  analysis: Analysis;
}

const MAX_ARGUMENT_LENGTH = 2000;
const MAX_VARIABLE_DEPTH = 3;

const stringOrComment = onFirstUse(() =>
  compile(
    'g',
    anyOf({
      tripleQuoted: /"""[\s\S]*?"""|'''[\s\S]*?'''/,
      doubleQuoted: /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/,
      singleQuoted: /'[^'\\\n]*(?:\\.[^'\\\n]*)*'/,
      backticks: /`[^`]*`/,
      comment: /(?<=^|\s)(?:#|\/\/)\s.*/,
    }),
  ),
);

const pieceOfPath = onFirstUse(() =>
  compile(
    'g',
    anyOf({
      environment: /(?:environ|getenv|ENV|env)(?:\.get)?(?:\W*§(?<quotedSetting>\d+)|[.{](?<setting>\w+))/,
      // It is matched only so that the module's name is not taken for a part of the path.
      module: /require\(§\d+\)/,
      string: /§(?<string>\d+)/,
      place: /\b(?<place>home(?:dir)?|gettempdir|tmpdir|mkd?temp\w*|cwd|getcwd|pwd|__dirname)\b/,
      variable: /(?<![.\w])(?<variable>[$@]?[A-Za-z_]\w*)\b(?!\s*[.(=:§])/,
    }),
  ),
);

/** Takes the strings and comments out, and follows the commands that are in backticks. */
export function readCode(source: string, call: Call, analysis: Analysis): Code {
  const strings: string[] = [];
  const bare = source.replace(stringOrComment(), (written) => {
    const quote = /^(?:"""|'''|["'`])/.exec(written)?.[0];
    if (!quote) return '';
    const text = written.slice(quote.length, -quote.length);
    if (quote === '`' && /^(ruby|perl|php)/.test(call.name)) analysis.script(text, 'posix', subScope(call.scope));
    strings.push(text.replace(/\\([\\'"])/g, '$1'));
    return `§${strings.length - 1}`;
  });
  return { bare, strings, call, analysis };
}

/** The arguments of the call that starts at `from`. */
export function argumentsAt(bare: string, from: number): string[] {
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

export const stringsIn = ({ strings }: Code, expression: string): string[] =>
  [...expression.matchAll(/§(\d+)/g)].map(([, index]) => strings[Number(index)] ?? '');

/** The path that an expression builds, taking its strings as parts to be joined. */
export function pathOf(code: Code, expression: string, depth = 0): string {
  const parts = [...expression.matchAll(pieceOfPath())].flatMap(({ groups = {} }) => pieceValues(code, groups, depth));
  return parts.join('/') || UNKNOWN_OUTPUT;
}

function pieceValues(code: Code, piece: Record<string, string | undefined>, depth: number): string[] {
  const { quotedSetting, setting, string, place, variable } = piece;
  const { scope } = code.call;
  const { facts } = code.analysis;
  const stringAt = (index: string) => code.strings[Number(index)] ?? '';
  if (quotedSetting) return valuesOf(stringAt(quotedSetting), scope, facts);
  if (setting) return valuesOf(setting, scope, facts);
  if (string) return [expandTilde(stringAt(string).replace(/[$#]?\{[^}]*\}/g, UNKNOWN_OUTPUT), scope, facts)];
  if (place?.includes('home')) return [facts.home];
  if (place) return [/te?mp/.test(place) ? `${facts.tempFolders[0]}/made.tmp` : scope.cwd];
  if (!variable || /^(for|in|if|await|new|true|false|glob)$/i.test(variable)) return [];
  return [variableValue(code, variable, depth)];
}

/** The expression that a variable is first assigned, or that it loops over. */
function boundTo({ bare }: Code, name: string): string | undefined {
  const escaped = name.replace(/[$@]/, '\\$&');
  const binding = new RegExp(String.raw`(?<![\w.])${escaped}\s*(?:=(?![=>])|\s(?:in|of)\s)\s*`).exec(bare);
  if (!binding) return undefined;
  return argumentsAt(bare, binding.index + binding[0].length)[0]?.replace(/:\s.*|\sif\s.*/s, '');
}

function variableValue(code: Code, name: string, depth: number): string {
  const source = boundTo(code, name);
  if (!source || depth > MAX_VARIABLE_DEPTH) return unknown(name);
  // The first item of a list stands for all of them.
  const firstItem = source.replace(/^\s*[[(]([^,]*),.*/s, '$1');
  const path = pathOf(code, firstItem, depth + 1);
  if (source.includes('rglob')) return path.replace(/\/(?=[^/]*$)/, '/**/');
  return /listdir|iterdir|readdir/.test(source) ? `${path}/*` : path;
}
