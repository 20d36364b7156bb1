// Keeps the archive small, by reducing its oldest files to a line each. Git's history has the rest of them.
import { join } from 'node:path';
import { plainText, readText } from '@keelson/core';
import { committedFiles } from './commits.ts';
import { type Entry, titleOf } from './entry.ts';
import { heldByGit } from './held.ts';
import { listEntries, type Memory } from './memory.ts';
import { removeFile, saveFile } from './write.ts';

const ARCHIVED_TASKS = 20;
const ARCHIVED_RECORDS = 200;
const SUMMARY_LINES = 1000;

const when = ({ updated, created }: Entry) => updated ?? created ?? '';
const isTask = ({ task, type }: Entry) => task !== undefined && type === 'episode';
const linesIn = (text = '') => plainText(text).split('\n').filter(Boolean);

async function summarise(memory: Memory, entries: readonly Entry[]): Promise<void> {
  const { root } = memory;
  const file = `${memory.folders.archive}/summary.md`;
  const committed = new Set(linesIn(await committedFiles(root)(file)));
  const lines = [
    ...entries.map((entry) => `- ${when(entry).slice(0, 10)} ${entry.id}: ${titleOf(entry)}`),
    ...linesIn(readText(join(root, file), file, Number.POSITIVE_INFINITY)),
  ];
  const kept = lines.filter((line, index) => index < SUMMARY_LINES || !committed.has(line));
  saveFile(memory, file, `${kept.join('\n')}\n`);
}

/** Without the middle of a chain, the record before it would be current again. */
const holdsChain = ({ supersededBy, supersedes }: Entry) => supersededBy && supersedes;

/** Returns how many files became a line. */
export async function boundArchive(memory: Memory): Promise<number> {
  const archived = (await listEntries(memory, { groups: ['archive'] })).sort((a, b) => when(b).localeCompare(when(a)));
  const old = [
    ...archived.filter(isTask).slice(ARCHIVED_TASKS),
    ...archived.filter((entry) => !isTask(entry)).slice(ARCHIVED_RECORDS),
  ].filter((entry) => !holdsChain(entry));
  const held = heldByGit(
    memory.root,
    memory.folders.archive,
    old.map(({ file }) => file),
  );
  const excess = old.filter(({ file }) => held.has(file));
  if (excess.length > 0) await summarise(memory, excess);
  for (const { file } of excess) removeFile(memory, file);
  return excess.length;
}
