// Splits a host's Markdown memory into notes that each make sense alone.
import { basename, dirname, join } from 'node:path';
import { type HistoryRequest, type HostNote, plainText, readText, splitFrontmatter, statOf } from '@keelson/core';
import { objectIn, textIn } from '@keelson/core/codec';
import type { ListItem, Nodes, RootContent } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { parseDocument } from 'yaml';
import { changedFiles, readEach } from './files.ts';

type Note = Omit<HostNote, 'file' | 'at'>;

const MAX_BYTES = 1024 * 1024;
const ABOUT = new Map<unknown, HostNote['about']>([
  ['user', 'person'],
  ['feedback', 'feedback'],
]);

const FILE_NAME = String.raw`\**(?:\[[^\]]{0,200}\]\((?<linked>[^):]{1,200}\.md)\)|\`?(?<named>[\w./-]{1,200}\.md)\`?)\**`;
/** Lines that start or end with a Markdown file, as "[Tests](tests.md) — how" and "Tests: see tests.md" do. */
const POINTERS = [`^(?:see:? )?${FILE_NAME}(?:$|:| [-–—]| for )`, `(?:[:→–—-]|\\bsee) ${FILE_NAME}\\.?$`].map(
  (source) => new RegExp(source, 'i'),
);

const parser = unified().use(remarkParse);

/** A node's own Markdown, without the indentation of the list that holds it. */
function sourceOf(markdown: string, first: Nodes | undefined, last = first): string {
  if (!first?.position || !last?.position) return '';
  const { offset, column } = first.position.start;
  return markdown.slice(offset, last.position.end.offset).replaceAll(`\n${' '.repeat(column - 1)}`, '\n');
}

/** The notes of the blocks under one heading: each bullet if there are only bullets, and otherwise the whole. */
function textsOf(markdown: string, blocks: RootContent[]): string[] {
  const itemText = ({ children }: ListItem) => sourceOf(markdown, children[0], children.at(-1));
  const isBullets = (block: RootContent) => block.type === 'list' && !block.ordered;
  const groups: RootContent[][] = [];
  for (const block of blocks) {
    const group = groups.at(-1) ?? [];
    // Code, steps and a list that a colon introduces mean little without what comes before them.
    const isIntroduced = /:\**$/.test(sourceOf(markdown, group.at(-1)).slice(-4));
    const continues = isBullets(block) ? isIntroduced : !group.every(isBullets);
    if (continues) group.push(block);
    else groups.push([block]);
  }
  return groups.flatMap(([first, ...rest]) =>
    first?.type === 'list' && isBullets(first)
      ? first.children.map(itemText)
      : sourceOf(markdown, first, rest.at(-1) ?? first),
  );
}

/** The notes of free-form Markdown, each with the heading above it as its title. */
export function notesIn(markdown: string): Note[] {
  const sections: { title?: string; blocks: RootContent[] }[] = [{ blocks: [] }];
  for (const block of parser.parse(markdown).children) {
    const isDecoration = block.type === 'thematicBreak' || (block.type === 'html' && block.value.startsWith('<!--'));
    if (block.type === 'heading') {
      sections.push({ title: sourceOf(markdown, block.children[0], block.children.at(-1)), blocks: [] });
    } else if (!isDecoration) sections.at(-1)?.blocks.push(block);
  }
  return sections.flatMap(({ title, blocks }) =>
    textsOf(markdown, blocks)
      .filter(Boolean)
      .map((text) => ({ text, ...(title && { title }) })),
  );
}

function describedNote(header: string, body: string): Note[] {
  const fields = objectIn(parseDocument(header).toJS());
  const text = body.trim() || textIn(fields, 'description');
  const title = textIn(fields, 'description', 'name');
  const about = ABOUT.get(fields.type ?? objectIn(fields.metadata).type);
  return text ? [{ text, ...(title && { title }), ...(about && { about }) }] : [];
}

function isPointer(text: string, folder: string): boolean {
  return POINTERS.some((pointer) => {
    const { linked, named } = pointer.exec(text)?.groups ?? {};
    // A bare name may as well be a file of the project, about which the line says something.
    return linked || (named && statOf(join(folder, named)));
  });
}

function notesOfFile(file: string): Note[] {
  const { header, body } = splitFrontmatter(plainText(readText(file, file, MAX_BYTES) ?? ''));
  const isIndex = basename(file).toLowerCase() === 'memory.md';
  if (!isIndex) return header === undefined ? notesIn(body) : describedNote(header, body);
  return notesIn(body).filter(({ text }) => !isPointer(text, dirname(file)));
}

/** The notes of a folder with a MEMORY.md index. A file with frontmatter is one note, and any other is split. */
export async function* notesInFolder(request: HistoryRequest, folder: string): AsyncGenerator<HostNote> {
  const read = async (file: string) => {
    const at = statOf(file)?.mtime.toISOString();
    return notesOfFile(file).map((note) => ({ file, ...note, at }));
  };
  for await (const notes of readEach(request, await changedFiles(request, folder, /\.md$/i), read)) yield* notes;
}
