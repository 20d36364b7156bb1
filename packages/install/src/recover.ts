// Finishes what a killed run left, from the plan that `apply.ts` kept.
import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  applyChanges,
  type Change,
  collecting,
  errorCode,
  layout,
  listFolder,
  type Problem,
  presentSide,
  readSigned,
  stagedBy,
  statOf,
  writablePath,
} from '@keelson/core';
import { forgetPending, hasPlaceForPending, PENDING_FILE, PENDING_NAME } from './apply.ts';
import type { Project } from './project.ts';
import type { Pending } from './schemas.ts';

interface Step extends Change {
  state: 'done' | 'to do' | 'edited';
}

// Writing takes a moment. A process that seems to be at it for longer has only been given the same id.
const PATIENCE_MS = 10_000;
const POLL_MS = 50;

function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** The plan of a run that is over. One that is still writing is waited for. Core's locks would load SQLite. */
async function abandonedPlan(project: Project): Promise<Pending | undefined> {
  let pending = readSigned<Pending>(project, PENDING_NAME);
  for (let waited = 0; pending && isAnotherProcess(pending.pid) && waited < PATIENCE_MS; waited += POLL_MS) {
    await sleep(POLL_MS);
    pending = readSigned<Pending>(project, PENDING_NAME);
  }
  return pending;
}

function removeStagedFiles(root: string, beside: string[], deadWriter?: number): void {
  const places = beside.flatMap((path) => collecting([], () => writablePath(root, path)) ?? []);
  for (const folder of new Set(places.map((path) => dirname(join(root, path))))) {
    for (const entry of listFolder(folder)) {
      const writer = entry.isFile() ? stagedBy(entry.name) : undefined;
      if (writer === undefined || (writer !== deadWriter && isAnotherProcess(writer))) continue;
      rmSync(join(folder, entry.name), { force: true });
    }
  }
}

function stepOf(root: string, { before, after, ...rest }: Pending['changes'][number]): Step {
  const change: Change = { ...rest, before, after };
  const faults: Problem[] = [];
  const text = collecting(faults, () => presentSide(join(root, writablePath(root, change.path)), change));
  if (faults.length > 0 || (text !== before && text !== after)) return { ...change, state: 'edited' };
  return { ...change, state: text === after ? 'done' : 'to do' };
}

/**
 * Plans are ordered so that text is saved before its file is replaced, and a file is given back before Keelson
 * forgets it. What follows such a step depends on it, so when an edit is in its way the rest is left to a new plan.
 */
function stepsToTake({ job }: Pending, steps: Step[], lastDone: number): Step[] {
  const blocked = steps.findIndex(
    ({ path, state }, index) =>
      state === 'edited' && index > lastDone && (job === 'uninstall' || path.startsWith(`${layout.state}/`)),
  );
  return steps.slice(0, blocked < 0 ? undefined : blocked).filter(({ state }) => state === 'to do');
}

function rollForward(root: string, pending: Pending): Problem[] {
  const steps = pending.changes.map((change) => stepOf(root, change));
  const lastDone = steps.findLastIndex(({ state, path }) => state === 'done' && !path.startsWith(`${layout.local}/`));
  // A run that changed nothing, or that has been reverted with git, needs no finishing.
  if (lastDone >= 0) applyChanges(root, stepsToTake(pending, steps, lastDone));
  // Deleting a file that is not there clears away the empty folders above it.
  const missing = steps.filter(({ path, state }) => state !== 'edited' && !statOf(join(root, path)));
  applyChanges(
    root,
    missing.map(({ path }) => ({ path, before: undefined, after: undefined })),
  );
  if (lastDone < 0) return [];
  const edited = steps.filter(({ state }) => state === 'edited');
  return [
    { message: `An interrupted \`${pending.job}\` was resumed first.` },
    ...edited.map(({ path }) => ({ file: path, message: 'This has been edited since, so resuming left it alone.' })),
  ];
}

/** Returns what a person should know of it. With `dryRun` it only reports. */
export async function recover(project: Project, { dryRun }: { dryRun?: boolean }): Promise<Problem[]> {
  const { root } = project;
  if (!hasPlaceForPending(root)) return [];
  const pending = await abandonedPlan(project);
  if (!dryRun)
    removeStagedFiles(root, [PENDING_FILE, ...(pending?.changes.map(({ path }) => path) ?? [])], pending?.pid);
  if (!pending) {
    if (!statOf(join(root, PENDING_FILE))) return [];
    return [
      {
        file: PENDING_FILE,
        message: 'You did not write this in this folder, so it was ignored.',
        remedy: 'Delete it.',
      },
    ];
  }
  if (dryRun)
    return [
      {
        message: `An earlier \`${pending.job}\` was interrupted.`,
        remedy: `Run \`${project.command} ${pending.job}\` to finish it.`,
      },
    ];
  const notes = rollForward(root, pending);
  forgetPending(root);
  return notes;
}
