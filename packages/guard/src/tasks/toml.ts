// Reads as much of TOML as task files use. It never fails: what it cannot read is left out.
import { anyOf, compile, onFirstUse } from '../scan/pattern.ts';
import { type Data, type Table, tableOf, unquoted } from './data.ts';

const token = onFirstUse(() =>
  compile(
    'g',
    anyOf({
      // A string that is never closed runs to the end, so that no text is searched twice.
      longString: /"""(?:[^\\]|\\[\s\S])*?(?:"{3,5}|\\?$)|'''[\s\S]*?(?:'{3,5}|$)/,
      string: /"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?/,
      comment: /#.*/,
      word: /[\w:+-]+/,
      mark: /[^ \t]/,
    }),
  ),
);

/** The tokens that are left, the next one last. */
type Tokens = string[];

function keysUntil(end: string, tokens: Tokens): string[] {
  const keys: string[] = [];
  for (let next = tokens.pop(); next !== undefined && next !== end && next !== '\n'; next = tokens.pop())
    if (next !== '.' && next !== '[') keys.push(unquoted(next));
  return keys;
}

function tableAt(keys: readonly string[], root: Table): Table {
  return keys.reduce((outer, key) => {
    const inner = tableOf(outer.get(key));
    outer.set(key, inner);
    return inner;
  }, root);
}

function readPair(tokens: Tokens, table: Table): void {
  const keys = keysUntil('=', tokens);
  tableAt(keys.slice(0, -1), table).set(keys.at(-1) ?? '', readValue(tokens));
}

function readItems(end: string, tokens: Tokens, readItem: () => unknown): void {
  while (tokens.length > 0 && tokens.at(-1) !== end) {
    if (tokens.at(-1) === ',' || tokens.at(-1) === '\n') tokens.pop();
    else readItem();
  }
  tokens.pop();
}

function readValue(tokens: Tokens): Data {
  const first = tokens.pop() ?? '';
  if (first === '[') {
    const list: Data[] = [];
    readItems(']', tokens, () => list.push(readValue(tokens)));
    return list;
  }
  if (first === '{') {
    const table: Table = new Map();
    readItems('}', tokens, () => readPair(tokens, table));
    return table;
  }
  let text = unquoted(first);
  while (tokens.at(-1) === '.') text += `${tokens.pop()}${tokens.pop()}`;
  return text;
}

export function readToml(text: string): Table {
  const tokens = (text.match(token()) ?? []).filter((each) => !each.startsWith('#')).reverse();
  const root: Table = new Map();
  let table = root;
  while (tokens.length > 0) {
    if (tokens.at(-1) === '[') table = tableAt(keysUntil(']', tokens), root);
    else if (/^[\w"']/.test(tokens.at(-1) ?? '')) readPair(tokens, table);
    else tokens.pop();
  }
  return root;
}
