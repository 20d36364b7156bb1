// Takes text out of messages, and what a program added out of text.
import { isRecord, type Payload } from '@keelson/core';
import { textIn } from '@keelson/core/codec';

/** The objects of a list. Anything but a list has none. */
export function objectsIn(list: unknown): Payload[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

/** The text of a message's content, which is a string or a list of blocks. */
export function textOf(content: unknown): string {
  if (typeof content === 'string') return content;
  return objectsIn(content)
    .flatMap((block) => textIn(block, 'text') ?? [])
    .join('\n');
}

/** Whether a message starts with a command's name, and not with a path. */
export function isSlashCommand(text: string): boolean {
  return /^\s*\/[\w:-]+(\s|$)/.test(text);
}

/** Without each span from a match of `opening` to its closing. One that is never closed goes only if it starts a line. */
function withoutSpans(text: string, opening: RegExp, closingOf: (name: string) => string): string {
  const neverClosed = new Set<string>();
  let [kept, from] = ['', 0];
  for (const { 1: name = '', index } of text.matchAll(opening)) {
    if (index < from) continue;
    const closing = closingOf(name);
    const end = neverClosed.has(name) ? -1 : text.indexOf(closing, index);
    if (end < 0 && (index === 0 || text[index - 1] === '\n')) return kept + text.slice(from, index);
    if (end < 0) neverClosed.add(name);
    else [kept, from] = [kept + text.slice(from, index), end + closing.length];
  }
  return kept + text.slice(from);
}

/** The text without the XML elements of these names, in which hosts wrap what they add to a message. */
export function withoutElements(text: string, names: readonly string[]): string {
  return withoutSpans(text, new RegExp(`<(${names.join('|')})[\\s>]`, 'g'), (name) => `</${name}>`);
}

/** What Keelson sends in the person's place: its stop hook's verdict, and a bridge job's brief. */
const KEELSON_MESSAGES = [
  /^Keelson: (not finished\.|not done\.|done\.|the loop was|`)/,
  /^# Task\n\n[\s\S]*(You are in a git worktree of your own, and|\. Change nothing\. )/,
];

export function withoutKeelsonText(text: string): string {
  if (KEELSON_MESSAGES.some((message) => message.test(text.trimStart()))) return '';
  return withoutSpans(text, /\[Keelson ([a-z][a-z -]{0,40})\]/g, (name) => `[End of Keelson ${name}]`);
}
