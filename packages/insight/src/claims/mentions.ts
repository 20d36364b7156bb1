// What a Markdown text mentions that could be checked.
import type { Nodes } from 'mdast';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

export interface Mention {
  kind: 'link' | 'code' | 'command' | 'prose';
  text: string;
  line: number;
  /** The paragraph that it stands in or, for a code block, follows. */
  context: string;
}

const parser = unified().use(remarkParse).use(remarkFrontmatter);
const SHELL_LANGUAGE = /^(|sh|bash|shell|console|zsh)$/i;
/** `id="a"`, `name="a"` or `{#a}`. */
const EXPLICIT_ANCHOR = /\b(?:id|name)=["']?([^\s"'>]+)|\{#([^}\s]+)/g;
const HTML_HEADING = /<h\d[^>]*>(.*?)<\/h\d>/g;

function textOf(node: Nodes): string {
  if ('children' in node) return node.children.map(textOf).join('');
  return node.type !== 'html' && 'value' in node ? node.value : '';
}

/** In the order of the text, and without recursion, since a text can nest as deeply as it likes. */
function* nodesIn(source: string): Generator<Nodes> {
  const pending: Nodes[] = [parser.parse(source)];
  for (let node = pending.pop(); node; node = pending.pop()) {
    yield node;
    // A link's text often repeats its target, which is checked already.
    if ('children' in node && node.type !== 'link') for (const child of node.children.toReversed()) pending.push(child);
  }
}

function mentionsOf(node: Nodes, context: string): Mention[] {
  const line = node.position?.start.line ?? 1;
  switch (node.type) {
    case 'paragraph':
      return [{ kind: 'prose', text: context, line, context }];
    case 'link':
    case 'image':
    case 'definition':
      return [{ kind: 'link', text: node.url, line, context }];
    case 'inlineCode':
      return [{ kind: 'code', text: node.value, line, context }];
    case 'code':
      if (!SHELL_LANGUAGE.test(node.lang ?? '')) return [];
      return node.value.split('\n').map((text, index) => ({ kind: 'command', text, line: line + index + 1, context }));
    default:
      return [];
  }
}

export function mentionsIn(source: string): Mention[] {
  let context = '';
  return [...nodesIn(source)].flatMap((node) => {
    if (node.type === 'heading' || node.type === 'paragraph') context = textOf(node);
    return mentionsOf(node, context);
  });
}

/** Sites make anchors in different ways, so only letters and digits are compared. */
export const anchorKey = (text: string): string => text.toLowerCase().replace(/^user-content-|[^\p{L}\p{N}]/gu, '');

/** The keys of all that a link into this text can point at. */
export function anchorsIn(source: string): Set<string> {
  const explicit = [...source.matchAll(EXPLICIT_ANCHOR)].map(([, html, custom]) => html ?? custom ?? '');
  const htmlHeadings = [...source.matchAll(HTML_HEADING)].map(([, title = '']) => title.replace(/<[^>]*>/g, ''));
  const headings = [...nodesIn(source)].filter(({ type }) => type === 'heading').map(textOf);
  return new Set([...explicit, ...htmlHeadings, ...headings].map(anchorKey));
}
