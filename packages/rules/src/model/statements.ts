// What a Markdown text says, sentence by sentence. Every `sync` needs this, and the fences and links of every rule, so
// those are read line by line: with remark, a sync of 200 rules would take twice as long.
// Where a tree is needed, in `adopt/merge.ts`, remark makes it.
import { plainText, sentencesOf } from '@keelson/core';
import { fenceAfter } from '../frontmatter.ts';

export interface Statement {
  written: string;
  /** In lower case, without its bullet, line breaks or full stop. */
  text: string;
  /** The headings above it, and the line that leads into its list. The same words mean other things under others. */
  context: string;
  /** False for code and fragments, which two files may well share by chance. */
  isTelling: boolean;
}

interface Part {
  kind: 'heading' | 'item' | 'paragraph' | 'code';
  text: string;
  depth: number;
}

// Some scripts say a whole sentence with no space in it.
const MIN_WORD_LENGTH = 10;
export const LEADS_IN = /[:：][*_\s]{0,4}$/;
const BULLET = /^\s*([-*+]|\d+[.)])\s+/;
const ONLY_MARKUP = /^\s*(<!--.*-->|<\/?[\w-]+>|[-*_=|: ]+)?\s*$/;

const normalise = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[.。]$/, '')
    .toLowerCase();

/** The part that a line outside code would begin. Undefined for a line that says nothing. */
function partBegunBy(line: string): Part | undefined {
  const [, hashes, title = ''] = /^ {0,3}(#{1,6})\s+(.*)/.exec(line) ?? [];
  if (hashes) return { kind: 'heading', text: title, depth: hashes.length };
  if (ONLY_MARKUP.test(line)) return undefined;
  return { kind: BULLET.test(line) ? 'item' : 'paragraph', text: line.replace(BULLET, ''), depth: 0 };
}

const canWrap = ({ kind }: Part) => kind === 'item' || kind === 'paragraph';

function partsOf(text: string): Part[] {
  const parts: Part[] = [];
  let fence: string | undefined;
  let previous: Part | undefined;
  for (const line of plainText(text).split('\n')) {
    const fenceBefore = fence;
    fence = fenceAfter(line, fenceBefore);
    if (fenceBefore && fence) parts.push({ kind: 'code', text: line, depth: 0 });
    const part = fenceBefore || fence ? undefined : partBegunBy(line);
    const isPlainLine = part?.kind === 'paragraph' && !line.startsWith('|');
    if (isPlainLine && previous && canWrap(previous)) {
      previous.text += `\n${line.trim()}`;
      continue;
    }
    if (part) parts.push(part);
    previous = part;
  }
  return parts;
}

function statementOf(sentence: string, { kind }: Part, context: string): Statement {
  const text = normalise(sentence);
  const isFragment =
    (text.length < MIN_WORD_LENGTH && !text.includes(' ')) || /^@\S+$/.test(text) || LEADS_IN.test(text);
  return { written: sentence.trim(), text, context, isTelling: kind !== 'code' && !isFragment };
}

/** The headings that are in force after `heading`, which `next` follows. */
function headingsAfter(headings: Part[], heading: Part, next: Part | undefined): Part[] {
  const above = headings.filter(({ depth }) => depth < heading.depth);
  // Each file tends to have a title of its own. One that heads a list, as "Never do these" would, is more than that.
  const isTitle = heading.depth === 1 && next?.kind !== 'item';
  return isTitle ? above : [...above, heading];
}

/** `text` has no frontmatter. */
export function statementsIn(text: string): Statement[] {
  const parts = partsOf(text);
  let headings: Part[] = [];
  let leadIn = '';
  return parts.flatMap((part, index) => {
    if (part.kind === 'heading') {
      headings = headingsAfter(headings, part, parts[index + 1]);
      leadIn = '';
      return [];
    }
    const sentences = (part.kind === 'code' ? [part.text] : sentencesOf(part.text)).filter((each) => each.trim());
    const above = [...headings.map((heading) => heading.text), part.kind === 'item' ? leadIn : ''];
    const context = above.map(normalise).filter(Boolean).join(' > ');
    if (part.kind === 'paragraph') leadIn = LEADS_IN.test(part.text) ? (sentences.at(-1) ?? '') : '';
    return sentences.map((sentence) => statementOf(sentence, part, context));
  });
}
