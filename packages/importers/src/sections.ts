import remarkParse from 'remark-parse';
import { unified } from 'unified';

/** The text from each second-level heading to the next, with the heading. A `##` in code is not one. */
export function sectionsOf(text: string): string[] {
  const starts = unified()
    .use(remarkParse)
    .parse(text)
    .children.flatMap((node) => (node.type === 'heading' ? (node.position?.start.offset ?? []) : []))
    // Hyphens under a paragraph make a heading too, but in these files they only end a section.
    .filter((start) => text.startsWith('## ', start));
  return starts.map((start, index) => text.slice(start, starts[index + 1]));
}
