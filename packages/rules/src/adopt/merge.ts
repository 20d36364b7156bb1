// Merges Markdown files by heading, and drops a paragraph or item only where an earlier file has the very same one
// under the same headings. The text is cut, never reprinted.
import type { RootContent } from 'mdast';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { LEADS_IN } from '../model/statements.ts';

interface Block {
  /** List items, which can go one by one. Any other block is a single unit. */
  units: string[];
  joiner: string;
  isProse: boolean;
}

interface Section {
  key: string;
  depth: number;
  heading: string;
  isTitle: boolean;
  blocks: Block[];
}

/** What has been said so far and where, with the title of the file that said it. */
export type Said = Map<string, string>;

const parser = unified().use(remarkParse).use(remarkFrontmatter);

const normalise = (unit: string) =>
  unit
    .replace(/^\s*(#+|[-*+])\s+/, '')
    .replace(/\s+/g, ' ')
    .trim();

/** A text that was merged from several files has `manyTitles`. */
function sectionsOf(text: string, manyTitles = false): Section[] {
  const source = (node: RootContent) => {
    const { start, end } = node.position ?? {};
    return text.slice((start?.offset ?? 0) - (start?.column ?? 1) + 1, end?.offset);
  };
  const nodes = parser.parse(text).children;
  const titles = nodes.flatMap((node, index) => (node.type === 'heading' && node.depth === 1 ? [index] : []));
  // A title that heads a list, as "Never do these" would, is a heading like any other.
  const isTitle = (index: number) =>
    (manyTitles || titles.length === 1) && titles.includes(index) && nodes[index + 1]?.type !== 'list';
  const sections: Section[] = [{ key: '', depth: 0, heading: '', isTitle: false, blocks: [] }];
  for (const [index, node] of nodes.entries()) {
    const whole = source(node);
    if (node.type === 'heading') {
      // A lone title does not set its subsections apart, since each file tends to have its own.
      const above = sections.findLast(({ depth }) => depth < node.depth);
      const parent = above?.isTitle ? undefined : above;
      sections.push({
        key: `${parent?.key ?? ''}\n${normalise(whole).toLowerCase()}`,
        depth: node.depth,
        isTitle: isTitle(index),
        heading: whole,
        blocks: [],
      });
    } else if (node.type === 'list' && !node.ordered) {
      sections
        .at(-1)
        ?.blocks.push({ units: node.children.map(source), joiner: node.spread ? '\n\n' : '\n', isProse: true });
    } else {
      const isProse = node.type === 'paragraph' && !whole.includes('|');
      sections.at(-1)?.blocks.push({ units: [whole], joiner: '', isProse });
    }
  }
  return sections;
}

/** Empty for a file with no title, or with its own name for one. */
function titleOf(sections: Section[]): string {
  const key = sections.find(({ isTitle }) => isTitle)?.key ?? '';
  return /^\n\S+\.md$/.test(key) ? '' : key;
}

/** Each unit of a block with all that its meaning rests on. */
function placesOf({ key, isTitle, blocks }: Section, index: number): string[] {
  const block = blocks[index];
  const previous = blocks[index - 1]?.units.at(-1) ?? '';
  const leadIn = !block?.isProse || LEADS_IN.test(previous) ? normalise(previous) : '';
  const exact = (unit: string) => (block?.isProse ? normalise(unit) : unit);
  return block?.units.map((unit) => [isTitle ? '' : key, leadIn, exact(unit)].join('\0')) ?? [];
}

function withoutRepeats(sections: Section[], said: Said): Section[] {
  const title = titleOf(sections);
  const isRepeat = (place = '') => said.has(place) && (title === '' || ['', title].includes(said.get(place) ?? ''));
  const kept = sections.map((section) => {
    const blocks: Block[] = [];
    let leadsIn = false;
    for (const [index, block] of [...section.blocks.entries()].reverse()) {
      const places = placesOf(section, index);
      const introduces = (unit: string) =>
        leadsIn && unit === block.units.at(-1) && (LEADS_IN.test(unit) || !blocks[0]?.isProse);
      const units = block.units.filter((unit, position) => introduces(unit) || !isRepeat(places[position]));
      leadsIn = units.length > 0;
      if (leadsIn) blocks.unshift({ ...block, units });
    }
    return { ...section, blocks };
  });
  for (const section of sections) {
    for (const place of section.blocks.flatMap((_, index) => placesOf(section, index)))
      if (!said.has(place)) said.set(place, title);
  }
  const hasText = ({ key }: Section) =>
    kept.some((other) => other.blocks.length > 0 && `${other.key}\n`.startsWith(`${key}\n`));
  return kept.filter((section, index) => hasText(section) || (section.heading && sections[index]?.blocks.length === 0));
}

const unitCount = (sections: Section[]) =>
  sections.flatMap(({ blocks }) => blocks.flatMap(({ units }) => units)).length;

function print(sections: Section[]): string {
  const parts = sections.flatMap(({ heading, blocks }) => [
    heading,
    ...blocks.map(({ units, joiner }) => units.join(joiner).trimEnd()),
  ]);
  return parts.filter(Boolean).join('\n\n');
}

/** What the rules that exist already say. */
export function saidBy(texts: readonly string[]): Said {
  const sections = texts.flatMap((text) => sectionsOf(text, true));
  const places = sections.flatMap((section) => section.blocks.flatMap((_, index) => placesOf(section, index)));
  return new Map(places.map((place) => [place, '']));
}

/** `base` with whatever is new in `addition`. `said` learns all of `addition`. */
export function mergeInto(base: string, addition: string, said: Said): { text: string; dropped: number } {
  const incoming = sectionsOf(addition);
  const fresh = withoutRepeats(incoming, said);
  const dropped = unitCount(incoming) - unitCount(fresh);
  if (dropped > 0 && unitCount(fresh) === 0) return { text: base, dropped };
  if (base === '') return { text: dropped === 0 ? addition : print(fresh), dropped };

  const merged = sectionsOf(base);
  const top = merged[0]?.blocks.length === 0 && merged[1]?.isTitle ? merged[1] : merged[0];
  for (const section of fresh) {
    const isTop = section.key === '' || (section.isTitle && titleOf(fresh) === '');
    const same = isTop ? top : merged.find(({ key }) => key === section.key);
    const parentKey = section.key.slice(0, section.key.lastIndexOf('\n'));
    if (same) same.blocks.push(...section.blocks);
    else merged.splice(merged.findLastIndex(({ key }) => `${key}\n`.startsWith(`${parentKey}\n`)) + 1, 0, section);
  }
  return { text: print(merged), dropped };
}
