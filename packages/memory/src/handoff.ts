// What the next agent needs in order to carry on, kept beside the branch's task as JSON and as Markdown.
import { join, posix } from 'node:path';
import {
  applyChanges,
  collecting,
  findRoot,
  formatJson,
  groupBy,
  listFolder,
  type Problem,
  parseStored,
  readText,
  statOf,
} from '@keelson/core';
import { renderHandoff } from './handoff-text.ts';
import { isRetired, type Marks, marksOf } from './marks.ts';
import { idsOf, listEntries, type Memory } from './memory.ts';
import type { Handoff } from './schemas.ts';
import validators from './schemas.ts?validators';
import { currentTask, openTask, requireTask, type Task, taskNamed } from './task-names.ts';
import { checkText, exclusively, randomSuffix, stamp } from './write.ts';

/** A handoff with what has become of the records that it names. */
export interface HandoffReport {
  handoff: Handoff;
  /** Those of its records that no longer hold. */
  retired: ({ id: string } & Marks)[];
  /** The latest Markdown files of the task's other handoffs, such as one that a merge brought. */
  earlier: string[];
}

const NAMED_EARLIER = 3;

/**
 * Each handoff has a folder of its own, `<task's folder>.<time>-<random>`, so two copies of a branch never write one
 * file. Writing removes no earlier one: git would take that for a rename, and two renames conflict. Latest first.
 */
export function datedHandoffs(root: string, { folders }: Task): string[] {
  const tasks = posix.dirname(folders[0] ?? '');
  const timeOf = (folder: string) => posix.extname(folder);
  return listFolder(join(root, tasks))
    .map(({ name }) => `${tasks}/${name}`)
    .filter((folder) => folders.some((own) => folder.startsWith(`${own}.`)))
    .sort((a, b) => (timeOf(a) < timeOf(b) ? 1 : -1));
}

/** The folders with a handoff of the task. One that was imported, or written by version 0.1, is in the task's own. */
export const handoffFolders = (root: string, task: Task): string[] => [...datedHandoffs(root, task), ...task.folders];

export const handoffFilesIn = (folder: string): string[] => [`${folder}/handoff.md`, `${folder}/handoff.json`];

function storedIn(root: string, folder: string): Handoff {
  const file = `${folder}/handoff.json`;
  return parseStored<Handoff>(readText(join(root, file), file) ?? '', file, validators.handoff);
}

function latestHandoff(root: string, task: Task): { folder: string; handoff: Handoff } | undefined {
  const hasOne = (folder: string) => statOf(join(root, folder, 'handoff.json')) !== undefined;
  const folders = [datedHandoffs(root, task).find(hasOne) ?? [], task.folders.filter(hasOne)].flat();
  const found = folders.map((folder) => ({ folder, handoff: { ...storedIn(root, folder), task: task.name } }));
  return found.sort((a, b) => b.handoff.written.localeCompare(a.handoff.written))[0];
}

const taskOf = (root: string, name?: string) => (name ? openTask(root, name) : currentTask(root));

/** A task's latest handoff, if it has one. The default is the branch's. */
export function readHandoff(root = findRoot('.'), name?: string): Handoff | undefined {
  const task = taskOf(root, name);
  return task && latestHandoff(root, task)?.handoff;
}

/** The latest handoff of every task, the newest first. One that cannot be read is named in `problems`. */
export function listHandoffs({ root, folders }: Memory): { handoffs: Handoff[]; problems: Problem[] } {
  const problems: Problem[] = [];
  const newestFirst = listFolder(join(root, folders.tasks))
    .map(({ name }) => `${folders.tasks}/${name}`)
    .filter((folder) => statOf(join(root, folder, 'handoff.json')))
    .flatMap((folder) => collecting(problems, () => storedIn(root, folder)) ?? [])
    .sort((a, b) => b.written.localeCompare(a.written));
  // What was written before the branch was renamed is its task's still.
  const current = currentTask(root);
  const nameOf = ({ task }: Handoff) => (current?.places.includes(taskNamed(task).place) ? current.name : task);
  const handoffs = [...groupBy(newestFirst, nameOf)].flatMap(([task, [latest]]) => (latest ? { ...latest, task } : []));
  return { handoffs, problems };
}

/** A task's latest handoff as `keelson handoff read` shows it. The default is the branch's. */
export async function showHandoff(memory: Memory, name?: string): Promise<HandoffReport | undefined> {
  const { root } = memory;
  const task = taskOf(root, name);
  const latest = task && latestHandoff(root, task);
  if (!latest) return undefined;
  const records = await Promise.all((latest.handoff.records ?? []).map((id) => listEntries(memory, { id })));
  return {
    handoff: latest.handoff,
    retired: records
      .flat()
      .filter(isRetired)
      .map((record) => ({ id: record.id, ...marksOf(record) })),
    earlier: handoffFolders(root, task)
      .filter((folder) => folder !== latest.folder)
      .map((folder) => `${folder}/handoff.md`)
      .filter((file) => statOf(join(root, file)))
      .slice(0, NAMED_EARLIER),
  };
}

/** Now, or just after the last handoff if that came from a clock that is ahead. */
function timeAfter(memory: Memory, last: Handoff | undefined): string {
  const earliest = Date.parse(last?.written ?? '') + 1;
  return earliest > memory.now().getTime() ? new Date(earliest).toISOString() : stamp(memory);
}

/** Writes a task's handoff, which is read from then on. The default is the branch's. */
export async function writeHandoff(
  memory: Memory,
  content: Omit<Handoff, 'version' | 'task' | 'written'>,
  name?: string,
): Promise<Handoff & { path: string }> {
  const { root } = memory;
  const task = requireTask(root, name);
  await checkText(content);
  const records = content.records && (await idsOf(memory, content.records));
  return exclusively(memory, async () => {
    const cleared = {
      state: undefined,
      decisions: undefined,
      next: undefined,
      verification: undefined,
      records: undefined,
    };
    const last = latestHandoff(root, task)?.handoff;
    const written = timeAfter(memory, last);
    const handoff: Handoff = { ...last, version: 1, task: task.name, written, ...cleared, ...content, records };
    const folder = `${task.folder}.${written.replace(/\D/g, '')}-${randomSuffix()}`;
    applyChanges(root, [
      { path: `${folder}/handoff.json`, before: undefined, after: formatJson(handoff) },
      { path: `${folder}/handoff.md`, before: undefined, after: renderHandoff(handoff) },
    ]);
    return { ...handoff, path: `${folder}/handoff.md` };
  });
}
