// Which lines a search prints.
import type { Arguments } from '../args.ts';
import { hasUnknown } from '../unknown.ts';
import { type Content, mapLines, withLinesFor } from './content.ts';
import { sourceOf } from './patterns.ts';
import type { Search } from './search.ts';

function expressionOf({ patterns, dialect, given }: Search, name: string, flags = ''): RegExp {
  const isSmart = (name === 'ag' || given.has('-S --smart-case')) && !/[A-Z]/.test(patterns.join(''));
  const ignoresCase = isSmart || given.has('-i --ignore-case') || patterns.some((text) => text.includes('(?i)'));
  let source = `(?:${patterns.map((pattern) => sourceOf(pattern, dialect)).join('|')})`;
  if (given.has('-w --word-regexp')) source = `(?<!\\w)${source}(?!\\w)`;
  if (given.has('-x --line-regexp')) source = `^${source}$`;
  return new RegExp(source, ignoresCase ? `i${flags}` : flags);
}

function withNeighbours(content: Content, expression: RegExp, { values }: Arguments): Content {
  const most = (options: string) => Math.max(0, ...values(`${options} -C --context`).map((text) => Number(text) || 0));
  const [before, after] = [most('-B --before-context'), most('-A --after-context')];
  const { lines, layout, density } = content;
  // Nothing is known about the order of stand-ins.
  const opensSecrets = density === 'dense' || (density === 'sparse' && /env|data/i.test(expression.source));
  if (layout && before + after > 0 && opensSecrets) return content;
  const hits = lines.map(({ text }) => expression.test(text));
  const isNear = (index: number) => hits.slice(Math.max(index - after, 0), index + before + 1).includes(true);
  return { ...content, lines: lines.filter((_, index) => (layout && !content.isRead ? hits[index] : isNear(index))) };
}

/** What a search prints of some content. */
export function searched(search: Search, name: string, whole: Content): Content {
  const { given, patterns, isQuiet } = search;
  if (isQuiet) return { ...whole, lines: [] };
  const isUnknown = whole.isOpaque || given.has('-f --file') || patterns.some(hasUnknown);
  if (isUnknown) return whole.density === 'dense' ? whole : { ...whole, lines: [] };
  const expression = expressionOf(search, name);
  if (given.has('-v --invert-match')) return mapLines(whole, (text) => (expression.test(text) ? undefined : text));
  const content = withLinesFor(patterns.join(' '), whole);
  if (!given.has('-o --only-matching')) return withNeighbours(content, expression, given);
  const everywhere = expressionOf(search, name, 'g');
  return mapLines(content, (text) => text.match(everywhere)?.join('\n'));
}
