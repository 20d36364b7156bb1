// The sections of a record's text. It is loaded on demand, since remark takes longer to load than most commands to run.
import { KeelsonError } from '@keelson/core';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import type { Entry } from './entry.ts';

const parser = unified().use(remarkParse);

function headingsIn(body: string) {
  return parser.parse(body).children.flatMap((node) => {
    if (node.type !== 'heading' || !node.position) return [];
    const [first, last] = [node.children[0]?.position, node.children.at(-1)?.position];
    const name = body.slice(first?.start.offset ?? 0, last?.end.offset ?? 0);
    return [{ name, depth: node.depth, firstLine: node.position.start.line, lastLine: node.position.end.line }];
  });
}

/** The text with new content under a heading, up to the next heading that is as high. All other lines stay as they are. */
export function replaceSection({ body, file }: Entry, heading: string, content: string): string {
  const headings = headingsIn(body);
  const wanted = heading.replace(/^#+\s*/, '').trim();
  const named = headings.filter(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  const [own] = named;
  if (!own || named.length > 1)
    throw new KeelsonError({
      file,
      message: `This record has ${named.length} sections "${heading}".`,
      remedy: 'Name a heading that it has once.',
    });
  const next = headings.find(({ firstLine, depth }) => firstLine > own.firstLine && depth <= own.depth);
  const lines = body.split('\n');
  const rest = next ? ['', ...lines.slice(next.firstLine - 1)] : [];
  return [...lines.slice(0, own.lastLine), '', content.trim(), ...rest].join('\n');
}
