import { lstatSync, mkdirSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { errorMessage, KeelsonError } from '../problems.ts';
import { listFolder, readText, stageFile, statOf, writablePath, writeAtomically } from './disk.ts';

/** One file's text before and after. Undefined stands for no file. */
export interface Change {
  path: string;
  before: string | undefined;
  after: string | undefined;
}

interface Step extends Change {
  target: string;
  staged?: string;
}

const NO_SIZE_LIMIT = Number.POSITIVE_INFINITY;

/**
 * Applies all the changes or none. New text is staged beside its file first, which is where a full disk or a
 * missing permission shows, and then renamed into place in the order given. Links are written through.
 */
export function applyChanges(root: string, changes: readonly Change[]): void {
  const folders = new Map<string, string>();
  function targetOf({ path, before }: Change): string {
    const [folder, name] = [dirname(path), basename(path)];
    if (before !== undefined || folder === '.' || /^\.(\.|git)$/i.test(name))
      return join(root, writablePath(root, path));
    // New files come by the hundred into a few folders. One that is no link lands wherever its folder does.
    if (!folders.has(folder)) folders.set(folder, dirname(join(root, writablePath(root, `${folder}/.keelson-new`))));
    const target = join(folders.get(folder) ?? '', name);
    const isLink =
      statOf(dirname(target))?.isDirectory() && lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? join(root, writablePath(root, path)) : target;
  }
  const steps = changes.map((change): Step => ({ ...change, target: targetOf(change) }));
  for (const { target, path, before } of steps) {
    if (readText(target, path, NO_SIZE_LIMIT) === before) continue;
    const message = 'This file changed while Keelson was working, so nothing was written.';
    throw new KeelsonError({ file: path, message, remedy: 'Run the command again.' }, 'refused');
  }

  const madeFolders: string[] = [];
  const done: Step[] = [];
  let current: Step | undefined;
  try {
    const readyFolders = new Set<string>();
    for (current of steps) {
      if (current.after === undefined) continue;
      const folder = dirname(current.target);
      const made = !readyFolders.has(folder) && mkdirSync(folder, { recursive: true });
      if (made) madeFolders.push(made);
      readyFolders.add(folder);
      current.staged = stageFile(current.target, current.after, statOf(current.target)?.mode);
    }
    for (current of steps) {
      if (current.staged) renameSync(current.staged, current.target);
      else rmSync(current.target, { force: true });
      done.push(current);
    }
  } catch (error) {
    undo(steps, done, madeFolders);
    throw new KeelsonError({
      file: current?.path,
      message: `This file could not be written (${errorMessage(error)}), so nothing was changed.`,
      remedy: 'Check its permissions and the free space, then run the command again.',
    });
  }
  for (const step of steps) if (step.after === undefined) removeEmptyFolders(root, dirname(step.target));
}

function undo(steps: Step[], done: Step[], madeFolders: string[]): void {
  for (const { staged } of steps) if (staged) rmSync(staged, { force: true });
  for (const { target, before } of done.reverse()) {
    if (before === undefined) rmSync(target, { force: true });
    else writeAtomically(target, before);
  }
  for (const folder of madeFolders.reverse()) rmSync(folder, { recursive: true, force: true });
}

function removeEmptyFolders(root: string, start: string): void {
  for (let folder = start; folder.length > root.length; folder = dirname(folder)) {
    try {
      if (listFolder(folder).length > 0) return;
      // It is gone already if an earlier run was killed on its way up.
      if (statOf(folder)) rmdirSync(folder);
    } catch {
      // The changes are made. A folder that is a link, or that Windows holds open, can stay.
      return;
    }
  }
}
