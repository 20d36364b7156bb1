// A conversation's work in a few lines.
import { clip, count, sentencesOf } from '@keelson/core';
import type { Failure } from './failures.ts';
import type { Speaker } from './store.ts';

/** What one conversation did. */
export interface Work extends Speaker {
  branch?: string;
  /** When it last did anything. */
  at: string;
  asked: string[];
  files: string[];
  failures: Failure[];
  /** Absent if the last prompt got none, or the host does not give it. */
  answer?: string;
}

const SHOWN = { files: 8, failures: 2, openSentences: 2 };
const OPEN_END =
  /\b(?:next|remain\w*|still|left|to-?do|not yet|yet to|follow-up|blocked|pending|(?:did|could|have|has)(?:n['’]t| not))\b|\?$/i;

const code = (text: string): string => `\`${clip(text, 80)}\``;

function named(files: readonly string[]): string {
  const rest = files.length - SHOWN.files;
  return clip(files.slice(0, SHOWN.files).join(', '), 240) + (rest > 0 ? ` and ${count(rest, 'more', 'more')}` : '');
}

/** The first prompt, and the last that says more than "yes". */
function askedLine([first = '', ...later]: readonly string[]): string {
  const last = later.findLast((text) => text.length > 25) ?? later.at(-1);
  return `Asked: ${clip(first, 200)}${last ? ` | Later: ${clip(last, 200)}` : ''}`;
}

function failureLine({ command, error, fix }: Failure): string {
  const failed = `${code(command)}${error && ` (${clip(error, 120)})`}`;
  if (!fix) return `Left failing: ${failed}`;
  const steps = [...fix.commands.slice(-2).map(code), ...(fix.files.length > 0 ? [`editing ${named(fix.files)}`] : [])];
  const how = [fix.variant && `as ${code(fix.variant)}`, steps.length > 0 && `after ${steps.join(', ')}`];
  return [`Failed: ${failed}, then passed`, ...how].filter(Boolean).join(' ');
}

/** How an answer begins says what was done. What is left to do comes later in it. */
function answerLine(answer: string): string {
  const start = clip(answer, 240);
  const sentences = answer.split('\n').flatMap(sentencesOf);
  const open = sentences.flatMap((sentence, index) => {
    const text = clip(sentence, 160);
    if (!OPEN_END.test(text) || start.includes(text)) return [];
    // A heading such as "Next steps:" says nothing without what follows it.
    const isHeading = /:\W*$|^#/.test(text);
    return isHeading ? [clip(sentences.slice(index, index + 4).join(' '), 240)] : [text];
  });
  return `Last answer: ${[start, ...open.slice(-SHOWN.openSentences)].join(' | ')}`;
}

/** `stillFailing` leaves out a failure that a later conversation has mended. */
export function describeWork(work: Work, stillFailing = (_: Failure) => true): string[] {
  const { asked, files, failures, answer } = work;
  const open = failures.filter((failure) => !failure.fix && stillFailing(failure)).slice(-SHOWN.failures);
  const fixed = failures.filter(({ fix }) => fix).slice(-SHOWN.failures);
  return [
    ...(asked.length > 0 ? [askedLine(asked)] : []),
    ...(files.length > 0 ? [`Changed: ${named(files)}`] : []),
    ...[...open, ...fixed].map(failureLine),
    answer ? answerLine(answer) : 'No answer was recorded, so it may be unfinished.',
  ];
}
