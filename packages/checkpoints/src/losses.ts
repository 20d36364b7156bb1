// Which of a call's changes destroyed work that git did not hold. It only decides what the agent is told.
import { basename } from 'node:path';
import type { Change, Step } from './formats.ts';
import { MB } from './limits.ts';
import type { Checkpoint } from './record.ts';

const MAX_COMPARED_FILES = 20;
const MAX_COMPARED_BYTES = MB;
/** A file with fewer words than this can be rewritten whole by an ordinary edit. */
const MIN_WORDS_OF_AN_EDIT = 20;

/** Tools make and remove these as they run. */
const SIDE_FILE = /(-wal|-journal|\.lock|\.tmp|~)$/;
const runsGit = (call: string, verb: string) => new RegExp(`\\bgit (-[Cc] \\S+ )*${verb}\\b`).test(call);

const wordsIn = (bytes: Buffer | undefined): string[] => bytes?.toString('latin1').match(/[\w\x80-\xff]+/g) ?? [];

/** Words, since a formatter can change every line and lose nothing. */
function hasLostMostWords({ from, to }: Change, { contents }: Checkpoint, minWords: number): boolean {
  if (!from || !to || Math.max(from.size ?? 0, to.size ?? 0) > MAX_COMPARED_BYTES) return false;
  const before = new Set(wordsIn(contents.read(from.id)));
  const after = new Set(wordsIn(contents.read(to.id)));
  return before.size >= minWords && [...before].filter((word) => after.has(word)).length < before.size / 2;
}

/** `madeByCaller` lists the files that the same conversation had made. With `isEdit`, the call named its files. */
export function lossesIn(
  { call = '', changes }: Step,
  checkpoint: Checkpoint,
  { madeByCaller, isEdit }: { madeByCaller: ReadonlySet<string>; isEdit: boolean },
): Change[] {
  const ignored = new Set(checkpoint.before.files.flatMap((entry) => (entry.ignored ? [entry.path] : [])));
  const [stashes, commits] = [runsGit(call, 'stash'), runsGit(call, 'commit')];
  const mayBeStashed = (path: string) => stashes && !ignored.has(path);
  const stillHere = new Set(changes.map(({ to }) => to?.id));
  const uncommitted = new Set(checkpoint.state.files.map(({ path }) => path));
  const isMeant = (path: string) => madeByCaller.has(path) && (isEdit || call.includes(basename(path)));
  const atRisk = changes.filter(
    ({ path, from, unsaved, unsure }) =>
      unsaved &&
      !unsure &&
      from?.size !== 0 &&
      !stillHere.has(from?.id) &&
      !SIDE_FILE.test(path) &&
      !isMeant(path) &&
      !mayBeStashed(path),
  );
  return atRisk.filter((change, index) => {
    const { path, from, to } = change;
    if (!to) return true;
    // A commit's hooks may change a file on its way into git.
    if (!uncommitted.has(path)) return !isEdit && !commits;
    const hasShrunk = !isEdit && (to.size ?? 0) < (from?.size ?? 0) / 2;
    const minWords = isEdit ? MIN_WORDS_OF_AN_EDIT : 1;
    return hasShrunk || (index < MAX_COMPARED_FILES && hasLostMostWords(change, checkpoint, minWords));
  });
}
