// The rows that say which calls of a program a rule is about, and how a call is held against one.
import { likelyOperands, parseArguments } from '../args.ts';
import type { Call } from '../effects.ts';

/** One argument. `*` stands for any text without white space, so that quoted prose never looks like a verb. */
type Word = string | RegExp;

/** Arguments that follow each other: `'state rm'`, or a list when one of them needs a pattern. */
export type Phrase = Word | readonly Word[];

/** What a call can be known by. One entry of a list is enough. */
interface Signs {
  /** The subcommand, which only options may come before. */
  verbs?: readonly Phrase[];
  /** Anywhere among the arguments. */
  words?: readonly Phrase[];
  /** Anywhere, however it is spelled: `-f` is also in `-rf`, and `-o json` is also `-ojson` and `-o=json`. */
  options?: readonly string[];
}

/** A call matches when it meets every field that the row has. */
export interface CommandRow extends Signs {
  /** In lower case, with no folder and no `.exe`. */
  programs: readonly string[];
  /** Any one of these lets the call pass. */
  unless?: Signs;
  /** The options that take a value. Without the list, the word after an option may be either a value or the verb. */
  valued?: readonly string[];
  ignoreCase?: boolean;
  /** For what words cannot say. */
  when?: (call: Call) => boolean;
  /** Calls that this row matches, and near misses that no rule stops. They run as tests. */
  stops: readonly string[];
  passes?: readonly string[];
}

/** No verb or option is longer, and a pattern with several `*` is slow on long text. */
const MAX_WORD_LENGTH = 300;

const wildcards = new Map<string, RegExp>();

function fits(word: Word, arg: string | undefined): boolean {
  if (arg === undefined) return false;
  if (typeof word !== 'string') return word.test(arg);
  const star = word.indexOf('*');
  if (star < 0) return word === arg;
  // Every command is held against names such as `mkfs*`, so their start is compared before anything is compiled.
  if (!arg.startsWith(word.slice(0, star))) return false;
  const pattern = wildcards.get(word) ?? new RegExp(`^${word.replace(/[^\w*]/g, '\\$&').replaceAll('*', '\\S*')}$`);
  wildcards.set(word, pattern);
  return pattern.test(arg);
}

function wordsOf(phrase: Phrase): readonly Word[] {
  if (typeof phrase === 'string') return phrase.split(' ');
  return phrase instanceof RegExp ? [phrase] : phrase;
}

/** Where the verb may stand, when it is not known which options take a value. */
function verbPlaces(args: readonly string[]): number[] {
  const isOption = (index: number) => args[index]?.startsWith('-');
  const mayBeValue = (index: number) => isOption(index - 1) && !args[index - 1]?.includes('=');
  const places = [0];
  for (let index = 0; isOption(index) || mayBeValue(index); index += 1) places.push(index + 1);
  return places;
}

/** What follows an option's name in an argument: `json` for `-o` in `-so=json`. Undefined when it is not there. */
function afterOption(name: string, arg: string, valued: readonly string[]): string | undefined {
  if (arg === name || arg.startsWith(`${name}=`)) return arg.slice(name.length + 1);
  if (!/^-\w$/.test(name) || !/^-\w/.test(arg)) return undefined;
  for (let index = 1; /\w/.test(arg[index] ?? ''); index += 1) {
    const letter = `-${arg[index]}`;
    if (letter === name) return arg.slice(index + 1).replace(/^=/, '');
    if (valued.includes(letter)) break;
  }
  return undefined;
}

function hasOption(option: string, args: readonly string[], valued: readonly string[]): boolean {
  const [name = '', value] = option.split(' ');
  return args.some((arg, index) => {
    const rest = afterOption(name, arg, valued);
    if (rest === undefined) return false;
    return value === undefined ? rest !== 'false' : fits(value, rest || args[index + 1]);
  });
}

function meetsSigns({ verbs, words, options, unless = {}, valued, ignoreCase }: CommandRow, call: Call): boolean {
  const fold = (text: string) => (ignoreCase ? text.toLowerCase() : text);
  const args = call.args.map((arg) => fold(arg.slice(0, MAX_WORD_LENGTH)));
  const operands = valued ? parseArguments(args, valued.join(' ')).operands : args;

  const standsAt = (among: readonly string[], places: readonly number[]) => (phrase: Phrase) => {
    const wanted = wordsOf(phrase).map((word) => (typeof word === 'string' ? fold(word) : word));
    return places.some((place) => wanted.every((word, offset) => fits(word, among[place + offset])));
  };
  // Options may also stand between the words of a phrase, as in `s3 --profile prod rm`.
  const bare = likelyOperands(args);
  const startsOperands = standsAt(operands, valued ? [0] : verbPlaces(args));
  const isVerb = (phrase: Phrase) => startsOperands(phrase) || standsAt(bare, [0])(phrase);
  // An option's value must never pass for a harmless verb.
  const isSurelyVerb = standsAt(valued ? operands : bare, [0]);
  const isWord = (phrase: Phrase) => [args, bare].some((among) => standsAt(among, [...among.keys()])(phrase));
  const isOption = (option: string) => hasOption(fold(option), args, valued ?? []);

  if (unless.verbs?.some(isSurelyVerb) || unless.words?.some(isWord) || unless.options?.some(isOption)) return false;
  return (!verbs || verbs.some(isVerb)) && (!words || words.some(isWord)) && (!options || options.some(isOption));
}

/** Subcommands by which a tool speaks of itself. To `rm` they would be files, so only rows look for them. */
export function speaksOfItself({ name, args }: Call): boolean {
  const [first = ''] = args;
  if (/^(version|--version|completions?)$/.test(first)) return args.length <= 3;
  return (first === '-V' && args.length === 1) || (name === 'aws' && args.at(-1) === 'help');
}

export function meetsRow(row: CommandRow, call: Call): boolean {
  if (!row.programs.some((name) => fits(name, call.name)) || speaksOfItself(call)) return false;
  return meetsSigns(row, call) && (row.when?.(call) ?? true);
}

const programsOfRows = new WeakMap<readonly CommandRow[], { names: Set<string>; withWildcards: string[] }>();

/** Every call is held against every rule, so the programs of a rule's rows are gathered once and looked up first. */
export function meetsAnyRow(rows: readonly CommandRow[], call: Call): boolean {
  let known = programsOfRows.get(rows);
  if (!known) {
    const names = rows.flatMap(({ programs }) => programs);
    known = { names: new Set(names), withWildcards: names.filter((name) => name.includes('*')) };
    programsOfRows.set(rows, known);
  }
  const isKnown = known.names.has(call.name) || known.withWildcards.some((name) => fits(name, call.name));
  return isKnown && rows.some((row) => meetsRow(row, call));
}

/** Each of `starts` joined to each of `ends`. */
export function combined(starts: readonly string[], ends: readonly string[]): string[] {
  return starts.flatMap((start) => ends.map((end) => start + end));
}
