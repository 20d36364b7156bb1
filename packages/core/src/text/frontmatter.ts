// remark-frontmatter would do this, but the hooks cannot afford to load it, nor memory to parse every record with it.
import { lineAt } from './strings.ts';

export interface Frontmatter {
  /** The lines between the fences, without the last line break. Undefined when there is no frontmatter. */
  header: string | undefined;
  /** All that comes before the body, fences included, so that `raw + body` is the text. */
  raw: string;
  body: string;
  /** The line of the opening fence. */
  line: number;
  /** A fence opens and none closes. That may be a mistake or a horizontal rule, which the caller has to judge. */
  unclosed: boolean;
}

// `\s` covers a byte order mark.
const OPENING_FENCE = /^(\s*)---[ \t]*(?=\r?\n|$)/;
const CLOSING_FENCE = /\r?\n(?:---|\.\.\.)[ \t]*(?:\r?\n|\r?$)/;

/** Splits a Markdown file at the end of its frontmatter, which `---` or `...` closes. No byte is changed. */
export function splitFrontmatter(text: string): Frontmatter {
  const opening = OPENING_FENCE.exec(text);
  if (!opening) return { header: undefined, raw: '', body: text, line: 1, unclosed: false };
  const line = lineAt(text, opening[1]?.length ?? 0);
  const rest = text.slice(opening[0].length);
  const closing = CLOSING_FENCE.exec(rest);
  if (!closing) return { header: undefined, raw: '', body: text, line, unclosed: true };
  const end = opening[0].length + closing.index + closing[0].length;
  const header = rest.slice(0, closing.index).replace(/^\r?\n/, '');
  return { header, raw: text.slice(0, end), body: text.slice(end), line, unclosed: false };
}
