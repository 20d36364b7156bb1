import type { SpawnSyncReturns } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { statOf } from '../files/disk.ts';

export interface GitOptions {
  input?: string | Uint8Array;
  env?: Record<string, string>;
  timeout?: number;
  /** `latin1` keeps each byte as it is. */
  encoding?: 'utf8' | 'latin1';
}

// A hook's process holds two copies of this module, the committed runtime's and the installed Keelson's.
const DEADLINE = Symbol.for('keelson.gitDeadline');

const timeLeft = (): number => (Reflect.get(globalThis, DEADLINE) ?? Number.POSITIVE_INFINITY) - Date.now();

/** From `deadline` on, every git command of this process fails at once. Undefined lifts it. */
export function setGitDeadline(deadline: number | undefined): void {
  Reflect.set(globalThis, DEADLINE, deadline);
}

export const isGitOverdue = (): boolean => timeLeft() <= 0;

/** Reading never rewrites the index or starts a helper. */
export function spawnGit(cwd: string, args: readonly string[], options: GitOptions = {}): SpawnSyncReturns<string> {
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  return spawnSync('git', ['--no-optional-locks', '-c', 'core.fsmonitor=false', ...args], {
    cwd,
    input: options.input,
    env: { ...process.env, ...options.env },
    timeout: Math.max(1, Math.min(options.timeout ?? 30_000, timeLeft())),
    killSignal: Number.isFinite(timeLeft()) ? 'SIGKILL' : 'SIGTERM',
    encoding: options.encoding ?? 'utf8',
    maxBuffer: 512 * 1024 * 1024,
    windowsHide: true,
  });
}

/** Git's output, or undefined when it fails or is missing. */
export function git(cwd: string, args: readonly string[], options?: GitOptions): string | undefined {
  const { status, stdout } = spawnGit(cwd, args, options);
  return status === 0 ? stdout : undefined;
}

/** The entries of a git command that was given `-z`. */
export function gitList(cwd: string, args: readonly string[], options?: GitOptions): string[] | undefined {
  return git(cwd, args, options)?.split('\0').filter(Boolean);
}

/** Those of `paths` that git ignores. */
export function ignoredAmong(root: string, paths: readonly string[]): Set<string> {
  return new Set(paths.length > 0 ? gitList(root, ['check-ignore', '-z', '--stdin'], { input: paths.join('\0') }) : []);
}

/** The bytes of each blob, by its id, in what `git cat-file --batch` printed as latin1. */
export function blobsIn(printed: string): Map<string, Buffer> {
  const output = Buffer.from(printed, 'latin1');
  const blobs = new Map<string, Buffer>();
  for (let at = 0; at < output.length; ) {
    const start = output.indexOf('\n', at) + 1;
    const [id = '', , size] = output.toString('latin1', at, start - 1).split(' ');
    if (size !== undefined) blobs.set(id, output.subarray(start, start + Number(size)));
    at = size === undefined ? start : start + Number(size) + 1;
  }
  return blobs;
}

export interface Checkout {
  /** The top of the working tree. */
  top: string;
  /** This worktree's own git folder. */
  own: string;
  /** The git folder that all worktrees share. */
  common: string;
}

/** The checkout that holds `start`, found without starting git. */
export function findCheckout(start: string): Checkout | undefined {
  for (let top = start; ; top = dirname(top)) {
    const dotGit = join(top, '.git');
    const stats = statOf(dotGit);
    if (stats?.isDirectory()) return { top, own: dotGit, common: dotGit };
    if (stats) {
      const own = resolve(
        top,
        readFileSync(dotGit, 'utf8')
          .replace(/^gitdir:/, '')
          .trim(),
      );
      const pointer = join(own, 'commondir');
      return { top, own, common: statOf(pointer) ? resolve(own, readFileSync(pointer, 'utf8').trim()) : own };
    }
    if (top === dirname(top)) return undefined;
  }
}

/** The same project's root in the main worktree. Linked worktrees share its trust and its installed Keelson. */
export function mainRoot(root: string): string {
  const checkout = findCheckout(root);
  if (!checkout || checkout.own === checkout.common || basename(checkout.common) !== '.git') return root;
  // An unpacked folder can claim to be a worktree of anything, so the repository has to point back at it.
  const backLink = join(checkout.own, 'gitdir');
  const registered = dirname(dirname(checkout.own)) === checkout.common && statOf(backLink);
  if (!registered || resolve(checkout.own, readFileSync(backLink, 'utf8').trim()) !== join(checkout.top, '.git'))
    return root;
  return join(dirname(checkout.common), root.slice(checkout.top.length));
}

/** Undefined outside git and on a detached HEAD. */
export function currentBranch(root: string): string | undefined {
  const checkout = findCheckout(root);
  if (!checkout || !statOf(join(checkout.own, 'HEAD'))) return undefined;
  const name = /^ref: refs\/heads\/(.+)/.exec(readFileSync(join(checkout.own, 'HEAD'), 'utf8'))?.[1];
  // A reftable repository keeps a placeholder in HEAD.
  return name === '.invalid' ? git(root, ['branch', '--show-current'])?.trim() || undefined : name;
}

export interface DirtyFile {
  /** Relative to the project root. */
  path: string;
  state: 'modified' | 'staged' | 'deleted' | 'untracked';
}

/** What differs from HEAD under `root`, or undefined when git cannot say. */
export function dirtyFiles(root: string, options: GitOptions & { except?: string } = {}): DirtyFile[] | undefined {
  const checkout = findCheckout(root);
  if (!checkout) return undefined;
  const prefixLength = root === checkout.top ? 0 : root.length - checkout.top.length;
  const paths = ['.', ...(options.except ? [`:!${options.except}`] : [])];
  const entries = gitList(
    root,
    ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', ...paths],
    options,
  );
  return entries?.map((entry) => ({ path: entry.slice(3 + prefixLength), state: stateOf(entry) }));
}

function stateOf([index, worktree]: string): DirtyFile['state'] {
  if (index === '?') return 'untracked';
  if (index === 'D' || worktree === 'D') return 'deleted';
  return worktree === ' ' ? 'staged' : 'modified';
}
