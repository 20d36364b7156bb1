// What became of cited code that has changed.
import { diffArrays } from 'diff';
import type { Citation } from '../schemas.ts';
import { languageOf } from './languages.ts';
import { declaredIn, linesOf, type Place } from './places.ts';
import { keyOf, readingsOf } from './readings.ts';
import { sourceOf } from './source.ts';
import { lastName } from './symbols.ts';
import type { Token } from './tokens.ts';

const wordsIn = (line: string) => line.match(/\w+|[^\s\w]/g) ?? [];

/** The lines that have the most words in common with the cited ones. */
function likestLines(root: string, { file, from, code }: Citation): Place | undefined {
  const lines = linesOf(root, file).map(wordsIn);
  const cited = code.split('\n').map(wordsIn);
  const wanted = new Set(cited.flat());
  const gains = lines.map((words) =>
    words.reduce((sum, word) => sum + (wanted.has(word) ? word.length : -word.length / 2), 0),
  );
  const [first, last] = [cited[0]?.join(), cited.at(-1)?.join()];
  let best = { score: cited.flat().join('').length / 5, start: -1 };
  let sum = 0;
  for (let end = 0; end < lines.length; end += 1) {
    sum += (gains[end] ?? 0) - (gains[end - cited.length] ?? 0);
    const start = Math.max(0, end - cited.length + 1);
    const score = sum * (lines[start]?.join() === first ? 1.3 : 1) - Math.abs(start + 1 - from) / 1000;
    if (score > best.score && (end >= cited.length - 1 || end === lines.length - 1)) best = { score, start };
  }
  if (best.start < 0) return undefined;
  // Lines may have come or gone in the middle, so the old last line, if it is near, marks the end.
  const guess = Math.min(best.start + cited.length, lines.length);
  const ends = [0, 1, -1, 2, -2, 3, -3, 4, 5].map((offset) => guess + offset);
  return {
    file,
    from: best.start + 1,
    to: ends.find((end) => end > best.start && lines[end - 1]?.join() === last) ?? guess,
  };
}

/** The symbol as it is now, even if its class has another name. Of several, the one nearest to the cited code. */
function symbolNow(root: string, citation: Citation, symbol: string): Place | undefined {
  const declared = declaredIn(root, citation.file);
  const scope = symbol.slice(0, -lastName(symbol).length);
  const isScopeLeft = declared.some(({ name }) => name.startsWith(scope) || `${name}.` === scope);
  const namesakes = declared.filter(({ name }) =>
    isScopeLeft ? name === symbol : lastName(name) === lastName(symbol),
  );
  const near = (likestLines(root, citation) ?? citation).from;
  const [found] = namesakes.sort((a, b) => Math.abs(a.from - near) - Math.abs(b.from - near));
  return found && { file: citation.file, from: found.from, to: found.to, symbol: found.name };
}

/** The lines that the cited code seems to have become. */
export function successorOf(root: string, citation: Citation): Place | undefined {
  return citation.symbol ? symbolNow(root, citation, citation.symbol) : likestLines(root, citation);
}

/** The lines of each side on which a token came or went, and the lines that share the other tokens with those. */
function changedLines(before: Token[], after: Token[]): [Set<number>, Set<number>] {
  const [old, now] = [new Set<number>(), new Set<number>()];
  const kept: [number, number][] = [];
  // A change of depth shows on the line that follows it.
  const lineOf = (tokens: Token[], index: number) =>
    tokens[tokens[index]?.kind === 'depth' ? index + 1 : index]?.line ?? 0;
  let [left, right] = [0, 0];
  for (const { added, removed, count } of diffArrays(before.map(keyOf), after.map(keyOf))) {
    for (let done = 0; done < count; done += 1) {
      if (added) now.add(lineOf(after, right++));
      else if (removed) old.add(lineOf(before, left++));
      else kept.push([lineOf(before, left++), lineOf(after, right++)]);
    }
  }
  const paired = kept.filter(([oldLine, newLine]) => old.has(oldLine) || now.has(newLine));
  for (const [oldLine, newLine] of paired) {
    old.add(oldLine);
    now.add(newLine);
  }
  return [old, now];
}

/** The cited lines against what they have become, without the lines that were only formatted anew. */
export function describeChange(root: string, citation: Citation): string {
  const { file, code } = citation;
  const place = successorOf(root, citation) ?? likestLines(root, citation);
  const source = sourceOf(linesOf(root, file).join('\n'), languageOf(file));
  const { from = 1, to = 0 } = place ?? {};
  const { start, end } = source.spanOf({ from, to });
  const tokens = source.tokens().slice(start, end);
  const keys = new Set(tokens.map(keyOf));
  const strangers = (reading: Token[]) => reading.filter((token) => !keys.has(keyOf(token))).length / reading.length;
  const [reading = []] = readingsOf(code, source.language).sort((a, b) => strangers(a) - strangers(b));
  const [old, now] = changedLines(reading, tokens);
  const [cited, current] = [code.split('\n'), source.lines().slice(from - 1, to)];

  const describe = (before: string[], after: string[]) =>
    diffArrays(before, after)
      .flatMap(({ added, removed, value }) =>
        added || removed ? value.map((line) => `${added ? '+' : '-'} ${line}`) : [],
      )
      .join('\n');
  const meaningful = describe(
    cited.filter((_, index) => old.has(index + 1)),
    current.filter((_, index) => now.has(index + from)),
  );
  // With the same tokens, what changed is the depth of them all.
  return (place && meaningful) || describe(cited, current);
}
