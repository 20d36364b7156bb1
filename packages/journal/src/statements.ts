// Finds what a person says to keep. Most of what people tell an agent is about the task in hand, so the bar is high.
import { sentencesOf } from '@keelson/core';

const LEAD_IN =
  /^(?:(?:[-*•]|\d+[.)])\s+)?(?:(?:ok(?:ay)?|oh|ah|hey|also|and|but|so|just|please|pls|btw|by the way|fyi|thanks|great|good|yes|yeah|important|note|p\.?s\.?|one more thing)\b[\s,:;!.–—-]*)*/i;
/** Where one sentence goes on into something to keep: "Add the flag, and remember that…". */
const NEW_CLAUSE =
  /(?:[,;]| [-–—]| and| but| also) +(?=(?:(?:and|but|also|please) )*(?:remember|from now on|going forward|in (?:the )?future,)[ ,:])/i;

/** Openings that ask for the rest to be kept. They are no part of it. */
const REQUESTS = {
  remember:
    /^(?:(?:can|could|will|would) you (?:please )?|i (?:want|need|would like) you to |you (?:should|must) )?remember(?: this| the following)?(?: for (?:next time|later|the future|future \w+))?(?: that| also)?[\s,:–—-]+(?!(?:when|how|what|where|why|if|me|the time)\b)/i,
  doNotForget: /^(?:don['’]?t|do not|never) forget(?: that|[:,])\s+/i,
  keepInMind:
    /^(?:keep|bear) in mind(?: that)?[\s,:]+(?=we |our |i |this (?:repo|project|codebase)|.*\b(?:always|never|must|only)\b)/i,
  forLater:
    /^(?:for (?:future reference|next time|the future)|note (?:for (?:the future|next time|later)|to self))[\s,:–—-]+/i,
  makeANote: /^(?:make a note|(?:save|add) (?:this )?to (?:your )?memory|memori[sz]e this)(?: that|:)\s+/i,
  european:
    /^(?:recuerda|lembre-se|ricorda|merke? dir|denk daran|souviens-toi|retiens|запомни)(?:,? (?:de )?(?:que|che|dass|что)|[:,])\s+/i,
  asian: /^(?:请?记住|請?記住|覚えておいて(?:ください)?|기억해\s?줘?)[\s，,：:、。]*/,
};

/** Sentences that are about more than the task in hand. */
const STANDING = {
  fromNowOn:
    /^(?:from (?:now|here) on|going forward|henceforth|in (?:the )?future,|next time\b|as a (?:general )?rule)/i,
  fromNowOnLast: /^(?!i\b|it\b|that\b|this\b).*\b(?:from now on|going forward)\W*$/i,
  whenever: /^(?:whenever|every time|any time) you \w+ [^,]+, /i,
  wherever: /^(?:we should|use|prefer|avoid) .*\b(?:wherever|whenever) (?:possible|(?:we|you) can)\W*$/i,
  taste: /^i (?:always (?:want|prefer)|never want|generally prefer|prefer .+ over )/i,
  inFuture: /^in (?:the )?future (?:please|always|never|use|don['’]?t|do not)\b/i,
  command:
    /^(?:you (?:should|must) |make sure (?:to|you) )?(?:always|never|(?:don['’]?t|do not) ever) (?!mind|(?:seen|heard|been|had|got|the|a)\b|\w+(?:ed|[^s]s|ing)\b)/i,
  custom:
    /^we (?:(?:should|must) )?(?:always|never) (?:use|run|write|put|keep|commit|push|merge|squash|rebase|deploy|name|store|prefix|mock)\b/i,
  inThisProject:
    /^in this (?:repo|repository|project|codebase|team),? (?:we|always|never|use)\b|^we .* in this (?:repo|repository|project|codebase)\W*$/i,
  european:
    /^(?:a partir de (?:ahora|agora)|de ahora en adelante|ab (?:jetzt|sofort)|désormais|à partir de maintenant|d['’]ora in poi|отныне|впредь)/i,
  asian: /^(?:从现在(?:起|开始)|從現在(?:起|開始)|以后(?:都|请|不要)|今後は|これからは|앞으로는?\s)|覚えておいて/,
};

const REBUKE =
  /^(?:no+|nope|wrong|actually|(?:that['’]s|that is|you['’]re) (?:wrong|not right|incorrect)|i (?:already )?told you|(?:like|as) i said)\b[\s,.:;!–—-]*/i;
/** A correction is worth keeping when it sets the right way against the wrong one. */
const CONTRAST =
  /(?:,| and| but) (?:not|never) \S|^use \S+ not \S|\b(?:instead of|rather than) \S|^we (?:don['’]?t |do not |only )?use\b|^(?:don['’]?t|do not|not to|stop) (?:use|using|edit|editing)\b/i;
/** These correct the agent without a "no" in front. */
const CORRECTIONS = {
  weUse:
    /^we use \S+(?: \S+){0,3}(?:,| and) (?:not|never) \S|^we (?:don['’]?t|do not) use .*\b(?:here|anymore|any more)\b/i,
  useInstead: /^(?:don['’]?t|do not|stop) (?:use|using) [^,;]{1,40}[,;–—-] *(?:we |always )?use \S/i,
  stopDoing: /^stop (?:adding|using|writing|putting|asking|creating|committing) (?!the\b)/i,
};

const ABOUT_THE_MOMENT = /\b(?:i|it|that|them|let['’]s)\b|\bthis\b(?! (?:repo|project|codebase))/i;
const JUST_THIS_ONCE =
  /\b(?:for now|this time|right now|just now|yet|today|when you['’]re done|(?:for|in) this (?:task|one|pr|change|commit|case|step|session|conversation))\b/i;
/** Words that mean nothing once the conversation is gone. */
const POINTS_BACK =
  /^(?:it|this|that|they)\b(?! (?:repo|repository|project|codebase|team))|\b(?:do|did|like|use|about) (?:it|this|that|so)\W*$|\b(?:those|these|above|option \w|(?:this|that) one)\b/i;
const GOES_ON = /^(?:because|otherwise|instead|it|they|that way|use)\b/i;
const REMEMBER_THAT =
  /^(?:remember|don['’]?t forget) (?:that|this|it)(?: for (?:next time|later|the future))?(?:,? please)?\W*$/i;
const LIMITS = { statements: 10, characters: 500, words: 3, wordsOfAnErrand: 5 };

const matchesAny = (table: Record<string, RegExp>, text: string): boolean =>
  Object.values(table).some((pattern) => pattern.test(text));
const withoutLeadIn = (sentence: string): string => sentence.trim().replace(LEAD_IN, '');
/** Scripts without spaces have about a word for each two characters. */
const wordsIn = (text: string): number =>
  text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,2}|[\p{L}\p{N}][!-~\p{Ll}]*/gu)?.length ?? 0;

function requested(sentence: string): string | undefined {
  const opening = Object.values(REQUESTS).find((pattern) => pattern.test(sentence));
  if (!opening || (sentence.endsWith('?') && !/^(?:can|could|will|would) you/i.test(sentence))) return undefined;
  const rest = sentence.replace(opening, '').replace(/\?$/, '');
  const errand = /^(not )?to (.+)/i.exec(rest);
  if (!errand) return rest;
  // "Remember to push" is an errand, and "remember to run the linter before every commit" is a habit.
  const isHabit = wordsIn(rest) >= LIMITS.wordsOfAnErrand || /\b(?:always|never)\b/i.test(rest);
  return isHabit ? `${errand[1] ? 'Do not ' : ''}${errand[2]}` : undefined;
}

function corrected(sentence: string, before: string): string | undefined {
  const rest = withoutLeadIn(sentence.replace(REBUKE, ''));
  const isRebuke = rest !== sentence || (before !== '' && before.replace(REBUKE, '') === '');
  const isCorrection =
    matchesAny(CORRECTIONS, rest) || (isRebuke && (CONTRAST.test(rest) || matchesAny(STANDING, rest)));
  return isCorrection && !ABOUT_THE_MOMENT.test(rest) ? rest.replace(/^not to /i, 'Do not ') : undefined;
}

function statementIn(sentence: string, before: string): string | undefined {
  if (REMEMBER_THAT.test(sentence)) return before;
  const asked = requested(sentence);
  if (asked !== undefined || /[?？]$/.test(sentence)) return asked;
  return matchesAny(STANDING, sentence) ? sentence : corrected(sentence, before);
}

/** Splits where `sentencesOf` does, and before a small letter too, as people type. Quotations stay whole. */
function sentencesIn(line: string): string[] {
  const parts = sentencesOf(line).flatMap((sentence) => sentence.split(/(?<=\w{2}[.!?])(?<!etc\.|\bvs\.) +/));
  const sentences: string[] = [];
  for (const part of parts.flatMap((sentence) => (isOpenQuote(sentence) ? sentence : clausesOf(sentence)))) {
    const last = sentences.at(-1);
    if (last !== undefined && isOpenQuote(last)) sentences[sentences.length - 1] = `${last} ${part.trim()}`;
    else sentences.push(withoutLeadIn(part));
  }
  return sentences.filter(Boolean);
}

const isOpenQuote = (text: string): boolean => (text.match(/["“”`«»]/g)?.length ?? 0) % 2 === 1;

function clausesOf(sentence: string): string[] {
  const at = NEW_CLAUSE.exec(sentence);
  const start = sentence.slice(0, at?.index);
  return at && !isOpenQuote(start) ? [start, sentence.slice(at.index + at[0].length)] : [sentence];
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

/** "Remember:" or "From now on:" over a list is said of each item. */
function withListsSpelledOut(text: string): string {
  return text.replace(/^(.{1,80}:)\n+((?:.+(?:\n|$))+)/gm, (whole, head: string, items: string) => {
    const opening = sentencesIn(head).at(-1) ?? '';
    if (!/^(?:(?:\w+ ){0,4}remember|from now on|going forward)\b/i.test(opening)) return whole;
    const lead = /remember/i.test(opening) ? 'Remember:' : opening;
    return `${head.slice(0, -opening.length)}\n${items.replace(/^ *(?:[-*•]|\d+[.)])? *(?=\S)/gm, `${lead} `)}`;
  });
}

function standsAlone(statement: string): boolean {
  const isSized = wordsIn(statement) >= LIMITS.words && statement.length <= LIMITS.characters;
  return isSized && !statement.endsWith(':') && !JUST_THIS_ONCE.test(statement) && !POINTS_BACK.test(statement);
}

/** What a person's own words ask to be kept: "remember…", "from now on…", or a correction of the agent. */
export function statementsIn(words: string): string[] {
  const statements = withListsSpelledOut(words).split('\n').flatMap(statementsInLine).filter(standsAlone);
  return [...new Set(statements)].slice(0, LIMITS.statements);
}
