// A branch's notes: one file each, so that writers and branches never collide.
import { join } from 'node:path';
import {
  currentBranch,
  KeelsonError,
  localFile,
  parseJson,
  plainText,
  readText,
  schemaErrors,
  splitFrontmatter,
  writeAtomically,
} from '@keelson/core';
import { type Entry, tidyBody } from './entry.ts';
import { type Admission, admitAll, type GateOptions, gateOf } from './gate.ts';
import { handoffFilesIn, handoffFolders } from './handoff.ts';
import { renderHandoff } from './handoff-text.ts';
import { listEntries, type Memory } from './memory.ts';
import { draftNote, type NoteInput, storeNote } from './notes.ts';
import { type Handoff, schemas } from './schemas.ts';
import validators from './schemas.ts?validators';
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
  return (await listEntries(memory, { groups: task.places })).reverse();
}

const asCode = (text = '') => text.trim().replace(/^(?=.)/gm, '    ');

/** A note with its frontmatter, which has its citations and whatever else was written there. */
function noteText({ root }: Memory, { created, type, title, file }: Entry): string {
  const { header, body } = splitFrontmatter(plainText(readText(join(root, file), file) ?? ''));
  return [`## ${created?.slice(0, 10) ?? ''} ${title ?? type}`, asCode(header), tidyBody(body)]
    .filter(Boolean)
    .join('\n\n');
}

/** A handoff's Markdown. Either file may have been edited, so the JSON follows unless it is just the same. */
function handoffText({ root }: Memory, folder: string): string {
  const [markdown = '', json = ''] = handoffFilesIn(folder).map((file) =>
    plainText(readText(join(root, file), file) ?? ''),
  );
  const handoff = parseJson(json, folder).value as Handoff;
  const isSame =
    schemaErrors(validators.handoff, handoff).length === 0 &&
    hasOnlyKnownKeys(handoff) &&
    renderHandoff(handoff) === markdown;
  return [markdown.trim(), !isSame && asCode(json)].filter(Boolean).join('\n\n');
}

const hasOnlyKnownKeys = (handoff: Handoff) =>
  Object.keys(handoff).every((key) => key in (schemas.handoff.properties ?? {}));

/** Gathers what is left of a task into one archived episode. It is written before anything is removed. */
export async function archiveTask(
  memory: Memory,
  task: Task,
  notes: readonly Entry[],
  outcome: string[],
): Promise<string> {
  const handoffs = handoffFolders(memory.root, task);
  const parts = [
    ...outcome,
    ...notes.map((note) => noteText(memory, note)),
    ...handoffs.map((folder) => handoffText(memory, folder)),
  ];
  const fields = {
    id: newId(`task ${task.name}`),
    title: `Task ${task.name}`,
    type: 'episode',
    task: task.name,
    created: stamp(memory),
  } as const;
  const path = await createEntry(memory, memory.folders.archive, fields, parts.filter(Boolean).join('\n\n'));
  for (const file of [...notes.map((note) => note.file), ...handoffs.flatMap(handoffFilesIn)]) removeFile(memory, file);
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
