// Which task is the current one.
import { join } from 'node:path';
import { currentBranch, findRoot, KeelsonError, layout, listFolder, readText, slug } from '@keelson/core';
import { foldersOf, quickHash } from './entry.ts';

export interface Task {
  name: string;
  /** `tasks/<folder>`, as entries give their place. */
  place: string;
  folder: string;
}

const folders = foldersOf({});
const LAST_TASK = `${layout.local}/task`;

/** The hash keeps `fix/a-b`, `fix-a/b` and `Fix/a-b` apart on every file system. */
export function taskNamed(name: string): Task {
  const base = `${slug(name, 40) || 'task'}-${quickHash(name).slice(-6)}`;
  return { name, place: `tasks/${base}`, folder: `${folders.tasks}/${base}` };
}

export function isTrunk(branch: string | undefined): boolean {
  return /^(main|master|trunk|develop|release\/.+)$/.test(branch ?? '');
}

/** The branch's task. With no branch: the open task that this checkout used last, or the only one there is. */
export function currentTask(root = findRoot('.')): Task | undefined {
  const branch = currentBranch(root);
  if (branch) return taskNamed(branch);
  const open = listFolder(join(root, folders.tasks))
    .filter((item) => item.isDirectory())
    .map(({ name }) => `${folders.tasks}/${name}`);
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
  const task = name ? taskNamed(name) : currentTask(root);
  if (task) return task;
  throw new KeelsonError({
    message: 'There is no branch here to name the task after.',
    remedy: 'Give it a name with --task.',
  });
}
