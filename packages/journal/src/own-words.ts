// Tells what a person wrote from what came along with it. In doubt, text is not theirs.
import { phraseIn, REQUESTS } from './phrases.ts';
import { withoutLeadIn } from './sentences.ts';

/** Hosts begin what they add with a tag such as `<system-reminder>` or `<hook_context>`, on a line of its own. */
const HOST_TEXT =
  /(?<=^ {0,40}|\n {0,40}|<\/[\w-]+>)<([a-z]+(?:[-_][a-z]+)+)(?:\s[^<>]{0,500})?>[\s\S]*?(?:<\/\1>|$)/gi;
const RECALLED_TEXT = /\[Keelson ([a-z ]+)\][\s\S]*?(?:\[End of Keelson \1\]|$)/g;
const FENCED = /(`{3,}|~{3,}|"{3})[\s\S]*?(?:\1|$)/g;
const TAGGED = /<([a-z][\w:-]{0,30})(?:\s[^<>]{0,500})?>[\s\S]{0,4000}?<\/\1>/gi;
const QUOTED_LINE = /^(?: {0,3}>| {4}|\t).*$/gm;
const PLACEHOLDER = /\[(?:Pasted|Image|Attached)[^\]]{0,80}\]/gi;
/** Stands for a paste whose end is known, so that the person may go on after it. */
const GAP = '\0';

/** Lines that nobody types into a prompt. What follows one belongs to the same paste. */
const PASTED_LINES = {
  heading: /^\s*#{1,6} |^\s*[-=_*]{3,}\s*$/,
  table: /^\s*\|.*\|/,
  terminal: /^\s*(?:[$❯➜⏺●⎿│╭✓✗]|PS [A-Z]:|[\w.-]+@[\w.-]+[: ].*[$%#] )/,
  log: /^\s*\[?(?:\d{4}-\d\d-\d\d[T ]\d|\d\d?:\d\d)|^\s*\[?(?:INFO|WARN(?:ING)?|DEBUG|ERROR|FAIL|PASS)\b/,
  diagnostic: /^\s*(?:\w*(?:error|exception)|warning|fatal|hint|npm \w+)[:!]|^\s*Traceback |^\S+:\d+:/i,
  diff: /^(?:@@ |diff --git |\+\+\+ |[+-]\t)/,
  comment: /^\s*(?:\/\/|\/\*|<!--)/,
  mail: /^(?:From|To|Subject|Date): |^(?:Hi|Hello|Dear|Hey) (?:team|all|everyone|folks)\b/i,
  chat: /^(?:\[[^\]]{1,40}\]|@?[\p{L}. ]{2,30}) +\[?\d\d?:\d\d|^(?:user|assistant|system|human):/iu,
  recalled: /^- \[(?:fact|decision|lesson|gotcha|preference|playbook|assumption|episode|personal)\b/,
};

/** A sentence that gives the word to somebody else, whose text may follow on the same line. */
const HANDS_OVER = /[:：](?:\s|$)|\b(?:says|said|wrote|writes|claims|told me)\b/i;
const INSTRUCTION = /\b(?:remember|from now on|going forward|always|never|i said)\b/i;
const MAX_WORDS_BEFORE_INSTRUCTION = 4;
const OWN_LABEL = /^(?:note|important|btw|fyi|also|p\.?s\.?|one more thing|no): /i;

/** A line that the next ones may be the subject of: "Summarize this", or a question. */
const POINTS_DOWN =
  /\b(?:this|these|following|below|here['’]s|here (?:is|are)|past(?:e|ed|ing))\b(?! (?:repo|project|codebase))|\?$/i;
/** A last line that is about what came before it. */
const POINTS_UP = /\babove\b|\b(?:this|that|these|those)\b.*\?$|^(?:thoughts|summari[sz]e|translate|explain)\b/i;
/** How a person goes on after a pause, and a document does not begin. */
const AFTERTHOUGHT = /^(?:also|and|oh|btw|by the way|one more thing|p\.?s\b)/i;

/** Hardly anyone types more. Of a longer message, only the first paragraph can be told to be theirs. */
const MAX_TYPED = { characters: 1_500, lines: 12 };

export const withoutHostText = (text: string): string => text.replace(HOST_TEXT, '\n').replace(RECALLED_TEXT, '\n');

const isPasted = (line: string): boolean => Object.values(PASTED_LINES).some((pattern) => pattern.test(line));

/** Whether a sentence begins as the person's own instruction, which it stays whatever else is in it. */
function instructs(sentence: string): boolean {
  if (phraseIn(REQUESTS, withoutLeadIn(sentence))) return true;
  const at = sentence.search(INSTRUCTION);
  const before = sentence.slice(0, at);
  return at >= 0 && before.split(' ').length - 1 <= MAX_WORDS_BEFORE_INSTRUCTION && !HANDS_OVER.test(before);
}

/** What comes before the sentence that hands over. Undefined if none does. */
function beforeHandover(line: string): string | undefined {
  const sentences = line.split(/(?<=[.!?;]) +|, (?=and |also )/);
  const at = sentences.findIndex((each) => !instructs(each) && HANDS_OVER.test(each.replace(OWN_LABEL, '')));
  return at < 0 ? undefined : line.slice(0, line.indexOf(sentences[at] ?? ''));
}

/** The lines up to the first paste whose end is not known. */
function typedLines(lines: readonly string[]): string[] {
  const typed: string[] = [];
  for (const [index, line] of lines.entries()) {
    if (line === GAP) {
      typed.push('');
      continue;
    }
    if (isPasted(line)) break;
    const next = lines[index + 1];
    const before = beforeHandover(line);
    typed.push(before ?? line);
    if (next === GAP) continue;
    const isAfterthought = index === lines.length - 2 && AFTERTHOUGHT.test(next ?? '');
    if (before !== undefined || (POINTS_DOWN.test(line) && !instructs(line) && !isAfterthought)) break;
  }
  return typed;
}

/** The lines of a prompt that the person wrote themselves. */
export function ownWords(prompt: string): string {
  const marked = [FENCED, TAGGED, QUOTED_LINE, PLACEHOLDER].reduce(
    (text, paste) => text.replace(paste, `\n${GAP}\n`),
    withoutHostText(prompt.normalize('NFC').replace(/[\p{Zs}\0]/gu, ' ')),
  );
  const linesOf = (text: string) => text.split('\n').flatMap((line) => line.trim() || []);
  const unmarked = linesOf(marked).filter((line) => line !== GAP);
  const last = unmarked.at(-1) ?? '';
  if (unmarked.length > 1 && POINTS_UP.test(last) && !instructs(last)) return '';
  if (unmarked.length <= MAX_TYPED.lines && unmarked.join().length <= MAX_TYPED.characters)
    return typedLines(linesOf(marked)).join('\n');
  const [paragraph = ''] = marked.trim().split(/\n\s*\n/, 1);
  const first = linesOf(paragraph);
  return first.length > 2 || paragraph.length > MAX_TYPED.characters ? '' : typedLines(first).join('\n');
}
