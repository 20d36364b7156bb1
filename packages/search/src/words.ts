// How text becomes words.

const STOP_WORDS = new Set(
  (
    'a about after again all also am an and any are as at be because been before being both but by can could did do does doing ' +
    'done during each for from had has have having he her here hers him his how i if in into is it its just me might more most ' +
    'my of on once only or other our ours own s same she should so some such t than that the their theirs them then there these ' +
    'they this those to too us very was we were what when where which while who whom whose why will with would you your yours'
  ).split(' '),
);

export const isStopWord = (word: string): boolean => STOP_WORDS.has(word);

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]+/gu;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}_]*/gu;
const HUMP = /_+|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/;
const isAscii = (text: string) => Buffer.byteLength(text) === text.length;

// Scripts without spaces are indexed as overlapping pairs. Single characters go in too, for one-character queries.
function pairsOf(run: string, withSingles: boolean): string {
  const characters = [...run];
  const pairs = characters.slice(1).map((character, index) => characters[index] + character);
  return ` ${[...pairs, ...(withSingles || pairs.length === 0 ? characters : [])].join(' ')} `;
}

/** The words of a text in lower case. An identifier counts both whole and in its parts. */
export function wordsOf(text: string, purpose: 'index' | 'query' = 'query'): string[] {
  // Unicode classes are slow to compile, and most text needs none.
  const words = isAscii(text)
    ? text.match(/[A-Za-z\d]\w*/g)
    : text
        .normalize('NFKC')
        .replace(UNSPACED, (run) => pairsOf(run, purpose === 'index'))
        .match(WORD);
  return (words ?? []).flatMap((word) => {
    if (!/.[A-Z_]/.test(word)) return word.toLowerCase();
    const parts = word.split(HUMP).filter(Boolean);
    return (parts.length > 1 ? [parts.join(''), ...parts] : parts).map((part) => part.toLowerCase());
  });
}

/** The distinct words that carry a text's meaning, or all of them if none does. */
export function termsOf(text: string): string[] {
  const words = [...new Set(wordsOf(text))];
  const meaningful = words.filter((word) => !STOP_WORDS.has(word));
  return meaningful.length > 0 ? meaningful : words;
}

/** The part of `body`, at most `length` characters, that has the most of the query's terms. */
export function snippetOf(body: string, query: string, length = 240): string {
  const text = body.replace(/\s+/g, ' ').trim();
  if (text.length <= length) return text;
  const lower = text.toLowerCase();
  const places = termsOf(query)
    .map((term) => lower.indexOf(term.slice(0, Math.max(4, term.length - 3))))
    .filter((place) => place >= 0);
  const covered = (from: number) => places.filter((place) => place >= from && place < from + length * 0.7).length;
  const [best = 0] = places.toSorted((a, b) => covered(b) - covered(a) || a - b);
  const start = best < length * 0.3 ? 0 : text.indexOf(' ', best - length * 0.2) + 1;
  const from = Math.min(start, best);
  const cut = text.slice(from, from + length).replace(/^[\uDC00-\uDFFF]|[\uD800-\uDBFF]$/g, '');
  return `${from > 0 ? '…' : ''}${cut}${from + length < text.length ? '…' : ''}`;
}
