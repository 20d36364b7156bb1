// YAML, whose nesting is its indentation.

import { indentOf, indentTracker } from '../pieces.ts';
import { depth, type Found, indentedLines, type LineReader } from './lines.ts';

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'`;
const KEY = new RegExp(String.raw`^(${QUOTED}|[^\s"'#[{](?:[^:#]|:(?=\S))*):(?: +|$)`);
const FLOW = new RegExp(String.raw`${QUOTED}|#.*|[[\]{},]|[^\s[\]{},]+`, 'g');
const SCALAR = new RegExp(String.raw`^(?:${QUOTED})|#.*|\S+(?: {2,}(?=[^\s#]))?`, 'g');
const BLOCK = /^(?:[&!]\S* +)*[|>][-+\d]* *(?:#.*)?$/;

function tokenOf(text: string): Found {
  if (text.startsWith('#')) return ['comment', text];
  if (/^'.*'$/.test(text)) return ['text', `"${text.slice(1, -1).replaceAll("''", "'").replaceAll('\\', '\\\\')}"`];
  return /^".*"$/.test(text) ? ['text', text.replaceAll('\\"', '"')] : ['word', text];
}

export const yamlLines: LineReader = () => {
  const stepTo = indentTracker();
  let block: { column: number; read: ReturnType<LineReader> } | undefined;
  let brackets = 0;
  let followsComma = false;

  function flow(text: string): Found[] {
    const found = (text.match(FLOW) ?? []).map(tokenOf);
    for (const [, mark] of found)
      brackets += Number(mark === '[' || mark === '{') - Number(mark === ']' || mark === '}');
    // The comma goes with the item after it, so that one after the last item is left out.
    return found.flatMap((token): Found[] => {
      if (token[0] === 'comment') return [token];
      const isSeparated = followsComma && token[1] !== ']' && token[1] !== '}';
      followsComma = token[1] === ',';
      if (followsComma) return [];
      return isSeparated ? [['mark', ','], token] : [token];
    });
  }

  function entry(line: string): Found[] {
    const [lead = '', dashes = ''] = /^\s*((?:-(?: +|$))*)/.exec(line) ?? [];
    const [written = '', key] = KEY.exec(line.slice(lead.length)) ?? [];
    const value = line.slice(lead.length + written.length).trim();
    // A list may or may not be indented under its key.
    const found = [...dashes.matchAll(/-/g)].flatMap(({ index }): Found[] => [
      ...depth(stepTo(indentOf(line) + index + 0.5)),
      ['mark', '-'],
    ]);
    if (key) found.push(...depth(stepTo(lead.length)), ['word', `${tokenOf(key.trimEnd())[1]}: `]);
    const column = key ? lead.length : indentOf(line);
    block = BLOCK.test(value) ? { column, read: indentedLines() } : undefined;
    return [...found, ...(/^[[{]/.test(value) ? flow(value) : (value.match(SCALAR) ?? []).map(tokenOf))];
  }

  return (line) => {
    if (block && (!line.trim() || indentOf(line) > block.column)) return block.read(line);
    return brackets > 0 ? flow(line) : entry(line);
  };
};
