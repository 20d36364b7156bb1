// A branch's notes: one file each, so that writers and branches never collide.
import { join } from 'node:path';
import { currentBranch, KeelsonError, localFile, readText, writeAtomically } from '@keelson/core';
import type { Entry } from './entry.ts';
import { type Admission, admitAll, type GateOptions, gateOf } from './gate.ts';
import { listEntries, type Memory } from './memory.ts';
import { draftNote, type NoteInput, storeNote } from './notes.ts';
import { isTrunk, requireTask, type Task } from './task-names.ts';
import { createEntry, exclusively, newId, removeFile, stamp } from './write.ts';

export const isWrap = (entry: Entry): boolean => entry.via === 'wrap';

/** Jots something down for a task, unchecked. The default is the branch's. */
export async function addTaskNote(
  memory: Memory,
  input: NoteInput,
  name?: string,
): Promise<{ id: string; path: string; task: string }> {
  const task = requireTask(memory.root, name);
  const note = await draftNote(memory, input);
  // A task that is named by hand has no branch whose end would be its own.
  const branch = task.name === currentBranch(memory.root) ? task.name : undefined;
  const path = await storeNote(memory, task.folder, note, { task: task.name, branch });
  writeAtomically(localFile(memory.root, 'task'), task.name);
  return { id: note.id, path, task: task.name };
}

/** Saves where the work stands, for the next conversation. It promotes nothing. */
export function wrapTask(memory: Memory, summary: string, name?: string): ReturnType<typeof addTaskNote> {
  return addTaskNote(memory, { text: summary, type: 'episode', via: 'wrap' }, name);
}

export async function notesOf(memory: Memory, task: Task): Promise<Entry[]> {
  return (await listEntries(memory, { groups: [task.place] })).reverse();
}

/** Gathers what is left of a task into one archived episode. It is written before anything is removed. */
export async function archiveTask(
  memory: Memory,
  task: Task,
  notes: readonly Entry[],
  outcome: string[],
): Promise<string> {
  const handoff = readText(join(memory.root, task.folder, 'handoff.md'));
  const parts = [
    ...outcome,
    ...notes.map(({ created, type, title, body }) => `## ${created?.slice(0, 10) ?? ''} ${title ?? type}\n\n${body}`),
    handoff?.trim(),
  ];
  const fields = {
    id: newId(`task ${task.name}`),
    title: `Task ${task.name}`,
    type: 'episode',
    task: task.name,
    created: stamp(memory),
  } as const;
  const path = await createEntry(memory, memory.folders.archive, fields, parts.filter(Boolean).join('\n\n'));
  for (const file of [...notes.map((note) => note.file), `${task.folder}/handoff.md`, `${task.folder}/handoff.json`])
    removeFile(memory, file);
  return path;
}

async function requireNotes(memory: Memory, task: Task): Promise<Entry[]> {
  const notes = await notesOf(memory, task);
  if (notes.length > 0) return notes;
  const remedy = isTrunk(task.name)
    ? 'For a trunk branch, run `keelson memory consolidate`.'
    : 'Take one with `keelson task note`.';
  throw new KeelsonError({ message: `The task "${task.name}" has no notes.`, remedy }, 'refused');
}

/** Takes a task's notes through the gate, and archives the task. The default is the branch's. */
export async function closeTask(
  memory: Memory,
  options?: Partial<GateOptions>,
  name?: string,
): Promise<{ task: string; notes: Admission[]; archive: string }> {
  const gate = gateOf(memory, options);
  const task = requireTask(memory.root, name);
  await requireNotes(memory, task);
  return exclusively(memory, async () => {
    const entries = await requireNotes(memory, task);
    const notes = await admitAll(
      memory,
      entries.filter((entry) => !isWrap(entry)),
      gate,
    );
    const outcome = notes.map(({ id, outcome: result }) => `- ${id}: ${result}`).join('\n');
    return {
      task: task.name,
      notes,
      archive: await archiveTask(memory, task, entries.filter(isWrap), ['Closed.', outcome]),
    };
  });
}
