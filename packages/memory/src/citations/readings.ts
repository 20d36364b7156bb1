// Cited lines read on their own. They may start inside brackets, a string or a comment, so each of those is tried.
import type { Language } from './languages.ts';
import { indentOf } from './pieces.ts';
import { isContent, type Token, tokensOf } from './tokens.ts';

const OPENERS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };
const USUAL_INDENT = 4;
const MAX_INDENT = 200;

/** The brackets that the code closes and did not open, outermost first. */
function unopened(tokens: Token[]): string {
  let [depth, openers] = [0, ''];
  for (const { kind, text } of tokens) {
    if (kind !== 'mark') continue;
    if (/[([{]$/.test(text)) depth += 1;
    else if (OPENERS[text] && depth > 0) depth -= 1;
    else openers = (OPENERS[text] ?? '') + openers;
  }
  return openers;
}

/** A block for each level that the lines may come out of, down to `column`. */
function outerBlocks(lines: string[], column: number): string {
  const step = lines.every((line) => indentOf(line) % USUAL_INDENT === 0) ? USUAL_INDENT : 2;
  const levels = Math.floor(Math.min(column, MAX_INDENT) / step) + 1;
  const indents = Array.from({ length: levels }, (_, level) => ' '.repeat(level * step));
  const isList = (indent: string) => lines.slice(1).some((line) => line.startsWith(`${indent}- `));
  return indents.map((indent) => `${indent}a:\n${isList(indent) ? `${indent}- a\n` : ''}`).join('');
}

/** Where the statement that the lines start in may stand: at their own depth, or at the next that they come out to. */
function footings(lines: string[]): string[] {
  const [first = 0, ...rest] = lines.map(indentOf);
  const columns = new Set([first, rest.find((column) => column < first) ?? first]);
  return [...columns].map((column) => outerBlocks(lines, column) + ' '.repeat(column));
}

function readAfter(opening: string, code: string, language: Language): Token[] {
  const skipped = opening.split('\n').length;
  const tokens = tokensOf(`${opening}\n${code}`, language).filter(({ line }) => line > skipped);

  return tokens
    .slice(Math.max(0, tokens.findIndex(isContent)), tokens.findLastIndex(isContent) + 1)
    .map((token) => ({ ...token, line: token.line - skipped }));
}

/** The tokens that the code may stand for, the most likely first. */
export function readingsOf(code: string, language: Language): Token[][] {
  const isIndented = language.layOut ?? language.lines;
  const outers = isIndented ? [...footings(code.split('\n').filter((line) => line.trim())), ''] : [''];
  const alone = readAfter(outers[0] ?? '', code, language);
  const brackets = unopened(alone);
  const calls = brackets.replaceAll('(', 'a(');
  const inBrackets = language.syntax ? [brackets, calls, `${calls}a(`, `${calls}{`] : [];
  const openings = [...inBrackets, ...(language.openings ?? [])].flatMap((inner) =>
    outers.map((outer) => outer + inner),
  );
  const whole = [alone, ...openings.map((opening) => readAfter(opening, code, language))];
  // Whether a last separator is spare depends on what follows.
  const cut = whole.flatMap((tokens) => {
    const last = tokens.at(-1);
    return last?.kind === 'end' || (last?.kind === 'mark' && last.text === ',') ? [tokens.slice(0, -1)] : [];
  });
  const distinct = new Map([...whole, ...cut].map((tokens) => [spellingOf(tokens), tokens]));
  return [...distinct.values()].filter((tokens) => tokens.length > 0);
}

/** A word in a comment or a string is not that word in code. */
export const keyOf = ({ kind, text }: Token): string =>
  kind === 'comment' || kind === 'text' || kind === 'depth' ? `${kind} ${text}` : text;

export const spellingOf = (tokens: Token[]): string => tokens.map(keyOf).join('\n');
