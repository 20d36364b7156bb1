// What the first-parent history has to teach, as notes for a person to review.
import { join } from 'node:path';
import { applyChanges, formatJson, KeelsonError, layout, parseStored, readText } from '@keelson/core';
import { type Memory, type Suggestion, suggestNote } from '@keelson/memory';
import { type Commit, hasCommit, hashOf, isShallow, readCommits } from '../git-log.ts';
import type { HistoryState } from '../schemas.ts';
import validators from '../schemas.ts?validators';
import { FOREIGN } from '../tree.ts';
import { lessonsIn } from './lessons.ts';
import { pairsIn } from './pairs.ts';

export interface History {
  commits: number;
  shallow: boolean;
  notes: { id: string; type: string; title: string }[];
  skipped: string[];
}

const BOOKKEEPING = /(^|\/)([\w-]*[.-]lock(\.\w+)?|go\.sum|package\.json|change(log|s)[\w.]*)$/i;
const PAIR_WINDOW = 500;

/** Commits, with only the files that say something about the project's own code. */
function commitsIn(root: string, range: string, limit: number): Commit[] {
  const isTelling = (file: string) => !FOREIGN.test(file) && !BOOKKEEPING.test(file);
  return readCommits(root, range, limit).map((commit) => ({ ...commit, files: commit.files.filter(isTelling) }));
}

/** A note that memory refuses does not stop the rest. */
async function suggestAll(memory: Memory, suggestions: Suggestion[]): Promise<Pick<History, 'notes' | 'skipped'>> {
  const notes: History['notes'] = [];
  const skipped: string[] = [];
  for (const suggestion of suggestions) {
    const { id, type = 'fact', title = '' } = suggestion;
    try {
      if (await suggestNote(memory, suggestion)) notes.push({ id, type, title });
    } catch (error) {
      if (!(error instanceof KeelsonError)) throw error;
      skipped.push(`${id.slice(-8)}: ${error.problems[0]?.message}`);
    }
  }
  return { notes, skipped };
}

/** Reads the commits since the last time, and at most `limit`. With `all`, it reads the earlier ones again. */
export async function learnFromHistory(memory: Memory, { limit = 200, all = false } = {}): Promise<History> {
  const { root } = memory;
  const shallow = isShallow(root);
  if (shallow === undefined) throw new KeelsonError({ message: 'There is no git repository here, and so no history.' });
  const nothingNew: History = { commits: 0, shallow, notes: [], skipped: [] };
  const head = hashOf(root, 'HEAD');
  if (!head) return nothingNew;

  const before = readText(join(root, layout.history), layout.history);
  const state =
    before === undefined ? undefined : parseStored<HistoryState>(before, layout.history, validators.history);
  const canResume = !all && state && hasCommit(root, state.read);
  const commits = commitsIn(root, canResume ? `${state.read}..${head}` : head, limit);
  if (commits.length === 0) return nothingNew;

  const knownPairs = state?.pairs ?? [];
  const pairs = pairsIn(root, commitsIn(root, head, PAIR_WINDOW)).filter(({ id }) => !knownPairs.includes(id));
  const suggested = await suggestAll(memory, [...lessonsIn(memory, commits), ...pairs]);
  const after = formatJson({ ...state, version: 1, read: head, pairs: [...knownPairs, ...pairs.map(({ id }) => id)] });
  applyChanges(root, [{ path: layout.history, before, after }]);
  return { commits: commits.length, shallow, ...suggested };
}
