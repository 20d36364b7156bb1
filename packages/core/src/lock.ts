// Locks between processes. They are SQLite's, so the system frees one when its process is killed.
import { createRequire } from 'node:module';
import { errorMessage, KeelsonError } from './problems.ts';

const turns = new Map<string, Promise<unknown>>();

/** Takes the lock if it is free, and returns the way to release it. */
export function tryLock(path: string): (() => void) | undefined {
  const sqlite: typeof import('@photostructure/sqlite') = createRequire(import.meta.url)('@photostructure/sqlite');
  let database: InstanceType<typeof sqlite.DatabaseSync> | undefined;
  try {
    database = new sqlite.DatabaseSync(path);
    database.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return () => database?.close();
  } catch (error) {
    database?.close();
    if (/is locked/.test(errorMessage(error))) return undefined;
    const message = `This could not be written (${errorMessage(error)}), and nothing was lost.`;
    throw new KeelsonError({ file: path, message, remedy: 'Check the free space and the permissions, and try again.' });
  }
}

/** Runs `work` once nothing else holds the lock, in this process or another. */
export function withLock<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  const turn = (turns.get(path) ?? Promise.resolve()).then(async () => {
    let release = tryLock(path);
    for (; !release; release = tryLock(path))
      await new Promise((resolve) => setTimeout(resolve, 10 + Math.random() * 40));
    try {
      return await work();
    } finally {
      release();
    }
  });
  turns.set(
    path,
    turn.catch(() => {}),
  );
  return turn;
}
