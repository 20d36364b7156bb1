// Shows what an undo would change. Git compares copies of both sides.
import { mkdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { git, statOf } from '@keelson/core';
import { judgeFile, redact } from '@keelson/guard';
import { MB } from './limits.ts';
import type { Move } from './restore.ts';
import { inScratchFolder, type Timeline } from './store.ts';

const MAX_FILES = 200;
const MAX_FILE_BYTES = MB;
const DIFF = [
  ...['-c', 'core.autocrlf=false', '-c', 'core.quotePath=false', 'diff', '--no-index', '--no-prefix', '--no-color'],
  ...['--no-renames', '--no-ext-diff', '--no-textconv', '--output=patch', 'a', 'b'],
];

/** An agent can ask for the diff, so a file that the guard would not let it read stays out of it. */
function whyHidden({ path, current, content }: Move, index: number, root: string): string | undefined {
  if (index >= MAX_FILES) return `past the first ${MAX_FILES} files`;
  if (Math.max(current?.size ?? 0, content?.bytes.length ?? 0) > MAX_FILE_BYTES) return 'over 1 MB';
  return judgeFile({ kind: 'read', path }, { cwd: root }).rule ? 'it may hold secrets' : undefined;
}

function put(file: string, bytes: Buffer): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, bytes);
}

function diffIn(scratch: string, root: string, moves: readonly Move[]): string {
  const hidden: string[] = [];
  for (const side of ['a', 'b']) mkdirSync(join(scratch, side));
  for (const [index, move] of moves.entries()) {
    const { path, current, content } = move;
    const reason = whyHidden(move, index, root);
    if (reason) {
      hidden.push(`Not shown: ${path} (${reason})\n`);
      continue;
    }
    const file = join(root, path);
    if (current)
      put(join(scratch, 'a', path), current.kind === 'link' ? readlinkSync(file, 'buffer') : readFileSync(file));
    if (content) put(join(scratch, 'b', path), content.bytes);
  }
  // It exits with 1 when the sides differ, so its answer is taken from a file.
  git(scratch, DIFF);
  const patch = join(scratch, 'patch');
  return (statOf(patch) ? redact(readFileSync(patch, 'utf8')) : 'Git could not make the diff.\n') + hidden.join('');
}

export function diffOf(timeline: Timeline, moves: readonly Move[]): string {
  return inScratchFolder(timeline, (scratch) => diffIn(scratch, timeline.root, moves));
}
