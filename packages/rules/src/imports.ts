// `@path` imports and flattened links: the two ways in which one instruction file stands for another.
import { isAbsolute, join, posix } from 'node:path';
import { plainText, statOf } from '@keelson/core';
import type { Draft } from './draft.ts';
import { withoutFences } from './frontmatter.ts';

export const MAX_IMPORT_DEPTH = 5;

export interface Import {
  /** As written, without the `@`. */
  name: string;
  /** The project file that it names, if there is one. */
  target: string | undefined;
  /** Zero-based. */
  line: number;
  column: number;
  alone: boolean;
}

function fileBeside(draft: Draft, from: string, name: string): string | undefined {
  if (isAbsolute(name) || name.length > 255 || name.includes('\0')) return undefined;
  const path = posix.join(posix.dirname(from), name);
  if (path.startsWith('../') || isAbsolute(draft.real(path))) return undefined;
  return statOf(join(draft.root, path))?.isFile() ? path : undefined;
}

/** The imports in a text with LF line endings. Code spans and fences hold none. */
export function importsIn(draft: Draft, file: string, text: string): Import[] {
  if (!text.includes('@')) return [];
  return withoutFences(text)
    .split('\n')
    .flatMap((source, line) => {
      const prose = source.replace(/(`+)[^`]*\1/g, (span) => '_'.repeat(span.length));
      return [...prose.matchAll(/(?<=^|\s)@([^\s`]*[^\s`.,;:)!?])/g)].map(({ 0: whole, 1: name = '', index }) => ({
        name,
        target: fileBeside(draft, file, name),
        line,
        column: index,
        alone: source.trim() === whole,
      }));
    });
}

/** The files that `file` pulls in, at any depth. */
export function importedFiles(draft: Draft, file: string, chain: string[] = []): string[] {
  if (chain.length >= MAX_IMPORT_DEPTH) return [];
  const here = [...chain, draft.real(file)];
  const targets = importsIn(draft, file, plainText(draft.read(file) ?? '')).flatMap(({ target }) => target ?? []);
  const fresh = [...new Set(targets)].filter(
    (target) => /\.(md|txt)$/i.test(target) && !here.includes(draft.real(target)),
  );
  return [...new Set(fresh.flatMap((target) => [target, ...importedFiles(draft, target, here)]))];
}

/** Where git checks out no links, a link is a file that holds only its target's path. */
export function flattenedTarget(draft: Draft, file: string): string | undefined {
  const text = plainText(draft.onDisk(file) ?? '').trim();
  const target = /^\S+$/.test(text) ? fileBeside(draft, file, text) : undefined;
  return target === file ? undefined : target;
}
