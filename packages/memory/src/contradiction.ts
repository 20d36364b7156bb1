// Whether two texts disagree. Most that look opposed are about different things, so this asks for a lot: the same
// words in the same order, apart from one "not", one amount, or one of a pair of opposites. It knows only English.
import { sentencesOf } from '@keelson/core';

/** Drops only the ending that `does not` moves, so `retries` is `retry` while `note` is never `not`. */
const stem = (word: string) =>
  word
    .replace(/ies$/, 'y')
    .replace(/(?<=sh|ch|ss|x|do)es$|(?<=\p{L}{2}[^su])s$/u, '')
    .replace(/(?<=ch)e$/, '');
const setOf = (words: string) => new Set(words.split(' ').map(stem));

const NEGATIONS = setOf('not never no avoid');
const FILLERS = setOf('a an the always do does must should can will please we you be ever now still longer currently');
const NUMERALS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const CLAUSE_OPENERS = setOf('if when unless whenever whether that which who where :');
const POINTERS = setOf('it they this these those here');
const OPPOSITES = [
  'npm pnpm yarn bun',
  'pip poetry uv pipenv',
  'jest vitest mocha',
  'pytest unittest',
  'eslint biome oxlint',
  'tab space',
  'single double',
  'camelcase snake_case pascalcase kebab-case',
  'before after',
  'enabled disabled',
  'allowed forbidden',
  'required optional',
  'true false',
  'on off',
].map(setOf);

// A number is an amount, and not a name as in "step 2" or "Python 3.12", only with one of these beside it.
const BEFORE_AN_AMOUNT = setOf('is default port most least limit max maximum min minimum above below under every');
const UNITS = setOf('% ms s second sec minute min hour day week month year time kb mb gb byte character line token');
const OPEN_RANGES = setOf('later newer higher above more');
const NUMBER = /^v?(\d+(?:[.,]\d+)*)(\p{L}*)$/u;

const WORD = /[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}_]|[.,/:-](?=[\p{L}\p{N}]))*|[^\s\p{L}\p{N}*_`.,;!'"]/gu;
/** Parts of a list or a reference page, which have their subject elsewhere or claim nothing. */
const FRAGMENTS = [/[:?]$/, /^(?:should|must|can|cannot|may|will|is|are|no|not)\s/i, /^\w+ed (?:by|for|in|to) /];
const SPELLINGS: [RegExp, string][] = [
  [/\b(?:cannot|can['’]t|won['’]t)\b/g, 'not'],
  [/n['’]t\b/g, ' not'],
  [/\bare\b/g, 'is'],
  [/\bhas\b/g, 'have'],
];

function wordsOf(text: string): string[] {
  const spelt = SPELLINGS.reduce((result, [written, read]) => result.replace(written, read), text.toLowerCase());
  return (spelt.match(WORD) ?? [])
    .map((word) => (NUMERALS.includes(word) ? `${NUMERALS.indexOf(word)}` : stem(word)))
    .filter((word) => !FILLERS.has(word));
}

/** Two texts as the words that both start with, those that differ, and those that both end with. */
interface Difference {
  before: string[];
  sides: [string[], string[]];
  after: string[];
}

function differenceOf(one: string[], other: string[]): Difference {
  const shortest = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < shortest && one[start] === other[start]) start += 1;
  while (start + end < shortest && one.at(-1 - end) === other.at(-1 - end)) end += 1;
  return {
    before: one.slice(0, start),
    sides: [one.slice(start, one.length - end), other.slice(start, other.length - end)],
    after: one.slice(one.length - end),
  };
}

function areOtherAmounts(
  { before, after: [next = '', nextButOne = ''] }: Difference,
  one: string,
  other: string,
): boolean {
  const [[, amount, unit] = [], [, otherAmount, otherUnit] = []] = [one, other].map((word) => NUMBER.exec(word) ?? []);
  if (!amount || !otherAmount || amount === otherAmount || unit !== otherUnit) return false;
  return (
    BEFORE_AN_AMOUNT.has(before.at(-1) ?? '') ||
    UNITS.has(unit || next) ||
    (next === '+' && !nextButOne) ||
    (next === 'or' && OPEN_RANGES.has(nextButOne))
  );
}

/**
 * Whether the words that differ are claimed outright, of something that the text names. After "if" or "that" they are
 * one case among others, and in brackets, after a label or beside "it" they may be about anything.
 */
function isOutright({ before, after }: Difference): boolean {
  const shared = [...before, ...after];
  if (shared.length === 0 || shared.some((word) => POINTERS.has(word))) return false;
  return before.lastIndexOf('(') <= before.lastIndexOf(')') && !before.some((word) => CLAUSE_OPENERS.has(word));
}

const isFragment = (text: string) => FRAGMENTS.some((shape) => shape.test(text.replaceAll('*', '').trim()));

function statementsDisagree(one: string, other: string): boolean {
  if (isFragment(one) || isFragment(other)) return false;
  const difference = differenceOf(wordsOf(one), wordsOf(other));
  const { before, sides } = difference;
  if (sides.some(({ length }) => length > 1) || !isOutright(difference)) return false;
  const [ours = '', theirs] = sides.flat();
  if (theirs === undefined) return NEGATIONS.has(ours);
  // Texts that open with other words are about other things.
  if (before.length === 0) return false;
  return OPPOSITES.some((words) => words.has(ours) && words.has(theirs)) || areOtherAmounts(difference, ours, theirs);
}

/** Compares the texts whole, and then their first sentences, since each may go on to give its own reasons. */
export function seemsToContradict(one: string, other: string): boolean {
  const [claim = '', otherClaim = ''] = [one, other].map((text) => sentencesOf(text)[0]);
  return statementsDisagree(one, other) || statementsDisagree(claim, otherClaim);
}
