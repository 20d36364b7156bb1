// `[[WikiLinks]]`, as Obsidian reads them. Not with remark: hooks look for them, and so does indexing, in every record.

export interface Link {
  /** The concept, without its heading or alias. */
  name: string;
  /** Where the name is in the text. */
  start: number;
  end: number;
}

const ATTACHMENT = /\.(png|jpe?g|gif|svg|webp|pdf|mp[34]|mov|wav|canvas)$/i;
const SPAN_OR_LINK = /(?<!`)(`{1,3})(?!`).{1,1000}?(?<!`)\1(?!`)|(?<!\\)\[\[([^[\]\n]{1,300})\]\]/g;

/** Names that differ only in letter case, separators or closing punctuation are one concept. */
export function conceptKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .replace(/^ |[ .?!]{1,9}$/g, '');
}

const FENCE = /^[\s>]*(`{3,}(?=[^`]*$)|~{3,})/;
const INDENTED = /^( {4}|\t)/;
const PART_OF_A_LIST = /^\s*([-*+]|\d+[.)])\s|^\s/;

/** Says of each line of a text in turn whether it is prose, and not code. */
function proseTest(): (line: string) => boolean {
  let fence: string | undefined;
  let [inIndentedCode, isAfterGap, lastProse] = [false, true, ''];
  return (line) => {
    const isBlank = !line.trim();
    // Indenting makes code after a blank line, unless it continues a list.
    if (!isBlank)
      inIndentedCode = INDENTED.test(line) && (inIndentedCode || (isAfterGap && !PART_OF_A_LIST.test(lastProse)));
    isAfterGap = isBlank;
    const marker = FENCE.exec(line)?.[1];
    if (marker?.startsWith(fence ?? '')) {
      fence = fence ? undefined : marker;
      return false;
    }
    if (fence || inIndentedCode || isBlank) return false;
    lastProse = line;
    return true;
  };
}

function linksOnLine(line: string, offset: number): Link[] {
  return [...line.matchAll(SPAN_OR_LINK)].flatMap(({ 2: inside, index }) => {
    const target = inside?.split(/\\?\||#(?=\S)|\^/, 1)[0] ?? '';
    const name = target.trim().replace(/\.md$/i, '');
    const start = offset + index + 2 + target.indexOf(name);
    return conceptKey(name) && !ATTACHMENT.test(name) ? [{ name, start, end: start + name.length }] : [];
  });
}

/** The links outside code, in order. */
export function linksIn(text: string): Link[] {
  if (!text.includes('[[')) return [];
  const isProse = proseTest();
  let offset = 0;
  return text.split('\n').flatMap((line) => {
    const start = offset;
    offset += line.length + 1;
    return isProse(line) && line.includes('[[') ? linksOnLine(line, start) : [];
  });
}
