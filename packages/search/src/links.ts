// `[[WikiLinks]]`, as Obsidian reads them.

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

/** The links outside code, in order. */
export function linksIn(text: string): Link[] {
  if (!text.includes('[[')) return [];
  const links: Link[] = [];
  let fence: string | undefined;
  let offset = 0;
  let inIndentedCode = false;
  let [previous, lastProse] = ['', ''];
  for (const line of text.split('\n')) {
    const marker = /^[\s>]*(`{3,}(?=[^`]*$)|~{3,})/.exec(line)?.[1];
    const isIndented = /^( {4}|\t)/.test(line);
    // Indenting makes code after a blank line, unless it continues a list.
    if (line.trim())
      inIndentedCode =
        isIndented && (inIndentedCode || (!previous.trim() && !/^\s*([-*+]|\d+[.)])\s|^\s/.test(lastProse)));
    if (marker && (!fence || marker.startsWith(fence))) fence = fence ? undefined : marker;
    else if (!fence && !inIndentedCode) {
      for (const { 2: inside, index } of line.matchAll(SPAN_OR_LINK)) {
        const target = inside?.split(/\\?\||#(?=\S)|\^/, 1)[0] ?? '';
        const name = target.trim().replace(/\.md$/i, '');
        const start = offset + index + 2 + target.indexOf(name);
        if (conceptKey(name) && !ATTACHMENT.test(name)) links.push({ name, start, end: start + name.length });
      }
      if (line.trim()) lastProse = line;
    }
    previous = line;
    offset += line.length + 1;
  }
  return links;
}
