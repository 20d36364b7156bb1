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
const textOf = (node: Nodes): string =>
  'children' in node ? node.children.map(textOf).join('') : node.type !== 'html' && 'value' in node ? node.value : '';
/** Sites make anchors in different ways, so only letters and digits are compared. */
export const anchorKey = (text: string): string => text.toLowerCase().replace(/^user-content-|[^\p{L}\p{N}]/gu, '');

export function mentionsIn(source: string): { mentions: Mention[]; anchors: Set<string> } {
  const mentions: Mention[] = [];
  const anchors = new Set(
    [...source.matchAll(/\b(?:id|name)=["']?([^\s"'>]+)|\{#([^}\s]+)/g)].map(([, html, custom]) =>
      anchorKey(html ?? custom ?? ''),
    ),
  );
  for (const [, title = ''] of source.matchAll(/<h\d[^>]*>(.*?)<\/h\d>/g))
    anchors.add(anchorKey(title.replace(/<[^>]*>/g, '')));
  let context = '';
  const pending: Nodes[] = [parser.parse(source)];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const line = node.position?.start.line ?? 1;
    if (node.type === 'heading') anchors.add(anchorKey(textOf(node)));
    if (node.type === 'heading' || node.type === 'paragraph') context = textOf(node);
    if (node.type === 'paragraph') mentions.push({ kind: 'prose', text: context, line, context });
    if (node.type === 'link' || node.type === 'image' || node.type === 'definition')
      mentions.push({ kind: 'link', text: node.url, line, context });
    if (node.type === 'inlineCode') mentions.push({ kind: 'code', text: node.value, line, context });
    if (node.type === 'code' && /^(|sh|bash|shell|console|zsh)$/i.test(node.lang ?? '')) {
      for (const [index, text] of node.value.split('\n').entries())
        mentions.push({ kind: 'command', text, line: line + index + 1, context });
    }
    // A link's text often repeats its target, which is checked already.
    if ('children' in node && node.type !== 'link') for (const child of node.children.toReversed()) pending.push(child);
  }
  return { mentions, anchors };
}
