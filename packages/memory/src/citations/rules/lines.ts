// Files that go by lines more than by brackets: shell scripts, Makefiles, prose, and whatever is not known.
import { indentOf, indentTracker, type Piece } from '../pieces.ts';

export type Found = [kind: Piece['kind'], text: string];

/** Makes a reader for one file, which is given each line in turn. */
export type LineReader = () => (line: string) => Found[];

const BREAK: Found = ['depth', '0'];
const END: Found = ['end', ';'];
export const depth = (step: number): Found[] => (step === 0 ? [] : [['depth', String(step)]]);
const words = (text: string, pattern: RegExp): Found[] => (text.match(pattern) ?? []).map((word) => ['word', word]);

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"?|(?<!\w)'[^']*'?`;
const ANY_TOKEN = new RegExp(String.raw`${QUOTED}|[\w\u0080-\uffff]+|[-+*/<>=!&|]+|\S`, 'g');

/** With no rules to go by, only the amount of space is taken to mean nothing. */
export const unknownLines: LineReader = () => {
  const stepTo = indentTracker();
  return (line) => (line.trim() ? [...depth(stepTo(indentOf(line))), ...words(line, ANY_TOKEN), END] : []);
};

/** Tags may be wrapped and indented anywhere. */
export const markupLines: LineReader = () => (line) => words(line, ANY_TOKEN);

/** Lines of a string whose common indentation is not part of it, nor the blank lines around them. */
export const indentedLines: LineReader = () => {
  let last: number | undefined;
  let blanks: Found[] = [];
  return (line) => {
    if (!line.trim()) {
      blanks.push(BREAK);
      return [];
    }
    const before = last === undefined ? [] : [...blanks, ...depth(indentOf(line) - last)];
    [last, blanks] = [indentOf(line), []];
    return [...before, ['text', line.trimStart()]];
  };
};

const SHELL_WORD = /#.*|[|&;]+|(?:"(?:[^"\\]|\\.)*"?|'[^']*'?|\\.|[^\s"'\\|&;])+/g;
const HERE_DOCUMENT = /(?<!<)<<-?\s*['"\\]?([A-Za-z_]\w*)/;

/** The quote that a word leaves open, if any. */
const openQuoteOf = (word: string) => word.replace(/"(?:[^"\\]|\\.)*"|'[^']*'|\\.|^#.*|(["']).*|./g, '$1');

export const shellLines: LineReader = () => {
  let delimiter: string | undefined;
  let quote = '';
  return (line) => {
    if (delimiter !== undefined) {
      if (line.trim() === delimiter) delimiter = undefined;
      return [['text', line]];
    }
    const found = words(quote + line, SHELL_WORD);
    const last = found.at(-1)?.[1];
    if (last === undefined) return [];
    quote = openQuoteOf(last);
    delimiter = line.trimStart().startsWith('#') ? undefined : HERE_DOCUMENT.exec(line)?.[1];
    const goesOn = line.endsWith('\\') || ['|', '||', '&&'].includes(last);
    return goesOn ? found : [...found, END];
  };
};

/** A tab makes a line part of a recipe. Outside one, the space around `=` and `:` means nothing. */
export const makeLines: LineReader = () => {
  let goesOn = false;
  return (line) => {
    const isRecipe = !goesOn && line.startsWith('\t');
    const spaced = goesOn || isRecipe ? line : line.replace(/[:?+!]*=|:+/, ' $& ');
    const found = words(spaced, SHELL_WORD);
    goesOn = line.endsWith('\\');
    if (found.length === 0) return [];
    return [...(isRecipe ? [['mark', '\t'] as Found] : []), ...found, ...(goesOn ? [] : [END])];
  };
};

const LIST_MARK = /^\s*(?:[-*+]|\d+[.)])\s+/;
const EMPHASIS = /`[^`]*`|(?<!\w)_+|(?<!_)_+(?!\w)/g;
const PROSE_TOKEN = /`[^`]*`|[\w\u0080-\uffff]+|\S/g;

/** `_a_` is `*a*`, and a table's rule may have any length. */
const proseWords = (text: string) =>
  words(
    text.replace(/-{2,}/g, '--').replace(EMPHASIS, (found) => (found[0] === '_' ? '*'.repeat(found.length) : found)),
    PROSE_TOKEN,
  );

/** Prose may be wrapped anywhere. Paragraphs, the nesting of lists and the lines of code blocks count. */
export const proseLines: LineReader = () => {
  let stepTo = indentTracker();
  let code: ReturnType<LineReader> | undefined;
  let isBetweenBlocks = false;

  function readProse(line: string, standsAlone: boolean): Found[] {
    const startsBlock = isBetweenBlocks || standsAlone;
    isBetweenBlocks = standsAlone || !line.trim();
    const [mark] = LIST_MARK.exec(line) ?? [];
    if (mark)
      return [
        ...depth(stepTo(indentOf(line))),
        ['mark', /\d/.test(mark) ? '1.' : '-'],
        ...proseWords(line.slice(mark.length)),
      ];
    if (!startsBlock || !line.trim()) return proseWords(line);
    if (indentOf(line) === 0) stepTo = indentTracker();
    return [BREAK, ...proseWords(line)];
  }

  return (line) => {
    const isFence = /^\s*(?:```|~~~)/.test(line);
    if (!isFence) return code ? code(line) : readProse(line, /^[#|]/.test(line));
    code = code ? undefined : unknownLines();
    return readProse(line, true);
  };
};

export function readLines(source: string, reader: LineReader): Piece[] {
  const read = reader();
  let next = 0;
  return source.split('\n').flatMap((line) => {
    const at = next;
    next += line.length + 1;
    return read(line).map(([kind, text]) => ({ kind, text, at, end: at + line.length }));
  });
}
