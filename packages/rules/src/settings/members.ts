// Adds to a list or an object in brackets by insertion only, and removes by the exact inverse. For JSON and TOML.
import { lineEndingOf } from '@keelson/core';

export interface Span {
  offset: number;
  length: number;
}

export interface Brackets extends Span {
  children?: readonly Span[];
}

/** A format's comments. */
export interface Comments {
  /** Sticky, for any run of comments and white space. */
  trivia: RegExp;
  endsInComment: RegExp;
}

export interface NewMember {
  /** For a container whose closing bracket shares a line with its content. */
  inline: string;
  /** For a line of its own, with LF line endings. */
  onLine(indent: string, hasComma: boolean): string;
  /** One level of indentation. */
  unit: string;
}

export const endOf = (span: Span) => span.offset + span.length;
export const sourceAt = (text: string, span: Span) => text.slice(span.offset, endOf(span));
export const splice = (text: string, from: number, to: number, added = '') =>
  text.slice(0, from) + added + text.slice(to);

/** The line up to `offset`. */
export function leadAt(text: string, offset: number): string {
  return text.slice(text.lastIndexOf('\n', offset) + 1, offset).replace(/^\uFEFF/, '');
}

export const indentAt = (text: string, offset: number) => /^[ \t]*/.exec(leadAt(text, offset))?.[0] ?? '';

/** The offset of the comma that follows `member`, if one does. */
function commaAfter(text: string, member: Span, { trivia }: Comments): number | undefined {
  trivia.lastIndex = endOf(member);
  trivia.exec(text);
  return text[trivia.lastIndex] === ',' ? trivia.lastIndex : undefined;
}

export function addMember(text: string, container: Brackets, member: NewMember, comments: Comments): string {
  const last = container.children?.at(-1);
  const close = endOf(container) - 1;
  const at = text.slice(0, close).trimEnd().length;
  const hasTrailingComma = last !== undefined && commaAfter(text, last, comments) !== undefined;

  let entry = at > container.offset + 1 ? ` ${member.inline}` : member.inline;
  if (text.slice(at, close).includes('\n')) {
    const isLastOnOwnLine = last && text.lastIndexOf('\n', last.offset) > container.offset;
    const indent = isLastOnOwnLine ? indentAt(text, last.offset) : indentAt(text, container.offset) + member.unit;
    entry = `\n${indent}${member.onLine(indent, hasTrailingComma)}`.replaceAll('\n', lineEndingOf(text));
  }
  const added = splice(text, at, at, hasTrailingComma ? `${entry},` : entry);
  return last && !hasTrailingComma ? splice(added, endOf(last), endOf(last), ',') : added;
}

export function removeMember(text: string, container: Brackets, member: Span, comments: Comments): string {
  const previous = container.children?.findLast(({ offset }) => offset < member.offset);
  const own = commaAfter(text, member, comments);
  const rest = own === undefined ? text : splice(text, own, own + 1);

  const start = text.slice(0, member.offset).trimEnd().length;
  const following = rest.slice(endOf(member));
  const followsComment = comments.endsInComment.test(text.slice(previous ? endOf(previous) : container.offset, start));
  const endsLine = /^[ \t]*\r?\n/.test(following);
  // The next member on this line takes the place of a first one.
  if (!previous && own !== undefined && !endsLine) return rest.slice(0, member.offset) + following.replace(/^ /, '');
  // Taking the line break that ends a comment would comment out whatever follows on this line.
  const removed = splice(rest, followsComment && !endsLine ? member.offset : start, endOf(member));
  const borrowed = own === undefined && previous ? commaAfter(text, previous, comments) : undefined;
  return borrowed === undefined ? removed : splice(removed, borrowed, borrowed + 1);
}
