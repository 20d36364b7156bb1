// The marked block in a host's root file. A rule's marker holds no hash, so that edits on two branches merge.
import { fingerprint, KeelsonError, layout, lineAt, lineEndingOf, mergeConflict, plainText } from '@keelson/core';
import { shielded, unshielded } from './copy.ts';
import { trimBody, withoutFences } from './frontmatter.ts';
import { markdownGist } from './gist.ts';

export interface Section {
  /** `contract`, `index`, `digest` or `rule <name>`. */
  id: string;
  text: string;
  /** The file of the rule. */
  source?: string;
  /** Of the text as it was generated. Only the project's own rules have none, except in a version 1 block. */
  hash?: string;
}

export interface FoundSection extends Section {
  line: number;
}

export interface FoundBlock {
  /** The exact text on either side. */
  before: string;
  after: string;
  line: number;
  sections: FoundSection[];
}

/** What version 1 left in an adopted file that a link points to. */
export const STUB = 'These instructions have moved to `.keelson/rules/`.\n';

const START = `<!-- keelson:start (generated from ${layout.rules}) -->`;
const END = '<!-- keelson:end -->';
const MARKER = /^<!-- keelson:(?:(rule .+)\.md|(.+) ([0-9a-f]{8})) -->[ \t]*$/m;

export const ruleFileOf = (sectionId: string): string => `${layout.rules}/${sectionId.replace('rule ', '')}.md`;

export const sectionHash = (text: string): string => fingerprint(markdownGist(text), 8);

// A rule that quotes a marker gains a backslash there, and loses it again on the way back.
const quoteMarkers = (text: string) => text.replace(/^(<!-- keelson\\*):/gm, '$1\\:');
const unquoteMarkers = (text: string) => text.replace(/^(<!-- keelson\\*)\\:/gm, '$1:');

export function renderBlock(sections: readonly Section[], isShielded: boolean): string {
  function marker({ id, text, hash }: Section): string {
    return id.startsWith('rule ') && !hash ? `${id}.md` : `${id} ${hash ?? sectionHash(text)}`;
  }
  const inside = sections.map((section) => `<!-- keelson:${marker(section)} -->\n\n${quoteMarkers(section.text)}`);
  return isShielded
    ? `${START}\n${shielded(inside.join('\n\n'))}\n${END}\n`
    : `${START}\n${inside.join('\n\n')}\n\n${END}\n`;
}

/** The markers that count. One in a code fence is an example, unless an open fence has swallowed a whole block. */
function markersIn(text: string): { starts: RegExpExecArray[]; ends: RegExpExecArray[] } {
  const all = (pattern: RegExp) => [...text.matchAll(pattern)];
  const starts = all(/(?<=^\uFEFF?)<!-- keelson:start\b.*-->/gm);
  const ends = all(/^<!-- keelson:end -->[ \t]*(\r?\n|$)/gm);
  const [start] = starts.filter(({ index }) => !isFenced(text, index));
  if (!start) return { starts: [], ends: ends.filter(({ index }) => !isFenced(text, index)) };
  // Inside the block a marker is always quoted, whatever fences its rules open.
  const end = ends.find(({ index }) => index > start.index);
  const counts = ({ index }: RegExpExecArray) => {
    if (index < start.index) return !isFenced(text, index);
    return !end || index <= end.index || !isFenced(text.slice(end.index), index - end.index);
  };
  return { starts: starts.filter(counts), ends: ends.filter(counts) };
}

/** Whether the line at `index` is in a code fence that is closed further down. */
function isFenced(text: string, index: number): boolean {
  const lines = withoutFences(`${text}\nend`).split('\n');
  const line = lineAt(text, index) - 1;
  return lines[line] === '' && lines.slice(line).some((later) => later.trim() !== '');
}

export function findBlock(text: string, file: string): FoundBlock | undefined {
  if (!text.includes('<!-- keelson:')) return undefined;
  const { starts, ends } = markersIn(text);
  const [start, end] = [starts[0], ends[0]];
  if (!start && !end) return undefined;
  const conflict = mergeConflict(withoutFences(text), file);
  if (conflict) throw new KeelsonError(conflict);
  if (!start || !end || end.index < start.index || starts.length + ends.length > 2) {
    throw new KeelsonError({
      file,
      line: lineAt(text, (starts[1] ?? ends[1] ?? start ?? end)?.index ?? 0),
      message: "Keelson's block needs one start marker and one end marker.",
      remedy: 'Restore the file from git, or delete the whole block.',
    });
  }
  const line = lineAt(text, start.index);
  const inside = plainText(text.slice(start.index + start[0].length, end.index));
  const bare = unshielded(inside);
  const sections = sectionsIn(bare, line + lineAt(inside, inside.indexOf(bare)) - 1);
  return { before: text.slice(0, start.index), after: text.slice(end.index + end[0].length), line, sections };
}

function sectionsIn(inside: string, line: number): FoundSection[] {
  const [stray = '', ...parts] = inside.split(MARKER);
  const sections: FoundSection[] = stray.trim() ? [{ id: 'stray', hash: '', text: trimBody(stray), line }] : [];
  for (let index = 0, at = line + lineAt(stray, stray.length) - 1; index < parts.length; index += 4) {
    const [rule, other = '', hash, body = ''] = parts.slice(index, index + 4);
    sections.push({ id: rule ?? other, hash, text: unquoteMarkers(trimBody(body)), line: at });
    at += lineAt(body, body.length) - 1;
  }
  return sections;
}

/** What a person wrote in a file, which is all but the block and the `separator` that was added before it. */
export function handWritten(text: string, file: string, separator = ''): string {
  const block = findBlock(text, file);
  if (!block) return plainText(text) === STUB ? '' : text;
  // A checkout may have changed the line endings since the separator was added.
  const breaks = block.after.trim() ? 0 : plainText(separator).length;
  return block.before.replace(new RegExp(`(\\r?\\n){${breaks}}$`), '') + block.after;
}

/** What goes between hand-written text and a block that is added after it: enough for one blank line. */
export function separatorAfter(text: string): string {
  const plain = plainText(text);
  if (plain === '' || plain.endsWith('\n\n')) return '';
  return lineEndingOf(text).repeat(plain.endsWith('\n') ? 1 : 2);
}
