// A weaker test or policy can be the right one, so a person can accept it. Only what the change itself says counts.
import { addedLines, type ChangedFile, type Finding } from '@keelson/change';
import { git, globMatcher, plainText } from '@keelson/core';
import { carriedBefore } from '@keelson/rules';
import { findWeakening, restOfProject } from '@keelson/weakening';
import { loosenedPolicy } from './policy.ts';
import type { Outcome } from './result.ts';
import type { Subject } from './subject.ts';

const COMMENT = /keelson-allow weakened:(.*)/i;
const COMMENT_END = /(\*\/\}?|-->)\s*$/;
const TRAILER = /^keelson-allow-weakened: *(\S.*?): (.*)/gim;
/** How many lines a comment may be from the finding. */
const REACH = 2;

const reasonIn = (text = ''): string | undefined => (/\p{L}/u.test(text) ? text.trim() : undefined);

function commentsAddedTo(file: ChangedFile): { line: number; reason?: string }[] {
  if (!COMMENT.test(file.after ?? '')) return [];
  const lines = file.after?.split('\n') ?? [];
  return [...addedLines(file)]
    .map((line) => ({ line, reason: reasonIn(COMMENT.exec(lines[line - 1] ?? '')?.[1]?.replace(COMMENT_END, '')) }))
    .filter(({ reason }) => reason);
}

/** The trailers of the change's commits, of a branch that is being merged, and of the commit in hand. */
function trailersOf({ root, base }: Subject, message: string) {
  const log = ['log', '--ignore-missing', '--no-show-signature', '--format=%B', 'HEAD', 'MERGE_HEAD', `^${base}`, '--'];
  const messages = plainText([message, base && git(root, log)].join('\n'));
  return [...messages.matchAll(TRAILER)].map(([, glob = '', reason]) => ({
    covers: (file: string) => file === glob || globMatcher([glob])(file),
    reason: reasonIn(reason),
  }));
}

export function weakenings(subject: Subject, oracles: readonly string[], message = ''): Outcome {
  // A skill's tests are judged at its source. A copy that strays from that is drift.
  const copies = carriedBefore(subject.files);
  const originals = subject.files.filter(({ path, from = path }) => !copies.has(from));
  const found = [...findWeakening(originals, { ...restOfProject(subject.root), oracles }), ...loosenedPolicy(subject)];
  if (found.length === 0) return {};
  const comments = new Map(subject.files.map((file) => [file.path, commentsAddedTo(file)]));
  const trailers = trailersOf(subject, message);
  const excuseFor = ({ file, line }: Finding) =>
    comments.get(file)?.find((comment) => Math.abs(comment.line - line) <= REACH)?.reason ??
    trailers.find(({ covers, reason }) => reason && covers(file))?.reason;

  const outcome: Required<Pick<Outcome, 'findings' | 'excused'>> = { findings: [], excused: [] };
  for (const finding of found) {
    const reason = excuseFor(finding);
    if (reason) outcome.excused.push({ kind: 'weakened', ...finding, reason });
    else outcome.findings.push({ kind: 'weakened', ...finding });
  }
  return outcome;
}
