// Which task is the current one.
import { join } from 'node:path';
import { currentBranch, findRoot, KeelsonError, layout, listFolder, readText, slug } from '@keelson/core';
import { foldersOf, quickHash } from './entry.ts';
import { formerNames } from './renames.ts';

export interface Task {
  name: string;
  /** `tasks/<folder>`, as entries give their place. */
  place: string;
  /** Where its new notes go. */
  folder: string;
  /** `place` and `folder`, and then those that it had before its branch was renamed. */
  places: string[];
  folders: string[];
}

const folders = foldersOf({});
const LAST_TASK = `${layout.local}/task`;

/** The hash keeps `fix/a-b`, `fix-a/b` and `Fix/a-b` apart on every file system. */
export function taskNamed(name: string): Task {
  const base = `${slug(name, 40) || 'task'}-${quickHash(name).slice(-6)}`;
  const [place, folder] = [`tasks/${base}`, `${folders.tasks}/${base}`];
  return { name, place, folder, places: [place], folders: [folder] };
}

/** A task with all that was noted under its branch's earlier names. Those files stay where they are, and merge as ever. */
export function openTask(root: string, name: string): Task {
  const all = [name, ...formerNames(root, name)].map(taskNamed);
  return { ...taskNamed(name), places: all.map(({ place }) => place), folders: all.map(({ folder }) => folder) };
}

export function isTrunk(branch: string | undefined): boolean {
  return /^(main|master|trunk|develop|release\/.+)$/.test(branch ?? '');
}

/** The branch's task. With no branch: the open task that this checkout used last, or the only one there is. */
export function currentTask(root = findRoot('.')): Task | undefined {
  const branch = currentBranch(root);
  if (branch) return openTask(root, branch);
  const listed = listFolder(join(root, folders.tasks)).filter((item) => item.isDirectory());
  // A handoff's folder is its task's, with a dot and more.
  const open = [...new Set(listed.map(({ name }) => `${folders.tasks}/${name.split('.', 1)[0]}`))];
  const last = taskNamed(readText(join(root, LAST_TASK))?.trim() ?? '');
  if (open.includes(last.folder)) return last;
  const [only = ''] = open;
  const [note] =
    open.length === 1
      ? listFolder(join(root, only)).filter(({ name }) => name.endsWith('.md') && name !== 'handoff.md')
      : [];
  const name = note && /^task: *"?(.+?)"?\r?$/m.exec(readText(join(root, only, note.name)) ?? '')?.[1];
  return name ? taskNamed(name) : undefined;
}

export function requireTask(root: string, name?: string): Task {
  const task = name ? openTask(root, name) : currentTask(root);
  if (task) return task;
  throw new KeelsonError({
    message: 'There is no branch here to name the task after.',
    remedy: 'Give it a name with --task.',
  });
}
