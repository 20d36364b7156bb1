// A citation holds while its lines exist somewhere in the project, whatever their spacing.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  count,
  findCheckout,
  gitList,
  KeelsonError,
  landingPath,
  layout,
  plainText,
  projectPath,
  readText,
  statOf,
} from '@keelson/core';
import { quickHash } from './entry.ts';
import type { Citation } from './schemas.ts';

/** Lines of a file, by its path from the project root. */
export interface Place {
  file: string;
  from: number;
  to: number;
}

interface Occurrence extends Place {
  around: string[];
}

/** A file without its white space, and where each line that is left begins. */
interface Squeezed {
  text: string;
  lines: string[];
  numbers: number[];
  indexAt: Map<number, number>;
}

export type Freshness = 'fresh' | 'stale' | 'uncited';

const MAX_LINES = 400;
const MAX_FILE_BYTES = 4 * 1024 * 1024;
const CONTEXT_LINES = 3;

export const squeeze = (text: string) => text.replace(/\s+/g, '');

/** Looks for cited code. It remembers each file, so make a new one for each question. */
export function codeFinder(root: string) {
  const files = new Map<string, Squeezed>();
  const holders = new Map<string, string[]>();

  function load(file: string): Squeezed {
    const known = files.get(file);
    if (known) return known;
    const stats = projectPath(root, file) === undefined ? undefined : statOf(join(root, file));
    const source =
      stats?.isFile() && stats.size <= MAX_FILE_BYTES ? plainText(readFileSync(join(root, file), 'utf8')) : '';
    const squeezed: Squeezed = { text: '', lines: [], numbers: [], indexAt: new Map() };
    for (const [index, line] of source.split('\n').map(squeeze).entries()) {
      if (line === '') continue;
      squeezed.indexAt.set(squeezed.text.length, squeezed.lines.push(line) - 1);
      squeezed.numbers.push(index + 1);
      squeezed.text += line;
    }
    squeezed.indexAt.set(squeezed.text.length, squeezed.lines.length);
    files.set(file, squeezed);
    return squeezed;
  }

  // A match has to cover whole lines, or `return a` would still be found in `return a + b`.
  function within(file: string, code: string): Occurrence[] {
    const { text, lines, numbers, indexAt } = load(file);
    const wanted = squeeze(code);
    const found: Occurrence[] = [];
    for (let at = wanted ? text.indexOf(wanted) : -1; at >= 0; at = text.indexOf(wanted, at + 1)) {
      const [first, end] = [indexAt.get(at), indexAt.get(at + wanted.length)];
      if (first === undefined || end === undefined) continue;
      const around = [lines.slice(Math.max(0, first - CONTEXT_LINES), first), lines.slice(end, end + CONTEXT_LINES)];
      found.push({
        file,
        from: numbers[first] ?? 1,
        to: numbers[end - 1] ?? 1,
        around: around.map((side) => quickHash(side.join('')).slice(0, 7)),
      });
    }
    return found;
  }

  /** The longest word of the code, by which git finds the files worth opening. */
  const clueOf = (code: string) =>
    (code.match(/\w+/g) ?? [squeeze(code).slice(0, 1)]).reduce((a, b) => (b.length > a.length ? b : a));

  function prefetch(codes: readonly string[]): void {
    const clues = [...new Set(codes.map(clueOf))].filter((clue) => !holders.has(clue));
    if (clues.length === 0) return;
    const scope = findCheckout(root) ? ['--untracked'] : ['--no-index', '--exclude-standard'];
    const args = ['grep', ...scope, '-lzIF', '-f', '-', '--', '.', `:!${layout.state}`, ':!*node_modules/*'];
    const all = gitList(root, args, { input: `${clues.join('\n')}\n` }) ?? [];
    for (const clue of clues) holders.set(clue, all);
  }

  function everywhere({ file, code }: Pick<Citation, 'file' | 'code'>): Occurrence[] {
    prefetch([code]);
    return [...new Set([file, ...(holders.get(clueOf(code)) ?? [])])].flatMap((holder) => within(holder, code));
  }

  function atHome({ file, code, from, around }: Citation): Occurrence | undefined {
    const found = within(file, code).sort((a, b) => Math.abs(a.from - from) - Math.abs(b.from - from));
    return around ? found.find((occurrence) => isSameSpot(occurrence, around)) : found[0];
  }

  return {
    everywhere,
    /** Where each citation's code is now, or undefined for one that is stale. */
    locate(citations: readonly Citation[]): (Place | undefined)[] {
      const near = citations.map(atHome);
      prefetch(citations.filter((_, index) => !near[index]).map(({ code }) => code));
      return citations.map((citation, index) => {
        if (near[index]) return near[index];
        // Code that had copies has changed if one is missing, unless its surroundings show that this one is left.
        const found = everywhere(citation);
        return (
          found.find((occurrence) => isSameSpot(occurrence, citation.around ?? [])) ??
          (found.length >= (citation.copies ?? 1) ? found[0] : undefined)
        );
      });
    },
  };
}

function isSameSpot({ around }: Occurrence, wanted: readonly string[]): boolean {
  return wanted.some((hash, side) => hash === around[side]);
}

export function linesOf(root: string, file: string): string[] {
  const text = statOf(join(root, file))?.isFile() ? readText(join(root, file), file) : undefined;
  return text === undefined ? [] : plainText(text).replace(/\n$/, '').split('\n');
}

/** Reads `FILE`, `FILE:LINE` or `FILE:FROM-TO`. A relative path is tried from `cwd`, and then from the root. */
export function parsePlace(root: string, cwd: string, written: string): Place {
  const [, name = written, from, to] = /^(.+?)(?::|#L)(\d+)(?:\s*[-–:,]\s*L?(\d+))?$/i.exec(written.trim()) ?? [];
  const path = [cwd, root]
    .map((base) => resolve(base, name.replaceAll('\\', '/')))
    .find((candidate) => statOf(candidate)?.isFile());
  const file = path && projectPath(landingPath(root), landingPath(path));
  if (!file)
    throw new KeelsonError({
      file: name,
      message: 'There is no such file in the project.',
      remedy: 'Cite code as FILE:FROM-TO.',
    });
  return { file, from: Number(from ?? 1), to: Number(to ?? from ?? linesOf(root, file).length) };
}

export function pinCitation(root: string, { file, from, to }: Place, finder = codeFinder(root)): Citation {
  const lines = linesOf(root, file);
  const code = lines.slice(from - 1, to).join('\n');
  function refuse(message: string, remedy: string): never {
    throw new KeelsonError({ file, line: Math.max(1, from), message, remedy });
  }
  if (from < 1 || to < from || to > lines.length)
    refuse(`Lines ${from}-${to} are not in this file, which has ${count(lines.length, 'line')}.`, 'Correct the range.');
  if (to - from >= MAX_LINES)
    refuse(`A citation may have ${MAX_LINES} lines at most.`, 'Cite the lines that the record is about.');
  if (squeeze(code) === '') refuse('These lines are blank.', 'Cite the lines that the record is about.');

  const found = finder.everywhere({ file, code });
  const own = found.find((occurrence) => occurrence.file === file && occurrence.from >= from && occurrence.to <= to);
  if (!own || found.length < 2) return { file, from, to, code };
  const around = own.around.map((hash, side) =>
    found.some((other) => other !== own && other.around[side] === hash) ? '-' : hash,
  );
  return { file, from, to, code, copies: found.length, around };
}

/** The state of each entry, with one search of the project for all of them. */
export function freshnessOf(root: string, entries: readonly { citations?: Citation[] }[]): Freshness[] {
  const places = codeFinder(root).locate(entries.flatMap(({ citations = [] }) => citations));
  return entries.map(({ citations = [] }) => freshnessAt(places.splice(0, citations.length)));
}

/** The state of an entry whose citations were located at `places`. */
export function freshnessAt(places: readonly (Place | undefined)[]): Freshness {
  if (places.length === 0) return 'uncited';
  return places.every(Boolean) ? 'fresh' : 'stale';
}
