// Decisions and reverted approaches, from commits' messages.
import { clip, slug } from '@keelson/core';
import type { Memory, Place, Suggestion } from '@keelson/memory';
import { type Commit, readCommits } from '../git-log.ts';
import { survivingLines } from './surviving.ts';
import {
  isDecision,
  isStockMerge,
  type Message,
  revertedHash,
  revertedSubject,
  withoutPullNumber,
  withoutTrailers,
} from './wording.ts';

const MAX_MERGED_COMMITS = 20;
const MAX_TITLE = 150;
const MAX_BODY = 2000;
const MAX_PATHS = 8;

/** A merge's own message is often a formality. Its title is then in its body, or in the commits that it brought. */
function messagesOf(root: string, commit: Commit): Message[] {
  const [first, second] = commit.parents;
  if (!second || !isStockMerge(commit.subject)) return [commit];
  const [subject = '', ...rest] = commit.body.split('\n');
  return [{ subject, body: rest.join('\n').trim() }, ...readCommits(root, `${first}..${second}`, MAX_MERGED_COMMITS)];
}

/** The first of the messages that is a revert, with the subject that it names in place of its own. */
function revertIn(messages: Message[]): Message | undefined {
  for (const { subject, body } of messages) {
    const reverted = revertedSubject(subject);
    if (reverted) return { subject: reverted, body };
  }
  return undefined;
}

function noteOf(type: 'decision' | 'gotcha', commit: Commit, { subject, body }: Message, cites: Place[]): Suggestion {
  const title = clip(subject, MAX_TITLE);
  const paragraphs = [title, withoutTrailers(body).slice(0, MAX_BODY), `From commit ${commit.hash.slice(0, 12)}.`];
  return {
    id: `${slug(title, 36)}-${commit.hash.slice(0, 8)}`,
    title,
    text: paragraphs.filter(Boolean).join('\n\n'),
    type,
    created: new Date(commit.date).toISOString(),
    paths: commit.files.slice(0, MAX_PATHS),
    cites,
  };
}

function gotchaOf(root: string, commit: Commit, { subject, body }: Message): Suggestion[] {
  // Reverting a revert brings the first change back.
  if (revertedSubject(subject)) return [];
  const message = { subject: `Tried and reverted: ${subject}`, body };
  return [noteOf('gotcha', commit, message, survivingLines(root, commit).cites)];
}

function decisionOf(root: string, commit: Commit, messages: Message[]): Suggestion[] {
  const message = messages.find(isDecision);
  if (!message) return [];
  const { cites, hasAdded } = survivingLines(root, commit);
  const isOverwritten = hasAdded && cites.length === 0;
  return isOverwritten ? [] : [noteOf('decision', commit, message, cites)];
}

/** The subject and the hash by which a revert names what it undid. */
const namesIn = ({ subject, body }: Message) => [withoutPullNumber(subject), revertedHash(body) ?? ''].filter(Boolean);

/** `commits` come newest first, so a revert is known before what it undid. */
export function lessonsIn({ root, progress }: Memory, commits: readonly Commit[]): Suggestion[] {
  const undone = new Set<string>();
  return commits.flatMap((commit, index) => {
    if (index % 100 === 99) progress(`Reading history: ${index + 1} of ${commits.length} commits`);
    const messages = messagesOf(root, commit);
    if (undone.has(commit.hash) || messages.some(({ subject }) => undone.has(withoutPullNumber(subject)))) return [];
    const revert = revertIn(messages);
    for (const name of revert ? namesIn(revert) : []) undone.add(name);
    if (commit.files.length === 0) return [];
    return revert ? gotchaOf(root, commit, revert) : decisionOf(root, commit, messages);
  });
}
