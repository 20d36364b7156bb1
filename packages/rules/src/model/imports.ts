// `@path` imports and flattened links: the two ways in which one instruction file stands for another.
import { isAbsolute, join, posix } from 'node:path';
import { plainText, statOf } from '@keelson/core';
import type { Draft } from '../draft.ts';
import { withoutFences } from '../frontmatter.ts';
import type { View } from './view.ts';

const MAX_IMPORT_DEPTH = 5;
const IMPORT = /(?<=^|\s)@([^\s`]*[^\s`.,;:)!?])/g;

/** The project path that `name` means in `file`. */
export function pathBeside(file: string, name: string): string | undefined {
  if (isAbsolute(name) || name.length > 255 || name.includes('\0')) return undefined;
  const path = posix.join(posix.dirname(file), name);
  return path === '..' || path.startsWith('../') ? undefined : path;
}

/** `text`, with LF line endings, after `change` has seen all of it but code spans and fences. */
export function changeProse(text: string, change: (prose: string) => string): string {
  const unfenced = withoutFences(text).split('\n');
  const changeLine = (line: string) =>
    line
      .split(/(`+[^`]*`+)/)
      .map((part, index) => (index % 2 === 0 ? change(part) : part))
      .join('');
  return text
    .split('\n')
    .map((line, index) => (unfenced[index] ? changeLine(line) : line))
    .join('\n');
}

/** `text` with each `@name` that `replacement` has an answer for replaced. */
export function replaceImports(text: string, replacement: (name: string) => string | undefined): string {
  if (!text.includes('@')) return text;
  return changeProse(text, (prose) => prose.replace(IMPORT, (whole, name: string) => replacement(name) ?? whole));
}

/** The names after `@`, whether or not they lead to a file. */
export function importNames(text: string): string[] {
  const names: string[] = [];
  replaceImports(plainText(text), (name) => void names.push(name));
  return names;
}

/** The files that `file` pulls in, at any depth. Claude Code passes over an import of a Cursor rule's `.mdc` file. */
export function importedFiles(view: View, file: string): string[] {
  const seen = new Set([view.real(file)]);
  const found: string[] = [];
  let level = [file];
  for (let depth = 0; depth < MAX_IMPORT_DEPTH && level.length > 0; depth += 1) {
    level = level
      .flatMap((from) => importNames(view.read(from) ?? '').flatMap((name) => pathBeside(from, name) ?? []))
      .filter((path) => /\.(md|txt)$/i.test(path) && view.read(path) !== undefined)
      .filter((path) => !seen.has(view.real(path)) && seen.add(view.real(path)));
    found.push(...level);
  }
  return found;
}

/** Where git checks out no links, a link is a file that holds only its target's path. */
export function flattenedTarget(draft: Draft, file: string): string | undefined {
  const text = draft.onDisk(file) ?? '';
  const name = text.length < 300 ? plainText(text).trim() : '';
  const target = /^\S+$/.test(name) ? pathBeside(file, name) : undefined;
  if (!target || target === file || isAbsolute(draft.real(target))) return undefined;
  return statOf(join(draft.root, target))?.isFile() ? target : undefined;
}
