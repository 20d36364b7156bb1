// Follows PowerShell and cmd, handing each command on under the name of its POSIX twin.
import { type Analysis, type Call, type Scope, subScope } from '../effects.ts';
import { redirectTo } from '../programs/touch.ts';
import { DOWNLOADED, UNKNOWN_OUTPUT } from '../unknown.ts';
import { translateCmd } from './cmd.ts';
import { dotNetCall, translateCmdlet } from './cmdlets.ts';
import { expandTilde, valuesOf } from './variables.ts';
import { type Piece, parseWindows, type Stage, type Statement, type Token } from './windows-syntax.ts';

interface Frame {
  analysis: Analysis;
  shell: 'powershell' | 'cmd';
  scope: Scope;
  text: string;
}

/** Where a redirection sends the output. */
interface Target {
  path: string;
  append: boolean;
}

export function followWindows(
  source: string,
  shell: Frame['shell'],
  scope: Scope,
  stdin: string,
  analysis: Analysis,
): string {
  const frame = { analysis, shell, scope: scope.windows ? scope : subScope(scope, { windows: true }), text: source };
  return followAll(parseWindows(source.replace(/^\uFEFF/, ''), shell), frame, stdin);
}

function followAll(statements: Statement[], frame: Frame, stdin = ''): string {
  const outputs = statements.map((stages) =>
    stages.reduce((input, stage, index) => followStage(stage, frame, input, index < stages.length - 1), stdin),
  );
  return outputs.filter(Boolean).join('\n');
}

const textOf = (token: Token | undefined) => (token ?? []).map((piece) => ('text' in piece ? piece.text : '')).join('');
const isBare = (token: Token | undefined) => token?.every((piece) => 'text' in piece && !piece.quote) ?? false;
const bodyOf = (token: Token | undefined) => token?.find((piece) => 'body' in piece)?.body;

function pieceValue(piece: Piece, frame: Frame): string {
  const { analysis, scope, shell } = frame;
  if ('body' in piece) return followAll(piece.body, frame);
  const value = (name: string) => valuesOf(name.toLowerCase(), scope, analysis.facts).join('\n');
  if (shell === 'cmd')
    return piece.text.replace(/%(\w+)%|!(\w+)!|%%?~?[a-z]*?([a-z])\b/gi, (_, one, two, three) =>
      value(one ?? two ?? three),
    );
  if (piece.quote === "'") return piece.text;
  const property = piece.quote ? '' : String.raw`(?:\.(?:FullName|Path|PSPath)\b)?`;
  return piece.text.replace(
    new RegExp(String.raw`\$\(([^()]*)\)|\$\{?(?:env:)?(\w+)\}?${property}`, 'gi'),
    (whole, script, name) => {
      if (script !== undefined) return analysis.script(script, shell, scope);
      return /^(true|false|null)$/i.test(name) ? whole : value(name);
    },
  );
}

function wordsOf(token: Token, frame: Frame): string[] {
  const values = token.map((piece) => pieceValue(piece, frame));
  const method = /^\[([\w.]+)\]::(\w+)/.exec(textOf(token));
  const call: Call = { name: '', args: [], text: frame.text, stdin: '', scope: frame.scope };
  if (method) return [dotNetCall(`${method[1]}.${method[2]}`, values[1]?.split('\n') ?? [], call, frame.analysis)];
  if (/\.Download(String|Data)/i.test(textOf(token)) && bodyOf(token)) return [DOWNLOADED];
  const value = values.join('').replace(/(?<=[^\\/])\.(Content|FullName|Path)$/i, bodyOf(token) ? '' : '$&');
  const isOneString = token.some((piece) => 'quote' in piece && piece.quote);
  return (isOneString ? [value] : value.split('\n')).map((word) =>
    expandTilde(word, frame.scope, frame.analysis.facts),
  );
}

function followStage(stage: Stage, frame: Frame, stdin: string, piped: boolean): string {
  const { analysis, scope, shell } = frame;
  analysis.step();
  const controlled =
    shell === 'cmd' ? cmdControl(stage, frame) : (followAssignment(stage, frame, stdin) ?? followForEach(stage, frame));
  if (controlled !== undefined) return controlled;

  const { tokens, targets } = withoutRedirects(stage, frame);
  scope.variables.set('_', stdin ? stdin.split('\n') : (scope.variables.get('_') ?? [UNKNOWN_OUTPUT]));
  const invokes = isBare(tokens[0]) && /^[&.]$/.test(textOf(tokens[0]));
  const words = tokens.slice(invokes ? 1 : 0).flatMap((token) => wordsOf(token, frame));
  const [first = '', ...args] = words;
  const name = first.replace(/^@/, '').toLowerCase();
  const call = { name, args, text: frame.text, stdin, scope, redirected: piped || targets.length > 0 };
  const translated = shell === 'cmd' ? translateCmd(call, analysis) : valueOrCmdlet(tokens[0], words, call, analysis);
  const output = translated ?? analysis.run(words, call);
  const files = targets.filter(({ path }) => !/^(\$null|nul)$/i.test(path));
  for (const { path, append } of files) redirectTo(analysis, path, output, append, call);
  return output;
}

/** A stage that starts with a string, a variable or a type is a value, which PowerShell prints. */
function valueOrCmdlet(first: Token | undefined, words: string[], call: Call, analysis: Analysis): string | undefined {
  const isValue = !isBare(first) || /^[$[]/.test(textOf(first));
  return isValue ? words.join('\n') : translateCmdlet(call, analysis);
}

function withoutRedirects(stage: Stage, frame: Frame): { tokens: Token[]; targets: Target[] } {
  const tokens = [...stage];
  const targets: Target[] = [];
  for (let index = tokens.length - 2; index >= 0; index -= 1) {
    if (!isBare(tokens[index]) || !/^>>?$/.test(textOf(tokens[index]))) continue;
    const [operator, target = []] = tokens.splice(index, 2);
    targets.push(...wordsOf(target, frame).map((path) => ({ path, append: textOf(operator) === '>>' })));
  }
  return { tokens, targets };
}

/** Takes apart `$name = …` and `$name=…`. */
function assignmentIn([first = [], ...rest]: Stage): { variable: string; value: Stage } | undefined {
  const head = first.slice(0, 1);
  const [, variable, equals, attached] = /^\$(?:env:)?(\w+)(?:(=)(.*))?$/is.exec(textOf(head)) ?? [];
  if (!variable || !isBare(head)) return undefined;
  if (!equals) return textOf(rest[0]) === '=' ? { variable, value: rest.slice(1) } : undefined;
  const start = attached ? [{ text: attached }, ...first.slice(1)] : first.slice(1);
  return { variable, value: start.length > 0 ? [start, ...rest] : rest };
}

function followAssignment(stage: Stage, frame: Frame, stdin: string): string | undefined {
  const assignment = assignmentIn(stage);
  if (!assignment) return undefined;
  const capturing = { ...frame, scope: subScope(frame.scope, { captured: true }) };
  const output = followStage(assignment.value, capturing, stdin, false);
  frame.scope.variables.set(assignment.variable.toLowerCase(), output.split('\n'));
  return '';
}

/** `foreach ($name in source | filter) { … }` */
function followForEach(stage: Stage, frame: Frame): string | undefined {
  const [first, second] = stage;
  if (textOf(first).toLowerCase() !== 'foreach') return undefined;
  const [header = []] = bodyOf(first) ?? bodyOf(second) ?? [];
  const [[name, keyword, ...source] = [], ...filters] = header;
  if (textOf(keyword).toLowerCase() !== 'in') return undefined;
  frame.scope.variables.set(textOf(name).slice(1).toLowerCase(), followAll([[source, ...filters]], frame).split('\n'));
  return followAll(bodyOf(stage.at(-1)) ?? [], frame);
}

/** Blocks, `call`, `if`, `else` and `for`. Every branch is taken. */
function cmdControl(stage: Stage, frame: Frame): string | undefined {
  const words = stage.map((token) => textOf(token).toLowerCase().replace(/^@/, ''));
  const followFrom = (start: number) => followStage(stage.slice(start), frame, '', false);
  const block = words[0] === '' && bodyOf(stage[0]);
  if (block) return followAll(block, frame) + followFrom(1);
  if (words[0] === 'call' || words[0] === 'else') return followFrom(1);
  if (words[0] === 'if') return followFrom(endOfCondition(words));
  if (words[0] !== 'for' || !words.includes('do')) return undefined;
  setLoopVariable(stage, words, frame);
  return followFrom(words.indexOf('do') + 1);
}

function endOfCondition(words: string[]): number {
  const start = words.findIndex((word, index) => index > 0 && word !== 'not' && word !== '/i');
  if (/^(exist|defined|errorlevel)$/.test(words[start] ?? '')) return start + 2;
  const isSpacedComparison = /^(==|equ|neq|[lg]eq|lss|gtr)$/.test(words[start + 1] ?? '');
  return start + (isSpacedComparison ? 3 : 1);
}

/** `for /r folder %x in (items) do …`, where `/r` looks for the items anywhere below the folder. */
function setLoopVariable(stage: Stage, words: string[], frame: Frame): void {
  const keyword = words.indexOf('in');
  const variable = words[keyword - 1]?.at(-1) ?? '';
  let items = (bodyOf(stage[keyword + 1]) ?? []).flat(2).flatMap((token) => wordsOf(token, frame));
  if (words.includes('/r')) {
    const folder = wordsOf(stage[keyword - 2] ?? [], frame)[0]?.replace(/^\/.$/, '.');
    items = items.map((item) => `${folder}/**/${item}`);
  }
  frame.scope.variables.set(variable, items);
}
