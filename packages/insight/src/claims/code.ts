// Paths and symbols, written as inline code, that do not exist.
import { posix } from 'node:path';
import { anyOf } from '../patterns.ts';
import type { Mention } from './mentions.ts';
import { isRuleOrRecord, type Page, type Suspect } from './suspect.ts';

const EXAMPLE = /\b(e\.g|for instance|example|such as|like|suppose|say)\b/;
const CONDITION = /\b(if|your?|will|would|defaults?)\b/;
const TO_BE_MADE = /\b(creat(e|es|ing)|generat\w+|outputs?)\b/;
const DENIAL = /\b(never|not|no longer)\b|n't\b/;
const PAST = /\b(removed|deleted|renamed|formerly|used to|previously|was|were)\b/;
/** A sentence with such a word does not say that what it names is there now. */
const NOT_A_CLAIM = anyOf([EXAMPLE, CONDITION, TO_BE_MADE, DENIAL, PAST], 'i');

const SENTENCE_END = /(?<=[.!?])(?<!e\.g\.)\s/;
/** `src/a.ts`, `./src/` or `src/a.ts:3-9`. */
const PATH = /^(?:\.\/)?((?:[\w.-]+\/)+[\w.-]*)(?::\d+(?:-\d+)?)?$/;
const OUTSIDE_OR_GENERATED = /(^|\/)\.\.|^\.(git|keelson)\b|^(dist|build|target|node_modules)\b/;
/** `name`, `object.name` or `name(…)`. */
const SYMBOL = /^(?:\w+\.)*([A-Za-z_]\w{3,})(\(.*\))?$/;
export const SEVERAL_WORDS = /[a-z][A-Z]|[A-Za-z]_[A-Za-z]/;

/** `a/b` could be a media type or a branch. It is surely a path here if it is written like one, in a real folder. */
function isSurelyPath(text: string, places: string[], { file, repository }: Page): boolean {
  const namesFile = /\.[a-z\d]+$|:\d/.test(text);
  if (!isRuleOrRecord(file)) return namesFile && places.some((place) => repository.has(posix.dirname(place)));
  return (namesFile || text.endsWith('/')) && places.some((place) => repository.has(place.split('/')[0] ?? ''));
}

function pathSuspects(text: string, path: string, page: Page): Suspect[] {
  const { file, repository } = page;
  const places = [path, posix.join(posix.dirname(file), path)];
  if (OUTSIDE_OR_GENERATED.test(path) || places.some(repository.has) || repository.hasEnding(path)) return [];
  const needsHistory = !(path.includes('/') && isSurelyPath(text, places, page));
  return [{ kind: 'path', claim: text, message: 'There is no such file or folder.', path, needsHistory }];
}

function symbolSuspects(text: string, { file }: Page): Suspect[] {
  const [, symbol = '', call] = SYMBOL.exec(text) ?? [];
  if (!call && !SEVERAL_WORDS.test(symbol)) return [];
  // Docs name other people's APIs too, so there a symbol counts only if this repository once had it.
  const needsHistory = !(isRuleOrRecord(file) && call);
  return [{ kind: 'symbol', claim: text, message: 'No code has this name.', symbol, needsHistory }];
}

export function codeSuspects({ text, context }: Mention, page: Page): Suspect[] {
  const sentence = context.split(SENTENCE_END).find((part) => part.includes(text)) ?? context;
  if (NOT_A_CLAIM.test(sentence.replace(text, ''))) return [];
  const path = PATH.exec(text)?.[1]?.replace(/\/$/, '');
  return path ? pathSuspects(text, path, page) : symbolSuspects(text, page);
}
