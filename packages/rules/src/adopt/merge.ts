// Merges Markdown files by heading and drops what an earlier file already said. The text is cut, never reprinted.
import { sentencesOf } from '@keelson/core';
import type { RootContent } from 'mdast';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

interface Block {
  /** Sentences or list items, which can go one by one. Any other block is a single unit. */
  units: string[];
  joiner: string;
  isProse: boolean;
}

interface Section {
  key: string;
  depth: number;
  heading: string;
  blocks: Block[];
}

/** What has been said so far, and under which heading. */
export type Said = Map<string, string>;

const parser = unified().use(remarkParse).use(remarkFrontmatter);

const normalise = (unit: string) =>
  unit
    .replace(/^\s*(#+|[-*+])\s+/, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[.。]$/, '')
    .toLowerCase();

function sectionsOf(text: string): Section[] {
  const source = (node: RootContent) => {
    const { start, end } = node.position ?? {};
    return text.slice((start?.offset ?? 0) - (start?.column ?? 1) + 1, end?.offset);
  };
  const nodes = parser.parse(text).children;
  const hasTitle = nodes.filter((node) => node.type === 'heading' && node.depth === 1).length === 1;
  const sections: Section[] = [{ key: '', depth: 0, heading: '', blocks: [] }];
  for (const node of nodes) {
    const whole = source(node);
    if (node.type === 'heading') {
      // A lone title does not set its subsections apart, since each file tends to have its own.
      const parent = sections.findLast(({ depth }) => depth < node.depth && depth > (hasTitle ? 1 : 0));
      sections.push({
        key: `${parent?.key ?? ''}\n${normalise(whole)}`,
        depth: node.depth,
        heading: whole,
        blocks: [],
      });
    } else if (node.type === 'list' && !node.ordered) {
      sections
        .at(-1)
        ?.blocks.push({ units: node.children.map(source), joiner: node.spread ? '\n\n' : '\n', isProse: true });
    } else {
      const isProse = node.type === 'paragraph' && !whole.includes('|');
      sections.at(-1)?.blocks.push({ units: isProse ? sentencesOf(whole) : [whole], joiner: '', isProse });
    }
  }
  return sections;
}

function withoutRepeats(sections: Section[], said: Said): Section[] {
  const kept = sections.map((section) => {
    // A fragment such as "- tabs" means something else under another heading.
    const isRepeat = (unit: string) => {
      const under = said.get(normalise(unit));
      return (
        under === section.key ||
        (under !== undefined && (/[.。!]\s*$/.test(unit) || unit.trim().split(/\s+/).length > 3))
      );
    };
    const blocks: Block[] = [];
    let nextSurvives = false;
    for (const block of section.blocks.toReversed()) {
      const introduces = (unit: string, index: number) =>
        nextSurvives && index === block.units.length - 1 && /:\W*$/.test(unit);
      const units = block.units.filter((unit, index) => introduces(unit, index) || !isRepeat(unit));
      nextSurvives = units.length > 0;
      if (nextSurvives) blocks.unshift({ ...block, units });
    }
    return { ...section, blocks };
  });
  for (const { key, blocks } of sections) {
    for (const unit of blocks.flatMap(({ units }) => units))
      if (!said.has(normalise(unit))) said.set(normalise(unit), key);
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

/** `base` with whatever is new in `addition`. `said` learns all of `addition`. */
export function mergeInto(base: string, addition: string, said: Said): { text: string; dropped: number } {
  const incoming = sectionsOf(addition);
  const fresh = withoutRepeats(incoming, said);
  const dropped = unitCount(incoming) - unitCount(fresh);
  if (dropped > 0 && unitCount(fresh) === 0) return { text: base, dropped };
  if (base === '') return { text: dropped === 0 ? addition : print(fresh), dropped };

  const merged = sectionsOf(base);
  const top = merged[0]?.blocks.length === 0 && merged[1]?.depth === 1 ? merged[1] : merged[0];
  for (const section of fresh) {
    const isTop = section.key === '' || (section.depth === 1 && /^\n\S+\.md$/.test(section.key));
    const same = isTop ? top : merged.find(({ key }) => key === section.key);
    const parentKey = section.key.slice(0, section.key.lastIndexOf('\n'));
    if (same) same.blocks.push(...section.blocks);
    else merged.splice(merged.findLastIndex(({ key }) => `${key}\n`.startsWith(`${parentKey}\n`)) + 1, 0, section);
  }
  return { text: print(merged), dropped };
}

/** The sentences and list items of a text. */
export function statementsOf(text: string): string[] {
  const prose = sectionsOf(text).flatMap(({ blocks }) => blocks.filter(({ isProse }) => isProse));
  return prose
    .flatMap(({ units }) => units.flatMap(sentencesOf))
    .map((unit) => unit.replace(/^\s*[-*+]\s+/, '').trim());
}
