// Looks for cited code: in its own file first, and then in the whole project.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findCheckout, gitList, layout, projectPath, statOf } from '@keelson/core';
import type { Citation } from '../schemas.ts';
import { type Language, languageAfterMove, languageOf } from './languages.ts';
import { type Cited, exactMatches, linesAround, type Match, matchesIn, tokensAround } from './match.ts';
import type { Place } from './places.ts';
import { type Source, sourceOf, squeeze } from './source.ts';

export interface Occurrence extends Match {
  file: string;
  source: Source;
  /** Whether it is only known to have the same text, white space aside. */
  isLoose?: boolean;
}

/** Texts that stand in for the working tree's, by path. Undefined takes a file away. It has every untracked file. */
export type Overlay = ReadonlyMap<string, string | undefined>;

const MAX_FILE_BYTES = 4 * 1024 * 1024;
/** Code that more files may hold is boilerplate. Reading them all as tokens would hold up a hook. */
const MAX_FILES_TO_READ = 12;
const FEWEST_LINES_TO_TELL = 4;
const SHARE_LEFT_BY_AN_EDIT = 0.75;

/** The words that no formatter changes, which leaves out numbers, colours, escapes and the prefixes of strings. */
const wordsOf = (text: string) => text.match(/(?<![\w\\#.])[A-Za-z_]\w{2,}|(?<=\.)[A-Za-z_]\w{2,}/g) ?? [];

/** A name such as `sumAll` is in fewer files than a keyword such as `function`, although it is shorter. */
const rarityOf = (word: string) => word.length * (/.[A-Z\d_]/.test(word) ? 2 : 1);

/** The word of the code by which git finds the files worth opening. */
function clueOf(code: string): string {
  const words = wordsOf(code);
  const clues = words.length > 0 ? words : (code.match(/\w+/g) ?? [squeeze(code).slice(0, 1)]);
  return clues.reduce((a, b) => (rarityOf(b) > rarityOf(a) ? b : a));
}

/** Hashes of the lines before and after, and then of the tokens before and after. */
export function surroundingsOf(occurrence: Occurrence): string[] {
  const { source, isLoose } = occurrence;
  return [...linesAround(source, occurrence), ...(isLoose ? [] : tokensAround(source, occurrence))];
}

const sharesOne = (hashes: string[], wanted: readonly string[]) => hashes.some((hash, side) => hash === wanted[side]);

const inSameSpot = (found: Occurrence[], { around }: Citation) =>
  around && found.find((occurrence) => sharesOne(surroundingsOf(occurrence), around));

const nearestFirst = <Found extends Match>(found: Found[], { from }: Citation) =>
  found.sort((a, b) => Math.abs(a.from - from) - Math.abs(b.from - from));

const within = (file: string, source: Source, cited: Cited): Occurrence[] =>
  matchesIn(source, cited).map((match) => ({ ...match, file, source }));

/** Whether most of the lines are still there, from the first on. Then a copy elsewhere is not where they went. */
function isEditedIn(source: Source, code: string): boolean {
  const telling = (lines: string[]) => lines.filter((line) => /\w/.test(line)).map(squeeze);
  const [cited, lines] = [telling(code.split('\n')), telling(source.lines())];
  const start = lines.indexOf(cited[0] ?? '');
  if (start < 0 || cited.length < FEWEST_LINES_TO_TELL) return false;
  const there = new Set(lines.slice(start, start + 2 * cited.length));
  return cited.filter((line) => there.has(line)).length >= cited.length * SHARE_LEFT_BY_AN_EDIT;
}

/** The files that may hold one of the clues. */
function filesHolding(root: string, clues: string[], overlay: Overlay | undefined): string[] {
  const paths = ['.', `:!${layout.state}`, ':!*node_modules/*'];
  const search = (...scope: string[]) =>
    gitList(root, ['grep', ...scope, '-lzIF', '-f', '-', '--', ...paths], { input: `${clues.join('\n')}\n` }) ?? [];
  if (!overlay) return findCheckout(root) ? search('--untracked') : search('--no-index', '--exclude-standard');
  const laidOver = [...overlay.keys()].filter((file) => !file.startsWith(`${layout.state}/`));
  return [...new Set([...search(), ...laidOver])];
}

/** It remembers each file, so make a new one for each question. */
export function codeFinder(root: string, overlay?: Overlay) {
  const sources = new Map<Language, Map<string, Source>>();
  const skeletons = new Map<Source, string>();
  const holders = new Map<string, string[]>();

  function load(file: string, language = languageOf(file)): Source {
    const known = sources.get(language) ?? new Map<string, Source>();
    sources.set(language, known);
    const source = known.get(file) ?? sourceOf(read(file), language);
    known.set(file, source);
    return source;
  }

  function read(file: string): string {
    if (overlay?.has(file)) return overlay.get(file) ?? '';
    const stats = projectPath(root, file) === undefined ? undefined : statOf(join(root, file));
    return stats?.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(join(root, file), 'utf8') : '';
  }

  function prefetch(codes: readonly string[]): void {
    const clues = [...new Set(codes.map(clueOf))].filter((clue) => !holders.has(clue));
    if (clues.length === 0) return;
    const all = filesHolding(root, clues, overlay);
    for (const clue of clues) holders.set(clue, all);
  }

  function hasInOrder(source: Source, words: string[]): boolean {
    if (!words.every((word) => source.text.includes(word))) return false;
    const skeleton = skeletons.get(source) ?? wordsOf(source.text).join(' ');
    skeletons.set(source, skeleton);
    return skeleton.includes(words.join(' '));
  }

  function everywhere(cited: Cited & Pick<Citation, 'file'>, home = within(cited.file, load(cited.file), cited)) {
    const { code } = cited;
    prefetch([code]);
    const [clue, words] = [clueOf(code), wordsOf(code)];
    const others = (holders.get(clue) ?? [])
      .map((file) => ({ file, source: load(file, languageAfterMove(cited.file, file)) }))
      .filter(({ file, source }) => file !== cited.file && source.text.includes(clue) && hasInOrder(source, words));
    const elsewhere = others.flatMap(({ file, source }): Occurrence[] =>
      others.length > MAX_FILES_TO_READ
        ? source.looselyHolding(code).map((lines) => ({ ...lines, file, source, isLoose: true }))
        : within(file, source, cited),
    );
    return [...home, ...elsewhere];
  }

  /** The very same lines, in the same spot. Most citations end here, without a token being read. */
  function untouched(citation: Citation): Place | undefined {
    const { file, code, around, symbol } = citation;
    const source = load(file);
    const match = nearestFirst(exactMatches(source, code), citation).find((lines) => {
      if (!around) return !symbol;
      const hashes = linesAround(source, lines);
      return symbol ? hashes.every((hash, side) => hash === around[side]) : sharesOne(hashes, around);
    });
    return match && { file, ...match };
  }

  /** Where the code is or that it has changed, if its own file can tell, and otherwise the copies in that file. */
  function atHome(citation: Citation): Place | undefined | Occurrence[] {
    const same = untouched(citation);
    if (same) return same;
    const found = nearestFirst(within(citation.file, load(citation.file), citation), citation);
    if (found.length === 0 && isEditedIn(load(citation.file), citation.code)) return undefined;
    return (citation.copies ? inSameSpot(found, citation) : found[0]) ?? found;
  }

  /** Code that had copies has changed if one is missing, unless its surroundings show that this one is left. */
  function abroad(citation: Citation, home: Occurrence[]): Place | undefined {
    const found = everywhere(citation, home);
    return inSameSpot(found, citation) ?? (found.length >= (citation.copies ?? 1) ? found[0] : undefined);
  }

  return {
    load,
    everywhere,
    /** Where each citation's code is now, or undefined for one that is stale. */
    locate(citations: readonly Citation[]): (Place | undefined)[] {
      const near = citations.map(atHome);
      prefetch(citations.filter((_, index) => Array.isArray(near[index])).map(({ code }) => code));
      return citations.map((citation, index) => {
        const found = near[index];
        const place = Array.isArray(found) ? abroad(citation, found) : found;
        const symbol = place?.symbol ?? citation.symbol;
        return place && { file: place.file, from: place.from, to: place.to, ...(symbol && { symbol }) };
      });
    },
  };
}
