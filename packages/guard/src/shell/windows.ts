// Follows PowerShell and cmd, handing each command on under the name of its POSIX twin.
import { type Analysis, type Call, type Scope, subScope } from '../effects.ts';
import { redirectTo, touch } from '../programs/touch.ts';
import { DOWNLOADED, UNKNOWN_OUTPUT } from '../unknown.ts';
import { commandOfCmd, quotedIfSpaced, translateCmd, withSingleSlash } from './cmd.ts';
import { readsAsProgram, translateCmdlet } from './cmdlets.ts';
import { dotNetCall } from './dotnet.ts';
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
  return statements
    .map((stages) => followPipeline(stages, frame, stdin))
    .filter(Boolean)
    .join('\n');
}

function followPipeline(stages: Statement, frame: Frame, stdin: string): string {
  const { effects } = frame.analysis;
  let readers: Call[] | undefined;
  return stages.reduce((input, stage, index) => {
    const next = stages[index + 1];
    const isRead = next && (frame.shell === 'cmd' || readsAsProgram(textOf(next[0]).toLowerCase()));
    const pipe = { redirected: next !== undefined, pipedTo: isRead ? [] : undefined };
    const start = effects.length;
    const output = followStage(stage, frame, input, pipe);
    for (const { kind, call } of effects.slice(start)) if (kind === 'run') readers?.push(call);
    readers = pipe.pipedTo;
    return output;
  }, stdin);
}

const textOf = (token: Token | undefined) => (token ?? []).map((piece) => ('text' in piece ? piece.text : '')).join('');
const isBare = (token: Token | undefined) => token?.every((piece) => 'text' in piece && !piece.quote) ?? false;
const bodyOf = (token: Token | undefined) => token?.find((piece) => 'body' in piece)?.body;

function pieceValue(piece: Piece, frame: Frame): string {
  const { analysis, scope, shell } = frame;
  if ('body' in piece && piece.isTable) return entriesOf(piece.body, frame).join(' ').replace(/^-/, '');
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
      if (/^null$/i.test(name)) return '';
      return /^(true|false)$/i.test(name) ? whole : value(name);
    },
  );
}

/** The entries of a hash table, as the parameters that `@name` would make of them. */
function entriesOf(table: Statement[], frame: Frame): string[] {
  return table.flatMap(([stage = []]) => {
    const [key, ...rest] = stage;
    // An entry is read as the assignment that it would be with a `$` before it.
    const name = { text: `$${textOf(key?.slice(0, 1)).replace(/^[\w-]+/, (word) => word.replaceAll('-', ''))}` };
    const entry = assignmentIn([[name, ...(key?.slice(1) ?? [])], ...rest]);
    const values = entry ? followStage(entry.value, frame, '').split('\n') : [];
    return values.map((value) => `-${entry?.variable}:${value}`);
  });
}

function wordsOf(token: Token, frame: Frame): string[] {
  const splatted = isBare(token) && frame.scope.variables.get(textOf(token).toLowerCase());
  if (splatted && /^@\w/.test(textOf(token))) return splatted;
  const values = token.map((piece) => pieceValue(piece, frame));
  const method = /^\[([\w.]+)\]::(\w+)/.exec(textOf(token));
  const call: Call = { name: '', args: [], text: frame.text, stdin: '', scope: frame.scope };
  if (method) return [dotNetCall(`${method[1]}.${method[2]}`, values[1]?.split('\n') ?? [], call, frame.analysis)];
  if (/\.Delete$/i.test(textOf(token)) && bodyOf(token.slice(-1))) {
    const paths = values
      .slice(0, -1)
      .join('')
      .replace(/\.Delete$/i, '');
    touch(frame.analysis, 'delete', paths.split('\n'), call, { recursive: /true/i.test(values.at(-1) ?? '') });
    return [];
  }
  if (/\.Download(String|Data)/i.test(textOf(token)) && bodyOf(token)) return [DOWNLOADED];
  const value = values.join('').replace(/(?<=[^\\/])\.(Content|FullName|Path)$/i, bodyOf(token) ? '' : '$&');
  const isOneString = token.some((piece) => 'quote' in piece && piece.quote);
  return (isOneString ? [value] : value.split('\n')).map((word) =>
    expandTilde(word, frame.scope, frame.analysis.facts),
  );
}

/** A token as cmd receives it from the shell that runs cmd. */
function spelledForCmd(token: Token, frame: Frame): string {
  const values = token.map((piece) => pieceValue(piece, frame));
  const isQuoted = (index: number) => 'quote' in (token[index] ?? {});
  if (frame.shell === 'cmd') return values.map((value, index) => (isQuoted(index) ? `"${value}"` : value)).join('');
  const words = isQuoted(0) ? [values.join('')] : values.join('').split('\n');
  return words.map((word) => quotedIfSpaced(expandTilde(word, frame.scope, frame.analysis.facts))).join(' ');
}

/** cmd reads its command line by rules of its own, so it is given the text and not the words. */
function followCmd([program = [], ...args]: Token[], frame: Frame, stdin: string): string | undefined {
  if (!/^@?(.*[\\/])?cmd(\.exe)?$|^(%comspec%|\$env:comspec)$/i.test(textOf(program))) return undefined;
  const line = args.map((token) => withSingleSlash(spelledForCmd(token, frame).trim())).join(' ');
  const command = commandOfCmd(line);
  // The wrapper runs a single word as it stands, and knows what to do about a download.
  const from = { text: frame.text, stdin, scope: frame.scope };
  return frame.analysis.run(['cmd', '/c', command ?? stdin], from);
}

type Pipe = Pick<Call, 'redirected' | 'pipedTo'>;

function followStage(stage: Stage, frame: Frame, stdin: string, pipe: Pipe = {}): string {
  const { analysis, scope, shell } = frame;
  analysis.step();
  const controlled =
    shell === 'cmd' ? cmdControl(stage, frame) : (followAssignment(stage, frame, stdin) ?? followForEach(stage, frame));
  if (controlled !== undefined) return controlled;

  const { tokens, targets } = withoutRedirects(stage, frame);
  scope.variables.set('_', stdin ? stdin.split('\n') : (scope.variables.get('_') ?? [UNKNOWN_OUTPUT]));
  const hasTargets = targets.length > 0;
  const from = { text: frame.text, stdin, scope, redirected: hasTargets || pipe.redirected, pipedTo: pipe.pipedTo };
  const output = followTokens(tokens, from, frame);
  const files = targets.filter(({ path }) => !/^(nul)?$/i.test(path));
  for (const { path, append } of files) redirectTo(analysis, path, output, append, { ...from, name: '', args: [] });
  return output;
}

function followTokens(given: Token[], from: Omit<Call, 'name' | 'args'>, frame: Frame): string {
  const { analysis, shell } = frame;
  // After `--%` PowerShell hands on the rest as it stands.
  const tokens = given.filter((token) => textOf(token) !== '--%');
  const invokes = isBare(tokens[0]) && /^[&.]$/.test(textOf(tokens[0]));
  const command = tokens.slice(invokes ? 1 : 0);
  const byCmd = followCmd(command, frame, from.stdin);
  if (byCmd !== undefined) return byCmd;

  const written = command.flatMap((token) => wordsOf(token, frame));
  const words = shell === 'cmd' ? written.map(withSingleSlash) : written;
  const [first = '', ...args] = words;
  const name = first.replace(/^@|^Microsoft\.PowerShell\.\w+\\/i, '').toLowerCase();
  const call = { ...from, name, args };
  // These are programs, and so do the same in PowerShell.
  const isAsInCmd = shell === 'cmd' || (isBare(tokens[0]) && /^(findstr|xcopy|forfiles)$/.test(name));
  const translated = isAsInCmd ? translateCmd(call, analysis) : valueOrCmdlet(tokens[0], words, call, analysis);
  return translated ?? analysis.run(words, call);
}

/** A stage that starts with a string, a variable or a type is a value, which PowerShell prints. */
function valueOrCmdlet(first: Token | undefined, words: string[], call: Call, analysis: Analysis): string | undefined {
  const [, variable] = /^\s*\$env:(\w+)\s*$/i.exec(call.text) ?? [];
  if (variable) analysis.run(['printenv', variable], call);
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
  const [table] = assignment.value.flat();
  if (table && 'body' in table && table.isTable) {
    frame.scope.variables.set(`@${assignment.variable.toLowerCase()}`, entriesOf(table.body, capturing));
    frame.scope.variables.delete(assignment.variable.toLowerCase());
    return '';
  }
  const output = followStage(assignment.value, capturing, stdin);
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
  const followFrom = (start: number) => followStage(stage.slice(start), frame, '');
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
  const [, command] = /^['`](.*)['`]$/s.exec(items.join(' ')) ?? [];
  if (words.includes('/f') && command)
    items = frame.analysis.script(command, 'cmd', subScope(frame.scope, { captured: true })).split('\n');
  if (words.includes('/r')) {
    const folder = wordsOf(stage[keyword - 2] ?? [], frame)[0]?.replace(/^\/.$/, '.');
    items = items.map((item) => `${folder}/**/${item}`);
  }
  frame.scope.variables.set(variable, items);
}
