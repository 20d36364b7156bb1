// A person's permission for one call. It is kept in their own folder, where a repository cannot plant one.
import { unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { type Env, fingerprint, statOf, userFolder, writeAtomically } from '@keelson/core';

export const PASS_MINUTES = 15;

export function passKey(root: string, subject: string): string {
  return fingerprint(`${root}\n${subject.trim()}`, 32);
}

const fileOf = (key: string, env: Env) => join(userFolder('config', env), 'passes', key.replace(/\W/g, ''));

export function grantPass(key: string, env: Env): void {
  writeAtomically(fileOf(key, env), '');
}

export function hasPass(key: string, env: Env): boolean {
  return Date.now() - (statOf(fileOf(key, env))?.mtimeMs ?? 0) < PASS_MINUTES * 60_000;
}

/** Of two calls at once, only the one that removes the file has the pass. */
export function usePass(key: string, env: Env): boolean {
  try {
    if (!hasPass(key, env)) return false;
    unlinkSync(fileOf(key, env));
    return true;
  } catch {
    return false;
  }
}
