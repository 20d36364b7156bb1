// The files that differ between two trees, with their texts.
import { plainText } from '@keelson/core';
import type { ChangedFile } from './files.ts';

/** Runs git, and gives its output with one character for each byte. */
export type RawGit = (args: string[], input?: string) => string;

/** A file on one side of a change. */
interface Side {
  mode: string;
  id: string;
}

export interface Difference {
  path: string;
  from?: string;
  before?: Side;
  after?: Side;
}

type Content = { text: string; unread?: ChangedFile['unread'] };

export const MAX_FILE_BYTES = 2_000_000;
const MAX_CHANGE_BYTES = 200_000_000;
const RAW_ENTRY = /:(\d+) (\d+) (\w+) (\w+) (?:R\d*\0([^\0]*)|\w+)\0([^\0]*)\0/g;

const decoded = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();
const sideOf = (mode = '', id = ''): Side | undefined => (/^0+$/.test(mode) ? undefined : { mode, id });
const isFile = (side: Side | undefined): side is Side => side?.mode.startsWith('100') === true;

function rawDiff(git: RawGit, before: string, after: string): string {
  const diff = (renames: string) => git(['diff-tree', '-r', '-z', renames, '--relative', '--no-abbrev', before, after]);
  try {
    return diff('-M');
  } catch {
    // A file that was too large to keep cannot be compared for likeness, so only exact moves are found.
    return diff('-M100%');
  }
}

export function differences(git: RawGit, before: string, after: string): Difference[] {
  const raw = rawDiff(git, before, after);
  return [...decoded(raw).matchAll(RAW_ENTRY)].map(([, oldMode, mode, oldId, id, from, path = '']) => ({
    path,
    from,
    before: sideOf(oldMode, oldId),
    after: sideOf(mode, id),
  }));
}

/** The smallest come first, until there is no room. A blob that was too large to keep has no size. */
function thoseThatFit(git: RawGit, ids: string[]): { id: string; size: number }[] {
  const listed = git(['cat-file', '--batch-check'], ids.join('\n')).matchAll(/^(\w+) blob (\d+)$/gm);
  const blobs = [...listed].map(([, id = '', size]) => ({ id, size: Number(size) })).sort((a, b) => a.size - b.size);
  let room = MAX_CHANGE_BYTES;
  return blobs.filter(({ size }) => {
    room -= size;
    return size <= MAX_FILE_BYTES && room >= 0;
  });
}

function contentsOf(git: RawGit, ids: string[]): Map<string, Content> {
  const contents = new Map<string, Content>();
  if (ids.length === 0) return contents;
  const blobs = thoseThatFit(git, ids);
  const all = git(['cat-file', '--batch'], blobs.map(({ id }) => id).join('\n'));
  let end = -1;
  for (const { id, size } of blobs) {
    const start = all.indexOf('\n', end + 1) + 1;
    end = start + size;
    const bytes = all.slice(start, end);
    const isBinary = bytes.slice(0, 8000).includes('\0');
    contents.set(id, isBinary ? { text: '', unread: 'binary' } : { text: plainText(decoded(bytes)) });
  }
  return contents;
}

export function withTexts(git: RawGit, changed: readonly Difference[]): ChangedFile[] {
  const sides = changed.flatMap(({ before, after }) => [before, after]).filter(isFile);
  const contents = contentsOf(git, [...new Set(sides.map(({ id }) => id))]);
  function read(side: Side | undefined): Content | undefined {
    if (!side) return undefined;
    if (!isFile(side)) return { text: '', unread: 'not a file' };
    return contents.get(side.id) ?? { text: '', unread: 'too large' };
  }
  return changed.map(({ path, from, ...sides }) => {
    const [before, after] = [read(sides.before), read(sides.after)];
    const unread = after?.unread ?? before?.unread;
    if (unread) return { path, from, before: before && '', after: after && '', unread };
    return { path, from, before: before?.text, after: after?.text };
  });
}
