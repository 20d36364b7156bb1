// Upkeep: drains a trunk's rolling task, merges duplicates, archives orphaned tasks and bounds the archive.
import { join } from 'node:path';
import { currentBranch, findCheckout, readText, statOf } from '@keelson/core';
import { branchNames } from './commits.ts';
import { archiveEntry } from './edit.ts';
import { type Entry, titleOf } from './entry.ts';
import { type Admission, admitAll, type GateOptions, gateOf } from './gate.ts';
import { sameTextKey } from './likeness.ts';
import { append } from './lists.ts';
import { listEntries, type Memory } from './memory.ts';
import { isTrunk, taskNamed } from './task-names.ts';
import { archiveTask, isWrap, notesOf } from './tasks.ts';
import { absorb, isTwin } from './twins.ts';
import { exclusively, removeFile, saveFile } from './write.ts';

/** What a consolidation did. */
export interface Consolidation {
  notes: Admission[];
  merged: { id: string; into: string }[];
  orphans: string[];
  /** How many archived files became a line in the archive's summary. */
  summarised: number;
}

const ARCHIVED_TASKS = 20;
const ARCHIVED_RECORDS = 200;
const SUMMARY_LINES = 1000;
/** One text can be kept for many subjects. Only so many are compared, which keeps the time linear. */
const COMPARED_SUBJECTS = 50;

/** Promotes a trunk's notes, retries the inbox, merges duplicates, archives orphaned tasks and bounds the archive. */
export async function consolidate(memory: Memory, options?: Partial<GateOptions>): Promise<Consolidation> {
  const gate = gateOf(memory, options);
  if (!statOf(join(memory.root, memory.folders.top))) return { notes: [], merged: [], orphans: [], summarised: 0 };
  return exclusively(memory, async () => {
    const branch = currentBranch(memory.root);
    const rolling = branch && isTrunk(branch) ? await notesOf(memory, taskNamed(branch)) : [];
    const waiting = (await listEntries(memory, { groups: ['inbox'] })).filter(
      (note) => note.waiting && !note.problem && note.via !== 'inferred' && note.via !== 'import' && !note.approved,
    );
    const notes = await admitAll(memory, [...waiting, ...rolling.filter((note) => !isWrap(note))], gate);
    for (const { file } of rolling.filter(isWrap).slice(0, -1)) removeFile(memory, file);
    const merged = await mergeDuplicates(memory, branch);
    const orphans = await archiveOrphans(memory, branch);
    return { notes, merged, orphans, summarised: await boundArchive(memory) };
  });
}

async function mergeDuplicates(memory: Memory, branch: string | undefined): Promise<Consolidation['merged']> {
  const merged: Consolidation['merged'] = [];
  const kept = new Map<string, Entry[]>();
  // Imported threads are transcripts, in which two people may well say the same thing.
  const records = (await listEntries(memory)).filter(({ problem, thread }) => !problem && !thread).reverse();
  // Away from the trunk, only this branch's own records may go: another's would vanish from it in the merge.
  const mayAllGo = !findCheckout(memory.root) || isTrunk(branch);
  for (const record of records) {
    const key = sameTextKey(record.body);
    const mayGo = mayAllGo || (branch !== undefined && record.branch === branch);
    const twin =
      mayGo &&
      kept
        .get(key)
        ?.slice(-COMPARED_SUBJECTS)
        .find((other) => isTwin(other, record));
    if (twin) {
      Object.assign(twin, await absorb(memory, twin, record));
      await archiveEntry(memory, record, `It says the same as ${twin.id}.`, 'merged');
      merged.push({ id: record.id, into: twin.id });
    } else append(kept, key, record);
  }
  return merged;
}

async function archiveOrphans(memory: Memory, branch: string | undefined): Promise<string[]> {
  const branches = isTrunk(branch) && (await branchNames(memory.root));
  if (!branches) return [];
  const notes = (await listEntries(memory, { groups: undefined })).filter(({ place }) => place.startsWith('tasks/'));
  const orphans = [
    ...new Set(
      notes.flatMap((note) =>
        note.branch && note.task === note.branch && !branches.has(note.branch) ? [note.branch] : [],
      ),
    ),
  ];
  for (const task of orphans.map(taskNamed)) {
    await archiveTask(memory, task, await notesOf(memory, task), [
      'Its branch is gone, and its notes were not promoted.',
    ]);
  }
  return orphans;
}

async function boundArchive(memory: Memory): Promise<number> {
  const when = ({ updated, created }: Entry) => updated ?? created ?? '';
  const archived = (await listEntries(memory, { groups: ['archive'] })).sort((a, b) => when(b).localeCompare(when(a)));
  const isTask = ({ task, type }: Entry) => task !== undefined && type === 'episode';
  const excess = [
    ...archived.filter(isTask).slice(ARCHIVED_TASKS),
    ...archived.filter((entry) => !isTask(entry)).slice(ARCHIVED_RECORDS),
  ];
  if (excess.length === 0) return 0;
  const file = `${memory.folders.archive}/summary.md`;
  const lines = excess.map((entry) => `- ${when(entry).slice(0, 10)} ${entry.id}: ${titleOf(entry)}`);
  saveFile(
    memory,
    file,
    `${[...lines, ...(readText(join(memory.root, file), file)?.trim().split('\n') ?? [])].slice(0, SUMMARY_LINES).join('\n')}\n`,
  );
  for (const entry of excess) removeFile(memory, entry.file);
  return excess.length;
}
