// Stored Markdown as elements. They are built from the parser's tokens, so no stored text is ever read as markup.
import MarkdownIt, { type StateInline, type Token } from 'markdown-it';
import type { Shown } from '../snapshot.ts';
import { address } from './data.ts';
import { type Child, code, html } from './dom.ts';

type Targets = NonNullable<Shown['targets']>;

const WIKI_LINK = /\[\[([^[\]\n]{1,300})\]\]/y;
const LEADS_OUT = /^(https?|mailto):/i;

function wikiLink(state: StateInline, isProbe: boolean): boolean {
  WIKI_LINK.lastIndex = state.pos;
  const [whole, inside = ''] = WIKI_LINK.exec(state.src) ?? [];
  if (!whole) return false;
  if (!isProbe) state.push('wiki_link', '', 0).content = inside;
  state.pos += whole.length;
  return true;
}

// Raw HTML is off, so it shows as it was typed.
const parser = new MarkdownIt({ html: false, linkify: true });
parser.inline.ruler.before('link', 'wiki_link', wikiLink);

function wikiElement(inside: string, targets: Targets): Child {
  const [link = '', alias] = inside.split(/\\?\|/);
  const target = targets.find((each) => each.link === link.trim());
  if (!target) return `[[${inside}]]`;
  const href = target.file ? address('record', target.file) : address('concept', target.concept);
  return html('a', { href }, alias ?? link);
}

/** Only an address on the web is followed, and only when it is chosen. Any other is shown, as a tooltip. */
function linkTo(url: string, ...children: Child[]): HTMLElement {
  if (!LEADS_OUT.test(url)) return html('span', { class: 'elsewhere', title: url }, ...children);
  return html('a', { href: url, rel: 'noopener noreferrer', target: '_blank' }, ...children);
}

function opened(token: Token): HTMLElement {
  if (token.type === 'link_open') return linkTo(`${token.attrGet('href')}`);
  // The page has the first two levels of heading.
  if (token.type === 'heading_open') return document.createElement(`h${Math.min(6, Number(token.tag[1]) + 2)}`);
  if (token.type === 'ordered_list_open') return html('ol', { start: `${token.attrGet('start') ?? 1}` });
  return document.createElement(token.hidden ? 'span' : token.tag);
}

function leaf(token: Token, targets: Targets): Child {
  switch (token.type) {
    case 'inline':
      return filled(document.createDocumentFragment(), token.children ?? [], targets);
    case 'wiki_link':
      return wikiElement(token.content, targets);
    case 'image':
      return linkTo(`${token.attrGet('src')}`, `[image: ${token.content}]`);
    case 'code_inline':
      return code(token.content);
    case 'fence':
    case 'code_block':
      return html('pre', {}, token.content);
    case 'softbreak':
    case 'hardbreak':
      return html('br');
    case 'hr':
      return html('hr');
    default:
      return token.content;
  }
}

function filled<Holder extends ParentNode>(holder: Holder, tokens: readonly Token[], targets: Targets): Holder {
  const open: ParentNode[] = [holder];
  for (const token of tokens) {
    if (token.nesting === -1) {
      open.pop();
      continue;
    }
    const element = token.nesting === 1 ? opened(token) : undefined;
    open.at(-1)?.append(element ?? (leaf(token, targets) || ''));
    if (element) open.push(element);
  }
  return holder;
}

export function prose(markdown: string, targets: Targets = []): HTMLElement {
  return filled(html('div', { class: 'body', dir: 'auto' }), parser.parse(markdown, {}), targets);
}
