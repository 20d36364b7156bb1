// The ways in which people ask for something to be kept. A test checks each example against its own row.

export interface Phrase {
  example: string;
  pattern: RegExp;
}

/** Openings that ask for the rest of the sentence to be kept. They are no part of it. */
export const REQUESTS: Phrase[] = [
  { example: 'Remember this for next time: a', pattern: /^remember(?: this)? for (?:the )?\w+(?: \w+)?[:,] +/i },
  { example: 'Remember the following: a', pattern: /^remember (?:this|the following) ?[:,–—-] +/i },
  { example: 'Remember that a', pattern: /^remember(?: also)?(?: that)?[ ,:–—-]+(?!(?:wh\w+|how|if|me|the time)\b)/i },
  { example: "Don't forget that a", pattern: /^(?:don['’]?t|do not|never) forget(?: that|[:,]) +/i },
  { example: 'Keep in mind that we a', pattern: /^(?:keep|bear) in mind(?: that)?[ ,:]+(?=we |our |i )/i },
  {
    example: 'Bear in mind, a must b',
    pattern: /^(?:keep|bear) in mind(?: that)?[ ,:]+(?=.* (?:always|never|must) )/i,
  },
  { example: 'For future reference, a', pattern: /^for (?:future reference|next time|the future)[ ,:–—-]+/i },
  { example: 'Note for later: a', pattern: /^note (?:for (?:the future|next time|later)|to self)[ ,:–—-]+/i },
  { example: 'Make a note that a', pattern: /^(?:make a note|memori[sz]e this)(?: that|:) +/i },
  { example: 'Save this to memory: a', pattern: /^(?:save|add) (?:this )?to (?:your )?memory(?: that|:) +/i },
  { example: 'Recuerda que a', pattern: /^(?:recuerda|lembre-se|ricorda)(?: (?:de )?que| che|[:,]) +/i },
  { example: 'Souviens-toi que a', pattern: /^(?:souviens-toi|retiens)(?: que| ?[:,]) +/i },
  { example: 'Merk dir: a', pattern: /^(?:merke? dir|denk daran)(?:, dass|[:,]) +/i },
  { example: 'Запомни, что a', pattern: /^запомни(?:, что|[:,]) +/i },
  { example: '请记住：a', pattern: /^(?:[请請]?[记記]住|覚えておいて(?:ください)?|기억해 ?줘?)[ ，,：:、。]*/ },
];

/** Sentences that are about more than the task in hand. */
export const STANDING: Phrase[] = [
  { example: 'From now on, a', pattern: /^(?:from (?:now|here) on|going forward|henceforth)/i },
  { example: 'Use tabs from now on.', pattern: /^(?!(?:i|it|that|this)\b).*\b(?:from now on|going forward)\W*$/i },
  { example: 'In future, a', pattern: /^in (?:the )?future(?:,| (?:please|always|never|use|don['’]?t|do not)\b)/i },
  { example: 'Next time, a', pattern: /^(?:next time|as a (?:general )?rule)\b/i },
  { example: 'Whenever you add a route, a', pattern: /^(?:whenever|every time|any time) you \w+ [^,]+, /i },
  {
    example: 'Use enums wherever possible',
    pattern: /^(?:we should|use|avoid) .* whe[nr]\w+ (?:possible|\w+ can)\W*$/i,
  },
  {
    example: 'I prefer tabs over spaces',
    pattern: /^i (?:(?:always|never|generally) (?:want|prefer)|prefer .+ over )/i,
  },
  // What follows has to be a plain verb: "always fails" and "never seen it" are reports.
  {
    example: 'Always seed first',
    pattern: /^(?:always|never) (?!(?:mind|been|seen|the|a|\w+[^e]ed|\w+[^su]s|\w{3,}ing)\b)/i,
  },
  { example: 'Make sure to always a', pattern: /^(?:you (?:should|must)|make sure (?:to|you)) (?:always|never) /i },
  { example: "Don't ever a", pattern: /^(?:don['’]?t|do not) ever /i },
  {
    example: 'We always use a',
    pattern: /^we (?:should |must )?(?:always|never) (?:use|run|write|put|keep|store|mock) /i,
  },
  { example: 'We never squash', pattern: /^we (?:always|never) (?:commit|push|merge|squash|rebase|deploy)\b/i },
  { example: 'In this repo we a', pattern: /^in this (?:repo\w*|project|codebase|team),? (?:we|always|never|use)\b/i },
  { example: 'We use tabs in this repo', pattern: /^we .* in this (?:repo\w*|project|codebase)\W*$/i },
  {
    example: 'A partir de ahora, a',
    pattern: /^(?:a partir de (?:ahora|agora)|de ahora en adelante|d['’]ora in poi)/i,
  },
  { example: 'Ab jetzt a', pattern: /^(?:ab (?:jetzt|sofort)|désormais|à partir de maintenant|отныне|впредь)/i },
  {
    example: '从现在起a',
    pattern: /^(?:[从從][现現]在(?:起|[开開]始)|以后(?:都|请|不要)|今後は|これからは|앞으로는? )/,
  },
  { example: 'aと覚えておいて', pattern: /覚えておいて/ },
];

/** Openings of a correction. */
export const REBUKES: Phrase[] = [
  { example: 'No, a', pattern: /^(?:no+|nope|wrong|actually)\b[ ,.:;!–—-]*/i },
  {
    example: "That's wrong. a",
    pattern: /^(?:that['’]s|that is|you['’]re) (?:wrong|not right|incorrect)[ ,.:;!–—-]*/i,
  },
  { example: 'I told you, a', pattern: /^(?:i (?:already )?told you|(?:like|as) i said)\b[ ,.:;!–—-]*/i },
];

/** After a rebuke, a correction is worth keeping if it sets the right way against the wrong one. */
export const CONTRASTS: Phrase[] = [
  { example: 'cents, not euros', pattern: /(?:,| and| but) (?:not|never) \S/i },
  { example: 'use pnpm not npm', pattern: /^use \S+ not \S/i },
  { example: 'tabs instead of spaces', pattern: /\b(?:instead of|rather than) \S/i },
  { example: 'we only use pnpm', pattern: /^we (?:don['’]?t |do not |only )?use\b/i },
  {
    example: 'not to edit generated files',
    pattern: /^(?:don['’]?t|do not|not to|stop) (?:use|using|edit|editing)\b/i,
  },
];

/** These correct the agent with no rebuke in front. */
export const CORRECTIONS: Phrase[] = [
  { example: 'We use pnpm here, not npm', pattern: /^we use \S+(?: \S+){0,3}(?:,| and) (?:not|never) \S/i },
  { example: "We don't use npm anymore", pattern: /^we (?:don['’]?t|do not) use .*\b(?:here|any ?more)\b/i },
  {
    example: "Don't use a, use b",
    pattern: /^(?:don['’]?t|do not|stop) us(?:e|ing) [^,;]{1,40}[,;–—-] *(?:\w+ )?use \S/i,
  },
  { example: 'Stop adding comments', pattern: /^stop (?:adding|using|writing|putting|asking|committing) (?!the\b)/i },
];

/** What ties a sentence to the task in hand. */
export const FOR_THE_MOMENT: Phrase[] = [
  { example: 'never push for now', pattern: /\b(?:(?:for|right|just) now|this time|yet|today|when you['’]re done)\b/i },
  {
    example: 'in this PR',
    pattern: /\b(?:for|in) this (?:task|one|pr|change|commit|case|step|session|conversation)\b/i,
  },
  { example: 'always do it like that', pattern: /\b(?:do|did|like|use|about) (?:it|this|that|so)\W*$/i },
  { example: 'never touch those', pattern: /\b(?:those|these|above|option \w|(?:this|that) one)\b/i },
];

/** The pattern of the first phrase that a text has. */
export const phraseIn = (phrases: readonly Phrase[], text: string): RegExp | undefined =>
  phrases.find(({ pattern }) => pattern.test(text))?.pattern;
