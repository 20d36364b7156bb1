// What a Markdown text says, sentence by sentence. It is light enough for every `sync`.
import { plainText, sentencesOf } from '@keelson/core';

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

function partsOf(text: string): Part[] {
  const parts: Part[] = [];
  let fence: string | undefined;
  let open: Part | undefined;
  for (const line of plainText(text).split('\n')) {
    const marker = /^\s*(`{3,}|~{3,})/.exec(line)?.[1];
    const heading = /^ {0,3}(#{1,6})\s+(.*)/.exec(line);
    const previous = open;
    open = undefined;
    if (marker && (!fence || marker.startsWith(fence))) fence = fence ? undefined : marker;
    else if (fence) parts.push({ kind: 'code', text: line, depth: 0 });
    else if (heading) parts.push({ kind: 'heading', text: heading[2] ?? '', depth: heading[1]?.length ?? 1 });
    else if (ONLY_MARKUP.test(line)) continue;
    else if (previous && !BULLET.test(line) && !line.startsWith('|')) {
      open = previous;
      open.text += `\n${line.trim()}`;
    } else {
      open = { kind: BULLET.test(line) ? 'item' : 'paragraph', text: line.replace(BULLET, ''), depth: 0 };
      parts.push(open);
    }
  }
  return parts;
}

/** `text` has no frontmatter. */
export function statementsIn(text: string): Statement[] {
  const parts = partsOf(text);
  let headings: Part[] = [];
  let leadIn = '';
  return parts.flatMap((part, index) => {
    if (part.kind === 'heading') {
      // Each file tends to have a title of its own. One that heads a list, as "Never do these" would, is more than that.
      const isTitle = part.depth === 1 && parts[index + 1]?.kind !== 'item';
      headings = [...headings.filter(({ depth }) => depth < part.depth), ...(isTitle ? [] : [part])];
      leadIn = '';
      return [];
    }
    const sentences = (part.kind === 'code' ? [part.text] : sentencesOf(part.text)).filter((each) => each.trim());
    const context = [...headings.map((heading) => heading.text), part.kind === 'item' ? leadIn : ''].map(normalise);
    if (part.kind === 'paragraph') leadIn = LEADS_IN.test(part.text) ? (sentences.at(-1) ?? '') : '';
    return sentences.map((sentence) => {
      const normal = normalise(sentence);
      const isFragment =
        (normal.length < MIN_WORD_LENGTH && !normal.includes(' ')) || /^@\S+$/.test(normal) || LEADS_IN.test(normal);
      const isTelling = part.kind !== 'code' && !isFragment;
      return { written: sentence.trim(), text: normal, context: context.filter(Boolean).join(' > '), isTelling };
    });
  });
}
