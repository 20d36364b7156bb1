// The signed file that holds a loop.
import { join } from 'node:path';
import {
  type Checkpoint,
  isRecord,
  layout,
  localFile,
  type Problem,
  parseJson,
  readSigned,
  readText,
  writeSigned,
} from '@keelson/core';
import { withLock } from '@keelson/core/lock';
import type { Loop } from './schemas.ts';
import { projectAt, type Where } from './where.ts';

export const FILE = 'loop.json';

export const stored = (project: Checkpoint): Loop | undefined => readSigned<Loop>(project, FILE);

export function save(project: Checkpoint, loop: Loop): Loop {
  writeSigned(project, FILE, loop);
  return loop;
}

/** Gives `work` the loop as it is once nobody else can change it. */
export function inTurn<Result>(project: Checkpoint, work: (latest: Loop | undefined) => Result): Promise<Result> {
  return withLock(localFile(project.root, 'loop.lock'), () => work(stored(project)));
}

/** What is wrong with a loop that cannot be run. One that `isDamaged` cannot even be read. */
export function loopProblem(where: Where = {}): (Problem & { isDamaged: boolean }) | undefined {
  const project = projectAt(where);
  const file = `${layout.local}/${FILE}`;
  const text = readText(join(project.root, file), file);
  if (text === undefined || stored(project)) return undefined;
  const { value, syntaxError } = parseJson(text, file);
  const isDamaged = syntaxError !== undefined || !isRecord(value);
  if (!isDamaged && value.state !== 'running') return undefined;
  const cause = isDamaged ? 'is damaged' : 'has been edited, or comes from another folder or user';
  return {
    file,
    message: `The state of a loop ${cause}, so its oracle is not run.`,
    remedy: 'Start the loop again with `keelson loop start`, or delete the file.',
    isDamaged,
  };
}
