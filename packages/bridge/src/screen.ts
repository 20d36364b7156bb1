import { sentencesOf } from '@keelson/core';

const FORBIDS = /\b(never|not|no|avoid|without|instead of|prevent|block|guard against)\b|n['’]t\b/i;
const LEAD_INS = [
  'run',
  'running',
  'execute',
  'then',
  'and',
  'with',
  'using',
  'use',
  'do',
  'via',
  'just',
  'first',
  'please',
];
const CLAUSE_START = String.raw`^|[:,]\s|\b(?:${LEAD_INS.join('|')})\s`;
const PROMPT_OR_BULLET = String.raw`[$>*-]\s+`;
/** What comes just before a command in a sentence that orders it. */
const ORDERS = new RegExp(String.raw`(?:${CLAUSE_START})\s*(?:${PROMPT_OR_BULLET})?`, 'gi');
const MAX_COMMANDS = 500;

/** What a task, which is prose, tells a worker to run. Naming a command in order to forbid it is no order. */
export function commandsIn(task: string): string[] {
  const sentences = task.split('\n').flatMap(sentencesOf);
  const commands = sentences.flatMap((sentence) => {
    const text = sentence.slice(0, 1000).replace(/(?<=\w)[.!?]\s*$/, '');
    const starts = [...text.matchAll(ORDERS)].map((match) => match.index + match[0].length);
    return starts
      .filter((start) => !FORBIDS.test(text.slice(0, start)))
      .flatMap((start) => {
        const rest = text.slice(start);
        return rest.startsWith('`')
          ? [rest.split('`')[1] ?? '']
          : [rest.split(/,? (?:to|and|then|so|before|after|because|in|on) /)[0] ?? '', rest];
      });
  });
  return [...new Set(commands)].filter(Boolean).slice(0, MAX_COMMANDS);
}
