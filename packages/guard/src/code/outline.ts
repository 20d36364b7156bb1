// Where the functions of some code are, and where its variables get their values.
import { anyOf, compile, onFirstUse } from '../scan/pattern.ts';
import { chainBefore, closingOf, expressionAt, itemsIn } from './chains.ts';
import type { Text } from './text.ts';

export interface Span {
  start: number;
  end: number;
}

export interface Definition extends Span {
  name: string;
  parameters: string[];
}

export interface Binding {
  at: number;
  /** The function that it is local to. */
  owner: Definition | undefined;
  /** It takes each item of the expression in turn. */
  loops: boolean;
  expression(): string;
}

export interface Outline {
  functions: Definition[];
  bindings: Map<string, Binding[]>;
  /** Where each name is written. */
  mentions: Map<string, number[]>;
}

/** With more functions than this, the later ones count as code that always runs. */
const MAX_FUNCTIONS = 500;
/** A variable that is given a value more often than this is unknown. */
const MAX_BINDINGS = 100;

const definition = onFirstUse(() =>
  compile(
    'gm',
    anyOf({
      declared: /\b(?:def|function|sub) +(?:self\.)?(\w+)/,
      assigned: /\b(?:const|let|var) +(\w+) *= *(?:async *)?(?=function\b|(?:\([^()]{0,200}\)|\w+)[^=;\n]{0,40}=>)/,
      method: /^[ \t]{1,16}(?:(?:async|static|private|public) )*(\w+)(?=\([^()]{0,200}\)(?::[^{;\n]{1,60})? \{)/,
    }),
  ),
);

const binding = onFirstUse(() =>
  compile(
    'gm',
    anyOf({
      assigned: /(?<![\w$@.])(?<assigned>[$@]?\w+)(?=(?<sign>(?:: ?[\w[\]| .]{1,60}?)? {0,8}=(?![=>~])))/,
      looped: /\bfor ?\(?(?:const |let |var )?(?<looped>\w+)(?:, ?\w+){0,3} (?:in|of) /,
      visited: /\.(?:forEach|map|each|find_each)(?:\((?:async )?\(?| ?\{ ?\|| do \|)(?<visited>\w+)/,
      opened: / as (?<opened>\$?\w+)(?=[:,)])/,
    }),
  ),
);

export const holds = ({ start, end }: Span, place: number): boolean => start <= place && place < end;

/** The end of the lines that are indented more than the one that `start` is on. `from` is where its header ends. */
function endOfIndented(bare: string, start: number, from: number): number {
  const lead =
    bare
      .slice(Math.max(start - 200, 0), start + 1)
      .split('\n')
      .at(-1) ?? '';
  const outer = new RegExp(String.raw`\n[ \t]{0,${lead.length - lead.trimStart().length}}\S`, 'g');
  outer.lastIndex = from;
  return outer.exec(bare)?.index ?? bare.length;
}

/** The end of the block or the statement that follows a header. */
export function endOfBody({ bare, language }: Text, start: number, from: number): number {
  if (/^(python|ruby|elixir)$/.test(language)) return endOfIndented(bare, start, from);
  const [brace] = /^(?::[^{;=\n]{0,80})?\s*(?:=>\s*)?\{/.exec(bare.slice(from, from + 120)) ?? [];
  return brace ? closingOf(bare, from + brace.length - 1, bare.length) + 1 : from + expressionAt(bare, from).length + 1;
}

function functionsIn(text: Text): Definition[] {
  const { bare } = text;
  return [...bare.matchAll(definition())].slice(0, MAX_FUNCTIONS).flatMap((match) => {
    const name = match[1] ?? match[2] ?? match[3] ?? '';
    if (/^(if|for|while|switch|catch|function|constructor|__\w+)$/.test(name)) return [];
    const after = match.index + match[0].length;
    const [lead = '', single] = /^(?:function)? ?(?:(?=\()|(\w+) ?(?==>))/.exec(bare.slice(after, after + 80)) ?? [];
    const opening = after + lead.length;
    const from = bare[opening] === '(' ? closingOf(bare, opening) + 1 : opening;
    const parameters = single
      ? [single]
      : itemsIn(bare.slice(opening + 1, from - 1)).filter((each) => !/^(self|cls)$/.test(each));
    return [{ name, parameters, start: match.index, end: endOfBody(text, match.index, from) }];
  });
}

function add<Value>(map: Map<string, Value[]>, key: string, value: Value): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

function bindingsIn({ bare, language }: Text, functions: readonly Definition[]): Outline['bindings'] {
  const bindings: Outline['bindings'] = new Map();
  for (const { 0: written, index: at, groups = {} } of bare.matchAll(binding())) {
    const { assigned, sign = '', looped, visited, opened } = groups;
    const isKeyword = assigned && language === 'python' && /[(,]\s*$/.test(bare.slice(Math.max(at - 40, 0), at));
    if (isKeyword) continue;
    const after = () => itemsIn(expressionAt(bare, at + written.length + sign.length))[0] ?? '';
    const expression = () => {
      if (looped) return after().replace(/:(\s.*|\w+[.(].*)?$|\sif\s.*/s, '');
      return assigned ? after() : chainBefore(bare, at);
    };
    const owner = functions.findLast((each) => holds(each, at));
    add(bindings, assigned ?? looped ?? visited ?? opened ?? '', {
      at,
      owner,
      loops: !assigned && !opened,
      expression,
    });
  }
  return bindings;
}

export function outlineOf(text: Text): Outline {
  const functions = functionsIn(text);
  const mentions: Outline['mentions'] = new Map();
  for (const { 0: name, index } of text.bare.matchAll(/(?<![\w§])[A-Za-z_]\w*/g)) add(mentions, name, index);
  return { functions, bindings: bindingsIn(text, functions), mentions };
}

/** The binding that a variable has at a place: the last before it, or else one that is made before its function runs. */
export function bindingAt(name: string, place: number, { bindings }: Outline): Binding | undefined {
  const all = bindings.get(name) ?? [];
  if (all.length > MAX_BINDINGS) return undefined;
  const visible = all.filter(({ owner }) => !owner || holds(owner, place));
  // In `[f(x) for x in items]` the loop comes after its use.
  const comprehension = visible.find(({ at, loops }) => loops && at > place && at < place + 100);
  return visible.findLast(({ at }) => at < place) ?? comprehension ?? visible.find(({ at }) => at > place);
}
