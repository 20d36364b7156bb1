// What the conversations in a checkout did.
import { currentBranch, findRoot } from '@keelson/core';
import { formerNames } from '@keelson/memory';
import { describeWork, type Work } from './describe.ts';
import { failuresIn } from './failures.ts';
import type { JournalEntry } from './format.ts';
import { type Conversation, readConversation } from './read.ts';
import { journalFiles } from './store.ts';

/** Which conversations to read. */
export interface JournalOptions {
  /** The default is the project that holds the working directory. */
  root?: string;
  /** Those of every branch, and not only of the current one. */
  all?: boolean;
}

/** A turn belongs to the branch on which it ended, since the first thing that it does is often to make one. */
function onBranch(entries: readonly JournalEntry[], names: readonly (string | undefined)[]): JournalEntry[] {
  const turns: JournalEntry[][] = [];
  for (const entry of entries) {
    if (entry.kind === 'prompt' || turns.length === 0) turns.push([]);
    turns.at(-1)?.push(entry);
  }
  return turns.filter((turn) => names.includes(turn.at(-1)?.branch)).flat();
}

export function workOf({ host, session, entries }: Conversation): Work {
  const last = entries.at(-1);
  const said = entries.findLast(({ kind }) => kind === 'prompt' || kind === 'answer');
  return {
    host,
    session,
    branch: last?.branch,
    at: last?.at ?? '',
    asked: entries.flatMap(({ kind, text }) => (kind === 'prompt' && text ? [text] : [])),
    files: [...new Set(entries.flatMap(({ files = [] }) => files))],
    failures: failuresIn(entries),
    answer: said?.kind === 'answer' ? said.text : undefined,
  };
}

/** The latest first. Each file is read only when it is asked for. */
export function* conversationsIn({ root = findRoot('.'), all }: JournalOptions): Generator<Conversation> {
  const branch = currentBranch(root);
  const names = [branch, ...(branch ? formerNames(root, branch) : [])];
  for (const file of journalFiles(root)) {
    const conversation = readConversation(file);
    const entries = all ? conversation.entries : onBranch(conversation.entries, names);
    if (entries.length > 0) yield { ...conversation, entries };
  }
}

/** What each conversation on the current branch did, the latest first, with a few lines that say it in words. */
export function readJournal(options: JournalOptions = {}): (Work & { summary: string[] })[] {
  return [...conversationsIn(options)].map(workOf).map((work) => ({ ...work, summary: describeWork(work) }));
}
