import { lstatSync, mkdirSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { errorMessage, KeelsonError } from '../problems.ts';
import { type Content, listFolder, readContent, stageFile, statOf, writablePath, writeAtomically } from './disk.ts';

/** One file's text before and after. Undefined stands for no file. */
export interface Change {
  path: string;
  before: string | undefined;
  after: string | undefined;
  /** Set where either side is not text. Both are then in this encoding. */
  encoding?: 'base64';
  /** Gives the file its run bit, or takes it away. By default it stays as it is. */
  executable?: boolean;
}

interface Step extends Change {
  target: string;
  staged?: string;
  /** From before the change. */
  mode?: number;
}

const NO_SIZE_LIMIT = Number.POSITIVE_INFINITY;
const RUN_BITS = 0o111;

const inBase64 = (content: Content | undefined) =>
  content === undefined ? undefined : Buffer.from(content).toString('base64');
const decoded = (text: string, { encoding }: Change): Content => (encoding ? Buffer.from(text, encoding) : text);

/** The change from one content to another, whether or not they are text. */
export function changeOf(path: string, before: Content | undefined, after: Content | undefined): Change {
  if (typeof before !== 'object' && typeof after !== 'object') return { path, before, after };
  return { path, before: inBase64(before), after: inBase64(after), encoding: 'base64' };
}

/** What `target` holds now, to compare with the two sides of `change`. */
export function presentSide(target: string, { path, encoding }: Change): Content | undefined {
  const content = readContent(target, path, NO_SIZE_LIMIT);
  return encoding ? inBase64(content) : content;
}

function modeAfter({ mode, executable }: Step): number | undefined {
  if (executable === undefined) return mode;
  const plain = (mode ?? 0o644) & ~RUN_BITS;
  // Whoever may read it may run it.
  return executable ? plain | ((plain >> 2) & RUN_BITS) : plain;
}

/** Where each change lands, once links are followed. It refuses a place outside the project. */
function locate(root: string, changes: readonly Change[]): Step[] {
  const landing = (path: string) => join(root, writablePath(root, path));
  const folders = new Map<string, string>();
  function targetOf({ path, before }: Change): string {
    const [folder, name] = [dirname(path), basename(path)];
    if (before !== undefined || folder === '.' || /^\.(\.|git)$/i.test(name)) return landing(path);
    // New files come by the hundred into a few folders. One that is no link lands wherever its folder does.
    if (!folders.has(folder)) folders.set(folder, dirname(landing(`${folder}/.keelson-new`)));
    const target = join(folders.get(folder) ?? '', name);
    const isLink =
      statOf(dirname(target))?.isDirectory() && lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? landing(path) : target;
  }
  return changes.map((change) => ({ ...change, target: targetOf(change) }));
}

function requireUnchanged(step: Step): void {
  if (presentSide(step.target, step) === step.before) return;
  const message = 'This file changed while Keelson was working, so nothing was written.';
  throw new KeelsonError({ file: step.path, message, remedy: 'Run the command again.' }, 'refused');
}

/**
 * Applies all the changes or none. New text is staged beside its file first, which is where a full disk or a
 * missing permission shows, and then renamed into place in the order given. Links are written through.
 */
export function applyChanges(root: string, changes: readonly Change[]): void {
  const steps = locate(root, changes);
  steps.forEach(requireUnchanged);

  const readyFolders = new Set<string>();
  const madeFolders: string[] = [];
  function stage(step: Step): void {
    step.mode = statOf(step.target)?.mode;
    if (step.after === undefined) return;
    const folder = dirname(step.target);
    const made = !readyFolders.has(folder) && mkdirSync(folder, { recursive: true });
    if (made) madeFolders.push(made);
    readyFolders.add(folder);
    step.staged = stageFile(step.target, decoded(step.after, step), modeAfter(step));
  }

  const done: Step[] = [];
  let current: Step | undefined;
  try {
    for (current of steps) stage(current);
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
  for (const step of done.reverse()) {
    if (step.before === undefined) rmSync(step.target, { force: true });
    else writeAtomically(step.target, decoded(step.before, step), step.mode);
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
