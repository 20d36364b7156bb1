// What is left of a commit in today's files, for a note to cite.
import type { Place } from '@keelson/memory';
import { addedLines, type Commit } from '../git-log.ts';
import { textAt } from '../tree.ts';

interface Addition {
  size: number;
  /** Where its first lines are now. Undefined if they are gone. */
  place: Place | undefined;
}

const MAX_FILES = 10;
const MAX_HUNKS = 49;
const MAX_CITED_LINES = 6;

function placeOf(lines: string[], file: string, text: string): Place | undefined {
  const padded = `\n${text}\n`;
  const at = padded.indexOf(`\n${lines.join('\n')}\n`);
  if (at < 0) return undefined;
  const from = padded.slice(0, at).split('\n').length;
  return { file, from, to: from + lines.length - 1 };
}

function additionsTo(root: string, commit: Commit, file: string): Addition[] {
  const text = textAt(root, file);
  const hunks = addedLines(root, commit, file).slice(0, MAX_HUNKS);
  return hunks.flatMap((added) => {
    const start = added.findIndex((line) => line.trim());
    if (start < 0) return [];
    return [{ size: added.join('').length, place: placeOf(added.slice(start, start + MAX_CITED_LINES), file, text) }];
  });
}

/** The start of the longest run of lines that the commit added, and that is still there. */
export function survivingLines(root: string, commit: Commit): { cites: Place[]; hasAdded: boolean } {
  const additions = commit.files.slice(0, MAX_FILES).flatMap((file) => additionsTo(root, commit, file));
  const [longest] = additions.filter(({ place }) => place).sort((a, b) => b.size - a.size);
  return { cites: longest?.place ? [longest.place] : [], hasAdded: additions.length > 0 };
}
