// What a commit's message says of it. Only English is known.
import { anyOf } from '../patterns.ts';

export interface Message {
  subject: string;
  body: string;
}

/** Subjects that choose one way over another. */
export const CHOICES = [
  { pattern: /\bswitch(ed|es|ing)?\b.*\b(to|from)/, example: 'Switch paging to cursors' },
  { pattern: /\bmigrat(e|ed|es|ing)\b.*\b(to|from)/, example: 'Migrate the tests to Vitest' },
  { pattern: /\breplac(e|ed|es|ing)\b.*\b(with|by)/, example: 'Replace cron with a queue' },
  { pattern: /\bmov(e|ed|ing) (away )?from/, example: 'Move away from globals' },
  { pattern: /\b(instead of|rather than|in favou?r of)/, example: 'Poll rather than watch' },
  { pattern: /\b(adopt|standardi[sz]e on)/, example: 'Standardise on UTC' },
  { pattern: /\b(deprecat|drop(ped|s)? support)/, example: 'Drop support for Node 18' },
  { pattern: /\b(decid|decision|chose)/, example: 'Record the decision on retries' },
  { pattern: /^\w+(\(.*\))?!:/, example: 'feat(api)!: return dates as text' },
];

/** Subjects of commits that teach nothing, whatever else they say. */
export const ROUTINES = [
  { pattern: /^((chore|build)\(deps|bump)/, example: 'chore(deps): update yaml' },
  { pattern: /^(docs|style|tests?|ci)\b[(:]/, example: 'docs: explain retries' },
  { pattern: /^(release|v?\d+\.\d+)/, example: 'v2.1.0' },
  { pattern: /^(wip|fixup!)/, example: 'fixup! Add retries' },
  { pattern: /^merge (remote|branch '(main|master)')/, example: "Merge branch 'main' into work" },
  { pattern: /\btypos?\b/, example: 'Fix a typo' },
];

const patternOf = ({ pattern }: { pattern: RegExp }) => pattern;
const CHOOSES = anyOf(CHOICES.map(patternOf), 'i');
const ROUTINE = anyOf(ROUTINES.map(patternOf), 'i');
const EXPLAINS = /\b(because|instead of|rather than|we (chose|decided)|trade-?off)\b|^BREAKING[ -]CHANGE/im;
const REVERTS = /^revert(?:\(.*?\))?[:\s]+"?(.+?)"?(?: \(#\d+\))?$/i;
const STOCK_MERGE = /^merged? (pull|branch|in |pr )/i;
const TRAILERS = /^([\w-]+-by|change-id):.*$|^this reverts commit.*$/gim;

export function isDecision({ subject, body }: Message): boolean {
  return subject !== '' && !ROUTINE.test(subject) && (CHOOSES.test(subject) || EXPLAINS.test(body));
}

/** Whether git or a forge wrote the subject, for a merge that brings new work. */
export const isStockMerge = (subject: string): boolean => STOCK_MERGE.test(subject) && !ROUTINE.test(subject);

/** The subject of the commit that a revert undoes. Undefined if it is no revert. */
export const revertedSubject = (subject: string): string | undefined => REVERTS.exec(subject)?.[1];
export const revertedHash = (body: string): string | undefined => /reverts commit (\w{40})/.exec(body)?.[1];

export const withoutPullNumber = (subject: string): string => subject.replace(/ \(#\d+\)$/, '');
export const withoutTrailers = (body: string): string => body.replace(TRAILERS, '').trim();
