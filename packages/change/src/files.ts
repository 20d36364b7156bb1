import { diffArrays } from 'diff';

/** One file of a change. Its texts have LF line endings and no byte order mark. */
export interface ChangedFile {
  /** From the project root, with forward slashes. */
  path: string;
  /** Its earlier path, if it was moved. */
  from?: string;
  /** Undefined for a new file. */
  before?: string;
  /** Undefined for a deleted file. */
  after?: string;
  /** Why its texts were left empty. */
  unread?: 'binary' | 'too large' | 'not a file';
}

/** Something that a check has against a change. */
export interface Finding {
  file: string;
  /** In the file as it is now, from 1. */
  line: number;
  message: string;
}

/** Past this many differing lines, a diff would take quadratic time. */
const MAX_EDITS = 2000;

const linesOf = (text = ''): string[] => (text ? text.split('\n').map((line) => line.trim()) : []);

/** The lines of `after` that a diff does not match with a line of `before`. Undefined if too many differ. */
function unmatchedLines(before: string[], after: string[]): number[] | undefined {
  let next = 0;
  return diffArrays(before, after, { maxEditLength: MAX_EDITS })?.flatMap(({ added, removed, count }) => {
    if (removed) return [];
    next += count;
    return added ? Array.from({ length: count }, (_, index) => next - count + index) : [];
  });
}

/** The numbers of the lines that are new, from 1. One that was only indented, or moved within the file, is not. */
export function addedLines(file: Pick<ChangedFile, 'before' | 'after'>): Set<number> {
  const [before, after] = [linesOf(file.before), linesOf(file.after)];
  const surplus = new Map<string, number>();
  for (const line of after) surplus.set(line, (surplus.get(line) ?? 0) + 1);
  for (const line of before) surplus.set(line, (surplus.get(line) ?? 0) - 1);
  // Counting says how many copies of a line are new, and the diff says which.
  const added = new Set<number>();
  for (const index of (before.length > 0 && unmatchedLines(before, after)) || after.keys()) {
    const line = after[index] ?? '';
    const left = surplus.get(line) ?? 0;
    if (left > 0) added.add(index + 1);
    surplus.set(line, left - 1);
  }
  return added;
}
