// The journal on disk: a file for each conversation, a line for each entry, and nobody's to read but its owner's.
import { appendFileSync, chmodSync, lstatSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { KeelsonError, layout, listFolder, localFile, statOf, writeAtomically } from '@keelson/core';
import type { JournalEntry } from './format.ts';

/** A conversation, by the host's own id for it. */
export interface Speaker {
  host: string;
  session: string;
}

export interface JournalFile extends Speaker {
  path: string;
  /** When it was last added to, in milliseconds. */
  changed: number;
}

export const FOLDER = `${layout.local}/journal`;
const LIMITS = { days: 30, conversations: 100, bytes: 256 * 1024 };
const DAY_MS = 86_400_000;

/** An id as part of a file's name. Hosts' own ids pass unchanged. */
export const safeId = (id: string): string => id.replace(/[^\w-]/g, '_').slice(-100);
const nameOf = ({ host, session }: Speaker): string => `${safeId(host)}.${safeId(session)}.jsonl`;
export const pathOf = (root: string, speaker: Speaker): string => join(root, FOLDER, nameOf(speaker));
const oldestKept = (): number => Date.now() - LIMITS.days * DAY_MS;

/** The latest first. Links are left out: a cloned repository could point one at a private file. */
export function journalFiles(root: string): JournalFile[] {
  const folder = join(root, FOLDER);
  if (!statOf(folder) || lstatSync(folder).isSymbolicLink()) return [];
  const files = listFolder(folder).flatMap((item) => {
    const [, host, session = ''] = /^([\w-]+)\.([\w-]*)\.jsonl$/.exec(item.name) ?? [];
    const path = join(folder, item.name);
    const stats = host && item.isFile() ? statOf(path) : undefined;
    return host && stats ? [{ host, session, path, changed: stats.mtimeMs }] : [];
  });
  return files.sort((a, b) => b.changed - a.changed);
}

export function linesOf(path: string): string[] {
  return (statOf(path)?.size ?? Number.POSITIVE_INFINITY) > 2 * LIMITS.bytes
    ? []
    : readFileSync(path, 'utf8').split('\n');
}

export const isExpired = ({ at }: Pick<JournalEntry, 'at'>): boolean => Date.parse(at) < oldestKept();

/** `files` are all that `journalFiles` gives. */
export function removeExpired(files: readonly JournalFile[]): void {
  for (const [index, { path, changed }] of files.entries())
    if (index >= LIMITS.conversations || changed < oldestKept()) rmSync(path, { force: true });
}

/** Keeps the first line, which says what the conversation is about, and the newer half. */
function halve(path: string): void {
  const text = readFileSync(path, 'utf8');
  const lineAfter = (offset: number) => text.indexOf('\n', offset) + 1;
  writeAtomically(path, text.slice(0, lineAfter(1)) + text.slice(lineAfter(text.length / 2)));
}

export function append(root: string, speaker: Speaker, entries: readonly JournalEntry[]): void {
  const path = localFile(root, `journal/${nameOf(speaker)}`);
  if (path !== pathOf(root, speaker)) {
    const message = 'This is a link, and could lead the journal into git.';
    throw new KeelsonError({ file: FOLDER, message, remedy: 'Remove the link.' });
  }
  const size = statOf(path)?.size;
  if (size === undefined) chmodSync(dirname(path), 0o700);
  else if (size > LIMITS.bytes) halve(path);
  // One write, so that parallel hooks do not mix their lines. It begins a line, in case the last one was cut off.
  appendFileSync(path, entries.map((entry) => `\n${JSON.stringify(entry)}`).join(''), { mode: 0o600 });
  if (size === undefined) removeExpired(journalFiles(root));
}
