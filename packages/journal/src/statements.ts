// Finds what a person says to keep. Most of what people tell an agent is about the task in hand, so the bar is high.
import { CONTRASTS, CORRECTIONS, FOR_THE_MOMENT, phraseIn, REBUKES, REQUESTS, STANDING } from './phrases.ts';
import { sentencesIn, withoutLeadIn, withWholeLines } from './sentences.ts';

const POLITE = /^(?:(?:can|could|will|would) you (?:please )?|i (?:want|need) you to |you (?:should|must) )/i;
const REMEMBER_THAT = /^(?:remember|don['’]?t forget) (?:that|this|it)(?: for [\w ]{1,12})?(?:,? please)?\W*$/i;
/** A subject that means nothing once the conversation is gone. */
const BARE_SUBJECT = /^(?:it|this|that|they)\b(?! (?:repo\w*|project|codebase|team))/i;
/** A correction that has one of these is about one piece of work. */
const PRONOUN = /\b(?:i|it|that|them|let['’]s)\b|\bthis\b(?! (?:repo|project|codebase))/i;
const GOES_ON = /^(?:because|otherwise|instead|it|they|that way|use)\b/i;
const LIMITS = { statements: 10, words: 3, wordsOfAHabit: 5 };

/** Scripts without spaces have about a word for each two characters. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,2}|[\p{L}\p{N}][!-~\p{Ll}]*/gu;
const wordsIn = (text: string): number => text.match(WORD)?.length ?? 0;

const lasting = (text: string): string | undefined => (phraseIn(FOR_THE_MOMENT, text) ? undefined : text);

function requested(sentence: string): string | undefined {
  const plain = sentence.replace(POLITE, '');
  const opening = phraseIn(REQUESTS, plain);
  // "Can you remember that…?" is a request, and "Remember that bug?" is not.
  if (!opening || (plain === sentence && sentence.endsWith('?'))) return undefined;
  const rest = plain.replace(opening, '').replace(/\?$/, '');
  const [, not, deed] = /^(not )?to (.+)/i.exec(rest) ?? [];
  if (!deed) return rest;
  // "Remember to push" is an errand, and "remember to run the linter before every commit" is a habit.
  const isHabit = wordsIn(rest) >= LIMITS.wordsOfAHabit || /\b(?:always|never)\b/i.test(rest);
  return isHabit ? lasting(not ? `Do not ${deed}` : deed) : undefined;
}

function withoutRebuke(sentence: string): string {
  const rebuke = phraseIn(REBUKES, sentence);
  return rebuke ? withoutLeadIn(sentence.replace(rebuke, '')) : sentence;
}

function corrected(sentence: string, before: string): string | undefined {
  const rest = withoutRebuke(sentence);
  const isRebuked = rest !== sentence || (before !== '' && withoutRebuke(before) === '');
  const isCorrection = phraseIn(isRebuked ? [...CORRECTIONS, ...CONTRASTS, ...STANDING] : CORRECTIONS, rest);
  return isCorrection && !PRONOUN.test(rest) ? lasting(rest.replace(/^not to /i, 'Do not ')) : undefined;
}

function statementIn(sentence: string, before: string): string | undefined {
  if (REMEMBER_THAT.test(sentence)) return before;
  const asked = requested(sentence);
  if (asked !== undefined || /[?？]$/.test(sentence)) return asked;
  return phraseIn(STANDING, sentence) ? lasting(sentence) : corrected(sentence, before);
}

function statementsInLine(line: string): string[] {
  const sentences = sentencesIn(line);
  const found = sentences.map((sentence, index) => statementIn(sentence, sentences[index - 1] ?? ''));
  return found.flatMap((statement, index) => {
    const next = sentences[index + 1] ?? '';
    if (!statement) return [];
    return GOES_ON.test(next) && !next.endsWith('?') && !found[index + 1] ? `${statement} ${next}` : statement;
  });
}

function standsAlone(statement: string): boolean {
  return wordsIn(statement) >= LIMITS.words && !statement.endsWith(':') && !BARE_SUBJECT.test(statement);
}

/** What a person's own words ask to be kept: "remember…", "from now on…", or a correction of the agent. */
export function statementsIn(words: string): string[] {
  const statements = withWholeLines(words).split('\n').flatMap(statementsInLine).filter(standsAlone);
  return [...new Set(statements)].slice(0, LIMITS.statements);
}
