// Where a worktree's timeline lies, and its files. It is outside every repository, and only its owner can enter it.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  type Env,
  errorCode,
  homeFolder,
  KeelsonError,
  listFolder,
  newerFormat,
  userFolder,
  writeAtomically,
} from '@keelson/core';
import type { CleanFiles, OpenCalls, State, Step, StoredSnapshot } from './formats.ts';
import { entryAt } from './versions.ts';

export interface Timeline {
  /** The project, in one worktree. */
  root: string;
  folder: string;
}

interface Stored {
  state: State;
  calls: OpenCalls;
  clean: CleanFiles;
  [step: `steps/${string}`]: Step;
  [snapshot: `snapshots/${string}`]: StoredSnapshot;
}

export const PRIVATE_FILE = 0o600;
const PRIVATE_FOLDER = 0o700;
const LOCK_WAIT_MS = 10_000;
/** A lock's process id may have been given to another process since. */
const LOCK_LIFE_MS = 120_000;

/** Not among the caches, which people and tools delete freely. */
export function storeFolder(env: Env): string {
  if (env.XDG_STATE_HOME) return join(env.XDG_STATE_HOME, 'keelson', 'checkpoints');
  if (process.platform === 'win32') return join(userFolder('cache', env), 'checkpoints');
  if (process.platform === 'darwin') return join(userFolder('config', env), 'checkpoints');
  return join(homeFolder(env), '.local', 'state', 'keelson', 'checkpoints');
}

// FNV-1a, because loading `crypto` would cost a checkpoint with nothing new a tenth of its time.
function shortHash(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16);
}

export function timelineAt(root: string, env: Env): Timeline {
  const name = basename(root)
    .replace(/[^\w-]/g, '_')
    .slice(0, 40);
  return { root, folder: join(storeFolder(env), `${name}-${shortHash(root)}`) };
}

export const hasBegun = ({ folder }: Timeline): boolean => existsSync(join(folder, 'steps'));

export const hasTimeline = (root: string, env: Env): boolean => hasBegun(timelineAt(root, env));

/** Undefined for a file that is not there. A damaged one is an error. */
export function load<Name extends keyof Stored>({ folder }: Timeline, name: Name): Stored[Name] | undefined {
  const file = join(folder, `${name}.json`);
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, 'utf8');
  let stored: Stored[Name];
  try {
    stored = JSON.parse(text);
    if (!stored.version) throw new SyntaxError();
  } catch {
    const remedy = 'Delete this one file. The other checkpoints stay.';
    throw new KeelsonError({ file, message: 'This file of the checkpoints is damaged.', remedy });
  }
  const newer = newerFormat(file, stored.version, 1);
  if (newer) throw new KeelsonError(newer);
  return stored;
}

export function save<Name extends keyof Stored>({ folder }: Timeline, name: Name, value: Stored[Name]): void {
  writeAtomically(join(folder, `${name}.json`), JSON.stringify(value), PRIVATE_FILE);
}

/** Oldest first. */
export function idsOf({ folder }: Timeline, kind: 'steps' | 'snapshots'): string[] {
  return listFolder(join(folder, kind))
    .flatMap(({ name }) => /^([\d-]+)\.json$/.exec(name)?.[1] ?? [])
    .sort();
}

const idAt = (time: number): string => new Date(time).toISOString().replace(/[-:Z]/g, '').replace(/[T.]/g, '-');

export const timeOf = (id: string): number =>
  Date.parse(id.replace(/^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)-/, '$1-$2-$3T$4:$5:$6.').concat('Z'));

/** The time in UTC, or just after the last id if the clock has not moved past that. */
export function nextId(timeline: Timeline, kind: 'steps' | 'snapshots'): string {
  const last = idsOf(timeline, kind).at(-1);
  return idAt(Math.max(Date.now(), last ? timeOf(last) + 1 : 0));
}

function makeFolders({ folder }: Timeline): void {
  // It keeps the folder out of git even where the user's home is a repository, and is made last.
  const ignoreFile = join(folder, '.gitignore');
  if (entryAt(ignoreFile)?.size) return;
  for (const part of ['steps', 'snapshots', 'packs'])
    mkdirSync(join(folder, part), { recursive: true, mode: PRIVATE_FOLDER });
  writeFileSync(ignoreFile, '*\n', { mode: PRIVATE_FILE });
}

/** Runs `work` in a new folder, which is as private as the timeline and is removed afterwards. */
export function inScratchFolder<Result>({ folder }: Timeline, work: (scratch: string) => Result): Result {
  const scratch = mkdtempSync(join(folder, 'scratch-'));
  try {
    return work(scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function isAbandoned(lock: string): boolean {
  try {
    const pid = Number(readFileSync(lock, 'utf8'));
    const age = Date.now() - (entryAt(lock)?.mtimeMs ?? Date.now());
    // An empty lock is being written, or met a full disk.
    if (age > (pid ? LOCK_LIFE_MS : 1_000)) return true;
    if (pid) process.kill(pid, 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

// Core's lock needs a native module, which the committed hook cannot have.
function takeLock(lock: string): void {
  for (const giveUp = Date.now() + LOCK_WAIT_MS; Date.now() < giveUp; ) {
    try {
      writeFileSync(lock, `${process.pid}`, { flag: 'wx', mode: PRIVATE_FILE });
      return;
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error;
    }
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  }
  throw new KeelsonError({ file: lock, message: 'Another process is using the checkpoints.', remedy: 'Try again.' });
}

/** Runs `work` while no other process uses the timeline. */
export function withTimeline<Result>(timeline: Timeline, work: () => Result): Result {
  const lock = join(timeline.folder, 'lock');
  makeFolders(timeline);
  takeLock(lock);
  try {
    return work();
  } finally {
    rmSync(lock, { force: true });
  }
}
