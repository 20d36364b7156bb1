// Follows PowerShell and cmd, handing each command on under the name of its POSIX twin.
import { type Analysis, type Call, type Scope, subScope } from '../effects.ts';
import { redirectTo } from '../programs/touch.ts';
import { DOWNLOADED, UNKNOWN_OUTPUT } from '../unknown.ts';
import { dotNetCall, translateCmd, translateCmdlet } from './cmdlets.ts';
import { expandTilde, valuesOf } from './variables.ts';
import { type Piece, parseWindows, type Stage, type Statement, type Token } from './windows-syntax.ts';

interface Frame {
  analysis: Analysis;
  shell: 'powershell' | 'cmd';
  scope: Scope;
  text: string;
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
  const controlled = shell === 'cmd' ? cmdControl(stage, frame) : powerShellControl(stage, frame, stdin);
  if (controlled !== undefined) return controlled;

  const tokens = [...stage];
  const targets: { path: string; append: boolean }[] = [];
  for (let index = tokens.length - 2; index >= 0; index -= 1) {
    if (!isBare(tokens[index]) || !/^>>?$/.test(textOf(tokens[index]))) continue;
    const [operator, target = []] = tokens.splice(index, 2);
    targets.push(...wordsOf(target, frame).map((path) => ({ path, append: textOf(operator) === '>>' })));
  }
  scope.variables.set('_', stdin ? stdin.split('\n') : (scope.variables.get('_') ?? [UNKNOWN_OUTPUT]));

  const invokes = isBare(tokens[0]) && /^[&.]$/.test(textOf(tokens[0]));
  const isValue = shell === 'powershell' && !invokes && (!isBare(tokens[0]) || /^[$[]/.test(textOf(tokens[0])));
  const words = tokens.slice(invokes ? 1 : 0).flatMap((token) => wordsOf(token, frame));
  const from = { text: frame.text, stdin, scope, redirected: piped || targets.length > 0 };
  const [first = '', ...args] = words;
  const call = { ...from, name: first.replace(/^@/, '').toLowerCase(), args };
  const translated = isValue ? words.join('\n') : (shell === 'cmd' ? translateCmd : translateCmdlet)(call, analysis);
  const output = translated ?? analysis.run(words, from);
  for (const { path, append } of targets)
    if (!/^(\$null|nul)$/i.test(path)) redirectTo(analysis, path, output, append, call);
  return output;
}

function powerShellControl(stage: Stage, frame: Frame, stdin: string): string | undefined {
  const [first, second] = stage;
  const [, variable, attached] =
    /^\$(?:env:)?(\w+)(=.*)?$/is.exec(isBare(first?.slice(0, 1)) ? textOf(first?.slice(0, 1)) : '') ?? [];
  if (variable && (attached || textOf(second) === '=')) {
    const start = attached
      ? [[...(attached.length > 1 ? [{ text: attached.slice(1) }] : []), ...(first?.slice(1) ?? [])]]
      : [];
    const rest = [...start.filter((token) => token.length > 0), ...stage.slice(attached ? 1 : 2)];
    const value = followStage(rest, { ...frame, scope: subScope(frame.scope, { captured: true }) }, stdin, false);
    frame.scope.variables.set(variable.toLowerCase(), value.split('\n'));
    return '';
  }
  const header = /^foreach$/i.test(textOf(first)) ? (bodyOf(first) ?? bodyOf(second))?.[0] : undefined;
  const [[name, keyword, ...source] = [], ...filters] = header ?? [];
  if (textOf(keyword).toLowerCase() !== 'in') return undefined;
  frame.scope.variables.set(textOf(name).slice(1).toLowerCase(), followAll([[source, ...filters]], frame).split('\n'));
  return followAll(bodyOf(stage.at(-1)) ?? [], frame);
}

function cmdControl(stage: Stage, frame: Frame): string | undefined {
  const words = stage.map((token) => textOf(token).toLowerCase().replace(/^@/, ''));
  const rest = (from: number) => followStage(stage.slice(from), frame, '', false);
  if (words[0] === '' && bodyOf(stage[0])) return followAll(bodyOf(stage[0]) ?? [], frame) + rest(1);
  if (words[0] === 'call' || words[0] === 'else') return rest(1);
  if (words[0] === 'if') {
    const start = words.findIndex((word, index) => index > 0 && word !== 'not' && word !== '/i');
    const takesOperand = /^(exist|defined|errorlevel)$/.test(words[start] ?? '');
    return rest(start + (takesOperand ? 2 : /^(==|equ|neq|[lg]eq|lss|gtr)$/.test(words[start + 1] ?? '') ? 3 : 1));
  }
  if (words[0] !== 'for' || !words.includes('do')) return undefined;
  const place = words.indexOf('in');
  const items = (bodyOf(stage[place + 1]) ?? []).flat(2).flatMap((token) => wordsOf(token, frame));
  const start = words.includes('/r') ? `${wordsOf(stage[place - 2] ?? [], frame)[0]?.replace(/^\/.$/, '.')}/**/` : '';
  frame.scope.variables.set(
    words[place - 1]?.at(-1) ?? '',
    items.map((item) => start + item),
  );
  return rest(words.indexOf('do') + 1);
}
